import type { ScannedLog } from '../findings/scanned-log.ts';
import type { Entry } from '../log/entry.ts';
import type { TimeRange } from '../log/time/time-range.ts';
import { sumOf } from '../text/collections.ts';
import type { LogPlace } from './diagnosis.ts';

const MAX_READ_REQUESTS = 300;

/** One entry of a series. Where the series was thinned, it stands for `weight` of them. */
export interface Point {
  log: ScannedLog;
  line: number;
  /** NaN if it has none. */
  time: number;
  weight: number;
  /** Where it was thinned, the time of the entry that truly came next. */
  nextTime?: number;
  entry?: Entry;
}

export const placeOf = ({ log, line }: Point): LogPlace => ({ logId: log.id, line });

export const weightOf = (points: Point[]): number => sumOf(points, ({ weight }) => weight);

export const within = (points: Point[], { from, to }: TimeRange): Point[] =>
  points.filter(({ time }) => time >= from && time < to);

export const byTime = (a: Point, b: Point): number => a.time - b.time || a.line - b.line;

export const serviceOf = ({ log, line }: Point): string => log.serviceAt(line);

export function entryOf(point: Point): Entry {
  point.entry ??= point.log.entryAt(point.line) as Entry;
  return point.entry;
}

function evenPositions(count: number, most: number): number[] {
  const length = Math.min(count, most);
  return Array.from({ length }, (_, i) => Math.round((i * (count - 1)) / Math.max(length - 1, 1)));
}

/** At most `most` items, evenly spaced, with the first and the last among them. */
export const evenly = <Item>(items: ArrayLike<Item>, most: number): Item[] =>
  evenPositions(items.length, most).map((at) => items[at]);

/** As many requests as are worth reading. */
export const someRequests = (requests: Point[]): Point[] => evenly(requests, MAX_READ_REQUESTS);

export function pointsOf(log: ScannedLog, lines: ArrayLike<number>, most: number): Point[] {
  const kept = evenPositions(lines.length, most);
  const weight = lines.length / kept.length;
  return kept.map((at) => {
    const nextTime = weight > 1 && at + 1 < lines.length ? log.timeOf(lines[at + 1]) : undefined;
    return { log, line: lines[at], time: log.timeOf(lines[at]), weight, nextTime };
  });
}

/** How many different seconds the points fall in. The many lines of one crash are one moment. */
export const momentsOf = (points: Point[]): number => new Set(points.map(({ time }) => Math.floor(time / 1000))).size;
