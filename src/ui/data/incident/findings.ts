import { useStore } from '@nanostores/react';
import type { Remote } from 'comlink';
import { useDeferredValue, useMemo, useState } from 'react';
import { type OwnSteps, stepsFor } from '../../../catalogue/own/own-work.ts';
import type { ErrorRecord, Strategy } from '../../../catalogue/record.ts';
import type { QuotedFinding } from '../../../engine/questions.ts';
import type { UserWork } from '../../../findings/finding.ts';
import type { IncidentFinding, Overview } from '../../../findings/overview.ts';
import type { Seen } from '../../../findings/seen.ts';
import { decisionFor, keysOf } from '../../../incident/decisions.ts';
import { type Incident, type Status, sentSteps } from '../../../incident/incident.ts';
import type { LogApi } from '../../../workers/log-api.ts';
import { useApp, useIncident } from '../app.ts';
import { useRecords } from '../catalogue-records.ts';
import { useCatalogueValue } from '../use-catalogue.ts';
import { type DiagnosedFinding, inOrderOfLeads } from './lead-rows.ts';
import { useListedLogs } from './listed-logs.ts';
import { useIsScanned, useLogQuery, useScope } from './log-queries.ts';
import { useMuted } from './muted.ts';
import { usePacedQuery } from './paced-query.ts';
import { markFindings } from './timing-marks.ts';
import { type Diagnosing, useDiagnosis } from './use-diagnosis.ts';

/** A site's index has no steps or strategy. They cost a repo's file each, so only the first findings get theirs unasked. */
const EAGER_RECORDS = 8;
const NONE_UNLISTED: Findings['unlisted'] = [];

/** A finding, with the user's work on it. */
export interface WorkedFinding extends DiagnosedFinding {
  status: Status | null;
  isMuted: boolean;
  /** Undefined until its full record has been read. */
  strategy: Strategy | null | undefined;
  steps: { done: number; total: number } | null;
  seen: Seen | null;
}

export interface Findings {
  /** In the order of the leads, or most urgent first until there are any, and before any filter. Null until the first answer. */
  all: WorkedFinding[] | null;
  /** Those past the table's limit. */
  unlisted: Overview['unlistedBySeverity'];
  diagnosing: Diagnosing;
}

function stepsOf(
  { record }: IncidentFinding,
  full: ErrorRecord | undefined,
  { ticks = [], received }: Partial<Pick<Incident, 'ticks' | 'received'>>,
  own: OwnSteps[],
): WorkedFinding['steps'] {
  if (!record || (!full && record.stepCount === undefined)) return null;
  const steps = [...new Set([...stepsFor(own, record, full?.solutions), ...sentSteps(received, record.id)])];
  const total = steps.length + (full ? 0 : (record.stepCount ?? 0));
  const done = ticks.filter(({ recordId, step }) => recordId === record.id && steps.includes(step));
  return total > 0 ? { done: done.length, total } : null;
}

/** The findings and unexplained patterns of the open incident, across its logs. */
export function useFindings(): Findings {
  const { ticks, decisions, view, logs, createdAt, received } = useIncident() ?? {};
  const scope = useScope();
  const isScanned = useIsScanned();
  const muted = useMuted();
  const listedLogs = useListedLogs();
  const work: UserWork = {
    baselineIds: scope.baselineIds,
    savedKeys: [...(decisions ?? []).filter(({ status, recordId }) => status ?? recordId), ...muted]
      .map(({ key }) => key)
      .sort(),
    tickedIds: [...new Set(ticks?.map(({ recordId }) => recordId))].sort(),
    offsets: Object.fromEntries(
      logs?.flatMap(({ id, offsetMinutes }) => (typeof offsetMinutes === 'number' ? [[id, offsetMinutes]] : [])) ?? [],
    ),
    // With those that are arriving, or the findings would be asked for again as each joins the incident.
    names: Object.fromEntries(listedLogs.map(({ id, name }) => [id, name])),
    startedAt: createdAt,
  };
  const askOverview = async (api: Remote<LogApi>): Promise<Overview<QuotedFinding>> => {
    // The worker answers in order, so the second question need not wait for the first.
    const [, overview] = await Promise.all([api.setUserWork(work), api.overview(scope)]);
    return markFindings(overview);
  };
  const answer = useLogQuery(['overview', scope, work], askOverview, { goesFirst: true }).data;
  const diagnosing = useDiagnosis();
  const { diagnosis, isPending } = diagnosing;
  const hasRange = scope.range !== null;
  // A small log is diagnosed in a moment, and its rows would only be shown to be shuffled.
  const [hasListed, setListed] = useState(false);
  const isHeld = !hasListed && isScanned && isPending && !diagnosis;
  if (answer && !isHeld && !hasListed) setListed(true);
  const ordered = useMemo(
    () => (answer && !isHeld ? inOrderOfLeads(answer.findings, diagnosis, hasRange) : null),
    [answer, isHeld, diagnosis, hasRange],
  );
  const listed = useDeferredValue(ordered);
  const seen = useDeferredValue(usePacedQuery(['seen', scope], (api) => api.seen(scope), isScanned).data);
  const strategies = useCatalogueValue((catalogue) => catalogue.strategies);
  const { ownSteps } = useStore(useApp().ownWork.work);

  const selectedKey = view?.selectedKey;
  const wanted = useMemo(() => {
    const ticked = new Set(ticks?.map(({ recordId }) => recordId));
    return (listed ?? []).flatMap(({ key, record }, rank) => {
      if (!record) return [];
      const lacksSteps = record.stepCount === undefined && (key === selectedKey || (isScanned && rank < EAGER_RECORDS));
      return lacksSteps || ticked.has(record.id) ? record : [];
    });
  }, [listed, ticks, selectedKey, isScanned]);
  const records = useRecords(wanted);

  const all = useMemo(() => {
    const mutedKeys = new Set(muted.map(({ key }) => key));
    const worked = (finding: DiagnosedFinding): WorkedFinding => {
      const { key, record } = finding;
      const full = records.get(record?.id ?? '');
      const known = full ? full.handlingStrategy : record?.strategy;
      return {
        ...finding,
        status: decisionFor(decisions ?? [], finding).status,
        isMuted: keysOf(finding).some((it) => mutedKeys.has(it)),
        strategy: record && (known === undefined ? strategies.get(record.id) : known),
        steps: stepsOf(finding, full, { ticks, received }, ownSteps),
        seen: seen?.get(key) ?? null,
      };
    };
    return listed?.map(worked) ?? null;
  }, [listed, decisions, muted, records, strategies, ticks, received, ownSteps, seen]);
  return { all, diagnosing, unlisted: answer?.unlistedBySeverity ?? NONE_UNLISTED };
}
