import type { TimeRange } from '../log/time/time-range.ts';
import { formatCount, howOften } from '../text/amounts.ts';
import { groupBy } from '../text/collections.ts';
import { IMPACT, OUTAGES } from './points.ts';
import {
  byTime,
  longestPause,
  momentsOf,
  oneEachSecond,
  type Point,
  weightOf,
  weightWithin,
  within,
  writerOf,
} from './series.ts';
import type { AnswerSignal, Signal } from './signals.ts';
import { findStep, type RateStep } from './steps-in-rate.ts';

/** Harm to the work: requests that fail or are slow, or work that stops. Errors alone may be noise; this is not. */
export interface Impact {
  kind: 'errors' | 'latency' | 'stall' | 'failures';
  /** Null if the logs begin in mid-outage. */
  onset: number | null;
  recoveredAt: number | null;
  /** Completes "began 1 s before …". */
  start: string;
  summary: string;
  /** The requests that were harmed, and the others. */
  harmed: Point[];
  unharmed: Point[];
  first: Point | undefined;
  /** Where a new error is all that shows: its entries. */
  errors?: Point[];
}

const MAX_WATCHED = 12;

/** It is more than the few failed requests or new errors in a row that long logs have somewhere. */
export const isSubstantial = ({ kind, harmed, errors }: Impact): boolean =>
  kind === 'stall' || momentsOf(errors ?? harmed) >= OUTAGES.moments;

/** Where a new error is all that shows. It begins with its first entry, and goes on. */
export const impactOfErrors = (errors: Point[], noun: 'error' | 'warning'): Impact => ({
  ...{ kind: 'failures', onset: errors[0].time, recoveredAt: null, harmed: [], unharmed: [], first: errors[0], errors },
  start: `the ${noun}s did`,
  summary: `A new ${noun} came ${howOften(Math.round(weightOf(errors)))}`,
});

const ofTotal = (part: number, total: number): string =>
  `${formatCount(Math.round(part))} of ${formatCount(Math.round(total))}`;

/** Of requests that two logs both have, those of one are counted. */
function largestShare(harmed: Point[], traffic: Point[]): string {
  const [most] = [...groupBy(harmed, writerOf).values()].sort((a, b) => weightOf(b) - weightOf(a));
  return ofTotal(weightOf(most), weightOf(traffic.filter((point) => writerOf(point) === writerOf(most[0]))));
}

/** Harm that grows has its sharpest step late. A lesser one that runs into it is where it began. */
function withRamp(peak: RateStep, points: Point[], traffic: Point[], span: TimeRange): RateStep {
  // One for each second, or two that came together would be the sharpest step.
  const moments = oneEachSecond(points);
  const ramp = peak.from > span.from ? findStep(moments, { from: span.from, to: peak.from }, 'up', traffic) : null;
  const isRamp =
    ramp &&
    ramp.evidence >= IMPACT.evidence &&
    momentsOf(within(points, ramp)) >= IMPACT.moments &&
    peak.from - ramp.to <= ramp.to - ramp.from;
  return isRamp ? { ...peak, from: ramp.from, inside: weightWithin(points, { from: ramp.from, to: peak.to }) } : peak;
}

/** Where the share of some series among the traffic steps up, once those that go on at the same rate throughout are left out. */
function findRise(series: Point[][], traffic: Point[], span: TimeRange): { step: RateStep; harmed: Point[] } | null {
  const rough = findStep(series.flat(), span, 'up', traffic);
  if (!rough) return null;
  // By the clock too: when other traffic grows, a steady failure's share falls, which would pass for a recovery.
  const exposure = Math.max(rough.exposure, (rough.to - rough.from) / (span.to - span.from));
  const rising = series.filter((points) => {
    const inside = weightWithin(points, rough);
    const outside = weightOf(points) - inside;
    return outside * exposure < IMPACT.steadyRatio * inside * (1 - exposure);
  });
  const peak = findStep(rising.flat(), span, 'up', traffic);
  const step = peak && withRamp(peak, rising.flat(), traffic, span);
  const harmed = step ? within(rising.flat(), step).sort(byTime) : [];
  if (!step || step.evidence < IMPACT.evidence || momentsOf(harmed) < IMPACT.moments) return null;
  return step.inside < IMPACT.share * weightWithin(traffic, step) ? null : { step, harmed };
}

/** The ends of a rise, where there is enough traffic beyond them to show that they are ends. */
export function endsOf(harmed: Point[], traffic: Point[]): Pick<Impact, 'onset' | 'recoveredAt'> {
  const [first, last] = [harmed[0].time, harmed[harmed.length - 1].time];
  const share = weightOf(harmed) / Math.max(weightWithin(traffic, { from: first, to: last + 1 }), 1);
  const missed = (from: number, to: number): number => Math.min(share, 1) * weightWithin(traffic, { from, to });
  // A lull like those within the outage is no recovery.
  const end = traffic.reduce((latest, { time }) => Math.max(latest, time || latest), last);
  const hasLasted = end - last > IMPACT.recoveryPauses * longestPause(harmed);
  return {
    onset: missed(-Infinity, first) >= IMPACT.recoveryMisses / 2 ? first : null,
    recoveredAt: hasLasted && missed(last + 1, Infinity) >= IMPACT.recoveryMisses ? last : null,
  };
}

export function failingRequests(answers: AnswerSignal[], span: TimeRange): Impact | null {
  const failed = answers.filter(({ isFailed }) => isFailed);
  const traffic = answers.flatMap(({ points }) => points);
  const unharmed = answers.flatMap(({ isFailed, points }) => (isFailed ? [] : points)).sort(byTime);
  const rise = findRise(
    failed.map(({ points }) => points),
    traffic,
    span,
  );
  const steady = steadilyFailing(answers, traffic);
  const harmed = rise && weightOf(rise.harmed) >= weightOf(steady) / 2 ? rise.harmed : steady;
  if (harmed.length === 0) return null;
  const [first] = harmed;
  const firstPattern = failed.find(({ points }) => points.includes(first))?.pattern ?? '';
  const during =
    harmed === steady ? traffic : within(traffic, { from: first.time, to: harmed[harmed.length - 1].time + 1 });
  return {
    ...(harmed === steady ? { onset: null, recoveredAt: null } : endsOf(harmed, traffic)),
    ...{ kind: 'errors', harmed, unharmed, first },
    start: firstPattern.replace(/^The /, 'the ').replace(' answers ', ' started to answer '),
    summary: `${largestShare(harmed, during)} requests failed`,
  };
}

/** The failed requests, if they are too many for a healthy service. Those that a baseline has as often don't count. */
function steadilyFailing(answers: AnswerSignal[], traffic: Point[]): Point[] {
  const failedOf = (some: AnswerSignal[]): Point[] =>
    some.flatMap(({ isFailed, baselineRate, points }) => (isFailed && baselineRate === 0 ? points : []));
  const total = weightOf(traffic);
  const routes = [...groupBy(answers, ({ route }) => route).values()].filter((own) => {
    const requests = weightOf(own.flatMap(({ points }) => points));
    return requests >= IMPACT.routeShare * total && weightOf(failedOf(own)) >= requests / 2;
  });
  const failed = failedOf(answers);
  return (weightOf(failed) >= IMPACT.steadyShare * total ? failed : routes.flatMap(failedOf)).sort(byTime);
}

/** A request is logged when it ends. Some logs give the time at which it began, which is then behind the line above. */
function startOf({ log, line, time }: Point, durationMs: number): number {
  const isStart = line > 0 && log.timeOf(line - 1) > time + durationMs / 2;
  return isStart ? time : time - durationMs;
}

/** `timed` are the sampled entries that say how long something took, by what they are about. */
export function slowWork(timed: Point[][], span: TimeRange): Impact | null {
  const durationOf = ({ entry }: Point): number => entry?.durationMs ?? 0;
  const series = timed.map((points) => {
    const usual = points.map(durationOf).sort((a, b) => a - b)[Math.floor(points.length / 5)];
    return points.filter((point) => durationOf(point) >= Math.max(IMPACT.slowMs, IMPACT.slowFactor * usual));
  });
  const traffic = timed.flat();
  const rise = findRise(series, traffic, span);
  if (!rise) return null;
  const { harmed } = rise;
  const slow = new Set(harmed);
  const { onset, recoveredAt } = endsOf(harmed, traffic);
  return {
    ...{ kind: 'latency', harmed, first: harmed[0], recoveredAt },
    onset: onset && Math.min(onset, startOf(harmed[0], durationOf(harmed[0]))),
    unharmed: traffic.filter((point) => !slow.has(point)).sort(byTime),
    start: 'the work slowed down',
    summary: `${largestShare(harmed, within(traffic, rise.step))} requests were slow`,
  };
}

/** The frequent routine line, or successful answer, that is most plainly missing from a stretch of the logs. */
export function stalledWork(work: Signal[], span: TimeRange): Impact | null {
  const { count, momentsBefore, ratio, missing, exposure, ofMainWork, pauses } = IMPACT.stall;
  const frequent = work
    .filter(({ points }) => momentsOf(points) >= count)
    .sort((a, b) => weightOf(b.points) - weightOf(a.points));
  const stalls = frequent
    .filter(({ points }) => weightOf(points) >= ofMainWork * weightOf(frequent[0].points))
    .slice(0, MAX_WATCHED)
    .flatMap(({ points }) => {
      const step = findStep(points, { from: points[0].time, to: span.to }, 'down');
      const isStall =
        step &&
        step.outside >= count &&
        momentsOf(within(points, { from: -Infinity, to: step.from })) >= momentsBefore &&
        step.to - step.from >= pauses * longestPause(points, step) &&
        step.inside <= ratio * step.expected &&
        step.exposure >= exposure &&
        (step.expected * points.length) / weightOf(points) >= missing;
      return isStall ? [{ step, points }] : [];
    });
  const [worst] = stalls.sort((a, b) => b.step.evidence - a.step.evidence);
  if (!worst) return null;
  const { step, points } = worst;
  const before = within(points, { from: -Infinity, to: step.from });
  const last = before[before.length - 1];
  const resumed = points.filter(({ time }) => time >= step.to);
  return {
    ...{ kind: 'stall', onset: last.time, harmed: [], unharmed: [], first: last },
    recoveredAt: resumed.length >= IMPACT.recoveryMisses ? resumed[0].time : null,
    start: 'the work stopped',
    summary: `The work stalled: a routine line stopped after ${formatCount(Math.round(weightOf(before)))} times`,
  };
}
