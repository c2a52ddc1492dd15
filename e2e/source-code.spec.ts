import { spawnSync } from 'node:child_process';
import { readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { expect, type Page } from '@playwright/test';
import { zipSync } from 'fflate';
import { answerPickerWith, dropFolder } from '../scripts/folder-picker.ts';
import { expectAccessible } from './support/accessibility.ts';
import { writeFiles } from './support/command.ts';
import { stored } from './support/databases.ts';
import { chooseFiles, download } from './support/files.ts';
import { openShare, shareLink, test } from './support/hand-over.ts';
import { openSources, sourceCard } from './support/sources.ts';
import { chooseLogs, openTriage, pane, paste } from './support/triage.ts';

const COMMIT = 'c0ffee'.padEnd(40, '1');
const SECRET_SAUCE = 'applyHouseDiscount';
const LEDGER = `package ledger

func Settle(id string) error {
\t${SECRET_SAUCE}(id)
\treturn fmt.Errorf("settling basket %q with the ledger: %w", id, err)
}
`;
const SHOP = {
  'shop/ledger/settle.go': LEDGER,
  'shop/ledger/settle_test.go': 'package ledger\nvar e = errors.New("only in a test")\n',
  'shop/jobs/mail.py': 'def send(to):\n    raise Bounced(f"Mailbox {to} refuses newsletters")\n',
  'shop/jobs/broken.py': 'def send(:\n  raise ))\n',
  'shop/.git/HEAD': `${COMMIT}\n`,
  'shop/.git/config': '[remote "origin"]\n\turl = git@github.com:acme/shop.git\n',
};
const LINE = '2026-03-04T02:53:30Z ERROR settling basket "b-17" with the ledger: tally is off';
const STEP = 'Ask the accounts team to reopen the day';

const folder = (name: string): string => test.info().outputPath(name);

async function openSourcesToPick(page: Page, path: string): Promise<void> {
  await openTriage(page);
  await answerPickerWith(page, path);
  await page.getByRole('link', { name: 'Sources' }).click();
  await expect(sourceCard(page, 'Starter')).toContainText('Ready');
}

test.beforeEach(() => writeFiles(SHOP));

test('a line opens the code that printed it, which is shared only when asked', async ({ page, colleague }) => {
  await openTriage(page);
  await dropFolder(page, folder('shop'));
  const card = sourceCard(page, 'acme/shop');
  await expect(card).toContainText('2 records · commit c0ffee1');
  await card.getByText('1 file skipped').click();
  await expect(card).toContainText('jobs/broken.py does not parse, from line 1.');
  await expect.poll(async () => (await stored(page, 'datasets', 'faultline-catalogue')).length).toBe(2);

  await page.goto('./');
  await expect(page.getByLabel('Paste or type a log')).toBeVisible();
  await paste(page, LINE);
  const record = pane(page, 'Record');
  await expect(record.locator('[aria-current=location]')).toContainText('return fmt.Errorf("settling basket');
  await expect(record.getByRole('link', { name: 'ledger/settle.go:5' })).toHaveAttribute(
    'href',
    `https://github.com/acme/shop/blob/${COMMIT}/ledger/settle.go#L5`,
  );
  await record.getByRole('button', { name: 'Add your own step' }).click();
  await page.keyboard.type(STEP);
  await record.getByRole('button', { name: 'Save' }).click();
  await expect(record.getByRole('checkbox', { name: STEP })).toBeVisible();
  await expectAccessible(page);

  await page.getByRole('link', { name: 'Sources' }).click();
  const moved = zipSync({ 'shop-main/ledger/settle.go': Buffer.from(`// Settles.\n\n${LEDGER}`) });
  await chooseFiles(page, 'From an archive', { 'shop-main.zip': moved });
  await expect(page.getByText('Read acme/shop again: 1 record from 1 file (8 lines).')).toBeVisible();
  await page.getByRole('link', { name: 'Triage' }).click();
  await expect(record).toContainText('ledger/settle.go:7');
  await expect(record.getByRole('checkbox', { name: STEP })).toBeVisible();

  const theirs = pane(colleague, 'Record');
  const expectShared = async (hasCode: boolean): Promise<void> => {
    await expect(theirs).toContainText('ledger/settle.go:7');
    await expect(theirs.getByText(SECRET_SAUCE)).toHaveCount(hasCode ? 1 : 0);
  };
  await colleague.goto(await shareLink(page));
  await expectShared(false);
  const dialog = await openShare(page, 'Incident file');
  for (const hasCode of [false, true]) {
    await dialog.getByLabel('Include the source code of 1 record').setChecked(hasCode);
    const { name, bytes } = await download(page, 'Download the file');
    await colleague.getByRole('button', { name: 'New incident' }).click();
    await chooseLogs(colleague, { [name]: bytes });
    await expectShared(hasCode);
  }
});

test('a message that the starter explains has its advice and the code', async ({ page }) => {
  const code = 'package a\nvar e = fmt.Errorf("could not delete server group %q: %v", id, err)\n';
  await openSources(page);
  await chooseFiles(page, 'Read an archive', { 'fork-1.2.0.zip': zipSync({ 'groups.go': Buffer.from(code) }) });
  await expect(sourceCard(page, 'local/fork')).toContainText('1 record');
  await page.getByRole('link', { name: 'Triage' }).click();
  await paste(page, 'ERROR could not delete server group "3f1c": it has members');
  const record = pane(page, 'Record');
  await expect(record.locator('[aria-current=location]')).toContainText('var e = fmt.Errorf');
  await expect(record).toContainText('local/fork has this message too');
  await expect(record.getByRole('checkbox').first()).toBeVisible();
});

test('reading shows progress and can be cancelled, and what holds no code is refused', async ({ page }) => {
  await openSourcesToPick(page, folder('shop'));
  await chooseFiles(page, 'Read an archive', { 'notes.zip': zipSync({ 'README.md': Buffer.from('# Notes') }) });
  await expect(page.getByRole('alert')).toContainText('notes.zip has no code in Go, Python');

  // A grammar that doesn't come holds the reading where it is.
  await page.context().route('**/python-*.js', () => {});
  await page.getByText('Read a source folder').click();
  await expect(page.getByRole('progressbar', { name: 'Reading shop' })).toBeVisible();
  await expect(page.getByText('0 of 3 files')).toBeVisible();
  await page.getByRole('button', { name: 'Cancel' }).click();
  await expect(page.getByRole('progressbar')).toBeHidden();
  await expect(page.getByRole('list', { name: 'Sources' }).getByRole('listitem')).toHaveCount(1);
});

test('a picked folder is read without what git ignores, vendored code and links, and can be read again', async ({
  page,
}) => {
  const thrown = (message: string): string => `throw new Error('${message}');\n`;
  writeFiles({
    'shop/.gitignore': 'scratch/\n',
    'shop/scratch/try.js': thrown('only in a scratch file'),
    'shop/web/node_modules/pad/index.js': thrown('only in a dependency'),
  });
  symlinkSync(folder('shop'), folder('shop/jobs/loop'));
  await openSourcesToPick(page, folder('shop'));
  await page.getByText('Read a source folder').click();
  const card = sourceCard(page, 'acme/shop');
  await expect(card).toContainText('2 records · commit c0ffee1');

  writeFiles({ 'shop/web/till.js': thrown('the till refuses coins today') });
  await card.getByText('Read again').click();
  await expect(card).toContainText('3 records');
});

test('a picker that is closed says nothing, and one that is blocked says what to do', async ({ page }) => {
  await openSources(page);
  await page.evaluate(() => {
    const refusals = [new DOMException('Closed.', 'AbortError'), new DOMException('Not in a frame.', 'SecurityError')];
    window.showDirectoryPicker = () => Promise.reject(refusals.shift());
  });
  await page.getByText('Read a source folder').click();
  await page.getByLabel('Read a source folder').press('Enter');
  await expect(page.getByText('Drop it on this page instead.')).toHaveText([/Not in a frame/]);
});

test('a browser with no picker reads a folder through a file input', async ({ page }) => {
  await page.addInitScript('window.showDirectoryPicker = undefined');
  await openSources(page);
  const [chooser] = await Promise.all([
    page.waitForEvent('filechooser'),
    page.getByText('Read a source folder').click(),
  ]);
  await chooser.setFiles(folder('shop'));
  await expect(sourceCard(page, 'acme/shop')).toContainText('2 records · commit c0ffee1');
});

test('faultline extract prints records, and writes a dataset that diagnose reads', () => {
  const faultline = (args: string, input = '') =>
    spawnSync(process.execPath, [resolve('bin/faultline.js'), ...args.split(' ')], {
      cwd: folder(''),
      input,
      encoding: 'utf8',
      env: { XDG_CACHE_HOME: folder('cache') },
    });
  const printed = faultline('extract shop --repo acme/store');
  expect(JSON.parse(printed.stdout)).toMatchObject([
    { repo: 'acme/store', filePath: 'jobs/mail.py', lineNumber: 2, errorClass: 'Bounced', solutions: [] },
    { filePath: 'ledger/settle.go', lineNumber: 5, sourceCode: LEDGER.trimEnd() },
  ]);
  expect(printed.stderr).toContain('Found 2 records from 2 files (8 lines); 1 file skipped.');

  expect(faultline('extract shop/ledger --out data --no-code').status).toBe(0);
  expect(faultline('extract shop/jobs --repo acme/jobs --out data').status).toBe(0);
  expect(JSON.parse(readFileSync(folder('data/repos/acme/shop.json'), 'utf8'))).toMatchObject([
    { filePath: 'settle.go', sourceCode: null, githubUrl: expect.stringContaining(`${COMMIT}/ledger/settle.go#L5`) },
  ]);
  const { leads } = JSON.parse(faultline('diagnose --json --dataset data', LINE).stdout);
  expect(leads[0].record).toMatchObject({ repo: 'acme/shop', confidence: 'exact' });

  writeFileSync(folder('notes.txt'), 'No code');
  expect(faultline('extract notes.txt --repo a/b')).toMatchObject({ status: 2, stdout: '' });
  expect(faultline('extract shop --repo shop').stderr).toContain('--repo takes OWNER/NAME, not "shop"');
});
