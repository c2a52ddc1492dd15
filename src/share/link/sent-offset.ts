import type { SentLines } from '../pack-incident.ts';
import { linesOf } from './link-lines.ts';

/**
 * The offset in which a link's lines of one log are to be read, since the receiver lacks the logs that showed it. A
 * link holds one for each log, so it is null where the lines' services differ in theirs.
 */
export function sentOffsetOf(sent: SentLines): number | null {
  const { log } = sent;
  const { origin, offsetMinutes, byService } = log.zone;
  if (!byService) return origin === 'assumed' ? null : offsetMinutes;
  const zoneless = linesOf(sent).filter((line) => log.marks.isZoneless(line));
  const services = new Set(zoneless.map((line) => log.serviceAt(line)));
  const offsets = new Set(byService.filter(({ service }) => services.has(service)).map((it) => it.offsetMinutes));
  return offsets.size === 1 ? [...offsets][0] : null;
}
