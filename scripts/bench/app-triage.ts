import type { Page } from '@playwright/test';
import { compileLibrary } from '../../src/catalogue/compile-library.ts';
import type { IndexRow } from '../../src/catalogue/record.ts';
import { toIndexRow } from '../../src/catalogue/record.ts';
import { localEngines } from '../../src/cli/local-engine.ts';
import { readStarter } from '../starter/read-starter.ts';
import { takeLongestTask, withBrowser } from './browser.ts';
import { liveBytes } from './memory.ts';

export interface App {
  address: string;
  /** What a visit pastes. */
  probe: string;
  /** Of its dataset. */
  recordCount: number;
}

interface Visit {
  toFinding: number;
  toSimilar: number;
}

/** Time for the page to draw its answers, and to fetch the records of its findings. */
export const SETTLE_MS = 2000;
/** Nothing matches it, so the analysis ends only once near matches have been sought. */
const UNKNOWN_FAILURE = 'ERROR the zibzab of quuxle wobbled badly';

/** A paste whose one finding is late in the dataset's last part, and not in the starter. */
export async function probeFor(rows: IndexRow[]): Promise<string> {
  const newEngine = localEngines(
    compileLibrary([{ kind: 'starter', name: 'Starter', rows: readStarter().map(toIndexRow) }]),
  );
  for (const { msg } of rows.toReversed().filter(({ msg }) => /^(?:[a-z]{2,} ){6,}[a-z]+$/i.test(msg))) {
    const probe = `ERROR ${msg}\n${UNKNOWN_FAILURE}\n`;
    const engine = newEngine();
    await engine.read([{ id: 'probe', name: 'probe', data: new Blob([probe]) }]);
    await engine.settled();
    if (engine.report('probe/probe').findings.length === 0) return probe;
  }
  throw new Error('The dataset has no message of seven plain words to look for.');
}

/** The time of the app's first mark of a name after `after`, once at least `records` are loaded. */
async function markTime(page: Page, name: string, after: number = 0, records: number = 0): Promise<number> {
  const found = await page.waitForFunction(
    ([mark, since, fewest]) =>
      (performance.getEntriesByName(`faultline:${mark}`) as PerformanceMark[]).find(
        ({ startTime, detail }) => startTime > since && (detail?.recordCount ?? 0) >= fewest,
      )?.startTime,
    [name, after, records] as const,
    { polling: 100 },
  );
  return Number(await found.jsonValue());
}

/** When the page had a worker's answer to a question that it asked after `after`. */
async function answerTime(page: Page, question: string, after: number): Promise<number> {
  const found = await page.waitForFunction(
    ([asked, since]) => bench.calls.find(({ method, start }) => method === asked && start >= since)?.end,
    [question, after] as const,
    { polling: 100 },
  );
  return Number(await found.jsonValue());
}

/** Opens the app and pastes at once. Both times count from the start of navigation. */
export async function visit(page: Page, { address, probe, recordCount }: App): Promise<Visit> {
  await page.goto(address, { waitUntil: 'commit' });
  await page.waitForFunction(
    (text) => {
      if (!document.querySelector('textarea')) return false;
      const clipboardData = new DataTransfer();
      clipboardData.setData('text/plain', text);
      document.body.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true, cancelable: true }));
      return true;
    },
    probe,
    { polling: 10 },
  );
  const toFinding = await markTime(page, 'first-finding');
  const done = await markTime(page, 'analysis-done', 0, recordCount);
  return { toFinding, toSimilar: await answerTime(page, 'overview', done) };
}

/** A visit that lasts until the app, its compiled engine and its dataset are stored. */
export async function firstVisit(page: Page, app: App): Promise<Visit> {
  const times = await visit(page, app);
  await page.waitForTimeout(SETTLE_MS);
  await markTime(page, 'engine-cached');
  // A read waits for the write that is under way.
  await page.evaluate(
    () =>
      new Promise((resolve) => {
        const opening = indexedDB.open('faultline-catalogue');
        opening.onsuccess = (): void => {
          opening.result.transaction('datasets').objectStore('datasets').count().onsuccess = (): void => resolve(null);
          opening.result.close();
        };
      }),
  );
  return times;
}

/** `scan` ends with the last line. `whole` adds the near matches, and ends when the page has findings and diagnosis. */
export async function analyse(page: Page, log: string): Promise<{ scan: number; whole: number }> {
  const before = await page.evaluate(() => performance.now());
  await page.getByLabel('Open logs').setInputFiles(log);
  const start = await markTime(page, 'log-received', before);
  const scanned = await markTime(page, 'scan-done', start);
  const done = await markTime(page, 'analysis-done', start);
  const answered = Math.max(await answerTime(page, 'overview', done), await answerTime(page, 'diagnosis', done));
  return { scan: scanned - start, whole: answered - start };
}

/** In a newly started browser. `memory` is what the log adds. */
export function analyseOnLaterVisit(
  profile: string,
  app: App,
  log: string,
): Promise<{ scan: number; whole: number; task: number; memory: number }> {
  return withBrowser(profile, async (page) => {
    await visit(page, app);
    await page.waitForTimeout(SETTLE_MS + 1000);
    const loaded = await liveBytes(page);
    await takeLongestTask(page);
    const times = await analyse(page, log);
    await page.waitForTimeout(SETTLE_MS);
    return { ...times, task: await takeLongestTask(page), memory: (await liveBytes(page)) - loaded };
  });
}
