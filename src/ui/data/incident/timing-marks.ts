import type { EngineProgress } from '../../../engine/progress.ts';
import type { Phase } from '../../../engine/scheduler.ts';
import type { Overview } from '../../../findings/overview.ts';

// The benchmark reads these marks. The last two are set again each time that a change of sources brings a new scan.

const MARK_ON_ENTERING: Partial<Record<Phase, string>> = {
  similar: 'faultline:scan-done',
  done: 'faultline:analysis-done',
};

const RECEIVED = 'faultline:log-received';
const FIRST_FINDING = 'faultline:first-finding';

const timeOfMark = (name: string): number => performance.getEntriesByName(name).at(-1)?.startTime ?? 0;

export function markEngineCached(): void {
  performance.mark('faultline:engine-cached');
}

export function markLogReceived(): void {
  performance.mark(RECEIVED);
}

export function markFindings<Answer extends Overview>(overview: Answer): Answer {
  const isFirst = timeOfMark(RECEIVED) > timeOfMark(FIRST_FINDING);
  if (isFirst && overview.findings.some(({ record }) => record)) performance.mark(FIRST_FINDING);
  return overview;
}

export function markProgress(previous: EngineProgress, { phase, logs, recordCount }: EngineProgress): void {
  const name = MARK_ON_ENTERING[phase];
  if (name && phase !== previous.phase && logs.length > 0) performance.mark(name, { detail: { recordCount } });
}
