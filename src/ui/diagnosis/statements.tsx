import { CircleCheck, CircleDashed, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Diagnosis } from '../../diagnosis/diagnosis.ts';
import type { SentDiagnosis } from '../../incident/incident.ts';
import { formatDuration } from '../../text/amounts.ts';
import { hasCriticalWarning } from '../../text/critical-warning.ts';
import { useClock } from '../data/incident/time-zone.ts';
import { inertText } from '../kit/inert-text.ts';

/** One line of the diagnosis, with its label in the margin. */
export function Statement({ label, children }: { label: ReactNode; children: ReactNode }): ReactNode {
  return (
    <div className="statement">
      <span className="statement-label">{label}</span>
      <div className="statement-parts">{children}</div>
    </div>
  );
}

interface LineLinkProps {
  onGo: (() => void) | null;
  title?: string;
  children: ReactNode;
}

/** Words that lead to their line, if there is one to go to. */
export function LineLink({ onGo, title = 'Show its line', children }: LineLinkProps): ReactNode {
  if (!onGo) return <span>{children}</span>;
  return (
    <button type="button" className="line-link" title={inertText(title)} onClick={onGo}>
      {children}
    </button>
  );
}

/** A lead's or a change's words, cut to fit beside others. */
export function Quoted({ headline, service }: { headline: string; service: string }): ReactNode {
  return (
    <>
      <strong>{inertText(service)}</strong>{' '}
      <span className="quoted" title={inertText(headline)}>
        {inertText(headline)}
      </span>
    </>
  );
}

export function ChangeWords({ change }: { change: SentDiagnosis['changes'][0] }): ReactNode {
  const clock = useClock();
  return (
    <>
      {clock.time(change.time)} <strong>{inertText(change.service)}</strong> {inertText(change.kind)}
    </>
  );
}

/** When it began and ended, and the harm. */
export function Course(props: Pick<Diagnosis, 'onset' | 'recoveredAt' | 'summary'>): ReactNode {
  const { onset, recoveredAt, summary } = props;
  const clock = useClock();
  const at = (time: number): ReactNode => (
    <time title={`${clock.dateTime(time)} ${clock.zone}`}>{clock.time(time)}</time>
  );
  return (
    <>
      {onset !== null && <span>began {at(onset)}</span>}
      {recoveredAt !== null && (
        <span>
          recovered {at(recoveredAt)}
          {onset !== null && `, after ${formatDuration(recoveredAt - onset)}`}
        </span>
      )}
      {onset !== null && recoveredAt === null && <span>no recovery seen</span>}
      <span>{inertText(summary.replace(/\.$/, ''))}</span>
    </>
  );
}

export function Quiet({ summary }: { summary: string }): ReactNode {
  const isWarning = hasCriticalWarning(summary);
  return (
    <Statement
      label={
        <span data-tone={isWarning ? 'warning' : 'success'}>
          {isWarning ? <TriangleAlert aria-hidden /> : <CircleCheck aria-hidden />} Quiet
        </span>
      }
    >
      <p className="verdict">{inertText(summary)}</p>
    </Statement>
  );
}

/** Stands in for an all-clear that can't be given. */
export function NoVerdict({ reason }: { reason: string }): ReactNode {
  return (
    <Statement
      label={
        <span data-tone="neutral">
          <CircleDashed aria-hidden /> No verdict
        </span>
      }
    >
      <p className="verdict">{reason}</p>
    </Statement>
  );
}
