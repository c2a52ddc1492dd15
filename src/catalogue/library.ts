import type { Candidate } from '../match/candidates.ts';
import { KnownCodes } from '../match/codes.ts';
import type { TemplateSet } from '../match/match-passage.ts';
import { Matcher } from '../match/matcher.ts';
import { parseTemplate } from '../match/template.ts';
import type { Trust } from '../match/weights.ts';
import { type IndexRow, SEVERITIES } from './record.ts';
import type { Segment, SegmentSource } from './segment.ts';

const INFO = SEVERITIES.indexOf('info');
/** `not found` has thousands of records, and nobody chooses among so many. */
const MAX_ROWS = 120;

export interface SourcedRow extends IndexRow {
  source: SegmentSource;
}

/** A team's record is trusted wherever it is loaded from, as it was on the device where it was written. */
export function trustOf({ kind }: SegmentSource, isWrittenByTeam: boolean): Trust {
  if (kind === 'own' || isWrittenByTeam) return 'own';
  return kind === 'starter' ? 'curated' : 'mined';
}

/** All the records that a log is matched against. Earlier segments take precedence. */
export class Library implements TemplateSet {
  readonly matcher: Matcher;
  readonly recordCount: number;
  /** The findings are listed again and again while a log is scanned. */
  private readonly decodedRows = new WeakMap<Candidate, readonly SourcedRow[]>();
  private readonly codedRows = new Map<string, readonly SourcedRow[]>();
  private knownCodes: KnownCodes | undefined;

  constructor(readonly segments: readonly Segment[]) {
    this.recordCount = segments.reduce((sum, { rows }) => sum + rows.length, 0);
    this.matcher = new Matcher(
      segments.map(({ templates, rows, source }) => ({
        index: templates,
        messageAt: (number) => rows.messages.at(number),
        isInformational: (number) => rows.rowsOfMessage.of(number).some((row) => rows.severityOf[row] === INFO),
        trustOf: (number) => trustOf(source, rows.isTeamMessage[number] > 0),
        currentOf: (number) => rows.messageOf[rows.rowsOfMessage.of(number)[0]],
      })),
    );
  }

  get codes(): KnownCodes {
    this.knownCodes ??= new KnownCodes(this.segments.flatMap(({ rows }) => [...rows.codes.keys()]));
    return this.knownCodes;
  }

  rowsOfCode(code: string): readonly SourcedRow[] {
    const rows = this.codedRows.get(code) ?? this.decodeRowsOfCode(code);
    this.codedRows.set(code, rows);
    return rows;
  }

  /** A message's records. Where there are too many, each repo keeps its first. */
  rowsOf(candidate: Candidate): readonly SourcedRow[] {
    const rows = this.decodedRows.get(candidate) ?? this.decodeRowsOf(candidate);
    this.decodedRows.set(candidate, rows);
    return rows;
  }

  /** Every template with the same wording as a message, in every segment. */
  candidatesLike(message: string): Candidate[] {
    const { wording, pieces } = parseTemplate(message);
    const candidates = this.matcher.candidates.candidatesIn(pieces.map(({ text }) => text).join(' '));
    return candidates.filter(({ template }) => template.wording === wording);
  }

  private rowAt(segment: number, row: number): SourcedRow {
    return { ...this.segments[segment].rows.at(row), source: this.segments[segment].source };
  }

  private decodeRowsOf({ source, number }: Candidate): SourcedRow[] {
    const { rows } = this.segments[source];
    let numbers = Array.from(rows.rowsOfMessage.of(number));
    if (numbers.length > MAX_ROWS) {
      numbers = numbers.filter((row, i) => i === 0 || rows.repoOf[row] !== rows.repoOf[numbers[i - 1]]);
    }
    return numbers.slice(0, MAX_ROWS).map((row) => this.rowAt(source, row));
  }

  private decodeRowsOfCode(code: string): SourcedRow[] {
    const found: SourcedRow[] = [];
    this.segments.forEach(({ rows }, segment) => {
      for (const row of rows.rowsWithCode(code, MAX_ROWS - found.length)) found.push(this.rowAt(segment, row));
    });
    return found;
  }
}
