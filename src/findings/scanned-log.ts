import { countBelow } from '../log/binary-search.ts';
import type { Entry } from '../log/entry.ts';
import { LineMarks } from '../log/line-marks.ts';
import { LogText } from '../log/log-text.ts';
import { SourceLines } from '../log/source-lines.ts';
import type { TimeRange } from '../log/time/time-range.ts';
import { linesIn, newLineList, pushLine } from '../scan/line-list.ts';
import type { BlockLines, LogScanner } from '../scan/log-scanner.ts';
import { withoutFolderAndEndings } from '../text/log-name.ts';
import type { LogFinding, Occurrence } from './finding.ts';
import { occurrencesIn } from './occurrences.ts';
import type { IncidentFindings } from './work-out-findings.ts';
import type { ZoneReading } from './zone-shifts.ts';

const NO_MARKS = new LineMarks({ zone: false, year: null, date: false });

/** One log of an incident: its text, what its scan has learned of each line, and its part in the findings. */
export class ScannedLog {
  readonly id: string;
  name: string;
  readonly text = new LogText();
  readonly sourceLines = new SourceLines();
  /** Null until there is a catalogue. */
  scanner: LogScanner | null = null;
  /** Reading was cancelled before its end. */
  isCut = false;
  zone: ZoneReading = { offsetMinutes: 0, origin: 'assumed' };
  private readonly incident: () => IncidentFindings;
  private own: { of: IncidentFindings; byKey: Map<string, LogFinding> } | null = null;

  constructor(id: string, name: string, incident: () => IncidentFindings) {
    this.id = id;
    this.name = name;
    this.incident = incident;
  }

  get isScanned(): boolean {
    return this.scanner?.isDone ?? false;
  }

  get scannedLines(): number {
    return this.scanner?.scannedLines ?? 0;
  }

  /** The lines before this one stay as they are. In a growing log, the few after it may be read anew. */
  get settledLines(): number {
    return this.scanner?.settledLines ?? 0;
  }

  get marks(): LineMarks {
    return this.scanner?.marks ?? NO_MARKS;
  }

  /** The incident's findings that this log has, by key and most urgent first. */
  findings(): Map<string, LogFinding> {
    const incident = this.incident();
    if (this.own?.of === incident) return this.own.byKey;
    const byKey = new Map<string, LogFinding>();
    for (const finding of incident.all) {
      const lines = finding.linesByLog.get(this.id);
      if (lines?.length) byKey.set(finding.key, { ...finding, lines, count: lines.length });
    }
    this.own = { of: incident, byKey };
    return byKey;
  }

  linesOf(key: string, range: TimeRange | null = null): Uint32Array {
    return this.within(this.findings().get(key)?.lines ?? new Uint32Array(), range);
  }

  /** The lines that are read together with a scanned line. */
  blockAround(line: number): BlockLines {
    return this.scanner?.blockAround(line) ?? { first: line, end: line + 1 };
  }

  /** The occurrences in the block of lines that holds `line`. */
  occurrencesAround(line: number): { first: number; end: number; occurrences: Occurrence[] } {
    if (!this.scanner || line >= this.scannedLines) return { first: line, end: line + 1, occurrences: [] };
    const { first, end, matches } = this.scanner.matchAround(line);
    return { first, end, occurrences: occurrencesIn(matches, first, this.incident()) };
  }

  /** The entry that a scanned line belongs to. */
  entryAt(line: number): Entry | undefined {
    return line < this.scannedLines
      ? this.scanner?.entriesAround(line).findLast(({ lines }) => lines.first <= line)
      : undefined;
  }

  /** The line of the file on which a line's message stood. It differs only in an export, which is laid out anew. */
  sourceLineOf(line: number): number {
    return this.sourceLines.of(line);
  }

  /** What the line names as its service, or else the log's name without folder and endings. */
  serviceAt(line: number): string {
    return this.serviceName(this.marks.serviceNumberOf(line));
  }

  serviceName(number: number): string {
    return this.marks.services[number] ?? withoutFolderAndEndings(this.name);
  }

  timeOf(line: number): number {
    return this.marks.timeOf(line);
  }

  /** A line with no time lies in no range. */
  isWithin(line: number, range: TimeRange): boolean {
    const time = this.timeOf(line);
    return time >= range.from && time < range.to;
  }

  /** Of ascending lines. */
  within(lines: Uint32Array, range: TimeRange | null): Uint32Array {
    if (!range) return lines;
    const kept = newLineList();
    const { first, end } = this.marks.linesDuring(range, this.scannedLines);
    for (let i = countBelow(lines, first); lines[i] < end; i++)
      if (this.isWithin(lines[i], range)) pushLine(kept, lines[i]);
    return linesIn(kept);
  }
}
