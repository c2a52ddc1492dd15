import { moreUrgent } from '../log/entries/levels.ts';
import { keyOfPattern } from '../match/hit.ts';
import { generalisationsOf } from '../scan/generalisations.ts';
import { mergeLines } from '../scan/lines-by-log.ts';
import type { MergedUnmatched } from '../scan/merge-scans.ts';
import { append, groupBy } from '../text/collections.ts';
import type { UnexplainedPattern } from './finding.ts';
import { digestOf } from './finding-key.ts';
import { urgencyOf } from './urgency.ts';

/** This many patterns that differ in one word show that the word is a value, such as a user's name. */
const MIN_VARIANTS = 3;

export const keyOfListedPattern = (pattern: string): string => digestOf(keyOfPattern(pattern));

/**
 * For each pattern, the more general one that it is listed under. How far a pattern is generalised depends on the
 * lines around it, so one that the user has marked or muted keeps the form that it had then.
 */
export function generalise(patterns: string[], savedKeys: ReadonlySet<string>): Map<string, string> {
  const isSaved = (pattern: string): boolean => savedKeys.size > 0 && savedKeys.has(keyOfListedPattern(pattern));
  const listedUnder = new Map<string, string>();
  const variants = new Map<string, string[]>();
  for (const pattern of patterns) {
    const wider = generalisationsOf(pattern);
    const saved = [pattern, ...wider].find(isSaved);
    if (saved) listedUnder.set(pattern, saved);
    else for (const general of wider) append(variants, general, pattern);
  }
  const shared = [...variants].filter(([, { length }]) => length >= MIN_VARIANTS);
  for (const [general, narrow] of shared.sort((a, b) => b[1].length - a[1].length || (a[0] < b[0] ? -1 : 1))) {
    const free = narrow.filter((pattern) => !listedUnder.has(pattern));
    if (free.length >= MIN_VARIANTS) for (const pattern of free) listedUnder.set(pattern, general);
  }
  return listedUnder;
}

export function listUnexplained(failures: MergedUnmatched[], listedUnder: Map<string, string>): UnexplainedPattern[] {
  const groups = groupBy(failures, ({ pattern }) => listedUnder.get(pattern) ?? pattern);
  return Array.from(groups, ([pattern, group]) => {
    const linesByLog = mergeLines(group.map(({ lines }) => lines));
    const level = group.map((failure) => failure.level).reduce(moreUrgent);
    const severity = level === 'info' ? 'warning' : (level ?? 'error');
    const urgency = urgencyOf(severity, level, 'unexplained', linesByLog);
    const causeOf = [...new Set(group.flatMap(({ wrapper }) => wrapper ?? []))].map(digestOf);
    return {
      key: keyOfListedPattern(pattern),
      formerKeys: [],
      pattern,
      severity,
      linesByLog,
      urgency,
      causeOf,
      isInnermost: false,
    };
  });
}
