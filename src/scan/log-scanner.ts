import QuickLRU from 'quick-lru';
import type { Passage } from '../log/entries/passage.ts';
import { Entry } from '../log/entry.ts';
import type { LineMarks } from '../log/line-marks.ts';
import type { LogText } from '../log/log-text.ts';
import { matchPassage, type PassageMatches, type TemplateSet } from '../match/match-passage.ts';
import { BlockCounter } from './block-counter.ts';
import { BlockMatcher, LINES_LOOKED_AT, MAX_BORROWED_LINES } from './block-matcher.ts';
import type { MatchedBlock } from './outcome.ts';
import type { Scan } from './scan.ts';
import type { JournalReader } from './split/journal.ts';

/** Lines that a helper has been asked to match. */
export interface SharedStretch {
  first: number;
  end: number;
  journal: JournalReader | null;
}

/** `end` is not included. */
export interface BlockLines {
  first: number;
  end: number;
}

interface ReadPassage extends BlockLines {
  passage: Passage;
}

interface MatchedPassage extends BlockLines {
  matches: PassageMatches;
}

/** The rows on screen are asked for again with each step of a scan, so about that many short passages are kept. */
const KEPT_PASSAGES = 200;
const MAX_KEPT_CHARACTERS = 4000;

/** Fills a `Scan` from one log, a little at a time. It can run while the log is still arriving. */
export class LogScanner {
  readonly scan: Scan;
  readonly marks: LineMarks;
  readonly text: LogText;
  readonly now: number;
  /** In their order. Each is dropped once the scan has passed it. */
  readonly shared: SharedStretch[] = [];
  private readonly templates: TemplateSet;
  private readonly matcher: BlockMatcher;
  private readonly counter: BlockCounter;
  private readonly lastMatched = new QuickLRU<number, MatchedPassage>({ maxSize: KEPT_PASSAGES });
  /** Entries are mostly asked for in their order, and a block may hold dozens. */
  private lastRead: ReadPassage | null = null;
  /** The size of the text that the counter's open end was read from. */
  private openEndBytes = 0;

  /** `now` places the dates that have no year. */
  constructor(logId: string, text: LogText, templates: TemplateSet, now: number) {
    const matcher = new BlockMatcher(text, templates, now);
    this.text = text;
    this.now = now;
    this.templates = templates;
    this.matcher = matcher;
    this.counter = new BlockCounter(logId, text, now, (first, ownEnd, end) => {
      const inFull = matcher.blocks.first === first ? matcher.passage : null;
      return (inFull ?? matcher.read(first, ownEnd, end)).text;
    });
    this.scan = this.counter.scan;
    this.marks = this.counter.marks;
  }

  get scannedLines(): number {
    return this.counter.lines;
  }

  get isDone(): boolean {
    const { isComplete, isGrowing, lineCount } = this.text;
    return (isComplete || isGrowing) && this.scannedLines === lineCount && !this.isOpenEndStale;
  }

  /** What has been found in the lines before this one is final. */
  get settledLines(): number {
    return this.counter.openEnd?.firstLine ?? this.scannedLines;
  }

  private get isOpenEndStale(): boolean {
    return this.counter.openEnd !== null && (this.openEndBytes !== this.text.byteLength || this.text.isComplete);
  }

  /** Scans about `maxLines` more. True once it has caught up with what has arrived. */
  advance(maxLines: number): boolean {
    const { counter, matcher } = this;
    if (this.isOpenEndStale) counter.openEnd?.takeBack();
    const { lineCount, isComplete, isGrowing } = this.text;
    // A block may go on in text that has yet to arrive.
    const certain = lineCount - (isComplete ? 0 : LINES_LOOKED_AT);
    const available = isGrowing ? lineCount : certain;
    const stop = Math.min(available, counter.lines + maxLines);
    while (counter.lines < stop) {
      const fromHelper = this.shared.length > 0 ? this.sharedBlockAt(counter.lines) : null;
      if (fromHelper) {
        counter.count(fromHelper);
        continue;
      }
      matcher.blocks.readFrom(counter.lines);
      if (counter.lines >= certain && !counter.openEnd) this.openNearEnd();
      counter.count(matcher.match(!counter.openEnd));
    }
    return counter.lines >= available;
  }

  /** The block that holds a scanned line, with the lines that it borrows. */
  blockAround(line: number): BlockLines {
    let [first, end] = [line, line + 1];
    while (!this.marks.startsBlock(first)) first--;
    while (end < this.scannedLines && !this.marks.startsBlock(end)) end++;
    return { first, end };
  }

  /** Reads that block again. Entries, highlights and values are not kept, to save memory. */
  passageAround(line: number): ReadPassage {
    const { lastRead } = this;
    if (lastRead && lastRead.first <= line && line < lastRead.end) return lastRead;
    const { first, end } = this.blockAround(line);
    let ownEnd = end;
    while (this.marks.isBorrowed(ownEnd - 1)) ownEnd--;
    const read = { first, end, passage: this.matcher.read(first, ownEnd, end) };
    if (end < this.settledLines) this.lastRead = read;
    return read;
  }

  matchAround(line: number): MatchedPassage {
    const known = this.lastMatched.get(line);
    if (known) return known;
    const { first, end, passage } = this.passageAround(line);
    const matched = { first, end, matches: matchPassage(passage, this.templates) };
    if (end < this.settledLines && passage.text.length <= MAX_KEPT_CHARACTERS) this.lastMatched.set(line, matched);
    return matched;
  }

  /** The entries of the block that holds a scanned line. */
  entriesAround(line: number): Entry[] {
    const { first, passage } = this.passageAround(line);
    return Array.from(
      { length: passage.entryCount },
      (_, i) => new Entry(passage, passage.entry(i), first, this.marks),
    );
  }

  private sharedBlockAt(line: number): MatchedBlock | null {
    const { shared } = this;
    while (shared.length > 0 && shared[0].end <= line) shared.shift();
    return shared[0]?.journal?.blockAt(line) ?? null;
  }

  /** Opens the end of a growing log at the current block, if lines to come could change that block. */
  private openNearEnd(): void {
    const { blocks } = this.matcher;
    if (blocks.end + MAX_BORROWED_LINES < this.text.lineCount) return;
    this.counter.open(() => blocks.forget());
    this.openEndBytes = this.text.byteLength;
  }
}
