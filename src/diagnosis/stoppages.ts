import type { TimeRange } from '../log/time/time-range.ts';
import { anyOf, anyPhrase } from '../text/any-of.ts';
import { escapeRegex } from '../text/escape-regex.ts';
import { type Impact, impactOfErrors } from './impact.ts';
import { isInBaseline, type Observations, requestsSucceed } from './observations.ts';
import { STOPPAGE } from './points.ts';
import { byTime, entryOf, type Point, within } from './series.ts';

// A supervisor or a kernel says only once that something is gone, and goes on with its other work.

/** In each pattern, the one group is the name of what has stopped. */
const GIVEN_UP = anyOf(
  /gave up: (\S+) entered FATAL state/,
  /([\w@.-]+)\.service: (?:Start request repeated too quickly|Failed with result 'start-limit(?:-hit)?')/,
  /start request repeated too quickly for ([\w@.-]+)\.service/,
  /Script \S*?([^\s/]+) had too many unstable restarts/,
  /init: (\S+) (?:main process ended, )?respawning too fast/,
  /fs \(([\w-]+)\): Remounting filesystem read-only/,
  /XFS \(([\w-]+)\): .*(?:Shutting down filesystem|Filesystem has been shut down)/,
  /BTRFS \w+ \(device ([\w-]+)[^)]*\): forced readonly/,
);
/** `exit-code` is not among them, since on most hosts some timer's job always ends so. */
const CRASHED = /([\w@.-]+)\.service: Failed with result '(?:core-dump|oom-kill|signal|watchdog)'/;
const KILLED = /[Oo]ut of [Mm]emory: Kill(?:ed)? process \d+ \(([^)]+)\)/;
const STARTED = anyPhrase('started', 'spawned', 'online', 'RUNNING state', 'mounted', 'clean mount', 'listening');

interface Stoppage {
  point: Point;
  name: string;
  wording: RegExp;
}

function stoppageAt(point: Point, wordings: RegExp[]): Stoppage | undefined {
  const { text } = entryOf(point);
  const wording = wordings.find((it) => it.test(text));
  const name = wording?.exec(text)?.slice(1).find(Boolean);
  return wording && name ? { point, name, wording } : undefined;
}

/** Asked of the log itself, since a sample can't show that there is nothing. */
function staysStopped({ point: { log, line: first }, name }: Stoppage): boolean {
  if (log.scannedLines - first > STOPPAGE.mostLines) return false;
  const named = new RegExp(`(?<![\\w-])${escapeRegex(name)}(?![\\w-])`, 'i');
  for (let line = first + 1; line < log.scannedLines; line++) {
    const text = log.text.line(line);
    if (named.test(text) && STARTED.test(text)) return false;
  }
  return true;
}

/** A process that was given up on or died, or a disk that was taken out of use, with no start of it logged since. */
export function lastingStoppage(observed: Observations, span: TimeRange): Impact | null {
  // Beside requests that succeed, what died was probably a worker, which its parent replaces without a word.
  const wordings = requestsSucceed(observed, span) ? [GIVEN_UP] : [GIVEN_UP, CRASHED, KILLED];
  const recent = { from: Math.max(span.from, span.to - STOPPAGE.recentMs), to: Infinity };
  const stoppages = observed.failures
    .filter((signal) => !isInBaseline(signal, observed.lineCount))
    .map(({ points }) => within(points, recent))
    .filter((points) => points.length > 0 && stoppageAt(points[0], wordings))
    .flat()
    .sort(byTime)
    .slice(-STOPPAGE.most)
    .flatMap((point) => stoppageAt(point, wordings) ?? []);
  // The kernel names the program, but it is its unit that is started again.
  const isToldBetter = ({ point, wording }: Stoppage): boolean =>
    wording === KILLED &&
    stoppages.some((it) => it.wording !== KILLED && Math.abs(it.point.time - point.time) <= STOPPAGE.sameMomentMs);
  const last = stoppages.findLast((it) => !isToldBetter(it) && staysStopped(it));
  if (!last) return null;
  return {
    ...impactOfErrors([last.point], 'error'),
    start: `${last.name} stopped`,
    summary: `${last.name} stopped, and is not seen to start again`,
  };
}
