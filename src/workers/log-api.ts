import { expose, type ProxyMarked, proxy } from 'comlink';
import type { Drafter } from '../authoring/drafter.ts';
import { Library } from '../catalogue/library.ts';
import { type Segment, type SegmentHandle, SegmentShelf } from '../catalogue/segment.ts';
import { createEngine } from '../engine/engine.ts';
import type { LiveIntake } from '../engine/live-intake.ts';
import { loadDiagnosis } from '../engine/load-diagnosis.ts';
import type { EngineProgress } from '../engine/progress.ts';
import type { NearLookup } from '../findings/near-queries.ts';
import type { Packer } from '../share/packer.ts';
import type { Filterer } from '../view/filters/filterer.ts';
import type { FindQuery } from '../view/find-in-text.ts';
import type { Viewer } from '../view/viewer.ts';
import { LogFinder } from './log-finder.ts';
import { startScanHelper } from './scan-helper.ts';

const WARM_UP_AFTER_MS = 1000;

let page: { onProgress: (progress: EngineProgress) => void } | null = null;
let near: NearLookup = async () => [];
let latestHandles: SegmentHandle[] = [];
let warmingUp = new AbortController();

const handlesOf = new WeakMap<Library, SegmentHandle[]>();
const shelf = new SegmentShelf();
const finder = new LogFinder();
const { logs, addLog, setCatalogue, warmUp, ...engine } = createEngine({
  now: Date.now,
  nearMessages: (patterns) => near(patterns),
  onProgress: (progress) => page?.onProgress(progress),
  finder,
  threads: { cores: navigator.hardwareConcurrency, start: (library) => startScanHelper(handlesOf.get(library) ?? []) },
});

/** The first screen has no need of the search, so it loads on first use. */
function nearSearchOver(segments: Segment[]): NearLookup {
  let search: NearLookup | undefined;
  return async (patterns) => {
    search ??= (await import('../search/near-messages.ts')).createNearSearch(segments);
    return search(patterns);
  };
}

const api = {
  ...engine,
  connect(onProgress: (progress: EngineProgress) => void): void {
    page = { onProgress };
  },
  async setSegments(handles: SegmentHandle[]): Promise<void> {
    latestHandles = handles;
    const segments = await shelf.open(handles);
    if (latestHandles !== handles) return;
    near = nearSearchOver(segments);
    const library = new Library(segments);
    handlesOf.set(library, handles);
    setCatalogue(library);
  },
  /** Otherwise a first log would wait for each of these in turn. */
  async loadAnalysis(): Promise<void> {
    await Promise.all([import('../search/near-messages.ts'), loadDiagnosis(), import('../view/viewer.ts')]);
  },
  warmUpSoon(): void {
    warmingUp.abort();
    warmingUp = new AbortController();
    setTimeout(warmUp, WARM_UP_AFTER_MS, warmingUp.signal);
  },
  endWarmUp: (): void => warmingUp.abort(),
  packer: async (): Promise<Packer & ProxyMarked> => proxy(await engine.packer()),
  drafter: async (): Promise<Drafter & ProxyMarked> => proxy(await engine.drafter()),
  filterer: async (): Promise<Filterer & ProxyMarked> => proxy(await engine.filterer()),
  live: async (): Promise<LiveIntake & ProxyMarked> => proxy(await engine.live()),
  viewer: async (): Promise<Viewer & ProxyMarked> => proxy(await engine.viewer()),
  find: (serial: number, query: FindQuery): Promise<void> => finder.find(serial, query, logs()),
  cancelFind: (): void => finder.cancel(),
};

export type LogApi = typeof api;

// A fault in the scan has no caller to reject to. Thrown, it reaches the page as a crash, and the page offers a restart.
addEventListener('unhandledrejection', ({ reason }) => reportError(reason));

expose(api);
