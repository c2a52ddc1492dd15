import { once } from 'node:events';
import { availableParallelism } from 'node:os';
import { Worker } from 'node:worker_threads';
import type { Library } from '../catalogue/library.ts';
import type { HelperThreads } from '../engine/scan-helpers.ts';
import type { Helper } from '../scan/split/helper-pool.ts';
import type { Journal, Stretch } from '../scan/split/journal.ts';

/** The build puts it beside every other module of the command. */
const BUILT_ENTRY = 'scan-thread.js';

/** A dataset's segments are in shared memory, so a thread needs no copy of them. */
function start({ segments }: Library): Helper {
  const thread = new Worker(new URL(BUILT_ENTRY, import.meta.url), {
    workerData: segments.map(({ buffer, source }) => ({ buffer, source })),
  });
  return {
    ready: once(thread, 'message'),
    async match(stretch: Stretch): Promise<Journal> {
      thread.postMessage(stretch, [stretch.bytes.buffer]);
      return (await once(thread, 'message'))[0];
    },
    end: () => void thread.terminate(),
  };
}

export const helperThreads = (): HelperThreads => ({ cores: availableParallelism(), start });
