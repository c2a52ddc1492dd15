import type { Library } from '../catalogue/library.ts';
import { LogSet } from '../findings/log-set.ts';
import type { NearLookup } from '../findings/near-queries.ts';
import { nextTask, runSlice } from '../text/time-slices.ts';
import { loadDiagnosis } from './load-diagnosis.ts';
import { practiceLog } from './practice-log.ts';
import { questionsAbout, valueCounters } from './questions.ts';

const LINES_PER_STEP = 64;

/**
 * Analyses a practice log and drops the result. A first analysis spends much of its time on compiling the engine's
 * functions and patterns, and this does that ahead of it. It ends as soon as the engine is no longer idle.
 */
export async function rehearse(library: Library, lookUp: NearLookup, isIdle: () => boolean): Promise<void> {
  const logs = new LogSet(lookUp, Date.now);
  logs.setLibrary(library);
  const log = logs.add('rehearsal', 'rehearsal');
  log.text.append(new TextEncoder().encode(practiceLog(library)));
  log.text.finish();
  const scan = async (): Promise<void> => {
    while (!runSlice(() => log.scanner?.advance(LINES_PER_STEP) ?? true) && isIdle()) await nextTask();
  };
  const steps = [
    scan,
    (): unknown => logs.findSimilar(),
    (): unknown => questionsAbout(logs, valueCounters(logs)).overview({ baselineIds: [], range: null, choices: [] }),
    async (): Promise<unknown> => (await loadDiagnosis()).diagnose(logs, { markedCause: null, noiseKeys: [] }),
  ];
  for (const step of steps) {
    if (!isIdle()) return;
    await step();
    await nextTask();
  }
}
