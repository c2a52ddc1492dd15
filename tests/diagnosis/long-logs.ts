import { expect } from 'vitest';
import { incidentOf, starterEngine } from '../support/engine.ts';
import { BROKEN_AT, textsOf } from './bakery.ts';

export const engines = starterEngine();
export const HOUR = 3_600_000;
export const diagnoseEntries = async (entries, scope?) =>
  (await incidentOf(engines, textsOf(entries.toSorted((a, b) => a.time - b.time)))).diagnosis(scope);
export const verdictOf = async (...series) => (await diagnoseEntries(series.flat())).verdict;

/** Entries at uneven moments, about `stepMs` apart. Their times count from the fault. */
export function unevenly(stepMs, fromMs, toMs, service, print) {
  const entries = [];
  for (let [at, state] = [fromMs, 7]; at < toMs; at += Math.ceil((2 * stepMs * (state % 100)) / 100)) {
    state = (state * 48_271) % 2_147_483_647;
    entries.push({ time: BROKEN_AT + at, service, text: print(at) });
  }
  return entries;
}

export function expectOutage({ verdict, onset, leads }, cause) {
  expect([verdict, leads[0].headline]).toEqual(['failing', expect.stringMatching(cause)]);
  expect(Math.abs(onset - BROKEN_AT)).toBeLessThan(10_000);
}
