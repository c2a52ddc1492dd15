import { counted, formatDuration } from '../text/amounts.ts';
import type { Outage } from './current-outage.ts';
import { isCritical, isInBaseline, type Observations } from './observations.ts';
import { weightOf } from './series.ts';

function quietSummary({ answers, sample, failures, lineCount }: Observations): string {
  const succeeding = answers.length > 0 ? 'requests are succeeding' : 'the work goes on';
  if (failures.length === 0 && !answers.some(({ isFailed }) => isFailed))
    return `No failure among ${counted(Math.round(weightOf(sample)), 'entry', 'entries')}.`;
  const critical = failures.filter(
    (it) => (isCritical(it) || it.level === 'critical') && !isInBaseline(it, lineCount),
  ).length;
  const warning = critical > 0 ? ` But look at the critical ${critical > 1 ? 'failures' : 'failure'}.` : '';
  return `Nothing began that harms the work, and ${succeeding}.${warning}`;
}

/** One sentence on what the verdict rests on. */
export function summaryOf({ impact, observed, earlierEnd }: Outage): string {
  if (!impact) return quietSummary(observed);
  const { summary, onset, kind } = impact;
  if (onset === null) return kind === 'failures' ? `${summary}.` : `${summary}, from the start of the logs.`;
  return earlierEnd === null
    ? `${summary}.`
    : `${summary}, ${formatDuration(onset - earlierEnd)} after an earlier outage.`;
}
