import type { ReactNode } from 'react';
import type { Lead, LogPlace, Role } from '../../diagnosis/diagnosis.ts';
import { inertText } from '../kit/inert-text.ts';

const ROLE_NAMES: Record<Role, string> = {
  cause: 'The cause',
  effect: 'An effect',
  other: 'Not known to follow from another failure',
  background: 'Background',
};

/** Why a lead has the part that it has, with a way to each line that bears that out. */
export function LeadReasons({ lead, onGoTo }: { lead: Lead; onGoTo: (place: LogPlace) => void }): ReactNode {
  return (
    <p className="lead-reasons">
      <strong>{ROLE_NAMES[lead.role]}</strong>
      {lead.reasons.map(({ text, at }) =>
        at ? (
          <button key={text} type="button" title="Show its line" onClick={() => onGoTo(at)}>
            {inertText(text)}
          </button>
        ) : (
          <span key={text}>{inertText(text)}</span>
        ),
      )}
    </p>
  );
}
