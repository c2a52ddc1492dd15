import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { digestOf } from '../../src/findings/finding-key.ts';
import { at, engineOf, incidentOf, triage } from '../support/engine.ts';
import { fuzzing } from '../support/fuzzing.ts';

const engines = engineOf('Sweep aborted early', 'cannot settle the ledger batch: %w', 'quorum lease %s was revoked');
const patternsOf = async (log) => (await triage(engines, log)).patterns;
const json = (fields) => JSON.stringify({ level: 'error', time: '2026-01-05T10:00:00Z', ...fields });
const listed = (engine) => engine.overview({ baselineIds: [], range: null, choices: [] }).findings;

describe('an unexplained failure carries its innermost cause', () => {
  test.each([
    [
      'under a heading',
      [at('ERROR', 'Mill stopped'), 'a.SailException: sail is torn', '\tat a.Sail.turn(Sail.java:3)'],
      'Mill stopped: a.SailException: sail is torn',
    ],
    [
      'caused by',
      [
        'a.MillException: it stopped',
        '\tat a.M.run(M.java:1)',
        'Caused by: a.B: gear slipped',
        'Caused by: a.C: pin sheared',
      ],
      'a.MillException: it stopped: a.C: pin sheared',
    ],
    [
      'first in a Python chain',
      [
        at('ERROR', 'Mill stopped'),
        'Traceback (most recent call last):',
        '  File "a.py", line 1, in f',
        'GearError: pin sheared',
        '',
        'During handling of the above exception, another exception occurred:',
        '',
        'MillError: gave up',
      ],
      'Mill stopped: GearError: pin sheared',
    ],
    [
      'in an error field',
      json({ msg: 'Mill stopped', err: { message: 'gear slipped', cause: { message: 'pin sheared' } } }),
      'Mill stopped: pin sheared',
    ],
    [
      'in a stack field',
      json({
        msg: 'Mill stopped',
        stack_trace: 'a.B: gear slipped\n\tat a.B.c(B.java:1)\nCaused by: a.C: pin sheared',
      }),
      'Mill stopped: a.C: pin sheared',
    ],
    ['after a colon', 'level=error msg="mill stopped:" error="pin sheared"', 'mill stopped: pin sheared'],
    [
      'beside a known wrapper',
      json({ msg: 'Sweep aborted early', error: 'pin sheared' }),
      'Sweep aborted early: pin sheared',
    ],
  ])('%s', async (_, log, pattern) => {
    expect(await patternsOf(log)).toEqual([pattern]);
  });

  test('and ends the chain of its wrapper', async () => {
    const { findings, unexplained } = await triage(engines, json({ msg: 'Sweep aborted early', error: 'pin sheared' }));
    expect(unexplained).toMatchObject([{ causeOf: [findings[0].key], isInnermost: true }]);
  });

  test('unless a record explains that', async () => {
    expect(await patternsOf(json({ msg: 'Mill stopped', error: 'quorum lease a was revoked' }))).toEqual([]);
  });
});

test.each([
  ['mill answered status', [401, 502, 503]],
  ['hoist stopped with exit code', [1, 2, 137]],
  ['grinding failed, errno', [5, 13, 28]],
  ['hoist died of signal', ['SIGBUS', 'SIGSEGV', 'SIGKILL']],
  ['hoist gave up with', ['RopeError', 'PulleyError', 'HookError']],
])('masking keeps apart: %s', async (message, values) => {
  const lines = [...values, ...values].map((value) => at('ERROR', `${message} ${value} on mill 7`));
  expect((await patternsOf(lines)).sort()).toEqual(values.map((value) => `${message} ${value} on mill <*>`).sort());
});

test.each([
  [
    'a traceback',
    [
      'Traceback (most recent call last):',
      '  File "/srv/a.py", line 2, in f',
      '    turn(sail)',
      'SailError: sail is torn',
    ],
    'SailError: sail is torn',
  ],
  ['a report', ['mill has crashed', '    reason: sail is torn', '    since: dawn'], 'mill has crashed: sail is torn'],
  ['a usage text', ['mill needs a sail', '', 'Grinds corn into flour', 'Usage: mill SAIL'], 'mill needs a sail'],
])('%s with the logger’s head on every line is one row', async (_, lines, pattern) => {
  const { unexplained } = await triage(
    engines,
    [...lines, ...lines].map((line, i) => `2026-01-05 10:00:0${Math.floor(i / lines.length)} ERROR [mill] ${line}`),
  );
  expect(unexplained).toMatchObject([{ pattern, count: 2 }]);
});

test('a message that an entry repeats in its stack counts once', async () => {
  const message = 'quorum lease a was revoked';
  const line = json({ msg: message, err: { message, stack: `Error: ${message}\n    at f (/srv/a.js:1:2)` } });
  expect((await triage(engines, [line, line])).findings).toMatchObject([{ count: 2 }]);
});

test.each([
  [
    [
      'Traceback (most recent call last):',
      '  File "/srv/mill.py", line 2, in f',
      '  File "/srv/sail.py", line 9, in g',
      '  File "/v/site-packages/x.py", line 1, in h',
      'OSError: torn',
    ],
    '/srv/sail.py:9',
  ],
  [
    [
      'a.B: stopped',
      '\tat a.M.run(M.java:1)',
      'Caused by: a.C: torn',
      '\tat java.net.S.read(S.java:5)',
      '\tat a.Sail.turn(Sail.java:33)',
    ],
    'Sail.java:33',
  ],
  [['Error: torn', '    at x (/srv/node_modules/x/i.js:1:2)', '    at turn (/srv/sail.js:7:2)'], '/srv/sail.js:7'],
])('the first frame in the user’s own code of %j', async (lines, frame) => {
  expect((await triage(engines, lines)).log.entryAt(0).ownFrame).toBe(frame);
});

test('a numeric level or status is read anew for each line of one shape', async () => {
  const line = fc.record({ level: fc.constantFrom(30, 40, 50), status: fc.constantFrom(200, 500, 504) });
  await fc.assert(
    fc.asyncProperty(fc.array(line, { minLength: 1 }), async (lines) => {
      const { log, unexplained } = await triage(
        engines,
        lines.map((it) => JSON.stringify({ ...it, method: 'GET', url: '/a', msg: 'request completed' })),
      );
      expect(lines.map((_, i) => log.marks.levelOf(i))).toEqual(
        lines.map(({ level }) => ({ 30: 'info', 40: 'warning', 50: 'error' })[level]),
      );
      for (const status of [500, 504]) {
        const { count = 0 } = unexplained.find(({ pattern }) => pattern === `GET /a answers ${status}`) ?? {};
        expect(count).toBe(lines.filter((it) => it.status === status).length);
      }
    }),
    fuzzing(31, 40),
  );
});

describe('requests', () => {
  const access = (path, ...statuses) =>
    statuses.map(
      (status, i) =>
        `10.0.0.1 - - [05/Jan/2026:10:00:00 +0000] "POST ${path.replace('#', i)} HTTP/1.1" ${status} 9 "-" "error-bot"`,
    );
  const times = (count, status) => Array(count).fill(status);

  test('server errors are rows by route and status, with their share', async () => {
    const engine = await incidentOf(engines, {
      log: [...access('/mills/#/sacks?a=#', 200, 504, 504, 500), ...access('/errors', 200)],
    });
    expect(listed(engine).map(({ message, count, outOf }) => [message, count, outOf])).toEqual([
      ['POST /mills/*/sacks answers 504', 2, 4],
      ['POST /mills/*/sacks answers 500', 1, 4],
    ]);
  });

  test('a request that two tiers log counts once, and replicas add up', async () => {
    const [proxy, web] = [access('/sacks', 200, 502, 502, 502), access('/sacks', 502)];
    expect(listed(await incidentOf(engines, { 'proxy.log': proxy, 'web1.log': web, 'web2.log': web }))).toMatchObject([
      { count: 3, outOf: 4 },
    ]);
    expect(listed(await incidentOf(engines, { 'web1.log': web, 'web2.log': web }))).toMatchObject([
      { count: 2, outOf: 2 },
    ]);
  });

  test('client errors are rows only when they surge', async () => {
    const steady = access('/login', ...times(12, [200, 401, 401]).flat());
    const surging = access('/sacks', ...times(10, 200), ...times(10, 403));
    expect(await patternsOf([...steady, ...surging, ...access('/gone', ...times(20, 404))])).toEqual([
      'POST /sacks answers 403',
    ]);
  });

  const oneIn = (period, status, count) => times(count, [status, ...times(period - 1, 200)]).flat();

  test.each([
    ['a third of the answers from some time on', [...times(60, 200), ...oneIn(3, 400, 15)]],
    ['a fifth, after a stray one', [...times(40, 200), 422, ...times(60, 200), ...oneIn(5, 422, 25)]],
  ])('a client error surges as %s', async (_, statuses) => {
    expect(await patternsOf(access('/sacks', ...statuses))).toEqual([expect.stringMatching(/answers 4(00|22)$/)]);
  });

  test.each([
    ['has always come', oneIn(3, 400, 40)],
    ['came now and then before', [...oneIn(10, 400, 10), ...oneIn(3, 400, 15)]],
    ['is over', [...times(60, 200), ...oneIn(3, 400, 15), ...times(60, 200)]],
    ['has too few answers before it', [...times(10, 200), ...oneIn(3, 400, 15)]],
    ['is a page that was not found', [...times(60, 200), ...oneIn(3, 404, 15)]],
  ])('a client error among more successes is no surge if it %s', async (_, statuses) => {
    expect(await patternsOf(access('/sacks', ...statuses))).toEqual([]);
  });
});

describe('time', () => {
  const firstTimes = (engine) => engine.logs().map((log) => new Date(log.timeOf(0)).toJSON());
  const zoned = ['2026-01-05T10:00:00Z INFO a', '2026-01-05T10:02:00Z INFO b'];

  test('a log without a zone is lined up with the others, unless the user sets its offset', async () => {
    const logs = { zoned, local: '2026/01/05 19:01:00 [error] a' };
    const engine = await incidentOf(engines, logs);
    expect(firstTimes(engine)[1]).toBe('2026-01-05T10:01:00.000Z');
    expect(engine.logs()[1].zone).toEqual({ offsetMinutes: 540, origin: 'proposed' });
    expect(firstTimes(await incidentOf(engines, logs, { work: { offsets: { local: 60 } } }))[1]).toBe(
      '2026-01-05T18:01:00.000Z',
    );
  });

  test('no offset is proposed where several would fit', async () => {
    const engine = await incidentOf(engines, {
      zoned: [zoned[0], '2026-01-05T15:00:00Z INFO b'],
      local: '2026/01/05 19:20:00 [error] a',
    });
    expect(firstTimes(engine)[1]).toBe('2026-01-05T19:20:00.000Z');
  });

  test('a bare time moves no dated line', async () => {
    const { log } = await triage(engines, [
      '2026-01-05 23:00:00 INFO a',
      '00:00:03 elapsed',
      '2026-01-05 23:00:01 INFO b',
    ]);
    expect([1, 2].map((line) => new Date(log.timeOf(line)).toJSON())).toEqual([
      '2026-01-05T23:00:00.000Z',
      '2026-01-05T23:00:01.000Z',
    ]);
  });

  test('a log without dates takes the day of the others, or of the incident, and never today’s', async () => {
    const [bare, startedAt] = ['10:01:00 ERROR a', Date.UTC(2025, 2, 3, 4)];
    expect(firstTimes(await incidentOf(engines, { zoned, bare }))[1]).toBe('2026-01-05T10:01:00.000Z');
    expect(firstTimes(await incidentOf(engines, { bare }, { work: { startedAt } }))).toEqual([
      '2025-03-03T10:01:00.000Z',
    ]);
  });
});

describe('a mark that the first release saved stays on its lines', () => {
  const formerKeysOf = async (log, pattern) => {
    const key = digestOf(`p:${pattern}`);
    return listed(await incidentOf(engines, { log }, { work: { savedKeys: [key] } })).map(({ formerKeys }) =>
      formerKeys.includes(key),
    );
  };

  test('where one pattern has become two', async () => {
    const log = [
      at('ERROR', 'Mill stopped'),
      'a.SailException: torn',
      at('ERROR', 'Mill stopped'),
      'a.PinException: sheared',
      at('WARN', 'Mill creaks'),
    ];
    expect(await formerKeysOf(log, 'Mill stopped')).toEqual([true, true, false]);
  });

  test.each([
    ['[6f1c2a9e-55b0-4d21-9c7e-0a8d3b5e7f42] MillError (sail is torn)', '[<*>] MillError (sail is torn)'],
    ['2026-01-05 10:00:00.123456+00:00 [warning] <0.412.0> mill has stalled', '<<*>> mill has stalled'],
    ['kern  :err   : [   12.345678] mill has stalled', 'kern :err : [ <*>] mill has stalled'],
    ['<27>Jan  5 10:00:00 node-1 mill[8]: sail has failed', '<<*>>Jan <*> <*> <*> mill[<*>]: sail has failed'],
  ])('where its pattern began with what is now read as a head: %s', async (line, pattern) => {
    expect(await formerKeysOf([line, at('WARN', 'Mill creaks')], pattern)).toEqual([true, false]);
  });

  test('where a request was a pattern and is now one of the application’s answers', async () => {
    const line = 'Completed 500 Internal Server Error in 3ms (ActiveRecord: 1.0ms)';
    expect(await formerKeysOf(line, 'Completed <*> Internal Server Error in <*> (ActiveRecord: <*>)')).toEqual([true]);
  });

  test('where a number is no longer masked, or the lines have gained a record', async () => {
    expect(await formerKeysOf(at('ERROR', 'mill answered status 502'), 'mill answered status <*>')).toEqual([true]);
    expect(await formerKeysOf(at('ERROR', 'quorum lease 7 was revoked'), 'quorum lease <*> was revoked')).toEqual([
      true,
    ]);
  });
});

describe('an info line that reports an outcome', () => {
  const info = (fields) => json({ level: 'info', msg: 'batch finished', ...fields });

  test.each([
    '[INFO] mill-api ................ FAILURE [  8.020 s]',
    at('INFO', 'step grind ... FAILED'),
    at('INFO', 'batch 7 went from RUNNING to FAILED'),
    at('INFO', 'batch completed with the following status: [FAILED] in 9s'),
    'level=info msg="batch finished" state=failed',
    info({ result: 'failure' }),
    info({ status: 'error' }),
  ])('is listed if that is a failure: %s', async (line) => {
    expect(await patternsOf(line)).toHaveLength(1);
  });

  test.each([
    at('INFO', 'batch 7 went from FAILED to RUNNING'),
    at('INFO', 'batches PASSED=9 FAILED=0'),
    at('INFO', 'batches PASSED: 9, FAILED: 0'),
    at('INFO', 'failed over, with policy ON_FAILURE and on=FAILURE'),
    at('INFO', 'listed /batches?status=failed'),
    at('INFO', "select id from batches where status = 'FAILED'"),
    at('INFO', 'listed /batches?status=error&success=false'),
    at('INFO', 'task grind is now status=deferred'),
    info({ 'grpc.code': 'NotFound' }),
    info({ result: 'success' }),
  ])('is not listed otherwise: %s', async (line) => {
    expect(await patternsOf(line)).toEqual([]);
  });

  test.each([
    [at('INFO', 'step grind ... failed'), at('INFO', 'step grind ... FAILED')],
    [at('INFO', 'step grind ... PASSED'), at('INFO', 'step grind ... FAILED')],
    [at('INFO', 'batch finished colour=failed'), at('INFO', 'batch finished state=failed')],
    [info({ result: 'success' }), info({ result: 'failure' })],
    [info({ status: 'done' }), info({ status: 'timeout' })],
    [info({ success: true }), info({ success: false })],
    [info({ 'grpc.code': 'Canceled' }), info({ 'grpc.code': 'Internal' })],
    ['NOERROR', 'SERVFAIL'].map((code) =>
      at('INFO', `10.0.0.4:53 - 7 "A IN mill.test. udp 54 false 512" ${code} qr,rd 54 0.1s`),
    ),
    ['2.0.0, status=sent', '4.7.0, status=deferred'].map((end) => at('INFO', `AB12: to=<a@mill.test>, dsn=${end}`)),
    ['200 OK', '429 Too Many Requests'].map((end) =>
      at('INFO', `HTTP Request: POST https://mill.test/ "HTTP/1.1 ${end}"`),
    ),
  ])('is told from the routine lines before it: %s', async (routine, failure) => {
    expect(await patternsOf([...Array(30).fill(routine), failure])).toHaveLength(1);
  });
});
