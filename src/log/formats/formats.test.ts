import { describe, expect, test } from 'vitest';
import { PREFIXES } from '../../../tests/matching/wrappers.ts';
import { engineOf, triage } from '../../../tests/support/engine.ts';
import { FORMATS } from '../format-table.ts';

const modules = Object.entries(import.meta.glob(['./*.ts', '!./*.test.ts'], { eager: true }));
const engines = engineOf();

async function firstEntryOf(text) {
  const { log } = await triage(engines, text, { now: () => Date.UTC(2026, 5, 1) });
  const entry = log.entryAt(0);
  const { level, service, message, error, request } = entry;
  const written = ({ ranges }) => ranges.map(({ line, start, end }) => log.text.line(line).slice(start, end)).join('');
  return {
    read: {
      time: new Date(entry.time).toJSON(),
      level,
      service,
      message: message.text,
      error: error?.text ?? null,
      request,
    },
    written: written(error ?? message),
    lines: entry.lines,
  };
}

describe.each(modules)('%s', (_, { SAMPLES, ...exported }) => {
  test('is in the table, and has samples', () => {
    for (const format of Object.values(exported)) expect(FORMATS).toContain(format);
    expect(SAMPLES.length).toBeGreaterThan(0);
  });

  test.each(SAMPLES)('reads $text', async ({ text, ...expected }) => {
    const { read, written } = await firstEntryOf(text);
    expect(read).toMatchObject(expected);
    // Its words map back to the line as written.
    expect(written).toContain((read.error ?? read.message).match(/\w+/)[0]);
  });

  test.each(SAMPLES)(
    'reads it the same with Windows line ends and from Compose: $text',
    async ({ text, service, ...expected }) => {
      expect((await firstEntryOf(`${text.replaceAll('\n', '\r\n')}\r\n`)).read).toMatchObject(expected);
      expect((await firstEntryOf(PREFIXES.compose(text))).read).toMatchObject(expected);
    },
  );
});

const requestSamples = modules.flatMap(([, { SAMPLES }]) => SAMPLES.filter(({ request }) => request?.status === 502));

test.each(requestSamples)('counts each route and status of many lines like $text', async ({ text }) => {
  const lines = Array.from({ length: 120 }, (_, n) =>
    text.replace('/kilns', n % 2 ? `/kilns/${n}` : '/glazes').replaceAll('502', n % 3 ? '200' : '503'),
  );
  const { unexplained } = await triage(engines, `${lines.join('\n')}\n`);
  const rows = unexplained.filter(({ outOf }) => outOf).map((it) => `${it.pattern}: ${it.lines.length} of ${it.outOf}`);
  expect(rows.sort()).toEqual(['GET /glazes answers 503: 20 of 60', 'GET /kilns/* answers 503: 20 of 60']);
});

const answerSamples = modules.flatMap(([, { SAMPLES }]) => SAMPLES.filter(({ request }) => request?.path === ''));

test.each(answerSamples)('counts each status of many answers like $text', async ({ text, request }) => {
  const idOf = (n) => (n * 2_654_435_761).toString(36).replace(/\d/g, 'Q');
  const lines = Array.from({ length: 120 }, (_, n) =>
    text.replace('GBd1k2Xq9w', idOf(n)).replace(request.status, n % 3 ? '200' : '502'),
  );
  const { unexplained } = await triage(engines, `${lines.join('\n')}\n`);
  const rows = unexplained.filter(({ outOf }) => outOf).map((it) => `${it.pattern}: ${it.lines.length} of ${it.outOf}`);
  expect(rows).toEqual(['The application answers 502: 40 of 120']);
});
