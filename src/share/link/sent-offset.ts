import type { SentLines } from '../pack-incident.ts';

/**
 * The offset in which a link's lines of one log are to be read, since the receiver lacks the logs that showed it. A
 * link holds one for each log, so it is null where the lines' services differ in theirs.
 */
export function sentOffsetOf({ log, first, last, only }: SentLines): number | null {
  const { origin, offsetMinutes, byService } = log.zone;
  if (!byService) return origin === 'assumed' ? null : offsetMinutes;
  const lines = only ?? Array.from({ length: last - first + 1 }, (_, i) => first + i);
  const services = new Set(lines.filter((line) => log.marks.isZoneless(line)).map((line) => log.serviceAt(line)));
  const offsets = new Set(byService.filter(({ service }) => services.has(service)).map((it) => it.offsetMinutes));
  return offsets.size === 1 ? [...offsets][0] : null;
}
