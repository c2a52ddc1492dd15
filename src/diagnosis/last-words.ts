import type { ScannedLog } from '../findings/scanned-log.ts';
import type { TimeRange } from '../log/time/time-range.ts';
import { groupBy } from '../text/collections.ts';
import type { Impact } from './impact.ts';
import type { Observations } from './observations.ts';
import { IMPACT, POINTS, SERVICE } from './points.ts';
import { byTime, momentsOf, type Point, placeOf, serviceOf, someRequests, within } from './series.ts';
import type { Suspect } from './suspect.ts';
import { entryTimesOf } from './unthinned.ts';

/** A dying program's last lines come within this time. */
export const LAST_WORDS_MS = 2000;

/** Of each service, the first and the last entry of every second in a range. No line is read for it. */
function signsOfLife(log: ScannedLog, range: TimeRange): Point[] {
  const { marks, scannedLines } = log;
  const points: Point[] = [];
  const lastOfService: Point[] = [];
  const { first, end } = marks.linesDuring(range, scannedLines);
  for (let line = first; line < end; line++) {
    if (!log.isWithin(line, range) || !marks.startsEntry(line)) continue;
    const [time, service] = [marks.timeOf(line), marks.serviceNumberOf(line)];
    const last = lastOfService[service];
    if (last && Math.floor(last.time / 1000) === Math.floor(time / 1000)) {
      last.line = line;
      last.time = time;
    } else {
      lastOfService[service] = { log, line, time, weight: 1 };
      points.push({ log, line, time, weight: 1 }, lastOfService[service]);
    }
  }
  return points;
}

/** The stretches after `onset` in which a service wrote nothing. Null unless it had logged steadily. */
function silencesOf(own: Point[], onset: number, end: number): TimeRange[] | null {
  const pauses = own.map(({ time }, i) => ({ from: time, to: own[i + 1]?.time ?? end }));
  const usual = pauses.filter(({ to }) => to <= onset).map(({ from, to }) => to - from);
  if (momentsOf(own.slice(0, usual.length)) < IMPACT.stall.count) return null;
  const longest = Math.max(LAST_WORDS_MS, ...usual);
  return pauses.filter(({ from, to }) => to > onset && to - from > SERVICE.pauses * longest);
}

/** A failure after which its service wrote nothing, just while the requests failed, is what ended it. */
function weighLastWords(suspect: Suspect, silences: TimeRange[], harmed: Point[]): boolean {
  const cameBetween = entryTimesOf(suspect.signal.points);
  const after = silences.filter(({ from }) => cameBetween(from - LAST_WORDS_MS, from));
  const met = harmed.filter(({ time }) => after.some(({ from, to }) => time > from - LAST_WORDS_MS && time <= to));
  if (met.length === 0 || met.length < SERVICE.silentShare * harmed.length) return false;
  suspect.weigh('its service then fell silent', POINTS.lastWords);
  suspect.explain(`${serviceOf(suspect.shown)} then fell silent while requests failed`, placeOf(met[0]));
  suspect.isConnected = true;
  return true;
}

/**
 * Gives a function that weighs whether a failure was its service's last words, and says if it was. A sample has gaps of
 * its own, so the minutes around the onset are asked of the logs. The `sampled` entries do for a service that logs little.
 */
export function lastWordsWeigher(
  { onset, harmed }: Impact,
  { logs }: Observations,
  span: TimeRange,
): (suspect: Suspect, sampled: Point[]) => boolean {
  if (onset === null || harmed.length === 0) return () => false;
  const near = { from: Math.max(span.from, onset - SERVICE.nearMs), to: Math.min(span.to, onset + SERVICE.nearMs) };
  const byService = groupBy(logs.flatMap((log) => signsOfLife(log, near)).sort(byTime), serviceOf);
  const silences = new Map(Array.from(byService, ([service, own]) => [service, silencesOf(own, onset, near.to)]));
  const [harmedNear, allHarmed] = [someRequests(within(harmed, near)), someRequests(harmed)];
  return (suspect, sampled) => {
    const exact = silences.get(serviceOf(suspect.shown));
    if (exact) return weighLastWords(suspect, exact, harmedNear);
    return weighLastWords(suspect, silencesOf(sampled, onset, span.to) ?? [], allHarmed);
  };
}
