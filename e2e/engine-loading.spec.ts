import { expect, test } from '@playwright/test';
import { expectKopsFinding, KOPS_LOG } from './support/kops.ts';
import { openTriage, paste } from './support/triage.ts';

const ENGINE = '**/engine-*.js';

test('a log that is pasted while the engine still loads is analysed', async ({ page, context }) => {
  const requested = new Promise((resolve) => void context.route(ENGINE, resolve, { times: 1 }));
  await openTriage(page);
  const held = await requested;
  await paste(page, KOPS_LOG);
  await expect(page.getByText('Opening…')).toBeVisible();
  await held.continue();
  await expectKopsFinding(page);
});

test('an engine that fails to load is reported, and a restart reads the paste', async ({ page, context }) => {
  await context.route(ENGINE, (route) => route.abort());
  await openTriage(page);
  await paste(page, KOPS_LOG);
  await expect(page.getByRole('alert')).toContainText('The log reader stopped: its script could not be loaded.');
  await context.unroute(ENGINE);
  await page.getByRole('button', { name: 'Restart it' }).click();
  await expectKopsFinding(page);
});
