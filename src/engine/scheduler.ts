import { messageOf } from '../catalogue/fault.ts';
import type { Library } from '../catalogue/library.ts';
import type { LogSet } from '../findings/log-set.ts';
import { nextTask, runSlice } from '../text/time-slices.ts';
import { type HelperThreads, ScanHelpers } from './scan-helpers.ts';

const LINES_PER_STEP = 512;

/** `waiting` is for the catalogue. After `scanning` come the `similar` matches. */
export type Phase = 'waiting' | 'scanning' | 'similar' | 'done' | 'stopped';

/** Scans the logs as their text arrives, in slices so that questions are answered meanwhile, then seeks near matches. */
export class Scheduler {
  /** Why the last look for similar wordings failed. */
  similarFailure: string | null = null;
  /** Files that are being read, and may bring more logs. */
  openFiles = 0;
  private isStopped = false;
  private isRunning = false;
  /** A catalogue that came while the work was stopped. */
  private nextLibrary: Library | null = null;
  /** Counts the calls of `wake`. Near matches are current if they were sought after the last. */
  private changes = 0;
  private similarAt = 0;
  private waiting: (() => void)[] = [];
  private readonly logs: LogSet;
  private readonly onProgress: () => void;
  private readonly helpers: ScanHelpers | undefined;
  private readonly linesPerStep: number;

  constructor(logs: LogSet, onProgress: () => void, threads?: HelperThreads, linesPerStep: number = LINES_PER_STEP) {
    this.logs = logs;
    this.onProgress = onProgress;
    this.linesPerStep = linesPerStep;
    this.helpers = threads && new ScanHelpers(logs, threads);
  }

  get phase(): Phase {
    if (this.isStopped) return 'stopped';
    if (!this.logs.library) return 'waiting';
    if (this.openFiles > 0 || this.logs.all.some((log) => !log.isScanned)) return 'scanning';
    return this.similarAt === this.changes || this.logs.byId.size === 0 ? 'done' : 'similar';
  }

  setLibrary(library: Library): void {
    this.nextLibrary = library;
    if (!this.isStopped) this.resume();
  }

  /** Keeps what has been found. */
  stop(): void {
    this.isStopped = true;
    this.report();
  }

  resume(): void {
    this.isStopped = false;
    if (this.nextLibrary) this.logs.setLibrary(this.nextLibrary);
    this.nextLibrary = null;
    this.wake();
  }

  /** Call whenever the logs have changed. */
  wake(): void {
    this.changes++;
    if (!this.isRunning) void this.run();
  }

  settled(): Promise<void> {
    return this.isSettled ? Promise.resolve() : new Promise((resolve) => this.waiting.push(resolve));
  }

  private get isSettled(): boolean {
    return this.phase === 'done' || this.phase === 'stopped';
  }

  private async run(): Promise<void> {
    this.isRunning = true;
    const step = (): boolean =>
      this.isStopped || this.logs.all.every((log) => log.scanner?.advance(this.linesPerStep) ?? true);
    while (!runSlice(step)) {
      this.report();
      await nextTask();
    }
    this.isRunning = false;
    this.report();
    if (this.phase !== 'similar') return;
    const { changes } = this;
    const failure = await this.logs.findSimilar().then(() => null, messageOf);
    if (changes !== this.changes) return;
    [this.similarAt, this.similarFailure] = [changes, failure];
    this.report();
  }

  private report(): void {
    if (this.phase === 'scanning') this.helpers?.update();
    else this.helpers?.end();
    this.onProgress();
    if (this.isSettled) for (const resolve of this.waiting.splice(0)) resolve();
  }
}
