import { type ReactNode, useRef } from 'react';
import type { LogTimes } from '../../findings/time-histogram.ts';
import { offsetName } from '../../text/amounts.ts';
import { useApp, useIncident } from '../data/app.ts';
import { Button } from '../kit/button.tsx';

const QUARTER_HOUR = 15;
const [WESTMOST, EASTMOST] = [-12 * 60, 14 * 60];

/** Sets the zone in which a log's times without one are read. */
export function LogOffset({ times: { logId, reading }, name }: { times: LogTimes; name: string }): ReactNode {
  const { incidents } = useApp();
  // The time range was picked on times that are about to move.
  const set = (offsetMinutes: number | null): void =>
    incidents.edit({ type: 'editLog', id: logId, edit: { offsetMinutes } }, { type: 'view', edit: { range: null } });
  const select = useRef<HTMLSelectElement>(null);
  const undo = (): void => {
    // The button is about to go, and the popover would close with the focus.
    select.current?.focus();
    set(0);
  };
  const chosen = useIncident()?.logs.find(({ id }) => id === logId)?.offsetMinutes;
  const offsets = Array.from(
    { length: (EASTMOST - WESTMOST) / QUARTER_HOUR + 1 },
    (_, i) => WESTMOST + i * QUARTER_HOUR,
  );
  return (
    <div className="log-offset">
      <select
        ref={select}
        aria-label={`Time zone of ${name}`}
        value={chosen ?? ''}
        onChange={({ target }) => set(target.value === '' ? null : Number(target.value))}
      >
        <option value="">Automatic</option>
        {offsets.map((minutes) => (
          <option key={minutes} value={minutes}>
            {offsetName(minutes)}
          </option>
        ))}
      </select>
      {reading.origin === 'proposed' && (
        <Button size="small" onClick={undo}>
          Undo: read as UTC
        </Button>
      )}
    </div>
  );
}
