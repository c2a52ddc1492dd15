import type { TimeRange } from '../log/time/time-range.ts';
import { type Impact, impactOfErrors } from './impact.ts';
import { isError, isInBaseline, natureOfSignal, type Observations, tailOf } from './observations.ts';
import { byTime, entryOf, type Point } from './series.ts';
import type { Signal } from './signals.ts';

/** A crash seldom has a time of its own, and takes that of the request above it. */
const comesAfter = (point: Point, other: Point): boolean =>
  point.log === other.log ? point.line > other.line : point.time > other.time;

/** A paste may end with a logger's stray error by chance. A crash is printed bare, or with a trace, or is tried again. */
function looksFatal(signal: Signal): boolean {
  const nature = natureOfSignal(signal);
  if (nature === 'client' || nature === 'harmless') return false;
  const { points, level } = signal;
  const { lines } = entryOf(points[0]);
  return nature === 'fault' || points.length > 1 || level !== 'error' || lines.end - lines.first > 1;
}

/** A server that crashes, or fails to start again, logs no failed request. Its requests end, with an error that is new. */
export function finalError({ failures, answers, lineCount }: Observations, span: TimeRange): Impact | null {
  const lastAnswers = answers.flatMap(({ isFailed, points }) => (isFailed ? [] : points[points.length - 1]));
  if (lastAnswers.length === 0) return null;
  const [first] = failures
    .filter((it) => isError(it) && it.points[0].time >= tailOf(span).from && !isInBaseline(it, lineCount))
    .filter((it) => !lastAnswers.some((answer) => comesAfter(answer, it.points[0])) && looksFatal(it))
    .sort((a, b) => byTime(a.points[0], b.points[0]));
  return first ? { ...impactOfErrors(first.points, 'error'), summary: 'The requests end with a new error' } : null;
}
