import type { ScannedLog } from '../findings/scanned-log.ts';
import type { TimeRange } from '../log/time/time-range.ts';
import { faultsIn } from './fault-words.ts';
import { type Nature, natureOf } from './nature.ts';
import { ALARM, IMPACT, NEAR_ONSET } from './points.ts';
import { entryOf, type Point, weightOf, weightWithin, within } from './series.ts';
import type { AnswerSignal, Signal } from './signals.ts';

/** What shows whether requests fail or are slow. */
export interface Traffic {
  answers: AnswerSignal[];
  sample: Point[];
}

/** All that the diagnosis has gathered from the logs. */
export interface Observations extends Traffic {
  logs: ScannedLog[];
  /** Null if no entry has a time. */
  span: TimeRange | null;
  failures: Signal[];
  /** How many more failures there are, of too little weight to be among them. */
  unlisted: number;
  routine: Signal[];
  lineCount: number;
  isFailure: (point: Point) => boolean;
  /** The same, with the answers and routine entries of one stretch of time alone, and so less thinned. */
  closeUp: (range: TimeRange, mostEntries?: number) => Observations;
}

export const nearOnsetMs = ({ from, to }: TimeRange, onset: number): number =>
  Math.min(
    NEAR_ONSET.mostMs,
    Math.max(NEAR_ONSET.leastMs, NEAR_ONSET.share * (to - from)),
    Math.max(NEAR_ONSET.briefMs, NEAR_ONSET.ofHealthy * (onset - from)),
  );

export const tailOf = ({ from, to }: TimeRange): TimeRange => ({ from: to - ALARM.tail * (to - from), to: Infinity });

/** There are enough requests to go by, and some succeed near the end. */
export const requestsSucceed = ({ answers }: Traffic, span: TimeRange): boolean =>
  answers.some(({ isFailed, points }) => !isFailed && within(points, tailOf(span)).length > 0) &&
  weightOf(answers.flatMap(({ points }) => points)) >= ALARM.requests;

export const isError = ({ level }: Signal): boolean => level !== 'warning' && level !== 'info';
export const isCritical = ({ findings }: Signal): boolean =>
  findings.some((it) => 'record' in it && it.confidence === 'exact' && it.record.sev === 'critical');
export const natureOfSignal = ({ points }: Signal): Nature => natureOf(entryOf(points[0]).headline);
/** A client's mistake, or mere advice. */
export const isBenign = (signal: Signal): boolean => ['client', 'harmless'].includes(natureOfSignal(signal));

export const faultsOf = ({ points }: Signal): readonly string[] => faultsIn(entryOf(points[0]).headline);
export const isBug = (signal: Signal): boolean => faultsOf(signal).join() === 'bug';

/** The baselines have it at a rate that is not far below the incident's. */
export const isInBaseline = ({ baselineRate, points }: Signal, lineCount: number): boolean =>
  baselineRate >= (IMPACT.steadyRatio * weightOf(points)) / lineCount;

export const workOf = ({ routine, answers }: Observations): Signal[] => [
  ...routine,
  ...answers.filter(({ isFailed }) => !isFailed),
];

/** How many pieces of work were done. Each may write several lines, so without requests it is the commonest of those. */
export function workDoneIn(range: TimeRange, observed: Observations): number {
  const counts = workOf(observed).map(({ points }) => weightWithin(points, range));
  const hasRequests = weightOf(observed.answers.flatMap(({ points }) => points)) >= ALARM.requests;
  return counts.reduce((a, b) => (hasRequests ? a + b : Math.max(a, b)), 0);
}
