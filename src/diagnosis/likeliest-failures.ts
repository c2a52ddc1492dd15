import { LEVELS } from '../log/entries/levels.ts';
import type { TimeRange } from '../log/time/time-range.ts';
import { isCritical } from './observations.ts';
import { SHORTLIST } from './points.ts';
import type { Signal } from './signals.ts';

const gravityOf = ({ level, points }: Signal): number => Math.log10(points.length) - LEVELS.indexOf(level ?? 'error');

/** It is high for a failure that came in a short and late part of the logs' time. */
function noveltyOf(signal: Signal, span: TimeRange | null): number {
  const shareAt = (at: number): number =>
    span ? ((signal.points.at(at)?.time ?? Number.NaN) - span.from) / (span.to - span.from) : Number.NaN;
  const byTime = SHORTLIST.brief * (1 - (shareAt(-1) - shareAt(0))) + SHORTLIST.late * shareAt(0);
  return gravityOf(signal) + (byTime || 0) + (isCritical(signal) ? SHORTLIST.critical : 0);
}

function highest(signals: Signal[], count: number, scoreOf: (signal: Signal) => number): Signal[] {
  const scored = signals.map((signal) => ({ signal, score: scoreOf(signal) })).sort((a, b) => b.score - a.score);
  return scored.slice(0, count).map(({ signal }) => signal);
}

/** As many failures as can be weighed. The commonest say whether the logs are quiet, but a cause is seldom among them. */
export function likeliestFailures(all: Signal[], span: TimeRange | null): Signal[] {
  if (all.length <= SHORTLIST.length) return all;
  const common = new Set(highest(all, SHORTLIST.commonest, gravityOf));
  const others = all.filter((signal) => !common.has(signal));
  return [...common, ...highest(others, SHORTLIST.length - common.size, (signal) => noveltyOf(signal, span))];
}
