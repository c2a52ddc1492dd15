import { type Arrival, Arrivals } from '../findings/arrivals.ts';
import type { LogSet } from '../findings/log-set.ts';
import type { ScannedLog } from '../findings/scanned-log.ts';
import { LINE_FEED } from '../input/bytes.ts';
import { MAX_INCIDENT_BYTES, MAX_INCIDENT_LINES } from '../input/input-limits.ts';
import { sumOf } from '../text/collections.ts';
import { runSlice } from '../text/time-slices.ts';
import type { Scheduler } from './scheduler.ts';

const LINES_PER_STEP = 512;
/** A batch that takes longer is left to the scheduler, which shows its progress and answers questions meanwhile. */
const AT_ONCE_MS = 400;
/** Near matches wait this long for the next batch to announce them, since each announcement costs the page all of its questions. */
const SIMILAR_REST_MS = 600;

/** More text of a live log. */
export interface Growth extends Arrival {
  id: string;
  name: string;
  /** UTF-8, cut anywhere. */
  bytes: Uint8Array;
  /** In a `pause` a line that has no line end yet is read too. */
  followedBy: 'more' | 'pause' | 'end';
}

export interface Room {
  bytes: number;
  lines: number;
}

/** How many of `bytes` fit: all, or else whole lines. */
function fittingLength(bytes: Uint8Array, room: Room): number {
  if (bytes.length <= Math.min(room.bytes, room.lines)) return bytes.length;
  let end = 0;
  for (let lines = 0; lines < room.lines; lines++) {
    const next = bytes.indexOf(LINE_FEED, end) + 1 || bytes.length;
    if (next === end || next > room.bytes) break;
    end = next;
  }
  return end;
}

/** Adds to logs that are still being written, and knows when their lines came. */
export class LiveIntake {
  limits: Room = { bytes: MAX_INCIDENT_BYTES, lines: MAX_INCIDENT_LINES };
  private readonly logs: LogSet;
  private readonly scheduler: Scheduler;
  private readonly publish: () => void;
  /** `bytes` counts a line that is not readable yet, too. */
  private readonly received = new WeakMap<ScannedLog, { arrivals: Arrivals; bytes: number }>();
  private soughtPatterns = '';
  private isSeeking = false;

  constructor(logs: LogSet, scheduler: Scheduler, publish: () => void) {
    this.logs = logs;
    this.scheduler = scheduler;
    this.publish = publish;
  }

  /** Gives how many bytes it took of each. Fewer than all means that the incident is full, and that log has ended. */
  grow(batch: Growth[]): number[] {
    const { logs, scheduler } = this;
    const isCaughtUp = scheduler.phase === 'done' || scheduler.phase === 'similar';
    const wasScanned = isCaughtUp && batch.every(({ id }) => logs.byId.has(id));
    const taken = batch.map((growth) => this.append(growth));
    const scanners = batch.flatMap(({ id }) => logs.byId.get(id)?.scanner ?? []);
    const step = (): boolean => scanners.every((scanner) => scanner.advance(LINES_PER_STEP));
    // Waking the scheduler for each batch would take the page through every phase several times a second.
    if (wasScanned && runSlice(step, AT_ONCE_MS)) {
      this.publish();
      void this.seekSimilar();
    } else scheduler.wake();
    return taken;
  }

  /** By key, when each finding last came. It leaves out those that are in a log that is not among `followedIds`. */
  lastSeen(followedIds: string[]): Map<string, number> {
    const seen = new Map<string, number>();
    for (const { key, linesByLog } of this.logs.findings().all) {
      const places = [...linesByLog].filter(
        ([id, { length }]) => length > 0 && !this.logs.work.baselineIds.includes(id),
      );
      const times = places.map(([id, lines]) => {
        const log = followedIds.includes(id) ? this.logs.byId.get(id) : undefined;
        return (log && this.received.get(log)?.arrivals.timeOf(log, lines[lines.length - 1])) ?? Number.NaN;
      });
      if (times.length > 0 && !times.includes(Number.NaN)) seen.set(key, Math.max(...times));
    }
    return seen;
  }

  private append(growth: Growth): number {
    const { id, name, bytes, followedBy } = growth;
    const log = this.logs.byId.get(id) ?? this.logs.add(id, name);
    const { text } = log;
    const received = this.received.get(log) ?? { arrivals: new Arrivals(), bytes: 0 };
    this.received.set(log, received);
    const length = fittingLength(bytes, this.room);
    // Once a line has been shown, it is not hidden again.
    const showsUnfinishedLine = followedBy === 'pause' || (text.hasUnfinishedLine && !bytes.includes(LINE_FEED));
    text.isGrowing = true;
    if (length > 0) {
      received.arrivals.add(text.lineCount - Number(text.hasUnfinishedLine), growth);
      received.bytes += length;
      text.append(bytes.subarray(0, length));
    }
    if (followedBy === 'end' || length < bytes.length) text.finish();
    else text.flush(showsUnfinishedLine);
    return length;
  }

  private get room(): Room {
    const { all } = this.logs;
    return {
      bytes: this.limits.bytes - sumOf(all, (log) => this.received.get(log)?.bytes ?? log.text.byteLength),
      lines: this.limits.lines - this.logs.lineCount,
    };
  }

  /** Changes when a failure of a new pattern has come, or one at a log's open end has got longer. */
  private get patterns(): string {
    const failures = this.logs.all.flatMap(({ scanner }) => [...(scanner?.scan.unmatched.values() ?? [])]);
    return `${failures.length} ${sumOf(failures, ({ text }) => text.length)}`;
  }

  private async seekSimilar(): Promise<void> {
    if (this.isSeeking) return;
    this.isSeeking = true;
    while (this.patterns !== this.soughtPatterns) {
      this.soughtPatterns = this.patterns;
      // The scheduler's own search reports a failure.
      await this.logs.findSimilar().catch(() => this.scheduler.wake());
      const { revision } = this.logs;
      await new Promise((resolve) => setTimeout(resolve, SIMILAR_REST_MS));
      if (this.logs.revision === revision) this.publish();
    }
    this.isSeeking = false;
  }
}
