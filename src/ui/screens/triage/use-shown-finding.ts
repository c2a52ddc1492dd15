import { useState } from 'react';
import type { IncidentView } from '../../../incident/incident.ts';
import { sumOf } from '../../../text/collections.ts';
import { hasCriticalWarning } from '../../../text/critical-warning.ts';
import type { Findings, WorkedFinding } from '../../data/incident/findings.ts';
import { useSettledProgress } from '../../data/incident/log-queries.ts';
import { type Chain, firstToRead } from '../../findings/listing.ts';

/** So few lines were pasted to be looked up, whatever the verdict. */
const MAX_LOOKED_UP_LINES = 50;
/** Fewer lines than this are diagnosed before anyone could have read a record. */
const MIN_SLOW_LINES = 5000;

export const isAvailable = ({ isMuted, count }: WorkedFinding): boolean => !isMuted && count > 0;

/** What to open while the user has chosen nothing. `addedLogId` is that of a log that was added later. */
function useOpening({ all, diagnosing }: Findings, chains: Chain[], addedLogId: string | null): WorkedFinding | null {
  const { diagnosis, isPending } = diagnosing;
  const lineCount = sumOf(useSettledProgress().logs, (log) => log.lineCount);
  const foreground = chains.filter(([{ finding }]) => finding.role !== 'background');
  const isAllClear =
    diagnosis?.verdict === 'quiet' && !(hasCriticalWarning(diagnosis.summary) && foreground.length > 0);
  // The rows follow a moment after the diagnosis.
  const isDiagnosed = all?.some(({ lead }) => lead) || (!isPending && !diagnosis?.leads.length);
  const candidates = foreground.length > 0 ? foreground : chains;
  // With no onset the logs may well be unrelated pastes, and the last one is what the user wants to know about.
  const first = firstToRead(candidates, diagnosis?.onset || diagnosis?.isMarked ? null : addedLogId);

  // During a long scan the first pick stays, or each more urgent arrival would move the log under the reader.
  const [earlyKey, setEarlyKey] = useState<string | null>(null);
  const early = (isPending && !isDiagnosed && all?.find((it) => it.key === earlyKey && isAvailable(it))) || first;
  if (isAllClear ? lineCount > MAX_LOOKED_UP_LINES : !isDiagnosed && lineCount < MIN_SLOW_LINES) return null;
  if (early && early.key !== earlyKey) setEarlyKey(early.key);
  return early;
}

/** The selected finding, or what stands in for it where there is none. `isChosen` is false for a stand-in. */
export function useShownFinding(
  findings: Findings,
  chains: Chain[],
  { selectedKey, logId }: IncidentView,
): { finding: WorkedFinding | null; isChosen: boolean } {
  const available = findings.all?.filter(isAvailable) ?? [];
  const selected =
    available.find(({ key }) => key === selectedKey) ??
    available.find(({ formerKeys }) => formerKeys.includes(selectedKey ?? ''));

  // Rewording a record gives its finding another key.
  const [last, setLast] = useState<{ key: string; recordId?: string } | null>(null);
  if (selected && (selected.key !== last?.key || selected.record?.id !== last.recordId)) {
    setLast({ key: selected.key, recordId: selected.record?.id });
  }
  const recordId = last?.key === selectedKey ? last.recordId : undefined;
  const chosen = selected ?? available.find((it) => it.record && it.record.id === recordId);
  const opening = useOpening(findings, chains, logId);
  return { finding: chosen ?? opening, isChosen: chosen !== undefined };
}
