import type { ScannedLog } from '../findings/scanned-log.ts';
import { lastAtOrBefore } from '../log/binary-search.ts';
import type { TimeRange } from '../log/time/time-range.ts';
import { byTime, type Point, within } from './series.ts';

// In a long outage, thinning leaves out most entries. These functions ask the series that the points were taken from.

/** Of a pattern with many wordings, or of many routes, so many of the commonest are searched in full. */
const MAX_SERIES = 8;

/** Whether an entry came between two times, both included. */
export type CameBetween = (from: number, to: number) => boolean;

function seriesOf(points: Point[]): [lines: ArrayLike<number>, log: ScannedLog][] {
  const thinned = new Map(points.flatMap(({ series, log }) => (series ? [[series, log] as const] : [])));
  return [...thinned].sort(([a], [b]) => b.length - a.length).slice(0, MAX_SERIES);
}

/** For ascending points. */
export function entryTimesOf(points: Point[]): CameBetween {
  const all = [
    { length: points.length, at: (i: number): number => points[i].time },
    ...seriesOf(points).map(([lines, log]) => ({
      length: lines.length,
      at: (i: number): number => log.timeOf(lines[i]),
    })),
  ];
  return (from, to) =>
    all.some(({ length, at }) => {
      const last = at(lastAtOrBefore(length, at, to));
      return last >= from && last <= to;
    });
}

/** The first entries in a range of time. */
export function firstEntries(points: Point[], range: TimeRange, most: number): Point[] {
  const series = seriesOf(points);
  const found = within(points, range).filter((point) => !series.some(([lines]) => lines === point.series));
  for (const [lines, log] of series) {
    const start = lastAtOrBefore(lines.length, (i) => log.timeOf(lines[i]), range.from - 1);
    for (let i = start; i <= Math.min(start + most, lines.length - 1); i++) {
      if (log.isWithin(lines[i], range)) found.push({ log, line: lines[i], time: log.timeOf(lines[i]), weight: 1 });
    }
  }
  return found.sort(byTime).slice(0, most);
}
