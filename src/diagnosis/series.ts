import type { ScannedLog } from '../findings/scanned-log.ts';
import type { Entry } from '../log/entry.ts';
import type { TimeRange } from '../log/time/time-range.ts';
import { sumOf } from '../text/collections.ts';
import type { LogPlace } from './diagnosis.ts';

export const MAX_READ_REQUESTS = 300;
const GOLDEN_RATIO = (1 + Math.sqrt(5)) / 2;

/** One entry of a series. Where the series was thinned, it stands for `weight` of them. */
export interface Point {
  log: ScannedLog;
  line: number;
  /** NaN if it has none. */
  time: number;
  weight: number;
  /** Where it was thinned, the time of the entry that truly came next. */
  nextTime?: number;
  /** Where it was thinned, the lines of all the entries of its series. */
  series?: ArrayLike<number>;
  entry?: Entry;
}

export const placeOf = ({ log, line }: Point): LogPlace => ({ logId: log.id, line });

export const weightOf = (points: Point[]): number => sumOf(points, ({ weight }) => weight);

export const within = (points: Point[], { from, to }: TimeRange): Point[] =>
  points.filter(({ time }) => time >= from && time < to);

export const weightWithin = (points: Point[], range: TimeRange): number => weightOf(within(points, range));

export const logsOf = (points: Point[]): ScannedLog[] => [...new Set(points.map(({ log }) => log))];

export const byTime = (a: Point, b: Point): number => a.time - b.time || a.line - b.line;

export const serviceOf = ({ log, line }: Point): string => log.serviceAt(line);

/** A proxy and the service behind it each log the same request. */
export const writerOf = ({ log, line }: Point): string => `${log.id} ${log.marks.serviceNumberOf(line)}`;

export function entryOf(point: Point): Entry {
  point.entry ??= point.log.entryAt(point.line) as Entry;
  return point.entry;
}

/** At most `most` items, evenly spaced, with the first and the last among them. */
export function evenly<Item>(items: ArrayLike<Item>, most: number): Item[] {
  const length = Math.min(items.length, most);
  return Array.from({ length }, (_, i) => items[Math.round((i * (items.length - 1)) / Math.max(length - 1, 1))]);
}

/** A fraction for each whole number. Those of any run of numbers spread evenly from 0 to 1, and never come in a cycle. */
export const scattered = (number: number): number => (number * GOLDEN_RATIO) % 1;

/** As many requests as are worth reading. */
export const someRequests = (requests: Point[]): Point[] => evenly(requests, MAX_READ_REQUESTS);

/**
 * Thins a series to about `most` points. Its ends stand for themselves alone, and the others are staggered, or the
 * points of many routes would pile up at the same few times and leave lulls between.
 */
export function pointsOf(log: ScannedLog, lines: ArrayLike<number>, most: number): Point[] {
  const pointAt = (at: number, weight: number): Point => {
    const series = lines.length > most ? lines : undefined;
    const nextTime = series && at + 1 < lines.length ? log.timeOf(lines[at + 1]) : undefined;
    return { log, line: lines[at], time: log.timeOf(lines[at]), weight, nextTime, series };
  };
  const between = Math.max(1, most - 2);
  if (lines.length <= between + 2) return Array.from(lines, (_, at) => pointAt(at, 1));
  const stride = (lines.length - 2) / between;
  const kept = Array.from({ length: between }, (_, i) => 1 + Math.floor((i + scattered(lines[0])) * stride));
  return [pointAt(0, 1), ...kept.map((at) => pointAt(at, stride)), pointAt(lines.length - 1, 1)];
}

/** The last point of each second. */
export const oneEachSecond = (points: Point[]): Point[] => [
  ...new Map(points.map((point) => [Math.floor(point.time / 1000), point])).values(),
];

/** How many different seconds the points fall in. The many lines of one crash are one moment. */
export const momentsOf = (points: Point[]): number => new Set(points.map(({ time }) => Math.floor(time / 1000))).size;

/** The longest time between two points, leaving out any that reaches into `except`. */
export function longestPause(points: Point[], except?: TimeRange): number {
  const pauses = points
    .slice(1)
    .map(({ time }, i) => (except && time > except.from && points[i].time < except.to ? 0 : time - points[i].time));
  return pauses.reduce((a, b) => Math.max(a, b), 0);
}
