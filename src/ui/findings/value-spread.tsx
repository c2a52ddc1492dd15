import { Fragment, type ReactNode } from 'react';
import type { Breakdown } from '../../findings/breakdown.ts';
import { formatCount, howOften } from '../../text/amounts.ts';
import type { ValueMatches } from '../../view/matches.ts';
import type { WorkedFinding } from '../data/incident/findings.ts';
import { useListedLogs } from '../data/incident/listed-logs.ts';
import { useClock } from '../data/incident/time-zone.ts';
import { inertText } from '../kit/inert-text.ts';
import { ValueChips } from './value-chips.tsx';

interface ValueSpreadProps {
  finding: WorkedFinding;
  breakdown: Breakdown | undefined;
  chosen: ValueMatches | null;
  onChoose: (value: ValueMatches | null) => void;
  onShowLog: (logId: string) => void;
}

/** When and where a finding occurs, and the distinct values of its placeholders. Choosing one filters the log. */
export function ValueSpread({ finding, breakdown, chosen, onChoose, onShowLog }: ValueSpreadProps): ReactNode {
  const { seen, count } = finding;
  const logNames = new Map(useListedLogs().map(({ id, name }) => [id, name]));
  const clock = useClock();
  return (
    <dl className="value-spread">
      {breakdown?.spreads.map(({ name, values, distinct, isCapped }) => (
        <Fragment key={JSON.stringify(name)}>
          <dt className="truncate">{inertText(name ?? 'pod or unit')}</dt>
          <ValueChips
            {...{ distinct, isCapped }}
            chips={values.map((value) => ({ ...value, id: value.text }))}
            chosenId={chosen?.name === name ? chosen.text : null}
            onPick={(text, isChosen) => onChoose(isChosen ? null : { kind: 'value', key: finding.key, name, text })}
          />
        </Fragment>
      ))}
      {breakdown && logNames.size > 1 && (
        <>
          <dt>log</dt>
          <ValueChips
            chips={breakdown.byLog.map((log) => ({ ...log, id: log.logId, text: logNames.get(log.logId) ?? '' }))}
            onPick={onShowLog}
          />
        </>
      )}
      <dt>seen</dt>
      <dd>
        {howOften(count)}
        {seen && `, ${clock.span(seen.first, seen.last)} ${clock.zone}`}
        {breakdown && breakdown.spreads.length > 0 && breakdown.counted < count && !breakdown.isComplete && (
          <span className="muted">(values of the first {formatCount(breakdown.counted)} so far)</span>
        )}
      </dd>
    </dl>
  );
}
