import type { ReactNode } from 'react';
import type { Diagnosis, Lead, LogPlace, Role } from '../../diagnosis/diagnosis.ts';
import { counted, formatCount } from '../../text/amounts.ts';
import { useApp } from '../data/app.ts';
import { NotSeen } from '../data/incident/not-seen.tsx';
import { inertText } from '../kit/inert-text.ts';
import { ChangeWords, Course, LineLink, NoVerdict, Quiet, Quoted, Statement } from './statements.tsx';

export interface DiagnosisLinks {
  /** How many rows of the findings table have each role. */
  roleCounts: Record<Role, number>;
  onOpenLead: (lead: Lead) => void;
  onGoTo: (place: LogPlace) => void;
}

interface OwnDiagnosisProps extends DiagnosisLinks {
  diagnosis: Diagnosis;
  gap: string | null;
}

function RoleCounts({ effect, other, background }: Record<Role, number>): ReactNode {
  const parts = [
    effect > 0 && counted(effect, 'effect'),
    other > 0 && counted(other, 'other failure'),
    background > 0 && `${formatCount(background)} in the background`,
  ].filter(Boolean);
  return parts.length > 0 && <span>{parts.join(', ')}</span>;
}

function Cause({ cause, diagnosis, roleCounts, onOpenLead, onGoTo }: OwnDiagnosisProps & { cause: Lead }): ReactNode {
  const { incidents } = useApp();
  const { isMarked } = diagnosis;
  return (
    <>
      <Statement label={<span data-accent>{isMarked ? 'Marked cause' : 'Likely cause'}</span>}>
        <p className="verdict">
          <button type="button" className="cause-words" onClick={() => onOpenLead(cause)}>
            {inertText(cause.headline)}
          </button>
        </p>
      </Statement>
      <Statement label="">
        <strong>{inertText(cause.service)}</strong>
        {cause.findingKey && <NotSeen findingKey={cause.findingKey} />}
        {cause.ownFrame && <span>at {inertText(cause.ownFrame)}</span>}
        <Course {...diagnosis} />
        <RoleCounts {...roleCounts} />
      </Statement>
      {cause.reasons.length > 0 && (
        <Statement label="Why">
          {cause.reasons.map(({ text, at }) => (
            <LineLink key={text} onGo={at && (() => onGoTo(at))}>
              {inertText(text)}
            </LineLink>
          ))}
          {isMarked && (
            <button
              type="button"
              className="line-link"
              onClick={() => incidents.edit({ type: 'markCause', place: null })}
            >
              Remove the mark
            </button>
          )}
        </Statement>
      )}
    </>
  );
}

function Failing(props: OwnDiagnosisProps): ReactNode {
  const { diagnosis, gap, roleCounts, onOpenLead, onGoTo } = props;
  const { leads, runnerUp, changes } = diagnosis;
  const cause = leads.find(({ role }) => role === 'cause');
  return (
    <>
      {cause ? (
        <Cause {...props} cause={cause} />
      ) : (
        <>
          <Statement label={<span data-accent>Failing</span>}>
            <p className="verdict">No line in these logs says why.</p>
          </Statement>
          <Statement label="">
            <Course {...diagnosis} />
            <RoleCounts {...roleCounts} />
          </Statement>
        </>
      )}
      {runnerUp !== null && (
        <Statement label="Close second">
          <LineLink onGo={() => onOpenLead(leads[runnerUp])}>
            <Quoted {...leads[runnerUp]} />
          </LineLink>
        </Statement>
      )}
      {changes.length > 0 && (
        <Statement label="Just before">
          {changes.map((change) => (
            <LineLink key={`${change.service} ${change.kind}`} title={change.headline} onGo={() => onGoTo(change.at)}>
              <ChangeWords change={change} />
            </LineLink>
          ))}
        </Statement>
      )}
      {gap && (
        <Statement label={<span data-tone="warning">Partial</span>}>
          <span>{gap} The cause may lie in the rest.</span>
        </Statement>
      )}
    </>
  );
}

/** The diagnosis of the logs that are here. */
export function OwnDiagnosis(props: OwnDiagnosisProps): ReactNode {
  const { diagnosis, gap, roleCounts } = props;
  if (diagnosis.verdict === 'failing') return <Failing {...props} />;
  return (
    <>
      {gap ? <NoVerdict reason={gap} /> : <Quiet summary={diagnosis.summary} />}
      <Statement label="">
        <span>{gap ? 'What was read shows no outage, but the rest may' : 'Judged from these logs alone'}</span>
        <RoleCounts {...roleCounts} />
      </Statement>
    </>
  );
}
