import type { TimeRange } from '../log/time/time-range.ts';
import { changeIn } from './change-words.ts';
import { TIMER } from './points.ts';
import { entryOf, type Point, serviceOf } from './series.ts';

/** Entries nearer than this are one burst. */
const BURST_MS = 500;
/** A service that starts within the logs says so in its first entries. */
const OPENING_ENTRIES = 10;

/** The time between entries that come at even intervals, or null if they don't. */
function periodOf(points: Point[]): number | null {
  // Between the points of a thinned series, the gaps are even whatever its entries do.
  const gaps = points
    .slice(0, -1)
    .map(({ time, nextTime }, i) => (nextTime ?? points[i + 1].time) - time)
    .filter((gap) => gap > BURST_MS)
    .sort((a, b) => a - b);
  const usual = gaps[gaps.length >> 1];
  const even = gaps.filter((gap) => Math.abs(gap - usual) <= TIMER.tolerance * usual);
  const isEven = gaps.length >= TIMER.fewest && usual >= TIMER.leastMs && even.length >= TIMER.share * gaps.length;
  return isEven ? usual : null;
}

export const isOnATimer = (points: Point[]): boolean => periodOf(points) !== null;

/** It comes on a timer, and neither the logs nor its service reach back far enough to show a turn without it. */
export function hasAlwaysTicked(points: Point[], span: TimeRange, sample: Point[]): boolean {
  const period = periodOf(points);
  if (period === null) return false;
  const service = serviceOf(points[0]);
  const opening: Point[] = [];
  for (const point of sample) if (serviceOf(point) === service && opening.push(point) === OPENING_ENTRIES) break;
  const started = opening.find((point) => changeIn(entryOf(point).headline) === 'start')?.time ?? span.from;
  return points[0].time - Math.max(span.from, started) < TIMER.cleanTurns * period;
}
