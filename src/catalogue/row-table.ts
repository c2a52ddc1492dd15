import { ListColumn, StringColumn } from './columns.ts';
import type { PackedArrays } from './packed-arrays.ts';
import { AUTHORS, type IndexRow, SEVERITIES, STRATEGIES } from './record.ts';
import { stemOf } from './slug-stem.ts';

/** In `strategyOf`, after the positions in `STRATEGIES`. */
export const NO_STRATEGY = STRATEGIES.length;
/** In a column of bytes: the row doesn't say. */
export const UNKNOWN = 255;

/** For each row, the number of a string. */
type Numbers = Uint16Array | Uint32Array;

/** A first paste waits for this, so the loop is kept small enough to be compiled at once. */
function nonZeroIn(numbers: Numbers): Set<number> {
  const distinct = new Set<number>();
  for (let i = 0, { length } = numbers; i < length; i++) if (numbers[i] !== 0) distinct.add(numbers[i]);
  return distinct;
}

/** Index rows as columns. Each distinct message, repo, tag, code and class is kept once, and has a number. */
export class RowTable {
  readonly ids: StringColumn;
  /** Current and older wordings alike. */
  readonly messages: StringColumn;
  readonly repos: StringColumn;
  readonly tags: StringColumn;
  /** Codes, classes and files; number 0 is the empty string, for none. */
  readonly names: StringColumn;
  /** The tags that `symptomOf` names. */
  readonly faults: StringColumn;
  readonly messageOf: Uint32Array;
  readonly repoOf: Numbers;
  readonly codeOf: Numbers;
  readonly classOf: Numbers;
  readonly fileOf: Numbers;
  readonly severityOf: Uint8Array;
  readonly strategyOf: Uint8Array;
  readonly stepCountOf: Uint8Array;
  /** A position in `AUTHORS`, or `UNKNOWN`. */
  readonly authorOf: Uint8Array;
  /** By message: 1 if a team wrote any of its records. */
  readonly isTeamMessage: Uint8Array;
  readonly tagsOf: ListColumn;
  readonly symptomOf: ListColumn;
  readonly olderMessagesOf: ListColumn;
  readonly rowsOfMessage: ListColumn;
  private readonly stemLengthOf: Uint8Array;
  private readonly slugEndings: StringColumn;
  private codeNumbers: Map<string, number> | undefined;

  constructor(arrays: PackedArrays) {
    this.ids = new StringColumn(arrays, 'ids');
    this.stemLengthOf = arrays.stemLengthOf as Uint8Array;
    this.slugEndings = new StringColumn(arrays, 'slugEndings');
    this.messages = new StringColumn(arrays, 'messages');
    this.repos = new StringColumn(arrays, 'repos');
    this.tags = new StringColumn(arrays, 'tags');
    this.names = new StringColumn(arrays, 'names');
    this.faults = new StringColumn(arrays, 'faults');
    this.messageOf = arrays.messageOf as Uint32Array;
    this.repoOf = arrays.repoOf as Numbers;
    this.codeOf = arrays.codeOf as Numbers;
    this.classOf = arrays.classOf as Numbers;
    this.fileOf = arrays.fileOf as Numbers;
    this.severityOf = arrays.severityOf as Uint8Array;
    this.strategyOf = arrays.strategyOf as Uint8Array;
    this.stepCountOf = arrays.stepCountOf as Uint8Array;
    this.authorOf = arrays.authorOf as Uint8Array;
    this.isTeamMessage = arrays.isTeamMessage as Uint8Array;
    this.symptomOf = new ListColumn(arrays, 'symptomOf');
    this.tagsOf = new ListColumn(arrays, 'tagsOf');
    this.olderMessagesOf = new ListColumn(arrays, 'olderMessagesOf');
    this.rowsOfMessage = new ListColumn(arrays, 'rowsOfMessage');
  }

  get length(): number {
    return this.messageOf.length;
  }

  /** The codes that rows have, each with its number in `names`. */
  get codes(): ReadonlyMap<string, number> {
    this.codeNumbers ??= new Map(Array.from(nonZeroIn(this.codeOf), (it) => [this.names.at(it), it]));
    return this.codeNumbers;
  }

  rowsWithCode(code: string, most: number): number[] {
    const number = this.codes.get(code);
    if (number === undefined) return [];
    const { codeOf } = this;
    const rows: number[] = [];
    for (let row = codeOf.indexOf(number); row >= 0 && rows.length < most; row = codeOf.indexOf(number, row + 1))
      rows.push(row);
    return rows;
  }

  at(row: number): IndexRow {
    const strategy = this.strategyOf[row];
    const stepCount = this.stepCountOf[row];
    const msg = this.messages.at(this.messageOf[row]);
    const code = this.names.at(this.codeOf[row]) || null;
    return {
      id: this.ids.at(row),
      repo: this.repos.at(this.repoOf[row]),
      slug: stemOf(code ?? msg, this.stemLengthOf[row]) + this.slugEndings.at(row),
      msg,
      code,
      cls: this.names.at(this.classOf[row]) || null,
      tags: Array.from(this.tagsOf.of(row), (tag) => this.tags.at(tag)),
      sev: SEVERITIES[this.severityOf[row]],
      also: Array.from(this.olderMessagesOf.of(row), (message) => this.messages.at(message)),
      symptomOf: Array.from(this.symptomOf.of(row), (fault) => this.faults.at(fault)),
      writtenBy: AUTHORS[this.authorOf[row]] ?? null,
      strategy: strategy === UNKNOWN ? undefined : (STRATEGIES[strategy] ?? null),
      file: this.names.at(this.fileOf[row]) || null,
      stepCount: stepCount === UNKNOWN ? undefined : stepCount,
    };
  }
}
