import type { TimeRange } from '../log/time/time-range.ts';
import { groupBy } from '../text/collections.ts';
import { burstsOf } from './bursts.ts';
import { failingRequests, type Impact, isSubstantial, slowWork, stalledWork } from './impact.ts';
import { routineNatureOf } from './nature.ts';
import { nearOnsetMs, type Observations, type Traffic } from './observations.ts';
import { ALARM, BURSTS, CLOSE_UP, IMPACT } from './points.ts';
import { routinePatternOf } from './routine.ts';
import { entryOf, momentsOf } from './series.ts';
import type { Signal } from './signals.ts';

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

/** A lull is no outage, so a stall counts only if something new was logged as it began. */
function corroboratedStall(observed: Observations, span: TimeRange): Impact | null {
  const succeeded = observed.answers
    .filter(({ isFailed }) => !isFailed)
    .flatMap(({ points }) => points)
    .sort((a, b) => a.time - b.time);
  const stall = stalledWork(
    succeeded.length >= ALARM.requests ? [{ ...observed.answers[0], points: succeeded }] : observed.routine,
    span,
  );
  if (!stall?.onset) return null;
  const [onset, near] = [stall.onset, nearOnsetMs(span, stall.onset)];
  // In the logs' first seconds, everything is new.
  const beginsThen = ({ points: [{ time }] }: Signal): boolean =>
    Math.abs(time - onset) <= near && time - span.from > IMPACT.stall.startUpMs;
  const isTelling = ({ points }: Signal): boolean => routineNatureOf(entryOf(points[0]).headline) !== 'other';
  return observed.failures.some(beginsThen) || observed.routine.filter(beginsThen).some(isTelling) ? stall : null;
}

const harmToWork = (observed: Observations, span: TimeRange): Impact | null =>
  harmToRequests(observed, span) ?? corroboratedStall(observed, span);

/** Harm that begins within a short part of the logs' time. Null if the part is not short. */
function harmInCloseUp(observed: Observations, span: TimeRange, part: TimeRange, mostEntries?: number): Impact | null {
  if (part.to - part.from > CLOSE_UP.mostShare * (span.to - span.from)) return null;
  const harm = harmToWork(observed.closeUp(part, mostEntries), part);
  return harm?.onset ? harm : null;
}

/** Only harm that goes on: with no error to point at it, a close look would find restarts, and runs of bad luck. */
function harmAtEnd(observed: Observations, span: TimeRange, lengthMs: number): Impact | null {
  const harm = harmInCloseUp(observed, span, { from: span.to - lengthMs, to: span.to });
  return harm?.recoveredAt === null ? harm : null;
}

/** It is followed to its recovery. */
function harmInBurst(observed: Observations, span: TimeRange, burst: TimeRange): Impact | null {
  const harm = harmInCloseUp(observed, span, burst, BURSTS.entries);
  if (!harm || !isSubstantial(harm)) return null;
  if (harm.recoveredAt !== null || burst.to >= span.to) return harm;
  const added = ((BURSTS.growth - 1) * (burst.to - burst.from)) / 2;
  const wider = { from: Math.max(span.from, burst.from - added), to: Math.min(span.to, burst.to + added) };
  return harmInBurst(observed, span, wider) ?? harm;
}

/**
 * The harm that shows in the work itself. A sample of long logs blurs a minute of it, or misses it, so they are looked
 * at again in close-up: around the harm, or else at their end, since logs are pasted while things are going wrong,
 * or else around their gravest bursts of errors.
 */
export function findHarm(observed: Observations, span: TimeRange): Impact | null {
  let harm = harmToWork(observed, span);
  for (const length of CLOSE_UP.endsMs) harm ??= harmAtEnd(observed, span, length);
  for (const burst of harm ? [] : burstsOf(observed.failures, span)) harm ??= harmInBurst(observed, span, burst);
  if (!harm?.onset) return harm;
  const end = harm.recoveredAt ?? span.to;
  const margin = Math.max(CLOSE_UP.leastMarginMs, CLOSE_UP.margin * (end - harm.onset));
  const around = { from: Math.max(span.from, harm.onset - margin), to: Math.min(span.to, end + margin) };
  return harmInCloseUp(observed, span, around) ?? harm;
}
