import { useStore } from '@nanostores/react';
import { Clock } from 'lucide-react';
import type { ReactNode } from 'react';
import type { LogTimes } from '../../findings/time-histogram.ts';
import { offsetName } from '../../text/amounts.ts';
import { useApp } from '../data/app.ts';
import { useListedLogs } from '../data/incident/listed-logs.ts';
import { localZone, useClock } from '../data/incident/time-zone.ts';
import { inertText } from '../kit/inert-text.ts';
import { Popover } from '../kit/popover.tsx';
import { LogOffset } from './log-offset.tsx';

const shiftedServices = ({ byService = [] }: LogTimes['reading']): string[] =>
  byService.flatMap(({ service, offsetMinutes }) =>
    offsetMinutes ? `${inertText(service)} read as ${offsetName(offsetMinutes)}` : [],
  );

function zoneSentence(reading: LogTimes['reading']): string {
  const { origin, offsetMinutes, byService } = reading;
  const name = offsetName(offsetMinutes);
  if (byService)
    return `Where it gives no time zone, UTC is assumed, except to line a service up: ${shiftedServices(reading).join(', ')}.`;
  if (origin === 'proposed')
    return `It gives no time zone, and is read as ${name}, which lines it up with the other times.`;
  return origin === 'set'
    ? `It gives no time zone, and is set to ${name}.`
    : 'It gives no time zone, so UTC is assumed.';
}

function sentencesOf({ hasTimes, zone, year, date, reading }: LogTimes): string[] {
  if (!hasTimes) return ['It has no times, so a time range hides all of it.'];
  return [
    zone && zoneSentence(reading),
    year !== null && !date && `It gives no year, so ${year} is assumed.`,
    date && 'It gives times of day but no date, so the date shown is a guess.',
  ].filter((sentence) => sentence !== false);
}

/** Says which zone times are shown in and what was assumed, with the details a click away. */
export function ZoneNote({ assumptions }: { assumptions: LogTimes[] }): ReactNode {
  const { showsLocalTime } = useApp().settings;
  const { zone } = useClock();
  const isLocal = useStore(showsLocalTime);
  const logs = useListedLogs();
  const nameOf = ({ logId }: LogTimes): string => inertText(logs.find(({ id }) => id === logId)?.name ?? '');
  const timed = assumptions.filter(({ hasTimes }) => hasTimes);
  const assumed = [
    timed.some((log) => log.zone && log.reading.origin === 'assumed') && 'zone',
    timed.some((log) => log.date) ? 'date' : timed.some((log) => log.year !== null) && 'year',
  ].filter(Boolean);
  const proposed = timed.filter(({ reading }) => reading.origin === 'proposed');
  const shifts = proposed.flatMap((log) =>
    log.reading.byService
      ? shiftedServices(log.reading)
      : `${nameOf(log)} read as ${offsetName(log.reading.offsetMinutes)}`,
  );
  const shifted =
    shifts.length === 1
      ? shifts[0]
      : `${shifts.length} ${shifts.length > proposed.length ? 'services' : 'logs'} shifted to line up`;
  const note = proposed.length > 0 ? shifted : assumed.length > 0 && `${assumed.join(' and ')} assumed`;
  const children = <span className="truncate">{note ? `${zone} · ${note}` : zone}</span>;
  return (
    <Popover
      className="zone-note"
      trigger={{
        variant: 'quiet',
        size: 'small',
        icon: Clock,
        children,
        className: proposed.length > 0 ? 'is-active' : undefined,
      }}
    >
      {() => (
        <>
          <label>
            <input
              type="checkbox"
              data-autofocus
              checked={isLocal}
              onChange={({ target }) => showsLocalTime.set(target.checked)}
            />
            Show times in this device’s zone ({localZone()})
          </label>
          {assumptions.map((log) => (
            <div key={log.logId}>
              <p>
                <strong>{nameOf(log)}</strong>{' '}
                <span className="muted">{sentencesOf(log).join(' ') || 'Nothing is assumed.'}</span>
              </p>
              {log.hasTimes && log.zone && <LogOffset times={log} name={nameOf(log)} />}
            </div>
          ))}
        </>
      )}
    </Popover>
  );
}
