import { expect, type Page } from '@playwright/test';
import { TWO_ZONES } from '../tests/support/two-zones.ts';
import { expectAccessible } from './support/accessibility.ts';
import { stored, untilLogsStored } from './support/databases.ts';
import { download } from './support/files.ts';
import { plant } from './support/first-release.ts';
import { openShare, shareLink, test } from './support/hand-over.ts';
import { libraryLogs, MEMBER } from './support/library-outage.ts';
import { chooseLogs, findingRows, openTriage, pane } from './support/triage.ts';

const selectedRow = (page: Page) => findingRows(page).and(page.locator('[aria-selected="true"]'));
const currentLine = (page: Page) => pane(page, 'Log').locator('[data-line]:has([aria-current])');

async function openOutage(page: Page): Promise<void> {
  await openTriage(page);
  await chooseLogs(page, libraryLogs());
  await expect(selectedRow(page)).toContainText(/"base\/16384\/2619": No space left.*postgres.*likely cause.*×47/);
}

test('eight rows are in view at 1440 by 900', async ({ page }) => {
  const faults = ['kiln is cold', 'a tray fell', 'no flour left', 'door jammed shut', 'yeast has died'];
  const others = ['mixer lost its belt', 'scale reads nonsense', 'van went missing', 'till refuses coins'];
  await openTriage(page);
  await chooseLogs(page, { 'bakery.log': [...faults, ...others].map((text) => `ERROR ${text}`).join('\n') });
  await expect(pane(page, 'Diagnosis')).toContainText('Likely cause');
  for (const row of [0, 7]) await expect(findingRows(page).nth(row)).toBeInViewport({ ratio: 1 });
});

test('an outage opens on its cause, with the evidence a click away and the background folded', async ({ page }) => {
  await openOutage(page);
  const [diagnosis, record] = [pane(page, 'Diagnosis'), pane(page, 'Record')];
  await expect(diagnosis).toContainText(/Likely cause.*No space left.*postgres.*began 09:02:00.*recovered 09:03:09/);
  await expect(record.getByRole('checkbox').first()).toBeInViewport();
  await expect(currentLine(page)).toContainText(/09:02:00.*No space left/);
  for (const name of ['Onset at 09:02:00', 'Recovery at 09:03:09', 'loans deploy at 09:01:52'])
    await expect(page.getByRole('img', { name })).toBeVisible();

  await diagnosis.getByRole('button', { name: /started to answer 500/ }).click();
  await expect(currentLine(page)).toContainText(/09:02:00.*POST \/loans.* 500/);
  await diagnosis.getByRole('button', { name: 'loans deploy' }).click();
  await expect(currentLine(page)).toContainText('Deploying release');
  await expect(selectedRow(page)).toContainText('No space left');

  const route = findingRows(page, 'POST /loans answers 500 · 24 of 80');
  await expect(route.getByRole('img', { name: 'effect' })).toBeVisible();
  await route.click();
  await expect(record).toContainText('answered with an error');
  await expect(record.getByRole('button', { name: 'Make a record' })).toHaveCount(0);
  await findingRows(page, 'library.LedgerClosed').click();
  await expect(selectedRow(page)).toContainText('ledger.py:88');
  await expect(record.getByRole('button', { name: 'Make a record' })).toBeVisible();

  await expect(findingRows(page, 'password authentication')).toHaveCount(0);
  await pane(page, 'Findings').getByRole('button', { name: '5 in the background' }).click();
  await expect(findingRows(page).nth(7)).toBeInViewport({ ratio: 1 });
  await expect(findingRows(page).first()).toBeInViewport({ ratio: 1 });
  await expectAccessible(page);

  await page.getByRole('button', { name: 'postgres.log read as UTC+09:00' }).click();
  await page.getByRole('button', { name: 'Undo: read as UTC' }).click();
  await expect(findingRows(page, 'No space left')).toContainText('18:02:00');
  await page.getByLabel('Time zone of postgres.log').selectOption('UTC+09:00');
  await expect(findingRows(page, 'No space left')).toContainText('09:02:00');
});

test('a marked cause is saved, and goes with the offsets into a file and a link', async ({ page, freshProfile }) => {
  await openOutage(page);
  await page.getByRole('button', { name: 'postgres.log read as' }).click();
  await page.getByLabel('Time zone of postgres.log').selectOption('UTC+09:00');
  await page.keyboard.press('Escape');
  await findingRows(page, 'LedgerClosed').click();
  await page.getByRole('button', { name: 'Mark as the cause' }).click();
  const marked = /Marked cause.*LedgerClosed/;
  await expect(pane(page, 'Diagnosis')).toContainText(marked);
  await untilLogsStored(page, 3);
  await expect.poll(async () => (await stored(page, 'incidents'))[0].markedCause).toBeTruthy();
  await page.reload();
  await expect(findingRows(page).first()).toContainText(/LedgerClosed.*likely cause/);

  // The link's lines are another log's, so only the sender's diagnosis can name the cause.
  await findingRows(page, 'No space left').click();
  await expect(currentLine(page)).toContainText('No space left');
  const link = await shareLink(page);
  expect(link.length).toBeLessThanOrEqual(2000);
  const reader = await freshProfile({ viewport: { width: 390, height: 844 } });
  await reader.goto(link);
  await expect(pane(reader, 'Diagnosis')).toContainText(/loan for \[email-1\].*LedgerClosed.*began 09:02:00.*sender’s/);
  await expect(reader.locator('body')).not.toContainText(MEMBER);
  await expect(selectedRow(reader)).toContainText(/No space left.*09:02:00/);
  await expectAccessible(reader);

  await openShare(page, 'Incident file');
  const file = await download(page, 'Download the file');
  await chooseLogs(reader, { 'outage.faultline.gz': file.bytes });
  await expect(pane(reader, 'Diagnosis').getByRole('button', { name: 'Remove the mark' })).toBeVisible();
  await expect(pane(reader, 'Diagnosis')).toContainText(marked);
  await reader.getByRole('button', { name: /^UTC/ }).click();
  await expect(reader.getByText('is set to UTC+09:00')).toBeVisible();
  await reader.keyboard.press('Escape');

  await findingRows(reader, 'Deploying release').click();
  await reader.getByRole('button', { name: 'Mark as the cause' }).click();
  await expect(pane(reader, 'Diagnosis')).toContainText(/Marked cause.*Deploying release/);
  await expect(pane(reader, 'Record')).toContainText('No record covers this line');
  await expect(currentLine(reader)).toContainText('Deploying release');
  await reader.getByRole('button', { name: 'Remove the mark' }).click();
  await expect(pane(reader, 'Diagnosis')).toContainText(/Likely cause.*No space left/);
});

test('a healthy run is called quiet and opens on nothing, but not once a log is missing', async ({ page }) => {
  await openTriage(page);
  await chooseLogs(page, libraryLogs({ isHealthy: true }));
  await expect(pane(page, 'Diagnosis')).toContainText(/Quiet.*5 in the background/);
  await expect(findingRows(page)).toHaveCount(5);
  await expect(selectedRow(page)).toHaveCount(0);

  await untilLogsStored(page, 3);
  const [{ id }] = await stored(page, 'files');
  await page.evaluate(async (fileId) => {
    const opening = indexedDB.open('faultline-incidents');
    await new Promise((resolve) => opening.addEventListener('success', resolve));
    const deleting = opening.result.transaction('files', 'readwrite');
    deleting.objectStore('files').delete(fileId);
    await new Promise((resolve) => deleting.addEventListener('complete', resolve));
  }, id as string);
  await page.reload();
  await expect(pane(page, 'Diagnosis')).toContainText('The text of 1 log is missing.');
  await expect(pane(page, 'Diagnosis')).not.toContainText('Quiet');
});

test('a failed disk beside work that goes on is opened, and is no all-clear here or in a link', async ({
  page,
  colleague,
}) => {
  const tone = (reader: Page) => pane(reader, 'Diagnosis').getByText('Quiet', { exact: true });
  const kernel = '2025-06-03T09:02:30Z md/raid1:md0: Disk failure on sdb1, disabling device.\n';
  await openTriage(page);
  await chooseLogs(page, { ...libraryLogs({ isHealthy: true }), 'kernel.log': kernel });
  await expect(selectedRow(page)).toContainText('Disk failure on sdb1');
  await expect(currentLine(page)).toContainText('Disk failure on sdb1');
  await expect(pane(page, 'Record')).toContainText('/proc/mdstat');
  await expect(tone(page)).toHaveAttribute('data-tone', 'warning');
  await expectAccessible(page);

  await colleague.goto(await shareLink(page));
  await expect(tone(colleague)).toHaveAttribute('data-tone', 'warning');
});

test('marks and mutes of the first release stay on lines whose pattern has changed since', async ({ page }) => {
  // That release masked statuses and exit codes, so these were two patterns. They are three now.
  const [syncKey, printerKey] = ['fd51cd8e1bbb0496', 'c797d373b6673567'];
  const data = [
    'kiosk sync failed with status 503',
    'kiosk sync failed with status 502',
    'label printer failed with exit code 137',
  ]
    .map((message) => `ERROR ${message}\n`)
    .join('');
  const savedAt = Date.now();
  const filters = { repo: [], severity: [], tag: [], strategy: [] };
  const incident = {
    ...{ version: 1, id: 'i1', name: 'Kiosks', headline: null, createdAt: savedAt, updatedAt: savedAt },
    ...{ ticks: [], notes: [], view: { selectedKey: syncKey, logId: null, range: null, filters } },
    logs: [{ id: 'f1/kiosk.log', fileId: 'f1', name: 'kiosk.log', isBaseline: false }],
    decisions: [{ key: syncKey, status: 'investigating', recordId: null }],
  };
  await plant(page, {
    version: 1,
    incidents: [incident],
    files: [{ id: 'f1', name: 'kiosk.log', data, incidentId: 'i1', savedAt }],
    muted: [{ key: printerKey, message: 'label printer failed with exit code <*>' }],
  });
  await page.goto('./');
  await page
    .getByRole('button', { name: /^Kiosks/ })
    .first()
    .click();
  await expect(findingRows(page)).toHaveText([/investigating/, /investigating/]);

  await findingRows(page, '503').click();
  await page.getByRole('button', { name: 'Investigating' }).click();
  await expect(findingRows(page, '503')).not.toContainText('investigating');
  await expect(findingRows(page, '502')).toContainText('investigating');
  await page.getByRole('button', { name: '1 muted' }).click();
  await page.getByRole('button', { name: 'Unmute' }).click();
  await page.keyboard.press('Escape');
  await expect(findingRows(page, 'label printer')).toBeVisible();
  await expect(page.getByRole('region', { name: 'Kept from earlier' })).toHaveCount(0);
});

test('where one service of a log is shifted, that service is named', async ({ page }) => {
  await openTriage(page);
  await chooseLogs(page, { 'compose.log': TWO_ZONES.join('\n') });
  await page.getByRole('button', { name: 'db-1 read as UTC+09:00' }).click();
  await expect(page.getByText('UTC is assumed, except to line a service up: db-1 read as UTC+09:00.')).toBeVisible();
});
