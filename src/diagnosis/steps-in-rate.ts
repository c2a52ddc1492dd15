import type { TimeRange } from '../log/time/time-range.ts';
import { sumOf } from '../text/collections.ts';
import { IMPACT } from './points.ts';
import { type Point, within } from './series.ts';

const BINS = 160;

/** A stretch of time in which something happened much more, or much less, than in the rest. */
export interface RateStep extends TimeRange {
  inside: number;
  outside: number;
  /** How many there would have been inside at the rate outside. */
  expected: number;
  /** The share of the traffic, or of the time, that lies inside. */
  exposure: number;
  /** The log of how much likelier the counts are with the step than without. */
  evidence: number;
}

/** Each event outside a rise is one more place at which chance could have made such a cluster. */
export const isBeyondChance = ({ evidence, outside }: RateStep): boolean =>
  evidence >= IMPACT.evidence + Math.log1p(outside);

/** Running totals over equal bins of the span. */
function totalsOf(points: Point[], { from, to }: TimeRange): Float64Array {
  const totals = new Float64Array(BINS + 1);
  for (const { time, weight } of within(points, { from, to }))
    totals[1 + Math.floor(((time - from) / (to - from)) * BINS)] += weight;
  for (let bin = 1; bin <= BINS; bin++) totals[bin] += totals[bin - 1];
  return totals;
}

const surprise = (count: number, expected: number): number => (count > 0 ? count * Math.log(count / expected) : 0);

/**
 * The stretch in which the events' rate differs most from the rest (Kulldorff's scan statistic). The rate is by `traffic`
 * where that is given, so that a share is judged, and otherwise by time.
 */
export function findStep(
  events: Point[],
  span: TimeRange,
  direction: 'up' | 'down',
  traffic?: Point[],
): RateStep | null {
  const counts = totalsOf(events, span);
  const exposures = traffic ? totalsOf(traffic, span) : Float64Array.from(counts, (_, bin) => bin);
  const [total, binMs] = [counts[BINS], (span.to - span.from) / BINS];
  if (total === 0) return null;
  // A point that stands for ten entries is still the evidence of one.
  const weight = sumOf(within(events, span), (point) => point.weight ** 2) / total;
  let best: RateStep | null = null;
  for (let first = 0; first < BINS; first++) {
    if (direction === 'up' && counts[first + 1] === counts[first]) continue;
    for (let end = first + 1; end <= BINS; end++) {
      const inside = counts[end] - counts[first];
      const exposure = (exposures[end] - exposures[first]) / exposures[BINS];
      if (exposure <= 0 || exposure >= 1 || inside > total * exposure !== (direction === 'up')) continue;
      // The chi-squared statistic is never below the evidence, and spares its two logarithms.
      const bound = (inside - total * exposure) ** 2 / (total * exposure * (1 - exposure) * weight);
      if (bound <= (best?.evidence ?? 0)) continue;
      const outside = total - inside;
      const evidence = (surprise(inside, total * exposure) + surprise(outside, total * (1 - exposure))) / weight;
      if (evidence <= (best?.evidence ?? 0)) continue;
      const expected = (outside * exposure) / (1 - exposure);
      best = {
        from: span.from + first * binMs,
        to: span.from + end * binMs,
        inside,
        outside,
        expected,
        exposure,
        evidence,
      };
    }
  }
  return best;
}
