import type { IndexRow } from '../catalogue/record.ts';
import { formatDuration } from '../text/amounts.ts';
import { remembering } from '../text/recent.ts';
import { faultsIn } from './fault-words.ts';
import {
  describesDelay,
  describesSaturation,
  describesSlowCall,
  isProxied,
  natureOf,
  routineNatureOf,
} from './nature.ts';
import { ALARM, IMPACT, POINTS } from './points.ts';
import { byTime, entryOf, momentsOf, type Point, placeOf, serviceOf } from './series.ts';
import type { Suspect } from './suspect.ts';

const MAX_COMPARED = 40;
const FEWEST_QUOTED_WORDS = 3;
const LISTENS = /\b(?:listen(?:ing|er)?|serving|bound|started|running|ready)\b/i;
const FAILS_TO_LISTEN = /\b(?:listen|bind)\b|EADDRINUSE/i;
const PORT = /(?:(?:\d\.\d+|\]|[a-z]|\s|"):|\bport"?[ =:]+["']?)(\d{2,5})\b(?![.:]\d)/gi;
const NOT_CALLED = /\b(?:client|host|from|remote_?addr)"?[:=]? ?"?\S+|\.[a-z]{1,4}:\d+/gi;

const portsIn = (text: string): string[] => Array.from(text.matchAll(PORT), ([, port]) => port);

/** By port, the entry in which a service said that it listens there. */
function listenersIn(sample: Point[]): Map<string, Point> {
  const listeners = new Map<string, Point>();
  for (const point of sample) {
    const { text, request } = entryOf(point);
    if (request || !(point.log.marks.isFailing(point.line) ? FAILS_TO_LISTEN : LISTENS).test(text)) continue;
    for (const port of portsIn(text.replace(/\.[a-z]{1,4}:\d+/g, ''))) listeners.set(port, point);
  }
  return listeners;
}

const wordsIn = remembering(2 * MAX_COMPARED, (text): string => {
  const words = text.toLowerCase().match(/[\p{L}\d]+/gu) ?? [];
  return ` ${words.join(' ')} `;
});

function weighQuote(origin: Suspect, quoting: Suspect): void {
  const said = wordsIn(origin.headline);
  const own = wordsIn(quoting.headline);
  if (said.split(' ').length - 2 < FEWEST_QUOTED_WORDS || own.length <= said.length || !own.includes(said)) return;
  if (serviceOf(origin.shown) === serviceOf(quoting.shown) && origin.shown.log.marks.services.length > 1) return;
  origin.weigh('quoted by another', POINTS.quotedByOthers);
  origin.explain(`${serviceOf(quoting.shown)} quotes it`, placeOf(quoting.shown));
  quoting.weigh('quotes another', POINTS.quotesAnother);
  quoting.explain(`quotes an error of ${serviceOf(origin.shown)}`, placeOf(origin.shown));
  quoting.isConnected ||= origin.isConnected;
  // With no times of its own, it came whenever the error that it quotes did.
  if (Number.isNaN(quoting.shown.time)) quoting.isOnATimer ||= origin.isOnATimer;
}

/** A failure to reach an address points at the service that listens there: at its own trouble, or at its silence. */
function weighAddress(
  suspect: Suspect,
  all: Suspect[],
  listeners: Map<string, Point>,
  lastWords: Map<string, Point>,
): void {
  const own = serviceOf(suspect.shown);
  const port = portsIn(entryOf(suspect.shown).text.split('\n')[0].replace(NOT_CALLED, '') + suspect.headline).find(
    (it) => {
      const listener = listeners.get(it);
      return listener && serviceOf(listener) !== own;
    },
  );
  const listener = listeners.get(port ?? '');
  if (!listener) return;
  const service = serviceOf(listener);
  const troubled = all.filter(
    (other) =>
      serviceOf(other.shown) === service &&
      other.isConnected &&
      (other.signal.kind === 'failure' || routineNatureOf(other.headline) === 'disrupts'),
  );
  if (troubled.length > 0) {
    suspect.weigh('points at another service', POINTS.blamesAnother);
    suspect.explain(`calls ${service} on ${port}, which is failing itself`, placeOf(troubled[0].shown));
    suspect.isConnected = true;
    for (const other of troubled) {
      other.weigh('another service points here', POINTS.blamedByOthers);
      other.isBlamed = true;
      other.explain(`${own} fails to reach ${service} on ${port}`, placeOf(suspect.shown));
    }
    return;
  }
  const last = lastWords.get(service);
  const silentMs = last ? suspect.shown.time - last.time : Number.NaN;
  if (last && silentMs >= 0)
    suspect.explain(
      `nothing answers on ${port}; ${service}, which listened there, last wrote ${formatDuration(silentMs)} earlier`,
      placeOf(last),
    );
  else suspect.explain(`${service} listens on ${port}`, placeOf(listener));
}

const recordsOf = ({ signal }: Suspect): IndexRow[] =>
  signal.findings.flatMap((it) => ('record' in it ? it.record : []));

/** A program that has been turned away, and then says that it waits, is waiting for the one that turned it away. */
function weighWaitAfterRefusal(suspect: Suspect, failures: Suspect[]): boolean {
  if (!suspect.isWait || natureOf(suspect.headline) === 'fault') return false;
  const refusal = failures.find(
    ({ headline, shown, signal }) =>
      natureOf(headline) === 'blames' &&
      !describesDelay(headline) &&
      momentsOf(signal.points) >= IMPACT.moments &&
      serviceOf(shown) === serviceOf(suspect.shown) &&
      shown.time <= suspect.shown.time,
  );
  if (!refusal) return false;
  suspect.weigh('waits after a refusal', POINTS.symptomOfAnother);
  suspect.explain(`${serviceOf(refusal.shown)} had been turned away by then`, placeOf(refusal.shown));
  return true;
}

/** A timeout or a refusal is explained by a wait or a lock, or by a fault that is named in the same failed requests. */
function weighUnanswered(suspect: Suspect, all: Suspect[]): boolean {
  const nature = natureOf(suspect.headline);
  if (nature !== 'blames' && nature !== 'summary') return false;
  const deeper = all.find(({ headline, isWait, isConnected, goesWithFailures }) => {
    if (isWait || faultsIn(headline).includes('concurrency')) return isConnected;
    if (describesSaturation(headline) && isProxied(suspect.headline)) return isConnected;
    return (
      goesWithFailures && (natureOf(headline) === 'fault' || (nature === 'summary' && describesSlowCall(headline)))
    );
  });
  if (!deeper) return false;
  suspect.weigh('another lead says why', POINTS.symptomOfAnother);
  suspect.explain(`${serviceOf(deeper.shown)} says why`, placeOf(deeper.shown));
  return true;
}

/** Workers run out because they are kept waiting, if another service was already saying for what. */
function weighSaturation(suspect: Suspect, all: Suspect[]): void {
  if (!describesSaturation(suspect.headline)) return;
  const slow = all.find(
    (other) =>
      other.isConnected &&
      !other.isOnATimer &&
      other.shown.time <= suspect.shown.time &&
      serviceOf(other.shown) !== serviceOf(suspect.shown) &&
      describesSlowCall(other.headline),
  );
  if (!slow) return;
  slow.weigh('kept another’s workers waiting', POINTS.saturatesAnother);
  suspect.weigh('ran out while others waited', POINTS.saturatedByAnother);
  suspect.explain(`${serviceOf(slow.shown)} was being kept waiting by then`, placeOf(slow.shown));
}

/** A paste has no onset to tie its lines together, but they were copied as one story. */
const areOnePaste = ({ shown: a }: Suspect, { shown: b }: Suspect): boolean =>
  a.log === b.log && a.log.scannedLines < ALARM.shortLog;

function weighSymptom(suspect: Suspect, all: Suspect[]): void {
  const { symptomOf: causes = [], repo } = recordsOf(suspect).at(-1) ?? {};
  const explains = (other: Suspect): boolean => {
    const faults = recordsOf(other).filter(({ symptomOf }) => !symptomOf?.length);
    const kinds = [...faultsIn(other.headline), ...faults.flatMap(({ tags }) => tags)];
    const fits = kinds.some((kind) => causes.includes(kind));
    // A line that only says that something failed explains nothing, whatever its words or its record's tags.
    const isSummary = natureOf(other.headline) === 'summary' && !faults.some(({ sev }) => sev === 'critical');
    if (isSummary || other.isOnATimer) return false;
    return areOnePaste(suspect, other) ? fits || faults.some((it) => it.repo === repo) : fits && other.isConnected;
  };
  const fault = causes.length > 0 && all.find((other) => other !== suspect && explains(other));
  if (!fault) return;
  suspect.weigh('usually a symptom of such a fault', POINTS.symptomOfAnother);
  suspect.explain('its record says that it usually follows from such a fault', placeOf(fault.shown));
}

/** Follows who blames whom, among the suspects that weigh most so far. */
export function weighBlame(suspects: Suspect[], sample: Point[]): void {
  const all = suspects
    .filter(({ isBackground, signal }) => !isBackground && signal.kind !== 'answers')
    .sort((a, b) => b.score - a.score)
    .slice(0, MAX_COMPARED);
  const failures = all.filter(({ signal }) => signal.kind === 'failure');
  // A sample may have missed the one line in which a service failed to listen.
  const listeners = listenersIn([...new Set([...sample, ...failures.map(({ shown }) => shown)])].sort(byTime));
  const lastWords = new Map(sample.map((point) => [serviceOf(point), point]));
  const explaining = all.filter((suspect) => !weighWaitAfterRefusal(suspect, failures));
  for (const suspect of failures) {
    for (const other of failures) if (other !== suspect) weighQuote(suspect, other);
    if (natureOf(suspect.headline) !== 'fault') weighAddress(suspect, all, listeners, lastWords);
    weighSaturation(suspect, all);
    if (!weighUnanswered(suspect, explaining)) weighSymptom(suspect, all);
  }
}
