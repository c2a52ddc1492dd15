import type { TimeRange } from '../log/time/time-range.ts';
import { groupBy } from '../text/collections.ts';
import { changeIn } from './change-words.ts';
import { faultsIn } from './fault-words.ts';
import type { Impact } from './impact.ts';
import { LAST_WORDS_MS, lastWordsWeigher } from './last-words.ts';
import { natureOf } from './nature.ts';
import type { Observations } from './observations.ts';
import { IMPACT, POINTS, SERVICE } from './points.ts';
import { entryOf, momentsOf, type Point, placeOf, serviceOf, weightOf, within } from './series.ts';
import { linesOfService } from './service-lines.ts';
import type { Suspect } from './suspect.ts';
import { type WorkState, workByService } from './usual-work.ts';

const RESTART_MS = 15_000;
const NAME = /[a-z][\w-]{3,}/gi;

/** Asked of the log itself, since a sample can't show that there is nothing. */
const writesAgain = (point: Point, range: TimeRange): boolean =>
  linesOfService(point, 1, (line) => point.log.isWithin(line, range)).length > 0;

/** A restart is routine, but a service that was stopped and stayed so is missed by someone. */
function weighShutdown(suspect: Suspect, own: Point[], outage: TimeRange): void {
  const { shown, headline } = suspect;
  const later = { from: shown.time + LAST_WORDS_MS, to: outage.to - LAST_WORDS_MS };
  if (changeIn(headline) !== 'shutdown' || later.to <= later.from) return;
  if (within(own, later).length > 0 || writesAgain(shown, later)) return;
  suspect.weigh('its service stayed down', suspect.isBlamed ? POINTS.stayedDownAndMissed : POINTS.stayedDown);
  suspect.explain(`${serviceOf(shown)} wrote nothing more while the outage lasted`);
}

/** It reports a stop, and a start of the same thing follows. */
function weighRestart(suspect: Suspect, own: Point[]): void {
  const { shown, headline } = suspect;
  if (changeIn(headline) !== 'shutdown') return;
  const names = new Set(headline.match(NAME));
  const start = within(own, { from: shown.time, to: shown.time + RESTART_MS }).find((point) => {
    const text = entryOf(point).headline;
    return changeIn(text) === 'start' && text.match(NAME)?.some((name) => names.has(name));
  });
  if (!start) return;
  suspect.weigh('was started again', POINTS.restarted);
  suspect.explain('it was started again', placeOf(start));
}

function isException({ shown, headline }: Suspect): boolean {
  const faults = faultsIn(headline);
  return faults.length > 0 ? faults.includes('bug') : entryOf(shown).ownFrame !== null;
}

/** An exception ends one piece of work, so it explains an outage only if it is as common as the harm, or was fatal. */
function weighException(suspect: Suspect, work: WorkState | null, { harmed }: Impact, hasRival: boolean): void {
  const { signal, shown } = suspect;
  if (harmed.length > 0 && weightOf(signal.points) >= SERVICE.rareShare * weightOf(harmed)) return;
  if (work === 'went on') {
    suspect.weigh('its service carried on', POINTS.carriedOn);
    suspect.explain(`${serviceOf(shown)} went on with its usual work`);
    suspect.isConnected = false;
  } else if (hasRival) suspect.weigh('is beside the harm', POINTS.besideTheHarm);
}

/** Asks what became of each suspect's service: whether it fell silent, stopped working, or went on as before. */
export function weighService(suspects: Suspect[], impact: Impact, observed: Observations, span: TimeRange): void {
  const outage = { from: impact.onset ?? span.from, to: impact.recoveredAt ?? span.to };
  const weighLastWords = lastWordsWeigher(impact, observed, span);
  const byService = groupBy(within(observed.sample, span), serviceOf);
  // Where a new error is itself the only sign of harm, the work around it tells nothing.
  const work = impact.kind === 'failures' ? null : workByService(observed, span, outage);
  const workOf = ({ shown }: Suspect): WorkState | null => work?.get(serviceOf(shown)) ?? null;
  const failures = suspects.filter(({ signal, isBackground }) => signal.kind === 'failure' && !isBackground);
  const isExplained = failures.some(({ goesWithFailures }) => goesWithFailures);
  const replacesWork = (it: Suspect): boolean =>
    workOf(it) === 'stopped' || (workOf(it) === 'partly stopped' && momentsOf(it.signal.points) >= IMPACT.moments);
  const hasRival = isExplained || failures.some(replacesWork);
  for (const suspect of suspects) {
    const { signal, shown, headline } = suspect;
    const own = byService.get(serviceOf(shown)) ?? [];
    if (signal.kind === 'routine') weighShutdown(suspect, own, outage);
    if (!suspect.isBackground) weighRestart(suspect, own);
    if (!failures.includes(suspect) || suspect.goesWithFailures) continue;
    if (weighLastWords(suspect, own)) continue;
    if (replacesWork(suspect)) {
      // Its failures come in place of the work, and so at the work's own even pace.
      suspect.isOnATimer = false;
      // A caller that is kept waiting stops too.
      if (isExplained || ['blames', 'client', 'harmless'].includes(natureOf(headline))) continue;
      suspect.weigh('its service’s work stopped', POINTS.workStopped);
      suspect.explain(`the usual work of ${serviceOf(shown)} stopped`);
    } else if (!suspect.isBlamed && isException(suspect)) weighException(suspect, workOf(suspect), impact, hasRival);
  }
}
