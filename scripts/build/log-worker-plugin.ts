import type { Plugin, Rolldown } from 'vite';
import { importGroup } from './import-group.ts';

const ENTRY = 'log.worker.ts';
/** The roots of each chunk. The first screen needs only the engine, and any log needs the analysis too. */
const CHUNKS = {
  engine: ['src/workers/log-api.ts'],
  analysis: [
    'src/search/near-messages.ts',
    'src/findings/similar.ts',
    'src/diagnosis/diagnose.ts',
    'src/view/viewer.ts',
  ],
};
/** Chromium then compiles every function at once, and so has them all in the code that it caches for later visits. */
const COMPILE_HINT = '//# allFunctionsCalledOnLoad';

/** Makes two chunks of the log worker's code for a first log. Left alone it is nine, and a paste waits for each. */
export function logWorkerPlugin(): Plugin {
  let isLogWorker = false;
  return {
    name: 'faultline-log-worker',
    options({ input }: Rolldown.InputOptions): void {
      isLogWorker = String(input).endsWith(ENTRY);
    },
    outputOptions: (options: Rolldown.OutputOptions): Rolldown.OutputOptions | null =>
      isLogWorker
        ? {
            ...options,
            codeSplitting: { groups: Object.entries(CHUNKS).map(([name, paths]) => importGroup(name, paths)) },
            postBanner: ({ name }) => (name in CHUNKS ? COMPILE_HINT : ''),
          }
        : null,
  };
}
