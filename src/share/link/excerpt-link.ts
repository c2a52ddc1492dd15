import type { SourcedRow } from '../../findings/finding.ts';
import { chosenRecord } from '../../findings/overview.ts';
import type { ScannedLog } from '../../findings/scanned-log.ts';
import { decisionFor } from '../../incident/decisions.ts';
import type { CarriedRecord, Incident, SentDiagnosis } from '../../incident/incident.ts';
import { NO_FILTERS } from '../../search/filters.ts';
import { isOn } from '../../view/filters/filter.ts';
import { firstLineIn, packIncident, type SentLines } from '../pack-incident.ts';
import type { Redaction, RedactionCounts } from '../redaction/redaction.ts';
import type { Redactor } from '../redaction/redactor.ts';
import { MAX_LINK_LINES } from '../share-limits.ts';
import type { SharedIncident } from '../shared-incident.ts';
import { writeLink } from './link-format.ts';
import { isTooMuch, type LineSpan, type LinkExcerpt, type LogOf, redactedLines, sentLinesOf } from './link-lines.ts';
import { sentOffsetOf } from './sent-offset.ts';

export type { LineSpan, LinkExcerpt };

const CONTEXT_LINES = 2;
/** Of a long entry, on either side of the finding. */
const MAX_ENTRY_LINES = 12;

export interface LinkRequest extends LinkExcerpt {
  records: CarriedRecord[];
  redaction: Redaction;
  /** Of the whole incident, not yet redacted. */
  diagnosis?: SentDiagnosis | null;
}

export interface PackedLink {
  payload: string;
  /** What it carries of each log, for the preview. */
  lines: string[][];
  shared: SharedIncident;
  counts: RedactionCounts;
  hasSelected: boolean;
}

/** The occurrence of a finding that is nearest to `line`, with the entry that holds it and a little around that. */
export function linesAround(log: ScannedLog, key: string | null, line: number): LineSpan {
  const lines = log.linesOf(key ?? '');
  const nearest = lines.reduce(
    (best, it) => (Math.abs(it - line) < Math.abs(best - line) ? it : best),
    lines[0] ?? line,
  );
  const continuesEntry = (at: number): boolean =>
    at > 0 && at < log.scannedLines && Math.abs(at - nearest) < MAX_ENTRY_LINES && !log.marks.startsEntry(at);
  let [first, last] = [nearest, nearest];
  while (continuesEntry(first)) first--;
  while (continuesEntry(last + 1)) last++;
  return { first: Math.max(first - CONTEXT_LINES, 0), last: Math.min(last + CONTEXT_LINES, log.text.lineCount - 1) };
}

/** By key, the record of each finding that starts in the lines. */
export function rowsIn(sent: SentLines[], { decisions }: Incident): Map<string, SourcedRow> {
  const rows = new Map<string, SourcedRow>();
  for (const part of sent) {
    for (const [key, finding] of part.log.findings()) {
      const row = chosenRecord(finding, decisionFor(decisions, finding).recordId ?? undefined);
      if (row && firstLineIn(part, finding.lines) !== undefined) rows.set(key, row);
    }
  }
  return rows;
}

/** Only the work on the selected finding. Its record is named, since a few lines may not point to the same one. */
function narrowed(
  { decisions, ticks, ...incident }: Incident,
  sent: SentLines[],
  key: string | null,
  row: SourcedRow | undefined,
): Incident {
  const [finding] = sent.flatMap(({ log }) => log.findings().get(key ?? '') ?? []);
  const status = finding ? decisionFor(decisions, finding).status : null;
  const offsets = new Map(sent.map((part) => [part.log.id, sentOffsetOf(part)]));
  return {
    ...incident,
    logs: incident.logs.map((it) => ({ ...it, offsetMinutes: it.offsetMinutes ?? offsets.get(it.id) })),
    decisions: key ? [{ key, status, recordId: row?.id ?? null }] : [],
    ticks: ticks.filter(({ recordId }) => recordId === row?.id),
    notes: [],
    view: {
      selectedKey: key,
      logId: null,
      range: null,
      filters: NO_FILTERS,
      // They say how the lines were found, and must hide none of them.
      logFilters: incident.view.logFilters?.filter(isOn).map((filter) => ({ ...filter, state: 'off' })),
    },
  };
}

/** Null if the lines are more than any link may hold. */
export function packLink(logOf: LogOf, request: LinkRequest, redactor: Redactor): PackedLink | null {
  const sent = sentLinesOf(logOf, request);
  if (isTooMuch(request, sent)) return null;
  const { incident } = request;
  const key = incident.view.selectedKey ?? '';
  const rows = rowsIn(sent, incident);
  const ids = new Set(Array.from(rows.values(), ({ id }) => id));
  const records = request.records
    .filter(({ record }) => ids.has(record.id))
    .map(({ record, src }) => ({ src, record: { ...record, example: null, sourceCode: null } }));
  const lines = sent.map((part) => redactedLines(part, redactor));
  const hasSelected = sent.some((part) => firstLineIn(part, part.log.linesOf(key)) !== undefined);
  const work = narrowed(incident, sent, hasSelected ? key : null, rows.get(key));
  const shared = packIncident(work, sent, records, redactor, request.diagnosis);
  const payload = writeLink(
    shared,
    lines.map((own) => own.join('\n')),
  );
  return payload ? { payload, lines, shared, counts: redactor.counts, hasSelected } : null;
}

/** As many of the lines, around the selected finding, as fit in a link. Null if none do. */
export function fewerLines(logOf: LogOf, request: LinkRequest, fits: (span: LineSpan) => boolean): LineSpan | null {
  const key = request.incident.view.selectedKey ?? '';
  const [sent] = sentLinesOf(logOf, request);
  const selected = request.places
    ? request.places.findIndex(({ logId, line }) => logOf(logId).linesOf(key).includes(line))
    : firstLineIn(sent, sent.log.linesOf(key));
  const centre = selected ?? request.first;
  const spanOf = (count: number): LineSpan => {
    const first = Math.max(Math.min(centre - Math.floor((count - 1) / 3), request.last + 1 - count), request.first);
    return { first, last: first + count - 1 };
  };
  let [fitting, tooMany] = [0, Math.min(request.last - request.first + 1, MAX_LINK_LINES + 1)];
  while (tooMany - fitting > 1) {
    const count = (fitting + tooMany) >> 1;
    if (fits(spanOf(count))) fitting = count;
    else tooMany = count;
  }
  return fitting > 0 ? spanOf(fitting) : null;
}
