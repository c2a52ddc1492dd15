import type { ReactNode } from 'react';
import type { SentDiagnosis } from '../../incident/incident.ts';
import { inertText } from '../kit/inert-text.ts';
import { ChangeWords, Course, NoVerdict, Quiet, Quoted, Statement } from './statements.tsx';

function Failing({ sent }: { sent: SentDiagnosis }): ReactNode {
  const { cause, isMarked, reasons, runnerUp, changes } = sent;
  return (
    <>
      <Statement label={<span data-accent>{isMarked ? 'Marked cause' : cause ? 'Likely cause' : 'Failing'}</span>}>
        <p className="verdict cause-words">{inertText(cause?.headline ?? 'No line says why.')}</p>
      </Statement>
      <Statement label="">
        {cause && <strong>{inertText(cause.service)}</strong>}
        <Course {...sent} />
      </Statement>
      {reasons.length > 0 && (
        <Statement label="Why">
          {[...new Set(reasons)].map((reason) => (
            <span key={reason}>{inertText(reason)}</span>
          ))}
        </Statement>
      )}
      {runnerUp && (
        <Statement label="Close second">
          <span>
            <Quoted {...runnerUp} />
          </span>
        </Statement>
      )}
      {changes.length > 0 && (
        <Statement label="Just before">
          {changes.map((change) => (
            <span key={JSON.stringify(change)} title={inertText(change.headline)}>
              <ChangeWords change={change} />
            </span>
          ))}
        </Statement>
      )}
    </>
  );
}

/** The diagnosis that came in a link. Its lines stayed with the sender, so nothing in it leads to one. */
export function SendersDiagnosis({ sent }: { sent: SentDiagnosis }): ReactNode {
  const quiet = sent.isPartial ? (
    <NoVerdict reason="Not all of the logs were read." />
  ) : (
    <Quiet summary={sent.summary} />
  );
  return (
    <>
      {sent.verdict === 'failing' ? <Failing sent={sent} /> : quiet}
      <Statement label="From">
        <span>
          The sender’s diagnosis, of {sent.isPartial ? 'a part' : 'all'} of their logs. The link holds only the lines
          below.
        </span>
      </Statement>
    </>
  );
}
