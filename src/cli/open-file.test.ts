import { appendFileSync, mkdtempSync, renameSync, rmSync, truncateSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { zipSync } from 'fflate';
import { afterEach, beforeEach, describe, expect, it } from 'vitest';
import { openLogs } from '../input/open-logs.ts';
import { openFile } from './open-file.ts';

const logOf = (lines) => Array.from({ length: lines }, (_, line) => `INFO line ${line} is calm\n`).join('');
const [SMALL, LARGE] = [logOf(100), logOf(100_000)];

let [folder, path] = ['', ''];
beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), 'faultline-open-'));
  path = join(folder, 'app.log');
});
afterEach(() => rmSync(folder, { recursive: true }));

async function textsAfter(change) {
  const { data, close } = await openFile(path);
  change();
  const texts = [];
  try {
    for await (const { chunks } of openLogs(data, 'app.log')) {
      const parts = [];
      for await (const chunk of chunks) parts.push(chunk);
      texts.push(Buffer.concat(parts).toString());
    }
  } finally {
    await close();
  }
  return texts;
}

describe.each([
  ['a small log', SMALL],
  ['a large log', LARGE],
])('%s', (_, log) => {
  it('is read up to where it ended when it was opened', async () => {
    writeFileSync(path, log);
    expect(await textsAfter(() => appendFileSync(path, 'ERROR too late\n'))).toEqual([log]);
  });

  it('is read whole although a new file has taken its name', async () => {
    writeFileSync(path, log);
    const rotate = () => {
      renameSync(path, `${path}.1`);
      writeFileSync(path, 'INFO reopened\n');
    };
    expect(await textsAfter(rotate)).toEqual([log]);
  });

  it('is read from a zip and a gzip', async () => {
    writeFileSync(path, zipSync({ 'a.log': Buffer.from(log), 'b.log': Buffer.from(SMALL) }, { level: 0 }));
    expect(await textsAfter(() => {})).toEqual([log, SMALL]);
    writeFileSync(path, gzipSync(log, { level: 0 }));
    expect(await textsAfter(() => {})).toEqual([log]);
  });
});

it.each([
  ['plain', (text) => text],
  ['gzip', (text) => gzipSync(text, { level: 0 })],
  ['zip', (text) => zipSync({ 'a.log': Buffer.from(text) }, { level: 0 })],
])('refuses a large %s log that shrinks, rather than pass a part for the whole', async (_, pack) => {
  writeFileSync(path, pack(LARGE));
  await expect(textsAfter(() => truncateSync(path, 500_000))).rejects.toThrow('It shrank while it was read');
});
