import type { LogSet } from '../findings/log-set.ts';
import { sumOf } from '../text/collections.ts';
import type { Phase, Scheduler } from './scheduler.ts';

const PROGRESS_MS = 250;
const REFRESH_MS = { soon: 500, seldom: 3500 };

interface LogProgress {
  id: string;
  name: string;
  bytes: number;
  lineCount: number;
  scannedLines: number;
  isCut: boolean;
}

/** What the engine tells its owner, unasked. */
export interface EngineProgress {
  /** Goes up when answers about the logs may have changed. */
  revision: number;
  phase: Phase;
  /** Of the scan, from 0 to 1. */
  share: number;
  logs: LogProgress[];
  /** How many records are searched. */
  recordCount: number;
  similarFailure: string | null;
}

/** A revision makes the page ask for everything again, which costs as much as scanning 10 MB. So a scan has few. */
export class ProgressPacer {
  private readonly logs: LogSet;
  private state = '';
  private reportedAt = 0;
  private refreshedAt = 0;
  private refreshedShare = 0;
  private refreshMs = 0;

  constructor(logs: LogSet) {
    this.logs = logs;
  }

  /** Null if it is too soon for another. `readShare` is how much of the files has been read. */
  next({ phase, similarFailure }: Scheduler, readShare: number): EngineProgress | null {
    const now = performance.now();
    const logs = this.logs.all.map(({ id, name, text, scannedLines, isCut }) => ({
      id,
      name,
      bytes: text.byteLength,
      lineCount: text.lineCount,
      scannedLines,
      isCut,
    }));
    const lineCount = sumOf(logs, (log) => log.lineCount);
    const scannedLines = sumOf(logs, (log) => log.scannedLines);

    const state = `${phase} ${scannedLines > 0}`;
    const share = (readShare * scannedLines) / Math.max(lineCount, 1);
    const isLive = this.logs.all.some(({ text }) => text.isGrowing);
    const sinceRefresh = now - this.refreshedAt;
    // At this pace the scan ends, and so brings a revision, before half of another wait is over.
    const endsSoon = !isLive && 1 - share < (share - this.refreshedShare) * (this.refreshMs / 2 / sinceRefresh);
    const isDue = state !== this.state || phase !== 'scanning' || (sinceRefresh > this.refreshMs && !endsSoon);
    if (!isDue && now - this.reportedAt < PROGRESS_MS) return null;
    if (isDue) {
      this.logs.refresh();
      this.refreshMs = state === this.state && !isLive ? REFRESH_MS.seldom : REFRESH_MS.soon;
      this.state = state;
      this.refreshedAt = now;
      this.refreshedShare = share;
    }
    this.reportedAt = now;
    return {
      revision: this.logs.revision,
      phase,
      share,
      logs,
      recordCount: this.logs.library?.recordCount ?? 0,
      similarFailure,
    };
  }
}
