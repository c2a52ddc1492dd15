import { appendFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { test, writeFiles } from './support/command.ts';
import { pane } from './support/triage.ts';

const lines = (name: string, first: number, end: number): string =>
  Array.from({ length: end - first }, (_, i) => {
    const time = new Date(Date.UTC(2025, 4, 6, 10, 0, first + i)).toISOString();
    return `${time} INFO served ${name} ${first + i}.\n`;
  }).join('');

test('the view follows the end until the user scrolls, keeps its place, and finds new lines', async ({
  page,
  faultline,
}, info) => {
  writeFiles({ 'a.log': lines('tea', 0, 100), 'b.log': lines('cake', 0, 20) });
  await page.goto(await faultline(['--follow', 'a.log', 'b.log']).link());
  const log = pane(page, 'Log');
  const follow = log.getByRole('button', { name: 'Follow the end' });
  await expect(log.getByText('served tea 99.')).toBeInViewport();
  await page.getByLabel('Find in logs').fill('cake');
  await expect(log.getByRole('status').filter({ hasText: 'lines' })).toHaveText('20 lines');
  appendFileSync(info.outputPath('a.log'), lines('tea', 100, 200));
  await expect(log.getByText('served tea 199.')).toBeInViewport();

  await log.getByRole('group', { name: 'Lines' }).evaluate((list) => list.scrollTo(0, 170 * 20));
  await expect(follow).toHaveAttribute('aria-pressed', 'false');
  await expect(log.getByText('served tea 152.')).toBeInViewport();
  // These are merged in above the reader, and below.
  appendFileSync(info.outputPath('b.log'), lines('cake', 20, 140) + lines('cake', 300, 301));
  await expect(log.getByRole('status').filter({ hasText: 'lines' })).toHaveText('141 lines');
  await expect(log.getByText('served tea 152.')).toBeInViewport();

  await follow.click();
  await expect(log.locator('[data-line="140"][data-log$="b.log"]')).toBeInViewport();
});

test('a scroll is not undone by a redraw in the same moment', async ({ page, faultline }) => {
  writeFiles({ 'a.log': lines('tea', 0, 200) });
  await page.goto(await faultline(['--follow', 'a.log']).link());
  const log = pane(page, 'Log');
  await expect(log.getByText('served tea 199.')).toBeInViewport();
  const redraws = await log.getByRole('button', { name: 'Use a regex' }).elementHandle();
  await log.getByRole('group', { name: 'Lines' }).evaluate((list, button) => {
    list.scrollTo(0, 50 * 20);
    button.click();
  }, redraws);
  await expect(log.getByRole('button', { name: 'Follow the end' })).toHaveAttribute('aria-pressed', 'false');
  await expect(log.getByText('served tea 52.')).toBeInViewport();
});
