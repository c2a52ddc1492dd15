import { describe, expect, test } from 'vitest';
import { incidentOf } from '../support/engine.ts';
import { engines } from './long-logs.ts';

const stampAt = (second) => new Date(Date.UTC(2026, 0, 5, 10, 0, second)).toJSON();
const served = (from, count) =>
  Array.from({ length: count }, (_, n) => `${stampAt(from + n)} INFO GET /loaves/${n} 200 ${3 + (n % 20)}ms`);
const diagnose = async (logs) => (await incidentOf(engines, logs)).diagnosis();

const PANIC = [
  'panic: send on closed channel',
  '',
  'goroutine 41 [running]:',
  'main.bake(...)',
  '\t/app/oven.go:44 +0x1d',
];

describe('a log of requests that succeed', () => {
  test.each([
    ['closed channel', PANIC],
    ['ECONNRESET', ['Error: read ECONNRESET', '    at TCP.onStreamRead (node:internal/stream_base_commons:217:20)']],
    [
      'oven stopped',
      ['Traceback (most recent call last):', '  File "a.py", line 4, in bake', 'RuntimeError: oven stopped'],
    ],
    ['code 137', ['oven-1 exited with code 137']],
    ['lost the lease', [`${stampAt(600)} FATAL lost the lease on the oven`]],
    ['Permission denied', [`${stampAt(600)} ERROR cannot open the oven: Permission denied`]],
  ])('is failing if it ends with a crash: %s', async (cause, crash) => {
    const { verdict, leads } = await diagnose({ shop: [...served(0, 600), ...crash] });
    expect([verdict, leads[0].headline]).toEqual(['failing', expect.stringContaining(cause)]);
  });

  test.each([
    ['a request succeeds after the crash', { shop: [...served(0, 600), ...PANIC, ...served(605, 20)] }],
    ['another replica serves on', { shop1: [...served(0, 600), ...PANIC], shop2: served(0, 620) }],
    ['it ends with a stray error', { shop: [...served(0, 600), `${stampAt(600)} ERROR could not send the receipt`] }],
    ['it ends with an error that came before', { shop: [...served(0, 200), ...PANIC, ...served(200, 400), ...PANIC] }],
  ])('is quiet if %s', async (_, logs) => {
    expect((await diagnose(logs)).verdict).toBe('quiet');
  });
});
