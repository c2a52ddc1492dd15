import type { Drafter } from '../authoring/drafter.ts';
import type { Library } from '../catalogue/library.ts';
import type { Diagnosis, DiagnosisScope } from '../diagnosis/diagnosis.ts';
import type { UserWork } from '../findings/finding.ts';
import { LogSet } from '../findings/log-set.ts';
import type { NearLookup } from '../findings/near-queries.ts';
import type { ScannedLog } from '../findings/scanned-log.ts';
import type { Packer } from '../share/packer.ts';
import { type Report, toReport } from '../share/report/report.ts';
import { recentAnswers } from '../text/recent.ts';
import type { Filterer } from '../view/filters/filterer.ts';
import type { KeptLines } from '../view/filters/kept-lines.ts';
import type { Finder } from '../view/matches.ts';
import type { Viewer } from '../view/viewer.ts';
import { type ByteSource, type FileToRead, Intake, type ReadResult } from './intake.ts';
import type { LiveIntake } from './live-intake.ts';
import { loadDiagnosis } from './load-diagnosis.ts';
import { type EngineProgress, ProgressPacer } from './progress.ts';
import { type Questions, questionsAbout, valueCounters } from './questions.ts';
import type { HelperThreads } from './scan-helpers.ts';
import { Scheduler } from './scheduler.ts';

const REHEARSED_LINES_PER_STEP = 64;

export interface EngineOptions {
  /** Without one, logs are held until `setCatalogue` is called. */
  catalogue?: Library;
  /** The time from which the year of a date without one is guessed. */
  now: () => number;
  nearMessages: NearLookup;
  onProgress?: (progress: EngineProgress) => void;
  finder?: Finder;
  /** Without them, a large log is scanned on this thread alone. */
  threads?: HelperThreads;
  /** With fewer than usual, a scan gives way to other work sooner. */
  linesPerStep?: number;
}

/** One incident: give it logs, and ask it about them. It can be asked at any time, and answers for what it has read. */
export interface Engine extends Questions {
  setCatalogue(catalogue: Library): void;
  setUserWork(work: UserWork): void;
  /** Reads the logs in files, however those are packed or encoded. */
  read(files: FileToRead[]): Promise<ReadResult[]>;
  /** Reads one log from a stream of UTF-8. */
  addLog(id: string, name: string, chunks: ByteSource): Promise<void>;
  remove(logIds: string[]): void;
  /** Stops reading and scanning, and keeps what has been found. */
  stop(): void;
  /** Resolves once all that was given is analysed, near matches included. */
  settled(): Promise<void>;
  /** Has the runtime compile the engine before a log comes. It gives way as soon as one does, or on `signal`. */
  warmUp(signal: AbortSignal): Promise<void>;
  diagnosis(scope?: DiagnosisScope): Promise<Diagnosis>;
  logs(): ScannedLog[];
  report(logId: string): Report;
  /** These parts are large and rarely needed, so they load on first use. */
  packer(): Promise<Packer>;
  drafter(): Promise<Drafter>;
  live(): Promise<LiveIntake>;
  filterer(): Promise<Filterer>;
  viewer(): Promise<Viewer>;
}

export function createEngine(options: EngineOptions): Engine {
  const { catalogue, now, nearMessages, onProgress, finder, threads, linesPerStep } = options;
  const logs = new LogSet(nearMessages, now);
  const pacer = new ProgressPacer(logs);
  const publish = (): void => {
    const progress = pacer.next(scheduler, intake.readShare);
    if (progress) onProgress?.(progress);
  };
  const scheduler = new Scheduler(logs, publish, threads, linesPerStep);
  const intake = new Intake(logs, scheduler);
  const counterOf = valueCounters(logs);
  const diagnoses = recentAnswers<Diagnosis>(1);
  const diagnoser = async (): Promise<(scope: DiagnosisScope) => Diagnosis> => {
    const { diagnose } = await loadDiagnosis();
    return (scope) => diagnoses([scope, logs.revision], () => diagnose(logs, scope));
  };
  let loadedFilterer: Promise<Filterer> | undefined;
  const filterer = (): Promise<Filterer> => {
    loadedFilterer ??= import('../view/filters/filterer.ts').then(({ Filterer }) => new Filterer(logs.byId));
    return loadedFilterer;
  };
  const keptLines: KeptLines = async (filters) => (filters.length > 0 ? (await filterer()).keptLines(filters) : null);
  let viewer: Promise<Viewer> | undefined;
  let live: Promise<LiveIntake> | undefined;
  if (catalogue) scheduler.setLibrary(catalogue);

  return {
    ...questionsAbout(logs, counterOf),
    setCatalogue: (library) => scheduler.setLibrary(library),
    setUserWork(work: UserWork): void {
      if (!logs.setWork(work)) return;
      logs.refresh();
      publish();
    },
    read: (files) => Promise.all(files.map((file) => intake.readFile(file))),
    addLog: (id, name, chunks) => intake.readStream(logs.add(id, name), chunks),
    remove(logIds: string[]): void {
      for (const id of logIds) logs.byId.delete(id);
      scheduler.wake();
    },
    stop(): void {
      intake.cancel();
      scheduler.stop();
    },
    settled: () => scheduler.settled(),
    async warmUp(signal: AbortSignal): Promise<void> {
      const { library, lineCount } = logs;
      // A live log's batch is scanned at once, and so leaves the phase as it was.
      const isIdle = (): boolean =>
        !signal.aborted && logs.library === library && scheduler.phase === 'done' && logs.lineCount === lineCount;
      if (!library || !isIdle()) return;
      const { rehearse } = await import('./rehearsal.ts');
      const spare = createEngine({ catalogue: library, now, nearMessages, linesPerStep: REHEARSED_LINES_PER_STEP });
      await rehearse(spare, library, isIdle);
    },
    diagnosis: async (scope = { markedCause: null, noiseKeys: [] }) => (await diagnoser())(scope),
    logs: () => logs.aligned,
    report(logId: string): Report {
      const log = logs.byId.get(logId);
      const all = [...(log?.findings().values() ?? [])];
      return toReport(
        log?.name ?? '',
        all.filter((it) => 'record' in it),
        all.filter((it) => 'pattern' in it),
        log?.sourceLineOf.bind(log),
      );
    },
    packer: async () =>
      new (await import('../share/packer.ts')).Packer(logs.byId, await diagnoser(), () => logs.library),
    drafter: async () => new (await import('../authoring/drafter.ts')).Drafter(logs.byId),
    filterer,
    viewer(): Promise<Viewer> {
      viewer ??= import('../view/viewer.ts').then(({ Viewer }) => new Viewer(logs, { counterOf, keptLines, finder }));
      return viewer;
    },
    live(): Promise<LiveIntake> {
      live ??= import('./live-intake.ts').then(({ LiveIntake }) => new LiveIntake(logs, scheduler, publish));
      return live;
    },
  };
}
