import { severityOf } from '../findings/finding.ts';
import { spanOf } from '../findings/time-histogram.ts';
import { counted, formatDuration } from '../text/amounts.ts';
import type { Outage } from './current-outage.ts';
import { isInBaseline, type Observations } from './observations.ts';
import { IMPACT } from './points.ts';
import { logsOf, weightOf } from './series.ts';
import type { Signal } from './signals.ts';

/** What a program says as it starts is about its settings, however gravely it is put. */
const isWorthALook = (failure: Signal, { lineCount }: Observations): boolean =>
  failure.findings.some((it) => severityOf(it) === 'critical') &&
  failure.points[0].time > (spanOf(logsOf(failure.points))?.from ?? 0) + IMPACT.stall.startUpMs &&
  !isInBaseline(failure, lineCount);

function quietSummary(observed: Observations): string {
  const { answers, sample, failures } = observed;
  const succeeding = answers.length > 0 ? 'requests are succeeding' : 'the work goes on';
  if (failures.length === 0 && !answers.some(({ isFailed }) => isFailed))
    return `No failure among ${counted(Math.round(weightOf(sample)), 'entry', 'entries')}.`;
  const critical = failures.filter((it) => isWorthALook(it, observed)).length;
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
