import type { ScannedLog } from '../../findings/scanned-log.ts';
import type { Incident } from '../../incident/incident.ts';
import { counted } from '../../text/amounts.ts';
import type { LinePlace } from '../../view/matches.ts';
import type { SentLines } from '../pack-incident.ts';
import { redactLines } from '../redaction/redact-log.ts';
import type { Redactor } from '../redaction/redactor.ts';
import { MAX_LINK_LINES, MAX_PAYLOAD_BYTES } from '../share-limits.ts';

/** From 0, and both included. */
export interface LineSpan {
  first: number;
  last: number;
}

export interface LinkExcerpt extends LineSpan {
  /** Its `view` names the log and the selected finding. */
  incident: Incident;
  /** Lines of several logs, or of one with gaps, as they were shown. The span is then of this list, and not of the log. */
  places?: LinePlace[];
}

export type LogOf = (logId: string | null) => ScannedLog;

function sentLines(log: ScannedLog, incident: Incident, { first, last }: LineSpan, only?: number[]): SentLines {
  const name = incident.logs.find(({ id }) => id === log.id)?.name ?? log.name;
  const sent = { log, isBaseline: false, first, last };
  if (only && only.length <= last - first) return { ...sent, only, name: `${name}, ${counted(only.length, 'line')}` };
  const lines = first === last ? `line ${first + 1}` : `lines ${first + 1}–${last + 1}`;
  const isWhole = first === 0 && last === log.text.lineCount - 1;
  return { ...sent, name: isWhole ? name : `${name}, ${lines}` };
}

/** What is sent of each log, in the incident's order of them, which decides between entries of the same time. */
export function sentLinesOf(logOf: LogOf, excerpt: LinkExcerpt): SentLines[] {
  const { incident, first, last } = excerpt;
  const places = excerpt.places?.slice(first, last + 1);
  if (!places) return [sentLines(logOf(incident.view.logId), incident, excerpt)];
  return [...new Set([...incident.logs.map(({ id }) => id), ...places.map(({ logId }) => logId)])].flatMap((id) => {
    const lines = places.flatMap(({ logId, line }) => (logId === id ? line : [])).sort((a, b) => a - b);
    const span = { first: lines[0], last: lines[lines.length - 1] };
    return lines.length > 0 ? sentLines(logOf(id), incident, span, lines) : [];
  });
}

export const linesOf = ({ first, last, only }: SentLines): number[] =>
  only ?? Array.from({ length: last - first + 1 }, (_, i) => first + i);

export function isTooMuch({ first, last }: LineSpan, sent: SentLines[]): boolean {
  if (last - first >= MAX_LINK_LINES) return true;
  let bytes = 0;
  for (const part of sent) {
    const { text } = part.log;
    for (const line of linesOf(part)) bytes += text.isOverlong(line) ? Infinity : text.lineBytes(line).length;
  }
  return bytes > MAX_PAYLOAD_BYTES;
}

/** Each run of neighbours is redacted with the lines above it, where a secret may begin. */
export function redactedLines(sent: SentLines, redactor: Redactor): string[] {
  const lines = linesOf(sent);
  const firsts = lines.filter((line, i) => lines[i - 1] !== line - 1);
  const lasts = lines.filter((line, i) => lines[i + 1] !== line + 1);
  return firsts.flatMap((first, run) => redactLines(sent.log.text, first, lasts[run], redactor));
}
