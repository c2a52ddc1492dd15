import type { ScannedLog } from '../findings/scanned-log.ts';
import { spanOf } from '../findings/time-histogram.ts';
import type { IncidentFindings } from '../findings/work-out-findings.ts';
import type { TimeRange } from '../log/time/time-range.ts';
import { sumOf } from '../text/collections.ts';
import type { Observations } from './observations.ts';
import { routineSignals } from './routine.ts';
import { sampleCalmEntries, sampleEntries } from './sampling.ts';
import { byTime, type Point, within } from './series.ts';
import { answerSignals, failureSignals, type Signal } from './signals.ts';
import { untilRequestsEnd, workSpanOf } from './work-span.ts';

function failureTester(logs: ScannedLog[], failures: Signal[]): (point: Point) => boolean {
  const lines = new Map(logs.map((log) => [log, new Set<number>()]));
  for (const { points } of failures) for (const { log, line } of points) lines.get(log)?.add(line);
  return ({ log, line }) => log.marks.isFailing(line) || (lines.get(log)?.has(line) ?? false);
}

/** Gathers what the diagnosis goes by. */
export function observe(logs: ScannedLog[], baselines: ScannedLog[], incident: IncidentFindings): Observations {
  const { signals: failures, unlisted } = failureSignals(logs, baselines, incident);
  const isFailure = failureTester(logs, failures);
  const [whole, sample] = [spanOf(logs), sampleEntries(logs)];
  const answers = answerSignals(logs, baselines, incident);
  const work = sample.filter((point) => !isFailure(point));
  const span = whole && untilRequestsEnd(workSpanOf(whole, work), { answers, sample });
  const lineCount = sumOf(logs, ({ scannedLines }) => scannedLines);
  const closeUp = (range: TimeRange, mostEntries?: number): Observations => {
    const calm = sampleCalmEntries(logs, range, mostEntries);
    return {
      ...observed,
      span: range,
      sample: calm,
      routine: routineSignals(calm, isFailure),
      answers: answerSignals(logs, baselines, incident, range),
    };
  };
  const observed: Observations = {
    ...{ logs, span, sample, failures, unlisted, answers, lineCount, isFailure, closeUp },
    routine: routineSignals(sample, isFailure),
  };
  return observed;
}

/** What would have been observed if the logs held only one part of their time. */
export function observedIn(part: TimeRange, whole: Observations): Observations {
  const close = whole.closeUp(part);
  const failures = whole.failures
    .map((signal) => ({ ...signal, points: within(signal.points, part), allPoints: signal.points }))
    .filter(({ points }) => points.length > 0);
  const failing = within(whole.sample, part).filter(({ log, line }) => log.marks.isFailing(line));
  return {
    ...close,
    failures,
    sample: [...close.sample, ...failing].sort(byTime),
    closeUp: (...asked) => ({ ...whole.closeUp(...asked), failures }),
  };
}
