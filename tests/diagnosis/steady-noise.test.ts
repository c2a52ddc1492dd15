import { expect, test } from 'vitest';
import { BROKEN_AT } from './bakery.ts';
import { HOUR, unevenly, verdictOf } from './long-logs.ts';

test('a chance cluster of an error that has always come is no outage', async () => {
  const chores = unevenly(20_000, -2 * HOUR, 300_000, 'store', () => 'INFO compacted the journal');
  const text = 'ERROR the loaf has no name';
  const always = Array.from({ length: 40 }, (_, n) => -2 * HOUR + n * 180_000 + ((n * n * 7919) % 150_000));
  const cluster = [10, 95, 170, 220, 330].map((second) => -HOUR + second * 1000);
  const errors = [...always, ...cluster].map((at) => ({ time: BROKEN_AT + at, service: 'store', text }));
  expect(await verdictOf(chores, errors)).toBe('quiet');
});

test('a route that has always failed has not recovered when other traffic grows', async () => {
  const failing = unevenly(30_000, -480_000, 240_000, 'proxy', () => 'INFO GET /old-prices -> 500');
  const calm = unevenly(1500, -480_000, 0, 'proxy', () => 'INFO GET /loaves -> 200');
  const busy = unevenly(200, 0, 240_000, 'proxy', () => 'INFO GET /loaves -> 200');
  expect(await verdictOf(failing, calm, busy)).toBe('quiet');
});
