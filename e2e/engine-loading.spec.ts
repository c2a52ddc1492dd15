import { expect, type Page, type Route, test } from '@playwright/test';
import { expectKopsFinding, KOPS_LOG } from './support/kops.ts';
import { openTriage, paste } from './support/triage.ts';

/** Gives the request for the engine, which is still unanswered. */
async function pasteAheadOfEngine(page: Page): Promise<Route> {
  let held: Route;
  await page.context().route('**/engine-*.js', (route) => {
    if (held) return route.continue();
    held = route;
  });
  await openTriage(page);
  await paste(page, KOPS_LOG);
  await expect(page.getByText('Opening…')).toBeVisible();
  await expect.poll(() => held).toBeDefined();
  return held;
}

test('a log that is pasted while the engine still loads is analysed', async ({ page }) => {
  await (await pasteAheadOfEngine(page)).continue();
  await expectKopsFinding(page);
});

test('an engine that fails to load is reported, and a restart reads the paste', async ({ page }) => {
  await (await pasteAheadOfEngine(page)).abort();
  await expect(page.getByRole('alert')).toContainText('The log reader stopped: its script could not be loaded.');
  await page.getByRole('button', { name: 'Restart it' }).click();
  await expectKopsFinding(page);
});
