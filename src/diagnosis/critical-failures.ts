import { severityOf } from '../findings/finding.ts';
import type { ScannedLog } from '../findings/scanned-log.ts';
import { spanOf } from '../findings/time-histogram.ts';
import type { TimeRange } from '../log/time/time-range.ts';
import { changeIn } from './change-words.ts';
import type { Observations } from './observations.ts';
import { ALARM, CRITICAL, IMPACT } from './points.ts';
import { logsOf, momentsOf } from './series.ts';
import type { Signal } from './signals.ts';

// A failure can be grave and not yet harm the work, as when a disk leaves its array.

function opensWithAStart(log: ScannedLog): boolean {
  const lines = Array.from({ length: Math.min(CRITICAL.startLines, log.scannedLines) }, (_, line) => line);
  return lines.some((line) => log.marks.startsEntry(line) && changeIn(log.entryAt(line)?.headline ?? '') === 'start');
}

/** A log that is seldom written, such as the kernel's, may well begin with its failure. */
function comesAtStartUp({ points }: Signal, span: TimeRange | null): boolean {
  const [{ time, log }] = points;
  const isSoonAfter = (range: TimeRange | null): boolean => !(time > (range?.from ?? 0) + IMPACT.stall.startUpMs);
  if (!isSoonAfter(spanOf(logsOf(points)))) return false;
  return (isSoonAfter(span) && log.scannedLines >= ALARM.shortLog) || opensWithAStart(log);
}

/** What a program says as it starts is about its settings, however gravely it is put. */
export const isWorthALook = (failure: Signal, { span }: Observations): boolean =>
  failure.findings.some((it) => severityOf(it) === 'critical') && !comesAtStartUp(failure, span);

/** The logs did without it for too long to call it their background. One that repeats is judged by its own logs. */
export function comesLate({ points }: Signal, observed: Observations): boolean {
  const span = momentsOf(points) >= IMPACT.moments ? spanOf(logsOf(points)) : observed.span;
  return span !== null && points[0].time - span.from >= CRITICAL.head * (span.to - span.from);
}
