import type { ScannedLog } from '../../findings/scanned-log.ts';
import { countBelow } from '../../log/binary-search.ts';
import type { LevelName } from '../../log/entries/levels.ts';
import { type LoggedRequest, parseDuration } from '../../log/entries/request.ts';
import { DURATION_NAMES } from '../../log/fields/common-vocabulary.ts';
import { linesIn } from '../../scan/line-list.ts';
import type { RequestTally } from '../../scan/scan.ts';
import { COLOUR, DecodedChunks } from './decoded-chunks.ts';
import { fieldsOfLine, type NamedValue, withoutColours, withoutEscapes, withoutPositions } from './line-fields.ts';
import { requestOf } from './line-request.ts';

const DURATION_KEY = new RegExp(String.raw`(?:${DURATION_NAMES.map(([name]) => name).join('|')})\\*"?\s?[:=]`);

/** Stands on one entry of a log at a time, and reads no more of it than it is asked for. */
export class EntryCursor {
  first = 0;
  end = 0;
  private readonly chunks: DecodedChunks;
  private readonly endLine: number;
  private requests: { tallies: RequestTally[]; numbers: Uint32Array } | null = null;
  private knownText: string | null = null;
  private knownFields: NamedValue[] | null = null;

  /** It can stand on the entries that begin from `firstLine` and before `stopLine`. */
  constructor(
    readonly log: ScannedLog,
    private readonly firstLine: number = 0,
    private readonly stopLine: number = log.scannedLines,
  ) {
    this.chunks = new DecodedChunks(log.text);
    this.endLine = log.scannedLines;
  }

  /** `first` is the entry's first line. False if there is no such entry. */
  moveTo(first: number): boolean {
    const { marks } = this.log;
    let end = first + 1;
    while (end < this.endLine && !marks.startsEntry(end)) end++;
    this.first = first;
    this.end = end;
    this.knownText = this.knownFields = null;
    return first < this.stopLine;
  }

  get level(): LevelName | null {
    const { marks } = this.log;
    return marks.isDebug(this.first) ? 'debug' : marks.levelOf(this.first);
  }

  /** As written. */
  get text(): string {
    this.knownText ??= this.chunks.textOf(this.first, this.end);
    return this.knownText;
  }

  /** Tries the text as written, then without colour codes and, if the pattern `mayBeEscaped`, without escapes. */
  has(pattern: RegExp, mayBeEscaped: boolean): boolean {
    let { text } = this;
    if (pattern.test(text)) return true;
    if (this.chunks.hasColours && COLOUR.test(text)) {
      text = withoutColours(text);
      if (pattern.test(text)) return true;
    }
    for (let depth = 0; mayBeEscaped && depth < 3 && text.includes('\\'); depth++) {
      text = withoutEscapes(text);
      if (pattern.test(text)) return true;
    }
    return false;
  }

  get fields(): NamedValue[] {
    this.knownFields ??= this.readFields();
    return this.knownFields;
  }

  /** What the scan has noted of the entry's request, which takes no reading. */
  get answer(): Pick<RequestTally, 'method' | 'route' | 'status'> | undefined {
    this.requests ??= this.numberRequests();
    const number = this.requests.numbers[this.first - this.firstLine];
    return number > 0 ? this.requests.tallies[number - 1] : undefined;
  }

  get request(): LoggedRequest | null {
    const { answer } = this;
    return answer ? requestOf(this.log.text.line(this.first), answer.status) : null;
  }

  get durationMs(): number | null {
    const logged = this.request?.durationMs;
    if (logged !== undefined && logged !== null) return logged;
    if (!this.has(DURATION_KEY, false)) return null;
    for (const [name, unitMs] of DURATION_NAMES) {
      const field = this.fields.find((it) => it.name === name);
      if (field) return parseDuration(field.value, unitMs);
    }
    return null;
  }

  /** The message, and the error where that stands apart. */
  get sentences(): { message: string; error: string | null } | null {
    const entry = this.log.entryAt(this.first);
    return entry ? { message: entry.message.text, error: entry.error?.text ?? null } : null;
  }

  private readFields(): NamedValue[] {
    const { log, first, end } = this;
    const fields = fieldsOfLine(log.text.line(first));
    if (end === first + 1 || log.marks.isFrame(first + 1)) return fields;
    // Indented JSON, and a line that a container runtime has split, have fields on their later lines.
    for (const field of log.entryAt(first)?.fields ?? []) {
      const [name, value] = [withoutPositions(field.name), withoutEscapes(field.value)];
      if (!fields.some((known) => known.name === name && known.value === value)) fields.push({ name, value });
    }
    return fields;
  }

  private numberRequests(): { tallies: RequestTally[]; numbers: Uint32Array } {
    const { firstLine, stopLine } = this;
    const tallies = [...(this.log.scanner?.scan.requests.values() ?? [])];
    const numbers = new Uint32Array(stopLine - firstLine);
    for (const [i, { lines }] of tallies.entries()) {
      const all = linesIn(lines);
      for (let at = countBelow(all, firstLine); all[at] < stopLine; at++) numbers[all[at] - firstLine] = i + 1;
    }
    return { tallies, numbers };
  }
}
