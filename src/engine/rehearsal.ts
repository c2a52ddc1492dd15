import type { Library } from '../catalogue/library.ts';
import type { Scope } from '../findings/overview.ts';
import { PieceFinder } from '../match/find-pieces.ts';
import { nextTask } from '../text/time-slices.ts';
import type { LogView } from '../view/view-lines.ts';
import type { RowRequest } from '../view/viewer.ts';
import type { Engine } from './engine.ts';
import { practiceLog } from './practice-log.ts';

const WATCH_MS = 10;
const SCOPE: Scope = { baselineIds: [], range: null, choices: [] };
const VIEW: LogView = { logId: null, filters: [], only: null, context: 0, isFolding: true, unfolded: [] };
const LAST_ROWS: RowRequest = {
  ...{ at: 'end', before: 100, after: 1, isRaw: false, findSerial: null },
  ...{ mutedKeys: [], foldsStacks: true, toggledStacks: [], expanded: [] },
};

/** When the last object of a class is collected, V8 drops the code that it compiled for that class. */
const keptObjects = new WeakMap<Library, unknown[]>();

/**
 * Has a spare engine analyse a practice log, and asks it what the page would. A first analysis spends much of its time
 * on compiling the engine's functions and patterns, and this does that ahead of it. It ends once `isIdle` is false.
 */
export async function rehearse(spare: Engine, library: Library, isIdle: () => boolean): Promise<void> {
  const steps = [
    (): unknown => spare.read([{ id: 'practice', name: 'practice', data: new Blob([practiceLog(library)]) }]),
    (): unknown => spare.settled(),
    (): unknown => spare.overview(SCOPE),
    async (): Promise<unknown> => (await spare.viewer()).rows(SCOPE, VIEW, LAST_ROWS),
    (): unknown => spare.diagnosis(),
    (): unknown => spare.timeline([], null),
    (): unknown => spare.seen(SCOPE),
  ];
  const watch = setInterval(() => isIdle() || spare.stop(), WATCH_MS);
  try {
    for (const step of steps) {
      if (!isIdle()) break;
      await step();
      await nextTask();
    }
  } finally {
    clearInterval(watch);
    spare.stop();
  }
  keptObjects.set(library, [spare, spare.logs()[0]?.entryAt(0), new PieceFinder('two\nlines')]);
}
