import { type Library, type SourcedRow, trustOf } from '../catalogue/library.ts';
import { upstreamKindOf } from '../catalogue/projects.ts';
import { precedenceOf } from '../catalogue/source-kinds.ts';
import type { Candidate } from '../match/candidates.ts';
import { isDistinctiveCode } from '../match/codes.ts';
import { ATTRIBUTION, TRUST_RULES, WORD_WEIGHT } from '../match/weights.ts';
import { isRareWord, weightOfWord } from '../match/word-weight.ts';
import type { MergedMessage } from '../scan/merge-scans.ts';
import type { TemplateFit } from '../scan/scan.ts';
import { sumOf } from '../text/collections.ts';
import type { Clues } from './clues.ts';
import type { UserWork } from './finding.ts';

/** One record that a finding could be given to. */
export interface RecordOption {
  row: SourcedRow;
  /** The wording of it that matched. */
  message: string;
  /** Its letter case differs from the log's, though another record's does not. */
  isInOtherCase: boolean;
  score: number;
  /** Something in the log, besides the message, points to it. */
  hasSigns: boolean;
  reasons: string[];
}

export interface AttributionContext {
  library: Library;
  clues: Clues;
  work: UserWork;
}

export const candidateOf = ({ source, number }: TemplateFit, library: Library): Candidate =>
  library.matcher.candidates.candidate(source, number);

/** For each message, by its key, the records that have it, likeliest first. */
export function attribute(
  messages: ReadonlyMap<string, MergedMessage>,
  context: AttributionContext,
): Map<string, RecordOption[]> {
  const options = new Map(Array.from(messages, ([key, tally]) => [key, optionsOf(tally, context)]));
  // Each message is one vote, split among the repos that have it.
  const support = new Map<string, Map<string, number>>();
  const total = new Map<string, number>();
  for (const [key, { confidence }] of messages) {
    const repos = new Set(options.get(key)?.flatMap(({ row, isInOtherCase }) => (isInOtherCase ? [] : row.repo)));
    const share = (confidence === 'exact' ? 1 : ATTRIBUTION.inexactShare) / repos.size;
    support.set(key, new Map(Array.from(repos, (repo) => [repo, share])));
    for (const repo of repos) total.set(repo, (total.get(repo) ?? 0) + share);
  }
  const capped = ({ points, most }: typeof ATTRIBUTION.nearby, amount: number): number =>
    points * Math.min(most, amount);
  for (const [key, tally] of messages) {
    const nearby = [...tally.neighbours].filter((other) => other !== key);
    const chained = nearby.filter((other) => tally.wrappers.has(other) || messages.get(other)?.wrappers.has(key));
    const signFactor = signFactorOf(tally, context.library);
    for (const option of options.get(key) ?? []) {
      const { repo } = option.row;
      const supportOf = (keys: string[]): number => sumOf(keys, (other) => support.get(other)?.get(repo) ?? 0);
      const elsewhere = (total.get(repo) ?? 0) - supportOf([key]);
      option.score +=
        signFactor *
        (capped(ATTRIBUTION.chained, supportOf(chained)) +
          capped(ATTRIBUTION.nearby, supportOf(nearby)) +
          capped(ATTRIBUTION.elsewhere, elsewhere));
      if (elsewhere < ATTRIBUTION.tellingSupport) continue;
      option.hasSigns = true;
      option.reasons.push(`other messages of ${repo} are in this log`);
    }
    options
      .get(key)
      ?.sort((a, b) => b.score - a.score || precedenceOf(a.row.source.kind) - precedenceOf(b.row.source.kind));
  }
  return options;
}

function signFactorOf({ confidence, wrappers, fits }: MergedMessage, library: Library): number {
  const isGenericCause = confidence === 'generic' && wrappers.size > 0;
  return isGenericCause && fits.some((fit) => candidateOf(fit, library).template.isFixed)
    ? ATTRIBUTION.genericCauseFactor
    : 1;
}

function optionsOf(tally: MergedMessage, context: AttributionContext): RecordOption[] {
  const { library } = context;
  const byId = new Map<string, RecordOption>();
  const add = (row: SourcedRow, message: string, fit: number, isInOtherCase: boolean = false): void => {
    if (tally.isOnlyInformational && row.sev !== 'info') return;
    const known = byId.get(row.id);
    if (known && (known.row.source !== row.source || known.isInOtherCase <= isInOtherCase)) return;
    const points = isInOtherCase ? ATTRIBUTION.otherCase : TRUST_RULES[trustOf(row.source, false)].recordPoints;
    const option = { row, message, isInOtherCase, score: fit + points, hasSigns: false, reasons: [] };
    addClues(option, tally, context);
    byId.set(row.id, option);
  };
  for (const row of tally.code ? library.rowsOfCode(tally.code) : []) add(row, row.msg, 0);
  const longest = Math.max(...tally.fits.map((fit) => candidateOf(fit, library).template.literalLength));
  for (const fit of tally.fits.toSorted((a, b) => a.source - b.source)) {
    const candidate = candidateOf(fit, library);
    const { message, literalLength } = candidate.template;
    const points = (literalLength === longest ? ATTRIBUTION.longestTemplate : 0) - fit.valuePenalty;
    for (const row of library.rowsOf(candidate))
      add(row, message, points, !fit.hasSameCase && tally.confidence !== 'similar');
  }
  return [...byId.values()];
}

function addClues(option: RecordOption, tally: MergedMessage, { library, clues, work }: AttributionContext): void {
  const { row, message } = option;
  const isNear = (name: string): boolean => clues.isIn(tally.samples, name);
  const note = (points: number, reason: string): void => {
    option.score += points;
    option.reasons.push(reason);
  };
  const file = row.file?.split('/').at(-1);
  if (file && isNear(file)) note(ATTRIBUTION.namesFile, `the entry names ${file}`);
  if (row.cls && weightOfWord(row.cls) >= WORD_WEIGHT.identifier && isNear(row.cls.split(/[.:\\]/).at(-1) ?? ''))
    note(ATTRIBUTION.namesClass, `the entry names ${row.cls}`);
  if (row.code && isDistinctiveCode(row.code) && isNear(row.code))
    note(ATTRIBUTION.namesCode, `the entry has its code, ${row.code}`);
  const mention = clues.mentionOf(row.repo, message, tally.samples);
  if (mention) note(mention.points * signFactorOf(tally, library), `the log mentions ${mention.name}`);
  const tag = row.tags.find(
    (name) => name.length > 4 && name !== mention?.name && isRareWord(name) && !message.includes(name) && isNear(name),
  );
  if (tag) note(ATTRIBUTION.namesTag, `the entry mentions ${tag}`);
  option.hasSigns = option.reasons.length > 0;
  const upstream = upstreamKindOf(row.repo);
  if (upstream) note(ATTRIBUTION.upstream[upstream], 'other projects build on it');
  if (row.stepCount && row.writtenBy === 'team' && row.source.kind !== 'own' && !option.isInOtherCase)
    note(ATTRIBUTION.teamSteps, 'a team wrote steps for it');
  else if (row.stepCount) note(ATTRIBUTION.hasSteps, 'it has steps to follow');
  if (work.tickedIds.includes(row.id)) option.score += ATTRIBUTION.workedOn;
}
