import { spanOf } from '../findings/time-histogram.ts';
import { soundsLikeFailure } from '../log/entries/tone.ts';
import type { TimeRange } from '../log/time/time-range.ts';
import { type Impact, impactOfErrors } from './impact.ts';
import { describesBlockingFault, describesSlowStatement } from './nature.ts';
import {
  isBenign,
  isError,
  isInBaseline,
  natureOfSignal,
  type Observations,
  requestsSucceed,
  tailOf,
} from './observations.ts';
import { COMPLAINT, IMPACT } from './points.ts';
import { entryOf, logsOf, longestPause, momentsOf, type Point, weightWithin, within } from './series.ts';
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

interface Beginning {
  time: number;
  /** The log of how much likelier the entries are if it began then. */
  evidence: number;
}

type Threshold = typeof COMPLAINT.usually;

/** An error may tell of requests that hang, and so are never logged. */
const isGrave = (signal: Signal): boolean => isError(signal) || natureOfSignal(signal) === 'fault';

/** Beside requests that succeed, a mere warning of a retry or a delay is noise. */
function mayComplain(signal: Signal, isWorkSucceeding: boolean): boolean {
  if (isBenign(signal) || (isWorkSucceeding && !isGrave(signal))) return false;
  const { headline } = entryOf(signal.points[0]);
  return (
    signal.kind === 'failure' ||
    [describesBlockingFault, describesSlowStatement, soundsLikeFailure].some((says) => says(headline))
  );
}

/** It must be new by the clock and among the entries: a gap in the logs, or more work, would do for only one. */
function isNewSince(since: TimeRange, before: TimeRange, points: Point[], sample: Point[], fewest: number): boolean {
  const [count, seen] = [weightWithin(points, since), weightWithin(points, before)];
  const byClock = (count * (before.to - before.from)) / (since.to - since.from);
  const byEntries = (count * weightWithin(sample, before)) / Math.max(weightWithin(sample, since), count);
  return byClock >= COMPLAINT.rise * seen && byEntries >= fewest + seen / IMPACT.steadyRatio;
}

/** A step begins at the edge of a bin, which may cut off the first entries of its run. */
function startOfRun(points: Point[], step: TimeRange): number {
  const pause = longestPause(within(points, step));
  const first = points.findLast(({ time }, i) => time < step.to && (i === 0 || time - points[i - 1].time > pause));
  return first?.time ?? step.from;
}

/** Where it may have begun: at its first entry, or, if it came now and then before, where its rate steps up. */
function beginningsOf(points: Point[], { from, to }: TimeRange): Beginning[] {
  const first = points[0].time;
  const atFirst = { time: first, evidence: (momentsOf(points) - 1) * Math.log((to - from) / (to - first)) };
  const step = findStep(points, { from, to }, 'up');
  return step && isBeyondChance(step)
    ? [atFirst, { time: startOfRun(points, step), evidence: step.evidence }]
    : [atFirst];
}

/** In a log that starts later than the others, everything would look new. */
function watchedFrom({ kind, points }: Signal, { sample, isFailure }: Observations, span: TimeRange): number {
  const logs = logsOf(points);
  const logStart = spanOf(logs)?.from ?? span.from;
  // A log of errors alone starts with its first, so a long silence before that counts.
  const startsLate = logStart - span.from > span.to - logStart;
  if (startsLate && !sample.some((point) => logs.includes(point.log) && !isFailure(point))) return span.from;
  // A routine line passes for work, so the span may have been cut to the time of that very line.
  return kind === 'routine' ? logStart : Math.max(span.from, logStart);
}

function asComplaint(signal: Signal, observed: Observations, span: TimeRange, least: Threshold): Complaint | null {
  const { points } = signal;
  const from = watchedFrom(signal, observed, span);
  for (const { time, evidence } of beginningsOf(points, { from, to: span.to })) {
    const since = { from: time, to: span.to };
    const entries = within(points, since);
    const pause = longestPause(entries);
    const isLasting =
      evidence >= least.evidence &&
      momentsOf(entries) >= least.moments &&
      time - from >= COMPLAINT.pausesBefore * pause &&
      span.to - entries[entries.length - 1].time <= COMPLAINT.pausesAfter * pause &&
      isNewSince(since, { from, to: time }, points, observed.sample, least.moments);
    if (isLasting) return { signal, entries, evidence };
  }
  return null;
}

/** The plainest first. */
export function lastingComplaints(observed: Observations, span: TimeRange): Complaint[] {
  const [isWorkSucceeding, tail] = [requestsSucceed(observed, span), tailOf(span)];
  const thresholdFor = (signal: Signal): Threshold =>
    !isWorkSucceeding && isGrave(signal) ? COMPLAINT.ifGrave : COMPLAINT.usually;
  return [...observed.failures, ...observed.routine]
    .filter(({ points }) => points.length >= COMPLAINT.ifGrave.moments && points[points.length - 1].time >= tail.from)
    .filter((signal) => !isInBaseline(signal, observed.lineCount) && mayComplain(signal, isWorkSucceeding))
    .flatMap((signal) => asComplaint(signal, observed, span, thresholdFor(signal)) ?? [])
    .sort((a, b) => b.evidence - a.evidence);
}

export function impactOfComplaint({ signal, entries }: Complaint): Impact {
  const impact = impactOfErrors(entries, isError(signal) ? 'error' : 'warning');
  return { ...impact, summary: `${impact.summary}, and goes on` };
}
