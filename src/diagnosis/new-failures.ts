import { spanOf } from '../findings/time-histogram.ts';
import type { TimeRange } from '../log/time/time-range.ts';
import { groupBy, sumOf } from '../text/collections.ts';
import { endsOf, type Impact, impactOfErrors } from './impact.ts';
import {
  faultsOf,
  isBug,
  isCritical,
  isError,
  isInBaseline,
  natureOfSignal,
  type Observations,
  tailOf,
  workDoneIn,
  workOf,
} from './observations.ts';
import { ALARM, IMPACT } from './points.ts';
import { byTime, logsOf, momentsOf, type Point, weightWithin, within } from './series.ts';
import type { Signal } from './signals.ts';
import { findStep, isBeyondChance } from './steps-in-rate.ts';
import { hasAlwaysTicked, isOnATimer } from './timers.ts';

interface Rise {
  harmed: Point[];
  evidence: number;
}

/** One fault may be logged in many wordings, each of them rare. These join the errors that name the same. */
export function joinedByFault(failures: Signal[]): Signal[] {
  const faults = failures.filter((it) => isError(it) && natureOfSignal(it) === 'fault' && !isBug(it));
  return [...groupBy(faults, (it) => faultsOf(it)[0]).values()]
    .filter((group) => group.length > 1)
    .map((group) => ({
      ...group[0],
      points: group.flatMap(({ points }) => points).sort(byTime),
      baselineRate: sumOf(group, ({ baselineRate }) => baselineRate),
    }));
}

/** All of its entries, if they lie too close together to have been coming throughout the logs. */
function asNew({ points }: Signal, span: TimeRange): Rise | null {
  const share = (points[points.length - 1].time - points[0].time) / (span.to - span.from);
  if (share > ALARM.mostOfSpan || momentsOf(points) * (1 - share) < ALARM.missed * share) return null;
  // The first and the last only set the bounds.
  const evidence = (momentsOf(points) - 2) * -Math.log(share);
  return momentsOf(points) >= IMPACT.moments && evidence >= IMPACT.evidence ? { harmed: points, evidence } : null;
}

/** Its step up in rate, if the step is large beside the work, or if the failure is grave or has only just begun. */
function asSurge(signal: Signal, observed: Observations, span: TimeRange): Rise | null {
  const step = findStep(signal.points, span, 'up');
  if (!step || step.inside * IMPACT.steadyRatio < step.expected) return null;
  const harmed = within(signal.points, step);
  const [moments, isFault] = [momentsOf(harmed), natureOfSignal(signal) === 'fault'];
  const isFrequent =
    moments >= ALARM.moments && isBeyondChance(step) && step.inside >= ALARM.shareOfWork * workDoneIn(step, observed);
  const workAfter = sumOf(workOf(observed), ({ points }) => weightWithin(points, { from: step.to, to: Infinity }));
  const isGrave =
    isCritical(signal) &&
    isFault &&
    step.outside === 0 &&
    ((moments > 1 && !isBug(signal)) || workAfter < IMPACT.recoveryMisses);
  // Its harm may not show yet.
  const isFresh = isFault && signal.points[0].time >= tailOf(span).from && moments > 1;
  return isFrequent || isGrave || isFresh ? { harmed, evidence: step.evidence } : null;
}

/** Its work may be done in the background, or be a small part of the requests. */
const isLastingFault = (signal: Signal): boolean =>
  natureOfSignal(signal) === 'fault' && momentsOf(signal.points) >= (isBug(signal) ? ALARM.bugMoments : ALARM.moments);

/** An error that went on beside the work has not ceased just because its log was saved before the others. */
function untilItsLogsEnd({ points }: Signal, observed: Observations, span: TimeRange): TimeRange {
  const lasted = { from: points[0].time, to: points[points.length - 1].time };
  const end = spanOf(logsOf(points))?.to ?? span.to;
  if (span.to - end < ALARM.besideWorkMs || end <= span.from || !(lasted.to - lasted.from >= ALARM.besideWorkMs))
    return span;
  return workDoneIn(lasted, observed) >= ALARM.requests ? { from: span.from, to: end } : span;
}

/** The end of one error is no recovery while others that came with it or after it go on. */
function recoveryFrom(harmed: Point[], { failures, sample }: Observations): number | null {
  const [first, last] = [harmed[0].time, harmed[harmed.length - 1].time];
  const later = failures
    .filter((it) => isError(it) && natureOfSignal(it) !== 'client' && it.points[0].time >= first)
    .flatMap(({ points }) => within(points, { from: last + 1, to: Infinity }))
    .sort(byTime);
  return endsOf(momentsOf(later) > 1 ? [...harmed, ...later] : harmed, sample).recoveredAt;
}

/**
 * With no harm to be seen, an error that is new and either grave or frequent beside the work is the incident. Where
 * the logs are known to be failing anyway, any error that is new gives the onset.
 */
export function newFailures(observed: Observations, span: TimeRange, isKnownToFail: boolean): Impact | null {
  const rises = [...observed.failures, ...joinedByFault(observed.failures)].flatMap((signal) => {
    const { points } = signal;
    if (!(isError(signal) || isCritical(signal)) || isInBaseline(signal, observed.lineCount)) return [];
    const isProbe = natureOfSignal(signal) === 'client' && isOnATimer(points);
    if (isProbe || hasAlwaysTicked(points, span, observed.sample)) return [];
    const isTelling = points[0].time >= span.from && (isKnownToFail || isLastingFault(signal));
    const seen = untilItsLogsEnd(signal, observed, span);
    return (isTelling ? asNew(signal, seen) : null) ?? asSurge(signal, observed, seen) ?? [];
  });
  const [strongest] = rises.sort((a, b) => b.evidence - a.evidence);
  if (!strongest) return null;
  const { harmed } = strongest;
  return {
    ...impactOfErrors(harmed, 'error'),
    onset: endsOf(harmed, observed.sample).onset,
    recoveredAt: recoveryFrom(harmed, observed),
  };
}
