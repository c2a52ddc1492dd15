import type { TimeRange } from '../log/time/time-range.ts';
import { escapeRegex } from '../text/escape-regex.ts';
import { type Impact, impactOfErrors } from './impact.ts';
import { isInBaseline, type Observations, requestsSucceed } from './observations.ts';
import { STOPPAGE } from './points.ts';
import { byTime, entryOf, type Point, within } from './series.ts';
import { OOM_KILL, STOPPAGE_WORDINGS, type StoppageWording } from './stoppage-words.ts';

interface Stoppage {
  point: Point;
  wording: StoppageWording;
  name: string | undefined;
}

function stoppageAt(point: Point, wordings: StoppageWording[]): Stoppage | undefined {
  const text = entryOf(point).text.slice(0, STOPPAGE.mostCharacters);
  const wording = wordings.find(({ begins }) => begins.test(text));
  return wording && { point, wording, name: wording.begins.exec(text)?.groups?.name };
}

/** Asked of the log itself, since a sample can't show that there is nothing. */
function goesOn({ point, wording, name }: Stoppage): boolean {
  const [{ log }, first] = [point, entryOf(point).lines.end];
  if (log.scannedLines - first > STOPPAGE.mostLines) return false;
  const named = name ? new RegExp(`(?<![\\w-])${escapeRegex(name)}(?![\\w-])`, 'i') : null;
  for (let line = first; line < log.scannedLines; line++) {
    const text = log.text.line(line).slice(0, STOPPAGE.mostCharacters);
    if ((named?.test(text) ?? true) && wording.ends.test(text)) return false;
  }
  return true;
}

/** One line says that something is out of use, the log goes on with other work, and no line says that it is back. */
export function lastingStoppage(observed: Observations, span: TimeRange): Impact | null {
  const isWorkSucceeding = requestsSucceed(observed, span);
  const wordings = STOPPAGE_WORDINGS.filter(({ isOftenReplaced }) => !(isOftenReplaced && isWorkSucceeding));
  const recent = { from: Math.max(span.from, span.to - STOPPAGE.recentMs), to: Infinity };
  const stoppages = observed.failures
    .filter((signal) => !isInBaseline(signal, observed.lineCount))
    .map(({ points }) => within(points, recent))
    .filter((points) => points.length > 0 && stoppageAt(points[0], wordings))
    .flat()
    .sort(byTime)
    .slice(-STOPPAGE.most)
    .flatMap((point) => stoppageAt(point, wordings) ?? []);
  const isToldBetter = ({ point, wording }: Stoppage): boolean =>
    wording === OOM_KILL &&
    stoppages.some((it) => it.wording !== OOM_KILL && Math.abs(it.point.time - point.time) <= STOPPAGE.sameMomentMs);
  const last = stoppages.findLast((it) => !isToldBetter(it) && goesOn(it));
  if (!last) return null;
  const summary = last.wording.summary.split('%').join(last.name);
  return { ...impactOfErrors([last.point], 'error'), start: 'the outage did', summary };
}
