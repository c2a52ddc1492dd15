import { maskVariables } from '../log/entries/pattern.ts';
import { groupBy } from '../text/collections.ts';
import { byTime, type Point } from './series.ts';
import type { Signal } from './signals.ts';

const PATTERN_WORDS = 7;

/** Routine lines are told apart by their first words, since names in them can't be told from fixed text. */
export const routinePatternOf = (headline: string): string =>
  maskVariables(headline)
    .replace(/\S*<\*>\S* ?|=\S+|\d+/g, '')
    .split(' ')
    .slice(0, PATTERN_WORDS)
    .join(' ');

/** The entries that are neither failures nor requests, by pattern. */
export function routineSignals(points: Point[], isFailure: (point: Point) => boolean): Signal[] {
  const routine = points.filter((point) => !point.entry?.request && !isFailure(point));
  const groups = groupBy(routine, ({ entry }) => routinePatternOf(entry?.headline ?? ''));
  groups.delete('');
  return Array.from(groups, ([pattern, own]) => ({
    kind: 'routine',
    pattern,
    level: 'info',
    points: own.sort(byTime),
    findings: [],
    baselineRate: 0,
  }));
}
