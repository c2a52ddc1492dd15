import { useStore } from '@nanostores/react';
import type { Diagnosis, DiagnosisScope } from '../../../diagnosis/diagnosis.ts';
import { type Incident, type LiveState, sendersDiagnosis } from '../../../incident/incident.ts';
import { counted } from '../../../text/amounts.ts';
import { useApp, useIncident } from '../app.ts';
import { type ListedLog, useListedLogs } from './listed-logs.ts';
import type { Connection } from './live-state.ts';
import { useIsScanned, useSettledProgress } from './log-queries.ts';
import { useMuted } from './muted.ts';
import { usePacedQuery } from './paced-query.ts';

export interface Diagnosing {
  /** The last answer, which stays while the next is worked out. */
  diagnosis: Diagnosis | null;
  /** An answer is on its way, so `diagnosis` may not cover all that was given. */
  isPending: boolean;
  error: Error | null;
  /** Why it can't speak for all of the logs, as a sentence. */
  gap: string | null;
}

export function diagnosisScopeOf(incident: Incident | null, muted: { key: string }[]): DiagnosisScope {
  const noise = incident?.decisions.filter(({ status }) => status === 'noise') ?? [];
  return { markedCause: incident?.markedCause ?? null, noiseKeys: [...noise, ...muted].map(({ key }) => key).sort() };
}

/** Why what has been read is not all that was given. */
function useGap(): string | null {
  const { incidents, logWorker } = useApp();
  const { received, logs: saved = [] } = useIncident() ?? {};
  const { phase, logs: loaded } = useSettledProgress();
  const { crash } = useStore(logWorker.state);
  const refusals = useStore(incidents.loader.refusals);
  const connection = useStore(incidents.live.connection);
  const listed = useListedLogs();
  const absent = listed.filter((log) => log.absence && !log.saved?.isBaseline).length;
  const missing = absent + (received?.omittedLogs ?? 0);
  if (crash) return 'The log reader has stopped.';
  if (phase === 'stopped' || loaded.some(({ isCut }) => isCut)) return 'Reading was cancelled before the end.';
  if (missing > 0) return `The text of ${counted(missing, 'log')} is missing.`;
  if (received?.isPartial) return 'The sender did not read the logs to their end.';
  if (received?.via === 'link' && saved.length <= 1) return 'A link holds only a few of the sender’s lines.';
  return refusals.length > 0 ? 'Some of what was given could not be read.' : liveGap(listed, connection);
}

function liveGap(logs: ListedLog[], connection: Connection): string | null {
  const has = (state: LiveState): boolean => logs.some(({ saved }) => saved?.live?.state === state);
  if (has('full')) return 'Reading stopped at the size limit.';
  if (has('broken')) return 'A live log ended early.';
  if (has('following') && connection === 'lost') return 'The connection to the live log is lost.';
  return logs.some(({ saved }) => saved?.live) && logs.every(({ lineCount }) => lineCount === 0)
    ? 'No line has come.'
    : null;
}

/** The diagnosis of the open incident. It is asked for once the logs are scanned, so that it holds up no finding. */
export function useDiagnosis(): Diagnosing {
  const { incidents, logWorker } = useApp();
  const incident = useIncident();
  const scope = diagnosisScopeOf(incident, useMuted());
  const loaded = useSettledProgress().logs;
  const present = useListedLogs().filter(({ saved, absence }) => !saved?.isBaseline && !absence);
  const isArriving = useStore(incidents.arrivingFiles).length > 0;
  const isRead = useIsScanned() && !isArriving && present.every(({ id }) => loaded.some((log) => log.id === id));
  const { crash } = useStore(logWorker.state);
  const isWanted = incident !== null && !sendersDiagnosis(incident) && (present.length > 0 || isArriving);
  // The first line of a live log must not be judged by what was said of no lines.
  const question = ['diagnosis', scope, present.map(({ id, lineCount }) => [id, lineCount > 0])];
  const { data, isOutdated, error } = usePacedQuery(question, (api) => api.diagnosis(scope), isWanted && isRead, {
    goesFirst: true,
  });
  return {
    diagnosis: (isWanted && data) || null,
    isPending: isWanted && !crash && !error && (!isRead || !data || isOutdated),
    error,
    gap: useGap(),
  };
}
