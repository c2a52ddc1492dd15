import { useStore } from '@nanostores/react';
import { keepPreviousData, type UseQueryOptions, type UseQueryResult, useQuery } from '@tanstack/react-query';
import type { Remote } from 'comlink';
import { useMemo } from 'react';
import type { EngineProgress } from '../../../engine/progress.ts';
import type { Breakdown } from '../../../findings/breakdown.ts';
import type { Scope } from '../../../findings/overview.ts';
import type { Incident } from '../../../incident/incident.ts';
import { nextTask } from '../../../text/time-slices.ts';
import type { LogApi } from '../../../workers/log-api.ts';
import { useApp, useIncident } from '../app.ts';

const TALLY_PAUSE_MS = 100;

export interface QuestionOrder {
  /** For the findings and the diagnosis. The worker answers in order, so a render's other questions are sent later. */
  goesFirst?: boolean;
}

type LogQueryOptions<Answer> = QuestionOrder &
  Pick<UseQueryOptions<Answer>, 'enabled' | 'refetchInterval' | 'placeholderData'>;

export function scopeOf(incident: Incident | null): Scope {
  return {
    baselineIds: incident?.logs.filter((log) => log.isBaseline).map(({ id }) => id) ?? [],
    range: incident?.view.range ?? null,
    choices: incident?.decisions.flatMap(({ key, recordId }) => (recordId ? [[key, recordId]] : [])) ?? [],
  };
}

/** The same object for as long as the scope is the same. */
export function useScope(): Scope {
  const json = JSON.stringify(scopeOf(useIncident()));
  return useMemo(() => JSON.parse(json), [json]);
}

/** The log worker's progress as of its last `revision`. */
export function useSettledProgress(): EngineProgress {
  return useStore(useApp().logWorker.settledProgress);
}

export function useIsScanned(): boolean {
  return useStore(useApp().logWorker.isScanned);
}

/** Asks the log worker, and again as its scan moves on. The last answer stays until the next one comes. */
export function useLogQuery<Answer>(
  question: unknown[],
  ask: (api: Remote<LogApi>) => Promise<Answer>,
  { goesFirst, ...options }: LogQueryOptions<Answer> = {},
): UseQueryResult<Answer> {
  const { logWorker } = useApp();
  const { revision } = useStore(logWorker.settledProgress);
  const { crash } = useStore(logWorker.state);
  return useQuery({
    queryKey: ['log', ...question, revision],
    queryFn: async () => {
      if (!goesFirst) await nextTask();
      return logWorker.call(ask);
    },
    placeholderData: keepPreviousData,
    gcTime: 0,
    ...options,
    enabled: !crash && options.enabled !== false,
  });
}

/** Fills in over a few seconds for a common finding. Give the component that calls it the finding's key as its own. */
export function useBreakdown(key: string): Breakdown | undefined {
  const scope = useScope();
  const mayCount = useIsScanned();
  return useLogQuery(['breakdown', scope, key, mayCount], (api) => api.breakdown(scope, key, mayCount), {
    refetchInterval: ({ state }) => mayCount && state.data?.isComplete === false && TALLY_PAUSE_MS,
  }).data;
}
