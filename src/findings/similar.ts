import type { Library } from '../catalogue/library.ts';
import type { Candidate } from '../match/candidates.ts';
import { keyOfCode } from '../match/hit.ts';
import type { Template } from '../match/template.ts';
import { LARGE_LIBRARY, SIMILAR } from '../match/weights.ts';
import type { MergedMessage, MergedUnmatched } from '../scan/merge-scans.ts';
import { candidateOf } from './attribution.ts';
import type { Clues } from './clues.ts';
import { type Lookalike, lookalikesOf } from './lookalikes.ts';
import { type NearPlace, placeIn } from './near-place.ts';
import type { NearAnswer } from './near-queries.ts';

export interface NearMatch extends NearPlace {
  key: string;
  template: Template;
  candidates: Candidate[];
}

interface SimilarContext {
  library: Library;
  clues: Clues;
  messages: ReadonlyMap<string, MergedMessage>;
}

/** By the key of each failure that has one. */
export async function nearMatchesOf(answers: NearAnswer[], context: SimilarContext): Promise<Map<string, NearMatch>> {
  const lookalikes = await lookalikesOf(answers, context.library);
  return new Map(
    answers.flatMap(({ failure }, i) => {
      const near = nearestOf(failure, lookalikes[i], context);
      return near ? [[failure.key, near]] : [];
    }),
  );
}

/** The message that a failure is most like, if it is like enough. */
function nearestOf(failure: MergedUnmatched, lookalikes: Lookalike[], context: SimilarContext): NearMatch | null {
  const { library } = context;
  let best: { near: NearMatch; score: number } | null = null;
  for (const { key, template, candidates, likeness } of lookalikes) {
    if (isFoundAlready(key, candidates, failure, context)) continue;
    const isSupported = candidates.some((candidate) => hasSupport(candidate, failure, context));
    if (!isSupported && (likeness.needsSupport || likeness.evidence < neededAlone(candidates, library))) continue;
    const score = likeness.evidence * (isSupported ? SIMILAR.supportFactor : 1);
    if (score > (best?.score ?? 0))
      best = { near: { key, template, candidates, ...placeIn(failure, likeness) }, score };
  }
  return best?.near ?? null;
}

const neededAlone = (candidates: Candidate[], { recordCount }: Library): number =>
  recordCount >= LARGE_LIBRARY && candidates.every(({ trust }) => trust === 'mined')
    ? SIMILAR.needed.amongMany
    : SIMILAR.needed.alone;

/** Whether the failure has a finding of this message, by its wording or by its error code. */
function isFoundAlready(
  key: string,
  candidates: Candidate[],
  { hits, text }: MergedUnmatched,
  { library, messages }: SimilarContext,
): boolean {
  const rows = candidates.flatMap((candidate) => library.rowsOf(candidate));
  return (
    hits.some((hit) => hit.key.toLowerCase() === key.toLowerCase()) ||
    rows.some(({ code }) => code && text.includes(code) && messages.has(keyOfCode(code)))
  );
}

/** Whether the log points to a repo that has the message: by an exact match beside it, or by naming it. */
function hasSupport(
  candidate: Candidate,
  failure: MergedUnmatched,
  { library, clues, messages }: SimilarContext,
): boolean {
  const exact = [...failure.neighbours]
    .flatMap((key) => messages.get(key) ?? [])
    .filter((it) => it.confidence === 'exact');
  const nearRepos = exact
    .flatMap(({ fits }) => fits.flatMap((fit) => library.rowsOf(candidateOf(fit, library))))
    .map(({ repo }) => repo);
  const isNamed = (repo: string): boolean =>
    (clues.mentionOf(repo, candidate.template.message, failure.samples)?.points ?? 0) >= SIMILAR.supportingMention;
  return library.rowsOf(candidate).some(({ repo }) => nearRepos.includes(repo) || isNamed(repo));
}
