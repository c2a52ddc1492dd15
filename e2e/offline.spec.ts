import { gzipSync } from 'node:zlib';
import { expect, type Page } from '@playwright/test';
import { expectAccessible } from './support/accessibility.ts';
import { untilLogsStored } from './support/databases.ts';
import { expectKopsFinding, KOPS_LOG } from './support/kops.ts';
import { type StaticHost, test } from './support/static-host.ts';
import { chooseLogs } from './support/triage.ts';

test.use({ serviceWorkers: 'allow' });

const reload = { name: 'Reload to update' };

async function openAndKeep(page: Page, host: StaticHost): Promise<void> {
  await page.goto(host.address());
  await expect
    .poll(() => page.evaluate(() => navigator.serviceWorker.controller?.state), { timeout: 60_000 })
    .toBe('activated');
}

/** A later build, in which the Sources screen's file has another name. */
function release(host: StaticHost): void {
  for (const [path, bytes] of [...host.files].filter(([path]) => /\.(?:js|html|css)$/.test(path))) {
    const renamed = (text: string) => text.replaceAll('sources-screen-', 'sources-screen-next-');
    const text = renamed(bytes.toString()).replace('<html', '<html data-next').replace('{"version":"', '$&next');
    host.files.delete(path);
    host.files.set(renamed(path), Buffer.from(text));
  }
}

test('it opens and triages with the network down', async ({ host, page, context }) => {
  await openAndKeep(page, host);
  await page.close();
  host.stop();
  await context.setOffline(true);

  const later = await context.newPage();
  await later.goto(`${host.address()}?from=pager#/`);
  await chooseLogs(later, { 'app.log.gz': gzipSync(KOPS_LOG) });
  await expectKopsFinding(later);
  await later.getByRole('link', { name: 'Sources' }).click();
  await expect(later.getByLabel('Dataset address')).toBeVisible();
  await expect(later.getByRole('alert')).toHaveCount(0);
});

test('the copies of its scripts keep their addresses, which caching their compiled code needs', async ({
  host,
  page,
}) => {
  await openAndKeep(page, host);
  const script = host.address() + [...host.files.keys()].find((path) => path.startsWith('assets/engine-'));
  expect(await page.evaluate(async (address) => (await caches.match(address)).url, script)).toBe(script);
});

test("the first visit runs the service worker's copy of the engine in a spare worker, and ends it", async ({
  host,
  page,
}) => {
  const ended: string[] = [];
  page.on('worker', (worker) => worker.on('close', () => ended.push(worker.url())));
  const fromCopy = page.waitForResponse((it) => it.url().includes('/assets/engine-') && it.fromServiceWorker());
  await openAndKeep(page, host);
  await fromCopy;
  await expect.poll(() => ended.filter((address) => address.includes('log.worker'))).toHaveLength(1);

  await chooseLogs(page, { 'app.log': KOPS_LOG });
  await expectKopsFinding(page);
});

test('the browser offers to install it', async ({ host, playwright, launchOptions }, testInfo) => {
  // Chromium installs nothing in the private profiles that tests otherwise get.
  const profile = await playwright.chromium.launchPersistentContext(testInfo.outputPath('profile'), launchOptions);
  const page = await profile.newPage();
  await page.goto(host.address());
  const session = await profile.newCDPSession(page);
  expect((await session.send('Page.getAppManifest')).url).toBe(`${host.address()}manifest.webmanifest`);
  expect((await session.send('Page.getInstallabilityErrors')).installabilityErrors).toEqual([]);
  await profile.close();
});

test("a new version waits for the user's say, in each tab", async ({ host, page, context }) => {
  test.slow();
  await openAndKeep(page, host);
  await chooseLogs(page, { 'app.log': KOPS_LOG });
  await expectKopsFinding(page);
  await untilLogsStored(page, 1);
  await page.evaluate(() => Object.assign(window, { isSameVisit: true }));

  release(host);
  const other = await context.newPage();
  await other.goto(host.address());
  await expect(other.getByRole('button', reload)).toBeVisible({ timeout: 60_000 });
  await expect(other.locator('html')).not.toHaveAttribute('data-next');
  await expectAccessible(other);
  await other.waitForLoadState('networkidle');
  await other.getByRole('button', reload).click();
  // A reload that meets the old worker just as Chromium stops it can be held for half a minute.
  await expect(other.locator('html')).toHaveAttribute('data-next', { timeout: 80_000 });

  await page.getByRole('link', { name: 'Sources' }).click();
  await expect(page.getByLabel('Dataset address')).toBeVisible();
  expect(await page.evaluate(() => window.isSameVisit)).toBe(true);
  await page.getByRole('link', { name: 'Triage' }).click();
  await page.getByRole('button', reload).click();
  await expect(page.locator('html')).toHaveAttribute('data-next');
  await expectKopsFinding(page);
});

test('the new version comes at once, even while the browser holds on to the old one', async ({
  host,
  page,
  context,
}) => {
  await openAndKeep(page, host);
  // No browser replaces a service worker that has a request open.
  host.stalls.set('assets/slow.js', false);
  await page.evaluate(() => void fetch('assets/slow.js'));
  await expect.poll(() => host.stalls.get('assets/slow.js')).toBe(true);

  release(host);
  const other = await context.newPage();
  await other.goto(host.address());
  await other.getByRole('button', reload).click({ timeout: 60_000 });
  await expect(other.locator('html')).toHaveAttribute('data-next');
  await other.getByRole('link', { name: 'Sources' }).click();
  await expect(other.getByLabel('Dataset address')).toBeVisible();

  await other.waitForFunction(() => performance.getEntriesByName('update-checked').length > 0);
  await expect(other.getByRole('button', reload)).toHaveCount(0);
});
