import { severityOf } from '../findings/finding.ts';
import { formatCount } from '../text/amounts.ts';
import { sumOf } from '../text/collections.ts';
import type { Lead, LogPlace, Role } from './diagnosis.ts';
import { chiefMessageOf, openedMessageOf } from './opened-record.ts';
import { entryOf, serviceOf, weightOf } from './series.ts';
import type { Suspect } from './suspect.ts';

const ROLES: Role[] = ['cause', 'effect', 'other', 'background'];

export const byRole = (a: Lead, b: Lead): number => ROLES.indexOf(a.role) - ROLES.indexOf(b.role);

/** Whether a line belongs to one of the suspect's entries. */
export function holdsPlace({ signal }: Suspect, { logId, line }: LogPlace): boolean {
  const point = (signal.allPoints ?? signal.points).findLast((it) => it.log.id === logId && it.line <= line);
  return point !== undefined && line < entryOf(point).lines.end;
}

export function leadOf(suspect: Suspect, role: Role): Lead {
  const { signal, shown, reasons, points } = suspect;
  const entry = entryOf(shown);
  const known = openedMessageOf(signal.findings);
  const opened = known ?? signal.findings.at(-1);
  const gravest = chiefMessageOf(signal.findings) ?? opened;
  // A route's row counts a request once, even if two tiers have logged it.
  const isRoute = opened && 'outOf' in opened;
  const count = isRoute
    ? sumOf(new Set(signal.points.map(({ log }) => log.id)), (id) => opened.linesByLog.get(id)?.length ?? 0)
    : Math.round(weightOf(signal.allPoints ?? signal.points));
  const outOf = isRoute ? ` · ${formatCount(count)} of ${formatCount(opened.outOf ?? count)}` : '';
  const times = signal.points.map(({ time }) => time).filter((time) => !Number.isNaN(time));
  return {
    ...{ role, count, reasons, points },
    headline: suspect.headline + outOf,
    at: { logId: shown.log.id, line: entry.headlineLine },
    service: serviceOf(shown),
    firstSeen: Number.isNaN(shown.time) ? null : shown.time,
    lastSeen: times.at(-1) ?? null,
    severity: gravest ? severityOf(gravest) : 'info',
    findingKey: opened?.key ?? null,
    findingKeys: signal.findings.map(({ key }) => key),
    record: known ? { row: known.record, message: known.message, confidence: known.confidence } : null,
    ownFrame: entry.ownFrame,
  };
}
