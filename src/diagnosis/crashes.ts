import { tierOf } from '../findings/request-findings.ts';
import type { TimeRange } from '../log/time/time-range.ts';
import { anyPhrase } from '../text/any-of.ts';
import { groupBy } from '../text/collections.ts';
import { changeIn } from './change-words.ts';
import { type Impact, impactOfErrors } from './impact.ts';
import { joinedByFault } from './new-failures.ts';
import {
  isBenign,
  isCritical,
  isError,
  isInBaseline,
  natureOfSignal,
  type Observations,
  tailOf,
} from './observations.ts';
import { CRASH, IMPACT, STOPPAGE } from './points.ts';
import { byTime, entryOf, longestPause, momentsOf, oneEachSecond, type Point, serviceOf, within } from './series.ts';
import { linesOfService } from './service-lines.ts';
import type { Signal } from './signals.ts';

// A program that crashes logs no failed request or job. Its work just ends, or begins anew.

const BOOTS = anyPhrase(
  'listening',
  'booting',
  'app \\S+ online',
  'ready to accept',
  'starting (?:the )?(?:server|worker|app)',
  '(?:server|worker|application) (?:is )?(?:started|running)',
  'started \\w+ in \\d',
);

/** Some frameworks log even a page that was not found as fatal, so a mild record counts for more than the level. */
const mayMatter = (signal: Signal): boolean =>
  !isBenign(signal) && signal.findings.some((it) => !('record' in it) || ['critical', 'error'].includes(it.record.sev));

/** A paste may end with a logger's stray error by chance. A crash is fatal, or printed bare, or has a trace. */
function looksFatal({ points: [first], level }: Signal): boolean {
  const { lines } = entryOf(first);
  for (let line = lines.first; line < lines.end; line++) if (first.log.marks.isFrame(line)) return true;
  return level !== 'error';
}

/** Requests come too often for the last line to be a fault, or for an error to repeat after them, by chance. */
const endsRequests = (signal: Signal): boolean =>
  looksFatal(signal) || signal.points.length > 1 || natureOfSignal(signal) === 'fault';

/** Until a chore is overdue, nothing shows that it has ended. A program that was told to stop may well complain. */
function haveBrokenOff(chores: Point[], failure: Point, sample: Point[], span: TimeRange): boolean {
  const latest = oneEachSecond(chores.toSorted(byTime)).slice(-IMPACT.stall.count);
  const last = latest[latest.length - 1].time;
  const isShutdown = (it: Point): boolean =>
    serviceOf(it) === serviceOf(failure) &&
    !it.log.marks.isFailing(it.line) &&
    changeIn(entryOf(it).headline) === 'shutdown';
  return (
    span.to - last > IMPACT.stall.pauses * longestPause(latest) &&
    !within(sample, { from: last, to: failure.time + 1 }).some(isShutdown)
  );
}

/** The lines that start the next few entries of a point's service. Asked of the log, since a sample has gaps. */
const entriesAfter = (point: Point, most: number): number[] =>
  linesOfService(point, most, (line) => line > point.line && point.log.marks.startsEntry(line));

/** A crash seldom has a time of its own, and takes that of the entry above it. */
const comesAfter = (point: Point, other: Point): boolean =>
  point.log === other.log ? point.line > other.line : point.time > other.time;

/** Replicas are taken together, and so are all servers: any may have taken over the requests of another, as in a deploy. */
function endOfWork(failures: Signal[], { answers, routine, sample }: Observations, span: TimeRange): Impact | null {
  const tierAt = (point: Point): string => tierOf(serviceOf(point));
  const answered = answers.flatMap(({ isFailed, points }) => (isFailed ? [] : points));
  const servers = new Set(answered.map(tierAt));
  const steady = routine.flatMap(({ points }) => (momentsOf(points) >= IMPACT.stall.count ? points : []));
  const chores = groupBy(steady, tierAt);
  const crash = failures.find((signal) => {
    const [first, last] = [signal.points[0], signal.points[signal.points.length - 1]];
    const isServer = servers.has(tierAt(first));
    const work = isServer ? answered : chores.get(tierAt(first));
    if (!work || work.some((it) => comesAfter(it, first))) return false;
    const later = entriesAfter(last, CRASH.entriesAfter).length;
    if (later === CRASH.entriesAfter || !mayMatter(signal)) return false;
    if (isServer) return isError(signal) && endsRequests(signal);
    const isLastWord = later === 0 && changeIn(entryOf(last).headline) !== 'shutdown';
    return ((isError(signal) && looksFatal(signal)) || isLastWord) && haveBrokenOff(work, first, sample, span);
  });
  if (!crash) return null;
  const noun = isError(crash) ? 'error' : 'warning';
  const summary = `The work of ${serviceOf(crash.points[0])} ends with a new ${noun}`;
  return { ...impactOfErrors(crash.points, noun), summary };
}

const precedesBoot = (point: Point): boolean =>
  entriesAfter(point, CRASH.entriesToBoot).some((line) => BOOTS.test(point.log.entryAt(line)?.headline ?? ''));

function crashLoop(errors: Signal[], span: TimeRange): Impact | null {
  const crash = [...errors, ...joinedByFault(errors)].find((signal) => {
    const fewest = isCritical(signal) ? CRASH.criticalRestarts : CRASH.restarts;
    const latest = oneEachSecond(signal.points).slice(-fewest);
    const goesOn = latest.length === fewest && latest[latest.length - 1].time >= tailOf(span).from;
    return goesOn && latest.every(precedesBoot) && mayMatter(signal);
  });
  if (!crash) return null;
  const summary = `${serviceOf(crash.points[0])} keeps starting again after an error`;
  return { ...impactOfErrors(crash.points, 'error'), summary };
}

/** An error that is not new may be the last entry by chance, unless its service had to start again after it before. */
function crashAgain(errors: Signal[]): Impact | null {
  const crash = errors.find((signal) => {
    const [before, last] = oneEachSecond(signal.points).slice(-2);
    return last && entriesAfter(last, 1).length === 0 && precedesBoot(before) && mayMatter(signal);
  });
  if (!crash) return null;
  const summary = `${serviceOf(crash.points[0])} ends with an error after which it had to start again before`;
  return { ...impactOfErrors(crash.points, 'error'), summary };
}

/** A failure of the last hour after which its service does no more work, or starts again time after time. */
export function findCrash(observed: Observations, span: TimeRange): Impact | null {
  const since = Math.max(span.from + IMPACT.stall.startUpMs, span.to - STOPPAGE.recentMs);
  const failures = observed.failures
    .filter((it) => it.points[0].time >= since && !isInBaseline(it, observed.lineCount))
    .sort((a, b) => byTime(a.points[0], b.points[0]));
  const errors = failures.filter(isError);
  return endOfWork(failures, observed, span) ?? crashLoop(errors, span) ?? crashAgain(errors);
}
