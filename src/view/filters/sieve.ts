import type { ScannedLog } from '../../findings/scanned-log.ts';
import { countBelow } from '../../log/binary-search.ts';
import { type LineList, linesIn, newLineList, pushLine } from '../../scan/line-list.ts';
import { EntryCursor } from './entry-cursor.ts';
import type { EntryTest } from './entry-tests.ts';
import type { Job } from './job-stack.ts';

const ENTRIES_PER_STEP = 64;

/** The lines of one log that pass a test, worked out a step at a time and extended as the log grows. */
export class Sieve {
  readonly logName: string;
  entryCount = 0;
  keptCount = 0;
  nextLine = 0;
  private readonly kept: LineList = newLineList();
  private cursor: EntryCursor | null = null;
  /** Where the next pass begins: at the last entry that was settled during this one, since it may have grown. */
  private resume = { line: 0, entryCount: 0, keptCount: 0 };
  private settledLines = 0;
  private passedFor = '';

  constructor(
    private readonly log: ScannedLog,
    private readonly passes: EntryTest,
  ) {
    this.logName = log.name;
  }

  get lines(): Uint32Array {
    return linesIn(this.kept);
  }

  /** Goes through all the lines that have been scanned by now, or until it has `enough` entries. */
  *catchUp(enough: number = Infinity): Job<void> {
    // A pass that is under way ends where the log ended when it began.
    for (let passes = this.cursor ? 2 : 1; passes > 0; passes--) while (this.keptCount < enough && !this.step()) yield;
  }

  /** True at the end of a pass. */
  private step(): boolean {
    const cursor = this.cursor ?? this.beginPass();
    for (let i = 0; cursor && i < ENTRIES_PER_STEP; i++) {
      if (!cursor.moveTo(this.nextLine)) break;
      if (cursor.first < this.settledLines && cursor.end >= this.settledLines)
        this.resume = { line: cursor.first, entryCount: this.entryCount, keptCount: this.keptCount };
      if (this.passes(cursor)) this.keep(cursor);
      this.entryCount++;
      this.nextLine = cursor.end;
      if (i === ENTRIES_PER_STEP - 1) return false;
    }
    this.cursor = null;
    return true;
  }

  private keep({ first, end }: EntryCursor): void {
    for (let line = first; line < end; line++) pushLine(this.kept, line);
    this.keptCount++;
  }

  private beginPass(): EntryCursor | null {
    const { log } = this;
    const size = `${log.scannedLines} ${log.text.byteLength}`;
    if (size === this.passedFor) return null;
    this.passedFor = size;
    this.settledLines = log.settledLines;
    ({ line: this.nextLine, entryCount: this.entryCount, keptCount: this.keptCount } = this.resume);
    this.kept.length = countBelow(this.lines, this.nextLine);
    this.cursor = new EntryCursor(log, this.nextLine);
    return this.cursor;
  }
}
