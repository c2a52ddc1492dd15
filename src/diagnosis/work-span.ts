import type { TimeRange } from '../log/time/time-range.ts';
import { harmToRequests } from './harm.ts';
import type { Traffic } from './observations.ts';
import { ALARM, IMPACT, WORK_SPAN } from './points.ts';
import { type Point, weightOf } from './series.ts';

/** The first of some times from which they come at their usual pace, to the second. */
function firstAtPace(times: number[]): number | undefined {
  const seconds = [...new Set(times.map((time) => Math.floor(time / 1000)))]
    .filter(Number.isFinite)
    .sort((a, b) => a - b);
  const gaps = seconds
    .slice(1)
    .map((second, i) => second - seconds[i])
    .sort((a, b) => a - b);
  const run = IMPACT.stall.count;
  const longest = run * WORK_SPAN.slower * gaps[Math.floor(WORK_SPAN.busiest * gaps.length)];
  const first = seconds.find(
    (second, i) => seconds[i + run] - second <= longest && seconds[i + 1] - second <= longest / run,
  );
  return first === undefined ? undefined : first * 1000;
}

/**
 * The part of the logs' time in which the work is seen at its usual pace. A server's log may reach back for days, and
 * would otherwise shrink an outage and the healthy minutes before it to one moment.
 */
export function workSpanOf(span: TimeRange, work: Point[]): TimeRange {
  const requests = work.filter(({ entry }) => entry?.request);
  const paced = weightOf(requests) >= ALARM.requests ? requests : work;
  const first = firstAtPace(paced.map(({ time }) => time));
  if (first === undefined) return span;
  return { ...span, from: Math.max(span.from, first - WORK_SPAN.before * (span.to - first)) };
}

/**
 * A log that was saved hours after the others does the same at the end. But requests also end when a service hangs, so
 * the time after them is left out only if they show harm themselves.
 */
export function untilRequestsEnd(span: TimeRange, traffic: Traffic): TimeRange {
  const requests = traffic.answers.flatMap(({ points }) => points);
  const backwards = weightOf(requests) >= ALARM.requests ? firstAtPace(requests.map(({ time }) => -time)) : undefined;
  if (backwards === undefined) return span;
  const ended = workSpanOf({ from: span.from, to: 1000 - backwards }, traffic.sample);
  const isLongAfter = span.to - ended.to >= Math.max(WORK_SPAN.leastAfterMs, ended.to - ended.from);
  return isLongAfter && harmToRequests(traffic, ended) ? ended : span;
}
