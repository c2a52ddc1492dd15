import type { ScannedLog } from '../findings/scanned-log.ts';
import { maskVariables } from '../log/entries/pattern.ts';
import type { TimeRange } from '../log/time/time-range.ts';
import { groupBy, sumOf } from '../text/collections.ts';
import { byTime, type Point } from './series.ts';
import type { Signal } from './signals.ts';

/** Up to this many lines, every entry is read. Of more, about `SAMPLED_LINES` are. */
const READ_WHOLE_LINES = 6000;
const SAMPLED_LINES = 1200;
/** The first and last entries of a log say where it listens and how it ended. */
const EDGE_LINES = 25;
const MAX_NEAR_ONSET = 1200;
const PATTERN_WORDS = 7;

function readBlocks(log: ScannedLog, lines: Iterable<number>, weightOf: (line: number) => number): Point[] {
  const points: Point[] = [];
  let readUntil = 0;
  for (const wanted of lines) {
    if (wanted < readUntil) continue;
    for (const entry of log.scanner?.entriesAround(wanted) ?? []) {
      const line = entry.lines.first;
      points.push({ log, line, time: entry.time, weight: weightOf(line), entry });
      readUntil = entry.lines.end;
    }
  }
  return points;
}

/** An even sample of the logs' entries, in the order of time. */
export function sampleEntries(logs: ScannedLog[]): Point[] {
  const total = sumOf(logs, ({ scannedLines }) => scannedLines);
  const share = SAMPLED_LINES / logs.length;
  return logs
    .flatMap((log) => {
      const { scannedLines: end } = log;
      const stride = total <= READ_WHOLE_LINES ? 1 : Math.ceil(end / share);
      const edge = Math.min(EDGE_LINES, share);
      const isAtEdge = (line: number): boolean => line < edge || line >= end - edge;
      const lines: number[] = [];
      // An uneven step, so that lines which come in a fixed cycle are all met.
      for (
        let line = 0;
        line < end;
        line = isAtEdge(line)
          ? line + 1
          : Math.min(line + stride + (stride > 1 ? (lines.length % 3) - 1 : 0), Math.max(line + 1, end - edge))
      )
        lines.push(Math.floor(line));
      return readBlocks(log, lines, (line) => (isAtEdge(line) ? 1 : stride));
    })
    .sort(byTime);
}

/** The entries of a window of time that the sample has missed: of each service, the last that fit. */
export function entriesDuring(logs: ScannedLog[], window: TimeRange, sample: Point[]): Point[] {
  const sparse = logs.filter((log) => sample.some((point) => point.log === log && point.weight > 1));
  return sparse.flatMap((log) => {
    const { marks, scannedLines } = log;
    const known = new Set(sample.filter((point) => point.log === log).map(({ line }) => line));
    const lines = marks.calmEntriesWithin(window, scannedLines);
    const services = [...groupBy(lines, (line) => marks.serviceNumberOf(line)).values()];
    const wanted = services.flatMap((own) => own.slice(-Math.ceil(MAX_NEAR_ONSET / sparse.length / services.length)));
    return readBlocks(
      log,
      wanted.sort((a, b) => a - b),
      () => 1,
    ).filter(({ line }) => !known.has(line));
  });
}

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
