import { LineMarks, ZONELESS } from '../log/line-marks.ts';
import { ChunkCursor, type LogText } from '../log/log-text.ts';
import { StampReader } from '../log/time/stamp-reader.ts';
import { type LineList, pushLine } from './line-list.ts';
import { OpenEnd } from './open-end.ts';
import { Opening } from './opening.ts';
import type { MatchedBlock, Outcome, Slot } from './outcome.ts';
import { RouteTallies } from './route-tallies.ts';
import type { Scan } from './scan.ts';
import { tallyPassage } from './tally-passage.ts';

/**
 * Counts a log's blocks in their order. All that depends on the lines above is here: the clock, and the bounds on
 * routes, patterns and services. So the result is the same whichever thread has matched a block.
 */
export class BlockCounter {
  readonly scan: Scan;
  readonly marks: LineMarks;
  /** How many have been counted. */
  lines = 0;
  openEnd: OpenEnd | null = null;
  private readonly cursor: ChunkCursor;
  private readonly clock: StampReader;
  private readonly routes: RouteTallies;
  private readonly opening: Opening;
  private readonly textOf: (first: number, ownEnd: number, end: number) => string;
  private time = Number.NaN;
  private zoneFlag = 0;

  /** `textOf` gives the passage of a block. */
  constructor(logId: string, text: LogText, now: number, textOf: BlockCounter['textOf']) {
    const [messages, unmatched, kinds, requests] = [new Map(), new Map(), new Map(), new Map()];
    this.scan = { logId, messages, unmatched, kinds, requests, opening: [] };
    this.cursor = new ChunkCursor(text);
    this.clock = new StampReader(now);
    this.marks = new LineMarks(this.clock.assumed);
    this.routes = new RouteTallies(this.scan);
    this.opening = new Opening(this.scan.opening, text);
    this.textOf = textOf;
  }

  count({ outcome, ownLines, stamps, stampStarts, pathStart, pathEnd }: MatchedBlock): void {
    const first = this.lines;
    const tallied = outcome.tallied ?? this.tally(outcome);
    const { flags, slots } = tallied;
    // A line without a time takes that of the line above.
    for (let i = 0; i < flags.length; i++) {
      const stamp = i < ownLines ? stamps[i] : null;
      const time = stamp ? this.clock.read(this.cursor.chunkOf(first + i).bytes, stampStarts[i], stamp) : Number.NaN;
      if (stamp && !Number.isNaN(time)) {
        this.time = time;
        this.zoneFlag = stamp.zoneSign === null ? ZONELESS : 0;
      }
      this.marks.set(first + i, flags[i] | this.zoneFlag, this.time);
    }
    this.lines += flags.length;
    this.fill(slots, first);
    if (pathStart >= 0) {
      const { bytes } = this.cursor.chunkOf(first);
      this.push(this.routes.linesAt(outcome.requests[0], bytes, pathStart, pathEnd, !this.openEnd), first);
    } else if (outcome.requests.length > 0) this.fill(tallied.requestSlots ?? this.findRoutes(outcome), first);
    if (this.opening.takesAnyAt(first)) this.offerAsOpening(first, first + ownLines);
  }

  /** What is counted from now on can be taken back, through `openEnd`. */
  open(onTakeBack: () => void): void {
    const { lines, time, zoneFlag } = this;
    const rewinds = [this.clock.bookmark(), this.opening.bookmark(), onTakeBack];
    this.openEnd = new OpenEnd(this.scan, lines, () => {
      Object.assign(this, { lines, time, zoneFlag, openEnd: null });
      this.cursor.forget();
      for (const rewind of rewinds) rewind();
    });
  }

  /** Within `count`, this closure would cost an allocation for every block, even those that don't reach it. */
  private offerAsOpening(first: number, ownEnd: number): void {
    this.opening.offer(first, ownEnd, () => this.textOf(first, ownEnd, this.lines));
  }

  private tally(outcome: Outcome): NonNullable<Outcome['tallied']> {
    const { flags, services, found } = outcome;
    const { messages, unmatched } = this.scan;
    const before = messages.size + unmatched.size;
    outcome.tallied = {
      flags: flags.map((own, i) => own | this.marks.flagOfService(services[i])),
      slots: found ? tallyPassage(this.openEnd?.scan ?? this.scan, found) : [],
      requestSlots: null,
    };
    outcome.found = null;
    if (found && messages.size + unmatched.size > before && !this.opening.takesAnyAt(this.lines))
      this.opening.offerNewFinding(found);
    return outcome.tallied;
  }

  private findRoutes({ requests, tallied }: Outcome): Slot[] {
    const isKept = !this.openEnd;
    const slots = requests.map((it) => ({ lines: this.routes.linesOf(it, it.path, isKept), offset: it.offset }));
    if (tallied && isKept) tallied.requestSlots = slots;
    return slots;
  }

  private fill(slots: Slot[], first: number): void {
    for (let i = 0; i < slots.length; i++) this.push(slots[i].lines, first + slots[i].offset);
  }

  private push(lines: LineList, line: number): void {
    pushLine(lines, line);
    this.openEnd?.notePush(lines);
  }
}
