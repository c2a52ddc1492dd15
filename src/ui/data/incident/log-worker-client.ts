import { proxy, type Remote } from 'comlink';
import { atom } from 'nanostores';
import type { SegmentHandle } from '../../../catalogue/segment.ts';
import type { CatalogueState } from '../../../catalogue/sources/catalogue-state.ts';
import type { EngineProgress } from '../../../engine/progress.ts';
import type { Redaction } from '../../../share/redaction/redaction.ts';
import type { LogApi } from '../../../workers/log-api.ts';
import { WorkerClient, WorkerCrash } from '../../../workers/worker-client.ts';
import { markEngineCached, markProgress } from './timing-marks.ts';

const SMALL_BYTES = 4 << 20;
const LONG_SCAN_MS = 1000;
const SIMILAR_PATIENCE_MS = 2000;
const NOT_STARTED: EngineProgress = {
  revision: 0,
  phase: 'waiting',
  share: 0,
  logs: [],
  recordCount: 0,
  similarFailure: null,
};

const startLogWorker = (): Worker =>
  new Worker(new URL('../../../workers/log.worker.ts', import.meta.url), { type: 'module' });

/** Chromium caches compiled code only as it runs the service worker's copy. This spares the next visit that compiling. */
export async function cacheCompiledEngine(): Promise<void> {
  await new WorkerClient<LogApi>('spare log reader', startLogWorker).callAndEnd((api) => api.loadAnalysis());
  markEngineCached();
}

/** The log worker, and how far it has got. */
export class LogWorkerClient extends WorkerClient<LogApi> {
  /** Changes several times a second during a scan. */
  readonly progress = atom<EngineProgress>(NOT_STARTED);
  /** The same, but changing only with its `revision`, which here also rises over restarts of the worker. */
  readonly settledProgress = atom<EngineProgress>(NOT_STARTED);
  /** False while the worker's time is better spent on finding errors: what can wait, such as the histogram, does. */
  readonly isScanned = atom(false);

  /** Numbers the searches of the logs, whose results the worker and the query cache keep under their number. */
  findCount = 0;
  /** Asks the part of the worker that makes reports, links and files. */
  readonly askPacker = this.part((api) => api.packer());
  /** Asks the part of the worker that proposes and previews templates. */
  readonly askDrafter = this.part((api) => api.drafter());
  /** Asks the part of the worker that gives the log pane its rows. */
  readonly askViewer = this.part((api) => api.viewer());
  /** Asks the part of the worker that filters the log pane. */
  readonly askFilterer = this.part((api) => api.filterer());
  /** Asks the part of the worker that takes the lines of live logs. */
  readonly askLive = this.part((api) => api.live());

  private scannedTimer: ReturnType<typeof setTimeout> | undefined;
  private segments: SegmentHandle[] | null = null;
  private isCold = false;
  private isLogExpected = false;
  private phaseBeganAt = 0;
  /** There is a revision that `settledProgress` lacks. */
  private hasNews = false;

  constructor(private readonly catalogue: CatalogueState) {
    super('log reader', startLogWorker);
  }

  /** Whether reading was cancelled or is not over, so that what is handed over now is partial. */
  get isUnfinished(): boolean {
    const { phase } = this.settledProgress.get();
    return phase !== 'done' && phase !== 'similar';
  }

  /** Starts the worker ahead of the first paste, and keeps it supplied with the catalogue. */
  start(): void {
    this.connect();
    this.catalogue.listen(({ segments, isLoading }) => {
      // With no records at all, a scan still finds the unexplained failures.
      if (segments !== this.segments && (segments.length > 0 || !isLoading)) {
        this.segments = segments;
        this.sendSegments();
      }
      this.warmUpOnce();
    });
  }

  /** For calls that need no answer. A crash is shown from `state`. */
  tell(send: (api: Remote<LogApi>) => Promise<unknown>): void {
    this.call(send).catch((error: unknown) => {
      if (!(error instanceof WorkerCrash)) this.fail(String(error));
    });
  }

  /** Loads the analysis, which the first screen can do without, and rehearses it once the records are there. */
  async expectLog(): Promise<void> {
    this.isLogExpected = true;
    this.warmUpOnce();
    await this.call((api) => api.loadAnalysis());
  }

  /** For work that someone is waiting for, and that needs the cores. */
  endWarmUp(): void {
    this.tell((api) => api.endWarmUp());
  }

  /** Await it before asking for anything redacted: the search of a large log then leaves the worker free to answer. */
  async searchForSecrets({ secrets }: Redaction): Promise<void> {
    if (secrets) await this.askPacker((packer) => packer.searchForSecrets());
  }

  /** Gives a worker with no logs. It is also the surest way to free a gigabyte. */
  override restart(): void {
    super.restart();
    this.publish(NOT_STARTED);
    this.connect();
  }

  private connect(): void {
    const { generation } = this.state.get();
    const follow = (next: EngineProgress): void => {
      if (this.state.get().generation === generation) this.publish(next);
    };
    this.tell((api) => api.connect(proxy(follow)));
    this.sendSegments();
    this.warmUpOnce();
  }

  /** Gives the way to ask a part of the worker that is loaded on first use, and again after a restart. */
  private part<Part>(
    load: (api: Remote<LogApi>) => Promise<Part>,
  ): <Answer>(ask: (part: Part) => Promise<Answer>) => Promise<Answer> {
    let known: { generation: number; part: Part } | undefined;
    return (ask) =>
      this.call(async (api) => {
        const { generation } = this.state.get();
        if (known?.generation !== generation) known = { generation, part: await load(api) };
        return ask(known.part);
      });
  }

  private sendSegments(): void {
    const { segments } = this;
    if (segments) this.tell((api) => api.setSegments(segments));
    this.isCold = true;
  }

  /** Not while records are loading, whose compiling needs the cores. */
  private warmUpOnce(): void {
    if (!this.isCold || !this.isLogExpected || this.catalogue.get().isLoading) return;
    this.isCold = false;
    this.tell((api) => api.warmUpSoon());
  }

  private publish(next: EngineProgress): void {
    const previous = this.progress.get();
    markProgress(previous, next);
    this.progress.set(next);
    this.hasNews ||= next.revision !== previous.revision;
    const endsLongScan = next.phase === 'similar' && previous.phase === 'scanning' && this.phaseMs > LONG_SCAN_MS;
    if (next.phase !== previous.phase) this.followPhase(next);
    // The screen has had its findings, and would be drawn once more as soon as the similar ones come.
    if (!endsLongScan) this.settle();
  }

  private get phaseMs(): number {
    return performance.now() - this.phaseBeganAt;
  }

  private settle(): void {
    if (!this.hasNews) return;
    this.hasNews = false;
    this.settledProgress.set({ ...this.progress.get(), revision: this.settledProgress.get().revision + 1 });
  }

  /** Large logs wait a while for the similar matches, which would change every answer, but not for ever. */
  private followPhase({ phase, logs }: EngineProgress): void {
    const isSmall = logs.reduce((sum, log) => sum + log.bytes, 0) < SMALL_BYTES;
    const isOver = phase === 'done' || phase === 'stopped';
    const stopWaiting = (): void => {
      this.settle();
      this.isScanned.set(true);
    };
    this.phaseBeganAt = performance.now();
    clearTimeout(this.scannedTimer);
    this.isScanned.set(isOver || (isSmall && phase === 'similar'));
    if (phase === 'similar') this.scannedTimer = setTimeout(stopWaiting, SIMILAR_PATIENCE_MS);
  }
}
