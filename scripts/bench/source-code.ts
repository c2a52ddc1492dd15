import type { Page } from '@playwright/test';
import { counted, formatCount } from '../../src/text/amounts.ts';
import { answerPickerWith } from '../folder-picker.ts';
import { takeLongestTask, withBrowser } from './browser.ts';
import { writeSource } from './made-up-source.ts';
import type { Setup } from './setup.ts';
import { serve } from './sites.ts';
import { formatted, longestTask, type Result, verdict } from './table.ts';

const LINE_COUNT = 1_000_000;
const TARGET_MS = 60_000;

async function timeOf(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** Reads the folder until there is progress, cancels, and then reads it to its end. */
async function measureReading(page: Page, lines: number, errors: number): Promise<Result[]> {
  const choose = (): Promise<void> => page.getByText('Read a source folder').click();
  const untilProgress = await timeOf(async () => {
    await choose();
    await page.getByText(/^[1-9][\d,]* of [\d,]+ files/).waitFor();
  });
  const cancelling = await timeOf(async () => {
    await page.getByRole('button', { name: 'Cancel' }).dispatchEvent('click');
    await page.getByRole('progressbar').waitFor({ state: 'detached' });
  });
  await takeLongestTask(page);
  const outcome = page
    .getByText(/^Added local\//)
    .or(page.getByRole('alert'))
    .first();
  const reading = await timeOf(async () => {
    await choose();
    await outcome.waitFor();
  });
  const summary = (await outcome.textContent()) ?? '';
  if (!summary.includes(counted(errors, 'record')) || !summary.includes(`(${counted(lines, 'line')}).`)) {
    throw new Error(`The source has ${errors} errors in ${lines} lines, but the app says: ${summary}`);
  }
  return [
    [
      `Source code: read ${formatCount(lines)} lines, and store ${counted(errors, 'record')}`,
      formatted(reading, 'ms'),
      verdict('60 s', reading <= TARGET_MS),
    ],
    ['Source code: first progress', formatted(untilProgress, 'ms')],
    ['Source code: cancel', formatted(cancelling, 'ms')],
    longestTask('reading source code', [await takeLongestTask(page)]),
  ];
}

/** One run, since it is long: a made-up folder is chosen on the Sources screen of a new profile. */
export async function measureSourceCode(setup: Setup): Promise<Result[]> {
  const folder = setup.pathOf('source-code');
  const { lines, errors } = writeSource(folder, LINE_COUNT);
  const address = await serve('dist');
  return withBrowser(setup.newProfile(), async (page) => {
    await page.goto(address);
    await answerPickerWith(page, folder);
    await page.getByRole('link', { name: 'Sources' }).click();
    await page.getByText('Ready', { exact: true }).waitFor();
    return measureReading(page, lines, errors);
  });
}
