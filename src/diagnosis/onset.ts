import type { TimeRange } from '../log/time/time-range.ts';
import { formatCount, formatDuration } from '../text/amounts.ts';
import { sumOf } from '../text/collections.ts';
import { findCrash } from './crashes.ts';
import { findHarm } from './harm.ts';
import type { Impact } from './impact.ts';
import { impactOfComplaint, lastingComplaints } from './lasting-complaints.ts';
import { newFailures } from './new-failures.ts';
import {
  faultsOf,
  isBenign,
  isError,
  isInBaseline,
  natureOfSignal,
  type Observations,
  requestsSucceed,
  tailOf,
  workDoneIn,
  workOf,
} from './observations.ts';
import { ALARM, IMPACT } from './points.ts';
import { entryOf, momentsOf, type Point, serviceOf, weightOf, within } from './series.ts';
import type { Signal } from './signals.ts';
import { lastingStoppage } from './stoppages.ts';
import { isOnATimer } from './timers.ts';

function runsOut(signal: Signal): boolean {
  const isShortage = faultsOf(signal).some((tag) => tag === 'disk' || tag === 'memory');
  return isShortage && momentsOf(signal.points) >= IMPACT.moments && !isOnATimer(signal.points);
}

/** Frames are never findings, so a trace that was pasted without its exception leaves none. */
function isBareTrace({ log, line, entry }: Point): boolean {
  if (!entry || entry.level === 'info' || entry.level === 'warning') return false;
  return entry.level === null ? /^Traceback \(most recent/m.test(entry.text) : log.marks.isFrame(line);
}

/** Why the failures can't be passed over although nothing began, or null if the work is plainly succeeding. */
function whyNotQuiet(observed: Observations): string | null {
  const { span, answers, sample, lineCount } = observed;
  const failures = [...observed.failures, ...answers.filter(({ isFailed }) => isFailed)].filter(
    (it) => !isInBaseline(it, lineCount),
  );
  const serious = failures.filter((it) => it.kind === 'answers' || isError(it) || natureOfSignal(it) !== 'harmless');
  const entries = Math.round(weightOf(sample));
  if (observed.failures.length === 0 && entries < ALARM.shortLog && sample.some(isBareTrace))
    return 'A stack trace is here, but its error was cut off';
  if (serious.length === 0) return null;
  if (entries < ALARM.shortLog) return 'There is too little here to compare with';
  if (!span) return 'The logs have no times, so nothing shows whether the failures are new';
  if (serious.filter(isError).some(runsOut)) return 'Space or memory runs out again and again';
  if (requestsSucceed(observed, span)) return null;
  const tail = tailOf(span);
  const errors = serious.filter(isError);
  const errorCount = Math.round(sumOf(errors, ({ points }) => weightOf(points)));
  if (errorCount >= ALARM.errorShare * entries)
    return `${formatCount(errorCount)} of ${formatCount(entries)} entries are errors`;
  const units = workDoneIn(span, observed);
  const comesWithWork = (it: Signal): boolean =>
    momentsOf(it.points) >= IMPACT.stall.count && weightOf(it.points) >= ALARM.perUnitOfWork * units && !isBenign(it);
  if (serious.some(comesWithWork)) return 'A failure comes with much of the work';
  const steadyWork = workOf(observed).filter(({ points }) => momentsOf(points) >= IMPACT.stall.count);
  const working = new Set(steadyWork.flatMap(({ points }) => within(points, tail).map(serviceOf)));
  if (errors.length > 0 && working.size === 0) return 'There are errors, and no work is seen to succeed';
  // A database logs no work when all is well, but a program that throws exceptions usually does.
  const stuck = serious.find(
    ({ points }) =>
      momentsOf(points) >= IMPACT.moments && entryOf(points[0]).error && !working.has(serviceOf(points[0])),
  );
  if (stuck) return `${serviceOf(stuck.points[0])} keeps failing, and none of its work is seen to succeed`;
  const isNewAtEnd = ({ points }: Signal): boolean => points[0].time >= tail.from;
  const endsLog = ({ points }: Signal): boolean =>
    sample.filter(({ time }) => time > points[points.length - 1].time).length < IMPACT.recoveryMisses;
  const late = errors.filter(isNewAtEnd);
  const isSpreading =
    late.some((it) => natureOfSignal(it) === 'fault') &&
    new Set(late.map(({ points }) => serviceOf(points[0]))).size > 1;
  return isSpreading || late.some(endsLog) ? 'The logs end with a new error' : null;
}

/** Either the traffic has stopped, or one log was saved later than the others. Only the user can tell which. */
function earlyEndOfRequests({ span, answers }: Observations): string | null {
  const requests = answers.flatMap(({ points }) => points);
  if (!span || weightOf(requests) < ALARM.requests || within(requests, tailOf(span)).length > 0) return null;
  const sinceLast = span.to - requests.reduce((latest, { time }) => Math.max(latest, time || latest), span.from);
  return sinceLast >= ALARM.besideWorkMs ? `The requests end ${formatDuration(sinceLast)} before the logs do` : null;
}

/** It gives the onset only if nothing else is wrong: a failure that was there from the start would become background. */
function soleComplaint(observed: Observations, span: TimeRange): Impact | null {
  const complaints = lastingComplaints(observed, span);
  if (complaints.length === 0) return null;
  const failures = observed.failures.filter((failure) => !complaints.some(({ signal }) => signal === failure));
  return whyNotQuiet({ ...observed, failures }) ? null : impactOfComplaint(complaints[0]);
}

/** What is wrong, and since when. Null if the logs are quiet. */
export function findImpact(observed: Observations): Impact | null {
  const { span } = observed;
  const harm = span && findHarm(observed, span);
  if (harm) return harm;
  const doubt = whyNotQuiet(observed);
  const summary = doubt && (earlyEndOfRequests(observed) ?? doubt);
  const rise = span && newFailures(observed, span, summary !== null && weightOf(observed.sample) >= ALARM.shortLog);
  const began = rise ?? (span && soleComplaint(observed, span));
  if (began) return began;
  return summary
    ? {
        kind: 'failures',
        onset: null,
        recoveredAt: null,
        start: '',
        summary,
        harmed: [],
        unharmed: [],
        first: undefined,
      }
    : span && (lastingStoppage(observed, span) ?? findCrash(observed, span));
}
