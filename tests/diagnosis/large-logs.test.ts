import { afterEach, expect, test, vi } from 'vitest';
import { LogText } from '../../src/log/log-text.ts';
import { incidentOf, starterEngine } from '../support/engine.ts';

const engines = starterEngine();
const stamp = (n) => new Date(Date.UTC(2026, 0, 5, 10, 0, 0, n * 700)).toJSON();
const trace = (frames) =>
  Array.from({ length: frames }, (_, n) => `\n\tat mill.Sail.turn(Sail.java:${n + 7})`).join('');
const logOf = (entries, print) => `${Array.from({ length: entries }, (_, n) => print(n)).join('\n')}\n`;
const diagnose = async (log) => (await incidentOf(engines, { log })).diagnosis();
const numbersIn = (text) => text.match(/\d[\d,]*/g).map((number) => Number(number.replaceAll(',', '')));

afterEach(() => vi.restoreAllMocks());

test.each([400, 4000, 20_000])('errors with long traces are the same share of %i entries', async (entries) => {
  const failures = ['the sail is torn', 'the stone is cracked', 'the hopper is jammed'];
  const { verdict, summary } = await diagnose(
    logOf(entries, (n) =>
      n % 4 === 0
        ? `${stamp(n)} ERROR grinding failed\nmill.SailException: ${failures[n % 3]}${trace(30)}`
        : `${stamp(n)} INFO ground sack ${n}`,
    ),
  );
  expect([verdict, summary]).toEqual(['failing', expect.stringContaining('entries are errors')]);
  const [errors, all] = numbersIn(summary);
  expect(errors).toBe(entries / 4);
  expect(Math.abs(all / entries - 1)).toBeLessThan(0.15);
});

test.each([1, 3, 12, 150])(
  'a calm log with entries of %i lines is said to have about as many as it has',
  async (lines) => {
    const entries = Math.ceil(40_000 / lines);
    const { summary } = await diagnose(
      logOf(entries, (n) => `${stamp(n)} INFO sacks:${'\n    rye 7'.repeat(lines - 1)}`),
    );
    expect(Math.abs(numbersIn(summary)[0] / entries - 1)).toBeLessThan(0.15);
  },
);

test.each([
  ['without times', (n) => `Error: the sail of mill "north" is torn after ${n} turns, and ${'more '.repeat(30)}`],
  ['with a long trace', (n) => `${stamp(n)} ERROR the sail is torn after ${n} turns${trace(150)}`],
])('the diagnosis of a failure that repeats %s reads no more of a longer log', async (_, print) => {
  const linesRead = async (lines) => {
    const engine = await incidentOf(engines, { log: logOf(Math.ceil(lines / print(0).split('\n').length), print) });
    const decode = vi.spyOn(LogText.prototype, 'line');
    const { leads } = await engine.diagnosis();
    const count = decode.mock.calls.length;
    decode.mockRestore();
    expect(leads[0].headline).toContain('is torn');
    return count;
  };
  expect(await linesRead(4000)).toBeLessThan(3 * 4000);
  expect(await linesRead(150_000)).toBeLessThan(50_000);
});
