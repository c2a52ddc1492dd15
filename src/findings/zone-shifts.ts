import type { TimeRange } from '../log/time/time-range.ts';
import type { UserWork } from './finding.ts';
import type { ScannedLog } from './scanned-log.ts';

const [MINUTE, DAY] = [60_000, 86_400_000];
/** Logs that were collected together start or end within this of each other. */
const SLACK_MS = 5 * MINUTE;
const MAX_COMPARED = 50;
/** Every whole hour from UTC-12 to UTC+14, and the offsets in use that are not whole. */
const OFFSETS_MS = [
  ...Array.from({ length: 27 }, (_, i) => (i - 12) * 60),
  -570,
  -210,
  -150,
  210,
  270,
  330,
  345,
  390,
  570,
  630,
].map((minutes) => minutes * MINUTE);

/** How a log's times without a zone are read. */
export interface ZoneReading {
  /** Minutes east of UTC. */
  offsetMinutes: number;
  /** `proposed`: only this offset lines the log up with the others. */
  origin: 'assumed' | 'proposed' | 'set';
  /** Only where its services are not all read alike. `offsetMinutes` is then that of one of them. */
  byService?: { service: string; offsetMinutes: number }[];
}

/** The times that one service of a log wrote without a zone. */
interface Zoneless {
  log: ScannedLog;
  service: number;
  span: TimeRange;
}

function widen(span: TimeRange | undefined, from: number, to: number = from): TimeRange {
  return span ? { from: Math.min(span.from, from), to: Math.max(span.to, to) } : { from, to };
}

function spansOf(log: ScannedLog): { zoned: TimeRange | undefined; zoneless: Zoneless[] } {
  const { first, last } = log.marks.writtenExtremes(log.scannedLines);
  const [zoned, ...others] = Array.from(first, (from, at) => (from <= last[at] ? { from, to: last[at] } : undefined));
  return { zoned, zoneless: others.flatMap((span, service) => (span ? { log, service, span } : [])) };
}

/** The one offset that puts a span within the reference, or that makes both of their ends meet. Null if it isn't plain. */
function plainOffset({ from, to }: TimeRange, reference: TimeRange): number | null {
  const apart = (offset: number): number[] => [from - offset - reference.from, to - offset - reference.to];
  const meeting = OFFSETS_MS.filter((offset) => apart(offset).every((gap) => Math.abs(gap) <= SLACK_MS));
  const overlapping = OFFSETS_MS.filter(
    (offset) => from - offset <= reference.to + SLACK_MS && to - offset >= reference.from - SLACK_MS,
  );
  if (meeting.length === 1) return meeting[0];
  if (overlapping.includes(0)) return 0;
  const endingTogether = overlapping.filter((offset) => Math.abs(apart(offset)[1]) <= SLACK_MS);
  return [overlapping, endingTogether].find(({ length }) => length === 1)?.[0] ?? null;
}

/** With no zone in any log, the span that most others overlap is taken for UTC. */
function commonestSpan(all: Zoneless[]): TimeRange | undefined {
  const overlaps = (a: TimeRange, b: TimeRange): boolean => a.from <= b.to + SLACK_MS && b.from <= a.to + SLACK_MS;
  const groups = all
    .filter(({ log }) => log.marks.assumed.year === null)
    .concat(all)
    .slice(0, MAX_COMPARED)
    .map(({ span }) => all.filter((other) => overlaps(span, other.span)));
  const [largest] = groups.sort((a, b) => b.length - a.length);
  return largest?.reduce<TimeRange | undefined>((span, it) => widen(span, it.span.from, it.span.to), undefined);
}

/** Puts a log without dates on the day of the others, and one without years in their year. Ages count back from their end. */
function missingDays(
  { marks: { assumed } }: ScannedLog,
  span: TimeRange,
  others: TimeRange | undefined,
  startedAt: number,
): number {
  if (assumed.date && assumed.agesFrom) return (others?.to ?? (startedAt || assumed.agesFrom)) - assumed.agesFrom;
  if (assumed.date) return (others ? Math.round((others.to - span.to) / DAY) : Math.floor(startedAt / DAY)) * DAY;
  if (assumed.year === null || !others) return 0;
  const date = new Date(span.to);
  return date.setUTCFullYear(date.getUTCFullYear() + Math.round((others.to - span.to) / (365 * DAY))) - span.to;
}

/** Sets each log's shifts: by the user's offset, or else by the one that the other logs make plain. */
export function alignLogs(logs: ScannedLog[], { baselineIds, offsets, startedAt = 0 }: UserWork): void {
  const spans = new Map(logs.map((log) => [log, spansOf(log)]));
  const together = [...spans].filter(([log]) => !baselineIds.includes(log.id));
  let reference: TimeRange | undefined;
  for (const [log, { zoned, zoneless }] of together) {
    if (zoned) reference = widen(reference, zoned.from, zoned.to);
    const set = offsets[log.id] * MINUTE;
    for (const { span } of Number.isNaN(set) ? [] : zoneless)
      reference = widen(reference, span.from - set, span.to - set);
  }
  reference ??= commonestSpan(together.flatMap(([log, { zoneless }]) => (log.marks.assumed.date ? [] : zoneless)));
  for (const [log, { zoneless }] of spans) {
    const shiftsMs = new Float64Array(log.marks.services.length);
    const set = offsets[log.id];
    log.zone = { offsetMinutes: set ?? 0, origin: set === undefined ? 'assumed' : 'set' };
    const others = baselineIds.includes(log.id) ? undefined : reference;
    const byService: ZoneReading['byService'] = [];
    for (const { service, span } of zoneless) {
      const days = missingDays(log, span, others, startedAt);
      const proposed =
        set === undefined && others && !log.marks.assumed.agesFrom
          ? plainOffset({ from: span.from + days, to: span.to + days }, others)
          : null;
      if (proposed) log.zone = { offsetMinutes: proposed / MINUTE, origin: 'proposed' };
      const offsetMs = proposed ?? (set ?? 0) * MINUTE;
      shiftsMs[service] = days - offsetMs;
      byService.push({ service: log.serviceName(service), offsetMinutes: offsetMs / MINUTE });
    }
    if (byService.some(({ offsetMinutes }) => offsetMinutes !== log.zone.offsetMinutes)) log.zone.byService = byService;
    log.marks.shiftsMs = shiftsMs.some(Boolean) ? shiftsMs : new Float64Array();
  }
}
