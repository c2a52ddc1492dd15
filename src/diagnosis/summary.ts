import { counted, formatDuration } from '../text/amounts.ts';
import { criticalWarning } from '../text/critical-warning.ts';
import type { Outage } from './current-outage.ts';
import type { Observations } from './observations.ts';
import { weightOf } from './series.ts';

function quietSummary({ answers, sample, failures }: Observations, criticalCount: number): string {
  const succeeding = answers.length > 0 ? 'requests are succeeding' : 'the work goes on';
  if (failures.length === 0 && !answers.some(({ isFailed }) => isFailed))
    return `No failure among ${counted(Math.round(weightOf(sample)), 'entry', 'entries')}.`;
  return `Nothing began that harms the work, and ${succeeding}.${criticalWarning(criticalCount)}`;
}

/** One sentence on what the verdict rests on. `criticalCount` is of the failures that a quiet one must not hide. */
export function summaryOf({ impact, observed, earlierEnd }: Outage, criticalCount: number): string {
  if (!impact) return quietSummary(observed, criticalCount);
  const { summary, onset, kind } = impact;
  if (onset === null) return kind === 'failures' ? `${summary}.` : `${summary}, from the start of the logs.`;
  return earlierEnd === null
    ? `${summary}.`
    : `${summary}, ${formatDuration(onset - earlierEnd)} after an earlier outage.`;
}
