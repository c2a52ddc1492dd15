import { LEVELS, type Level } from './entries/levels.ts';
import type { Passage } from './entries/passage.ts';
import type { TimeAssumptions } from './time/stamp-reader.ts';
import type { TimeRange } from './time/time-range.ts';

// One number holds all that is known of a line but its time: these flags, and above them the number of its service.
const LEVEL_BITS = 0b111;
/** In place of `info`, which it counts as. */
const DEBUG = LEVELS.length + 1;
const STARTS_ENTRY = 1 << 3;
const FRAME = 1 << 4;
const FAILING = 1 << 5;
const STARTS_BLOCK = 1 << 6;
/** A line that was joined to the block above without its head. */
const BORROWED = 1 << 7;
/** Its time was written without a zone. */
export const ZONELESS = 1 << 8;
const SERVICE_SHIFT = 9;
const MAX_SERVICES = 2000;
/** Small, because a support bundle has thousands of short logs. */
const PAGE_BITS = 10;
const PAGE_MASK = (1 << PAGE_BITS) - 1;

/** The flags for each line of a passage, without its service. */
export function flagsOf(passage: Passage, headlessFrom: number): number[] {
  const flags = passage.lines.map(() => 0);
  const failing = new Set(passage.statements.filter(({ tone }) => tone === 'failing').map(({ entry }) => entry));
  for (const row of passage.rows) {
    if (!row.opensLine) continue;
    const statement = passage.statementAt(row.start);
    const isServerError = (passage.lines[row.line].request?.status ?? 0) >= 500;
    const level = statement.level ? LEVELS.indexOf(statement.level) + 1 : 0;
    flags[row.line] =
      (statement.level === 'info' && row.level === 'debug' ? DEBUG : level) |
      (statement.opensEntry && statement.firstRow === row && row.message !== '' ? STARTS_ENTRY : 0) |
      (row.isFrame ? FRAME : 0) |
      (failing.has(statement.entry) || isServerError ? FAILING : 0);
  }
  for (let line = headlessFrom; line < flags.length; line++) flags[line] |= BORROWED;
  flags[0] |= STARTS_BLOCK;
  return flags;
}

/** Position 0 is for the times with a zone, and each service's others follow. */
interface TimeExtremes {
  end: number;
  first: Float64Array;
  last: Float64Array;
}

/** The time that each page's lines cover under some shifts. */
interface Coverage {
  shiftsMs: Float64Array;
  spans: TimeRange[];
  /** The last answer is kept, since each of thousands of routes asks about the same range. */
  asked: { range: TimeRange; pages: number[] } | null;
}

function widenExtremes(
  flags: Uint32Array,
  times: Float64Array,
  count: number,
  first: Float64Array,
  last: Float64Array,
): void {
  for (let i = 0; i < count; i++) {
    const at = flags[i] & ZONELESS ? (flags[i] >>> SERVICE_SHIFT) + 1 : 0;
    if (times[i] < first[at]) first[at] = times[i];
    if (times[i] > last[at]) last[at] = times[i];
  }
}

/** What the scan learned of each line, in twelve bytes a line. */
export class LineMarks {
  readonly assumed: TimeAssumptions;
  /** The services that the lines name, by their numbers. Number 0 is for the lines that name none. */
  readonly services: (string | null)[] = [null];
  /** By the number of a service, what is added to its times that were written without a zone. */
  shiftsMs: Float64Array = new Float64Array();
  private readonly serviceNumbers = new Map<string, number>();
  private readonly flagPages: Uint32Array[] = [];
  private readonly timePages: Float64Array[] = [];
  /** Both are kept until a line is set, since the zones, the histogram and the diagnosis each ask. */
  private extremes: TimeExtremes | null = null;
  private covered: Coverage | null = null;

  constructor(assumed: TimeAssumptions) {
    this.assumed = assumed;
  }

  /** Lines must be set in order. */
  set(line: number, flags: number, time: number): void {
    const page = line >>> PAGE_BITS;
    if (page === this.flagPages.length) {
      this.flagPages.push(new Uint32Array(PAGE_MASK + 1));
      this.timePages.push(new Float64Array(PAGE_MASK + 1).fill(Number.NaN));
    }
    this.flagPages[page][line & PAGE_MASK] = flags;
    this.timePages[page][line & PAGE_MASK] = time;
    this.extremes = null;
    this.covered = null;
  }

  /** Milliseconds since the epoch, or NaN. */
  timeOf(line: number): number {
    if (line >>> PAGE_BITS >= this.timePages.length) return Number.NaN;
    const time = this.timePages[line >>> PAGE_BITS][line & PAGE_MASK];
    return this.shiftsMs.length > 0 ? time + this.shiftFor(this.flags(line)) : time;
  }

  /** Of the lines before `end`, with a time that has no zone read as UTC. */
  writtenExtremes(end: number): TimeExtremes {
    if (this.extremes?.end === end) return this.extremes;
    const first = new Float64Array(this.services.length + 1).fill(Infinity);
    const last = new Float64Array(first.length).fill(-Infinity);
    for (let page = 0; page << PAGE_BITS < end; page++) {
      const count = Math.min(end - (page << PAGE_BITS), PAGE_MASK + 1);
      widenExtremes(this.flagPages[page], this.timePages[page], count, first, last);
    }
    this.extremes = { end, first, last };
    return this.extremes;
  }

  /** Lines before `end` among which are all those of a range of time, and some others. */
  linesDuring(range: TimeRange, end: number): { first: number; end: number } {
    const pages = this.pagesDuring(range);
    return { first: (pages[0] ?? 0) << PAGE_BITS, end: Math.min(end, ((pages.at(-1) ?? -1) + 1) << PAGE_BITS) };
  }

  /** The lines before `end` that start an entry in a range of time, and are no failures. */
  calmEntriesWithin(range: TimeRange, end: number): Uint32Array {
    const pages = this.pagesDuring(range);
    const lines = new Uint32Array(pages.length << PAGE_BITS);
    let count = 0;
    for (const page of pages) count += this.copyCalmEntries(page, range, end, lines.subarray(count));
    return lines.subarray(0, count);
  }

  levelOf(line: number): Level | null {
    const level = this.flags(line) & LEVEL_BITS;
    return level === DEBUG ? 'info' : level === 0 ? null : LEVELS[level - 1];
  }

  isDebug(line: number): boolean {
    return (this.flags(line) & LEVEL_BITS) === DEBUG;
  }

  serviceNumberOf(line: number): number {
    return this.flags(line) >>> SERVICE_SHIFT;
  }

  serviceOf(line: number): string | null {
    return this.services[this.serviceNumberOf(line)];
  }

  isZoneless(line: number): boolean {
    return (this.flags(line) & ZONELESS) !== 0;
  }

  startsEntry(line: number): boolean {
    return (this.flags(line) & STARTS_ENTRY) !== 0;
  }

  isFrame(line: number): boolean {
    return (this.flags(line) & FRAME) !== 0;
  }

  isFailing(line: number): boolean {
    return (this.flags(line) & FAILING) !== 0;
  }

  startsBlock(line: number): boolean {
    return (this.flags(line) & STARTS_BLOCK) !== 0;
  }

  isBorrowed(line: number): boolean {
    return (this.flags(line) & BORROWED) !== 0;
  }

  private pagesDuring({ from, to }: TimeRange): number[] {
    const { shiftsMs } = this;
    if (this.covered?.shiftsMs !== shiftsMs)
      this.covered = { shiftsMs, spans: this.timePages.map((_, page) => this.spanOfPage(page)), asked: null };
    const { spans, asked } = this.covered;
    if (asked?.range.from === from && asked.range.to === to) return asked.pages;
    const pages = [...spans.keys()].filter((page) => spans[page].from < to && spans[page].to >= from);
    this.covered.asked = { range: { from, to }, pages };
    return pages;
  }

  /** Gives how many the page has. */
  private copyCalmEntries(page: number, { from, to }: TimeRange, end: number, into: Uint32Array): number {
    const flags = this.flagPages[page];
    const times = this.timePages[page];
    const first = page << PAGE_BITS;
    let count = 0;
    for (let i = 0, length = Math.min(end - first, flags.length); i < length; i++) {
      if ((flags[i] & (STARTS_ENTRY | FAILING)) !== STARTS_ENTRY) continue;
      const time = times[i] + this.shiftFor(flags[i]);
      if (time >= from && time < to) into[count++] = first + i;
    }
    return count;
  }

  private spanOfPage(page: number): TimeRange {
    const [flags, times] = [this.flagPages[page], this.timePages[page]];
    let [from, to] = [Infinity, -Infinity];
    for (let i = 0; i < times.length; i++) {
      const time = times[i] + this.shiftFor(flags[i]);
      if (time < from) from = time;
      if (time > to) to = time;
    }
    return { from, to };
  }

  private shiftFor(flags: number): number {
    const service = flags >>> SERVICE_SHIFT;
    return flags & ZONELESS && service < this.shiftsMs.length ? this.shiftsMs[service] : 0;
  }

  private flags(line: number): number {
    return line >>> PAGE_BITS < this.flagPages.length ? this.flagPages[line >>> PAGE_BITS][line & PAGE_MASK] : 0;
  }

  flagOfService(service: string | null): number {
    if (service !== null && !this.serviceNumbers.has(service) && this.services.length < MAX_SERVICES) {
      this.serviceNumbers.set(service, this.services.push(service) - 1);
    }
    return (this.serviceNumbers.get(service ?? '') ?? 0) << SERVICE_SHIFT;
  }
}
