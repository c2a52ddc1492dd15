import type { Library } from '../catalogue/library.ts';
import type { Candidate } from '../match/candidates.ts';
import { distinctnessOfWord } from '../match/distinctness.ts';
import { isCut } from '../match/drifted-forms.ts';
import { keyOfWording } from '../match/hit.ts';
import { type Likeness, likenessOf, mayBeAlike } from '../match/likeness.ts';
import { splitWords } from '../match/resemblance.ts';
import type { Template } from '../match/template.ts';
import { SIMILAR } from '../match/weights.ts';
import type { MergedUnmatched } from '../scan/merge-scans.ts';
import { nextTask, runSlice } from '../text/time-slices.ts';
import type { NearAnswer } from './near-queries.ts';
import { Proposals } from './proposals.ts';

/** A message that a failure's text is like, whatever else the logs hold. */
export interface Lookalike {
  key: string;
  template: Template;
  candidates: Candidate[];
  likeness: Likeness;
}

/** By the messages that were proposed for a failure. Its text changes only while it is at a log's open end. */
const compared = new WeakMap<string[], { wording: string; lookalikes: Lookalike[] }>();

function compare(failure: MergedUnmatched, messages: string[], library: Library, proposals: Proposals): Lookalike[] {
  const { text } = failure;
  const words = splitWords(text);
  const byDistinctness = words.map((word) => word.text).sort((a, b) => distinctnessOfWord(a) - distinctnessOfWord(b));
  const present = new Map(byDistinctness.map((word) => [word.toLowerCase(), word]));
  const inText = (word: string): string | undefined => present.get(word.toLowerCase());
  const printed = { text, isCut: isCut(text), has: (word: string): boolean => inText(word) !== undefined };
  const lookalikes: Lookalike[] = [];
  for (const form of messages.flatMap((message) => proposals.formsOf(message).formsFor(printed))) {
    const { template } = form;
    if (!mayBeAlike(form, inText, proposals.isAnyProgramName)) continue;
    const likeness = likenessOf(form, failure, words, (word) => proposals.isProgramNameOf(template.message, word));
    if (!likeness || likeness.evidence < SIMILAR.needed.supported) continue;
    const candidates = proposals.candidatesLike(template.message);
    if (candidates.length === 0) continue;
    const key = keyOfWording(library.matcher.candidates.wordingOf(candidates[0]));
    lookalikes.push({ key, template, candidates, likeness });
  }
  return lookalikes;
}

/** For each answer. A failure is compared once, however its log grows, and questions are answered meanwhile. */
export async function lookalikesOf(answers: NearAnswer[], library: Library): Promise<Lookalike[][]> {
  const proposals = new Proposals(library);
  const all: Lookalike[][] = [];
  const step = (): boolean => {
    const { failure, proposed } = answers[all.length];
    const wording = `${failure.claimed} ${failure.text}`;
    const known = compared.get(proposed);
    const lookalikes = known?.wording === wording ? known.lookalikes : compare(failure, proposed, library, proposals);
    compared.set(proposed, { wording, lookalikes });
    return all.push(lookalikes) === answers.length;
  };
  while (answers.length > 0 && !runSlice(step)) await nextTask();
  return all;
}
