import type { TimeRange } from '../log/time/time-range.ts';
import { isBenign, isCritical, isError, natureOfSignal } from './observations.ts';
import { BURSTS } from './points.ts';
import { momentsOf } from './series.ts';
import type { Signal } from './signals.ts';

const gravityOf = (signal: Signal): number =>
  Number(isCritical(signal)) + Number(natureOfSignal(signal) === 'fault') + Math.log10(momentsOf(signal.points));

const isMuchTheSame = (a: TimeRange, b: TimeRange): boolean =>
  Math.abs(a.from - b.from) + Math.abs(a.to - b.to) < BURSTS.marginMs;

/** Short stretches of time around errors that came only then, those of the gravest first. */
export function burstsOf(failures: Signal[], span: TimeRange): TimeRange[] {
  const brief = failures.flatMap((signal) => {
    const { points } = signal;
    const from = points[0].time - BURSTS.marginMs;
    const to = Math.min(span.to, points[points.length - 1].time + BURSTS.marginMs);
    const isBrief = from >= span.from && from < to && to - from <= BURSTS.mostMs;
    if (!isBrief || !(isError(signal) || isCritical(signal))) return [];
    return isBenign(signal) ? [] : { from, to, gravity: gravityOf(signal) };
  });
  const bursts: TimeRange[] = [];
  for (const { from, to } of brief.sort((a, b) => b.gravity - a.gravity)) {
    if (bursts.length < BURSTS.most && !bursts.some((it) => isMuchTheSame(it, { from, to }))) bursts.push({ from, to });
  }
  return bursts;
}
