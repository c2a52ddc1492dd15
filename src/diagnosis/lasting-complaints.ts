import { spanOf } from '../findings/time-histogram.ts';
import { soundsLikeFailure } from '../log/entries/tone.ts';
import type { TimeRange } from '../log/time/time-range.ts';
import { howOften } from '../text/amounts.ts';
import type { Impact } from './impact.ts';
import { describesBlockingFault } from './nature.ts';
import { isError, isInBaseline, natureOfSignal, type Observations, requestsSucceed, tailOf } from './observations.ts';
import { COMPLAINT, IMPACT } from './points.ts';
import { entryOf, longestPause, momentsOf, type Point, weightOf, within } from './series.ts';
import type { Signal } from './signals.ts';
import { findStep, isBeyondChance } from './steps-in-rate.ts';

// Databases, brokers and kernels tell of an outage in warnings, or at the level of info, and go on with their chores.

/** An entry of any level that says something is wrong, and that began within the logs and still comes at their end. */
export interface Complaint {
  signal: Signal;
  /** Its entries since it began. */
  entries: Point[];
  evidence: number;
}

type Threshold = typeof COMPLAINT.usually;

/** Beside requests that succeed, only a fault counts: a retry or a delay that does no harm is noise. */
function mayComplain(signal: Signal, isWorkSucceeding: boolean): boolean {
  const nature = natureOfSignal(signal);
  if (isWorkSucceeding ? nature !== 'fault' : nature === 'client' || nature === 'harmless') return false;
  const { headline } = entryOf(signal.points[0]);
  return signal.kind === 'failure' || describesBlockingFault(headline) || soundsLikeFailure(headline);
}

const weightIn = (range: TimeRange, points: Point[]): number => weightOf(within(points, range));

/** It must be new by the clock and among the entries: a gap in the logs, or more work, would do for only one. */
function isNewSince(since: TimeRange, before: TimeRange, points: Point[], sample: Point[], fewest: number): boolean {
  const [count, seen] = [weightIn(since, points), weightIn(before, points)];
  const byClock = (count * (before.to - before.from)) / (since.to - since.from);
  const byEntries = (count * weightIn(before, sample)) / Math.max(weightIn(since, sample), count);
  return byClock >= COMPLAINT.rise * seen && byEntries >= fewest + seen / IMPACT.steadyRatio;
}

/** A step begins at the edge of a bin, which may cut off the first entries of its run. */
function startOfRun(points: Point[], step: TimeRange): number {
  const pause = longestPause(within(points, step));
  const first = points.findLast(({ time }, i) => time < step.to && (i === 0 || time - points[i - 1].time > pause));
  return first?.time ?? step.from;
}

function asComplaint(signal: Signal, { sample }: Observations, span: TimeRange, least: Threshold): Complaint | null {
  // In a log that starts later than the others, everything would look new.
  const logStart = spanOf([...new Set(signal.points.map(({ log }) => log))])?.from ?? span.from;
  // A routine line passes for work, so the span may have been cut to the time of that very line.
  const from = signal.kind === 'routine' ? logStart : Math.max(span.from, logStart);
  const step = findStep(signal.points, { from, to: span.to }, 'up');
  if (!step || step.evidence < least.evidence || !isBeyondChance(step)) return null;
  const since = { from: startOfRun(signal.points, step), to: span.to };
  const entries = within(signal.points, since);
  const pause = longestPause(entries);
  const isLasting =
    momentsOf(entries) >= least.moments &&
    since.from - from >= COMPLAINT.pausesBefore * pause &&
    span.to - entries[entries.length - 1].time <= COMPLAINT.pausesAfter * pause &&
    isNewSince(since, { from, to: since.from }, signal.points, sample, least.moments);
  return isLasting ? { signal, entries, evidence: step.evidence } : null;
}

/** The plainest first. */
export function lastingComplaints(observed: Observations, span: TimeRange): Complaint[] {
  const [isWorkSucceeding, tail] = [requestsSucceed(observed, span), tailOf(span)];
  const thresholdFor = (signal: Signal): Threshold =>
    isError(signal) && !isWorkSucceeding ? COMPLAINT.ofError : COMPLAINT.usually;
  return [...observed.failures, ...observed.routine]
    .filter(({ points }) => points.length >= COMPLAINT.ofError.moments && points[points.length - 1].time >= tail.from)
    .filter((signal) => !isInBaseline(signal, observed.lineCount) && mayComplain(signal, isWorkSucceeding))
    .flatMap((signal) => asComplaint(signal, observed, span, thresholdFor(signal)) ?? [])
    .sort((a, b) => b.evidence - a.evidence);
}

export function impactOfComplaint({ signal, entries }: Complaint): Impact {
  const noun = isError(signal) ? 'error' : 'warning';
  return {
    kind: 'failures',
    onset: entries[0].time,
    recoveredAt: null,
    harmed: [],
    unharmed: [],
    first: entries[0],
    errors: entries,
    start: `the ${noun}s did`,
    summary: `A new ${noun} came ${howOften(Math.round(weightOf(entries)))}, and goes on`,
  };
}
