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
    [
      'it ends with a page that was not found',
      {
        shop: [
          ...served(0, 600),
          `${stampAt(600)} FATAL ActionController::RoutingError (No route matches [GET] "/pies")`,
        ],
      },
    ],
    ['it ends with a stray error', { shop: [...served(0, 600), `${stampAt(600)} ERROR could not send the receipt`] }],
    [
      'it ends with an error that it outlived before',
      { shop: [...served(0, 200), ...PANIC, ...served(200, 400), ...PANIC] },
    ],
  ])('is quiet if %s', async (_, logs) => {
    expect((await diagnose(logs)).verdict).toBe('quiet');
  });
});

const worked = (from, count) => Array.from({ length: count }, (_, n) => `${stampAt(from + n)} INFO baked tray ${n}`);
const UNHANDLED = ['Unhandled exception. System.InvalidOperationException: the tray is gone', '   at Oven.Bake()'];

describe('a worker beside requests that succeed', () => {
  test.each([
    ['closed channel', PANIC],
    ['tray is gone', UNHANDLED],
  ])('is failing if its work ends with a crash: %s', async (cause, crash) => {
    const { summary, leads } = await diagnose({ shop: served(0, 900), oven: [...worked(0, 600), ...crash] });
    expect(summary).toBe('The work of oven ends with a new error.');
    expect(leads[0].headline).toContain(cause);
  });

  test('is failing if it crashes soon after a restart', async () => {
    const oven = [...worked(0, 590), `${stampAt(590)} INFO shutting down`, ...worked(592, 3), ...PANIC];
    expect((await diagnose({ shop: served(0, 900), oven })).verdict).toBe('failing');
  });

  test('is failing if its last word is a new warning', async () => {
    const oven = [...worked(0, 600), `${stampAt(600)} WARN the broker has cancelled the consumer`];
    const { summary, leads } = await diagnose({ shop: served(0, 900), oven });
    expect(summary).toBe('The work of oven ends with a new warning.');
    expect(leads[0].headline).toContain('cancelled');
  });

  test.each([
    ['it works again', { oven: [...worked(0, 600), ...PANIC, ...worked(610, 5)] }],
    ['its replica works on', { 'oven-1': [...worked(0, 600), ...PANIC], 'oven-2': worked(0, 900) }],
    ['it was told to stop', { oven: [...worked(0, 600), `${stampAt(600)} INFO shutting down`, ...UNHANDLED] }],
    ['its last warning is of a shutdown', { oven: [...worked(0, 600), `${stampAt(600)} WARN got SIGTERM, exiting`] }],
    ['its next chore is not yet due', { oven: [...worked(0, 880).filter((_, n) => n % 60 === 0), ...PANIC] }],
    ['its log just ends', { oven: worked(0, 600) }],
  ])('is quiet if %s', async (_, logs) => {
    expect((await diagnose({ shop: served(0, 900), ...logs })).verdict).toBe('quiet');
  });
});

test.each([
  [
    'the oven stopped',
    ['Traceback (most recent call last):', '  File "a.py", line 4', 'RuntimeError: the oven stopped'],
  ],
  ['tray is gone', UNHANDLED],
  ['tray is null', ['java.lang.IllegalStateException: the tray is null', '\tat bakery.Oven.bake(Oven.java:4)']],
])('a crash is not lost in the line of JSON above it: %s', async (cause, crash) => {
  const request = { level: 'info', msg: 'request completed', method: 'GET', path: '/loaves', status: 200 };
  const shop = Array.from({ length: 600 }, (_, n) => JSON.stringify({ time: stampAt(n), ...request }));
  const { verdict, leads } = await diagnose({ shop: [...shop, ...crash] });
  expect([verdict, leads[0].headline]).toEqual(['failing', expect.stringContaining(cause)]);
});

describe('a server that crashes and starts again', () => {
  const restarted = (second) => [...PANIC, `${stampAt(second + 3)} INFO listening on :8080`, ...served(second + 4, 56)];

  test('is failing from the third time', async () => {
    const { summary, leads } = await diagnose({ shop: [...served(0, 600), ...[600, 660, 720].flatMap(restarted)] });
    expect([summary, leads[0].headline]).toEqual([
      'shop keeps starting again after an error.',
      'send on closed channel',
    ]);
  });

  test('is failing from the second time if the fault is critical, in whatever words', async () => {
    const crashes = ['Reached heap limit', 'Ineffective mark-compacts near heap limit'].flatMap((words, n) => [
      `FATAL ERROR: ${words} Allocation failed - JavaScript heap out of memory`,
      `${stampAt(600 + 150 * n)} PM2 log: App [shop:0] online`,
      ...served(601 + 150 * n, 149),
    ]);
    const { verdict, leads } = await diagnose({ shop: [...served(0, 600), ...crashes] });
    expect([verdict, leads[0].headline]).toEqual(['failing', expect.stringContaining('heap')]);
  });

  test('is failing if the same crash then ends its log', async () => {
    const crash = ['Error: read ECONNRESET', '    at TCP.onStreamRead (node:internal/stream_base_commons:217:20)'];
    const shop = [
      ...served(0, 200),
      ...crash,
      `${stampAt(200)} INFO listening on :8080`,
      ...served(201, 400),
      ...crash,
    ];
    const { verdict, leads } = await diagnose({ shop });
    expect([verdict, leads[0].headline]).toEqual(['failing', 'read ECONNRESET']);
  });

  test('is quiet once it has long stayed up', async () => {
    const shop = [...served(0, 600), ...[600, 660, 720].flatMap(restarted), ...served(780, 900)];
    expect((await diagnose({ shop })).verdict).toBe('quiet');
  });
});

test('a long log with no times says that it is those which it lacks', async () => {
  const untimed = served(0, 200).map((line) => line.replace(/^\S+ /, ''));
  const { summary } = await diagnose({ shop: [...untimed, 'ERROR could not send the receipt', ...untimed] });
  expect(summary).toBe('The logs have no times, so nothing shows whether the failures are new.');
});
