import type { TimeRange } from '../log/time/time-range.ts';
import { groupBy } from '../text/collections.ts';
import { failingRequests, type Impact, slowWork } from './impact.ts';
import type { Observations, Traffic } from './observations.ts';
import { CLOSE_UP, IMPACT } from './points.ts';
import { routinePatternOf } from './routine.ts';
import { entryOf, momentsOf } from './series.ts';

/** Where requests were slow before they failed, the slowness is the onset. */
export function harmToRequests({ answers, sample }: Traffic, span: TimeRange): Impact | null {
  const timed = sample.filter(({ entry }) => typeof entry?.durationMs === 'number');
  const subjects = groupBy(
    timed,
    (point) => point.entry?.request?.path.replace(/\?.*|\d+/g, '') ?? routinePatternOf(entryOf(point).headline),
  );
  const [errors, latency] = [failingRequests(answers, span), slowWork([...subjects.values()], span)];
  if (!errors) return latency && momentsOf(latency.harmed) >= IMPACT.slowMoments ? latency : null;
  if (!errors.onset || !latency?.onset) return errors;
  const leadsIn = latency.onset < errors.onset && (latency.recoveredAt ?? Infinity) >= errors.onset;
  return leadsIn ? { ...errors, onset: latency.onset, start: latency.start, first: latency.first } : errors;
}

/** A minute of harm is lost in a day of logs, yet that is when they are pasted. So their end is read ever more closely. */
export function harmAtEnd({ trafficDuring }: Observations, { from, to }: TimeRange): Impact | null {
  for (let length = (to - from) * CLOSE_UP.share; length >= CLOSE_UP.leastMs; length *= CLOSE_UP.share) {
    const end = { from: to - length, to };
    const harm = harmToRequests(trafficDuring(end), end);
    if (harm?.onset) return harm;
  }
  return null;
}
