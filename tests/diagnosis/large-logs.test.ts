import { afterEach, describe, expect, test, vi } from 'vitest';
import { LogText } from '../../src/log/log-text.ts';
import { nameOf } from '../scan/varied-lines.ts';
import { incidentOf } from '../support/engine.ts';
import { BROKEN_AT, bakery, FAULTS } from './bakery.ts';
import { diagnoseEntries, engines, expectOutage, HOUR, unevenly } from './long-logs.ts';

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

/** No two are alike enough to be one pattern. */
const sentenceOf = (number) =>
  `${['rye', 'oat', 'bran', 'malt', 'corn'].map((word) => word + [...String(number)].map((digit) => 'aeioubcdfg'[digit]).join('')).join(' ')} was skipped`;

describe.each(Object.keys(FAULTS))('a minute of %s', (fault) => {
  test('is found at the end of a day', async () => {
    const diagnosis = await diagnoseEntries(bakery(fault, { earlierMs: 24 * HOUR }));
    expectOutage(diagnosis, FAULTS[fault].cause);
    const [failed, during] = numbersIn(diagnosis.summary);
    expect(diagnosis.summary).toContain('requests failed');
    expect(failed / during).toBeGreaterThan(0.5);
  });

  test('is found although one log goes on for hours', async () => {
    const later = unevenly(300_000, 120_000, 6 * HOUR, 'store', () => 'INFO checkpoint complete');
    expectOutage(await diagnoseEntries([...bakery(fault), ...later]), FAULTS[fault].cause);
  });
});

test('a deploy is found among the thousands of lines that its service wrote just before the onset', async () => {
  const busy = unevenly(2, -59_000, 59_000, 'oven', (at) => `INFO weighed ${Math.abs(at)} grams`);
  const { changes } = await diagnoseEntries([...bakery('badRelease'), ...busy]);
  expect(changes.map(({ headline }) => headline)).toContain('deploying release 2.1');
});

test('a healthy service with thousands of routes is quiet', async () => {
  const names = [...'abcdefghijklmnop'].map((letter) => `loaf${letter}`);
  const pathAt = (at) => [0, 4, 8].map((bits) => names[(Math.imul(at, 0x9e3779b1) >>> (12 + bits)) % 16]).join('/');
  const { verdict } = await diagnoseEntries([
    ...unevenly(400, -HOUR, 0, 'proxy', (at) => `INFO GET /${pathAt(at)} -> 200`),
    ...unevenly(50, -HOUR, 0, 'proxy', () => 'INFO GET /loaves -> 200'),
    ...unevenly(100_000, -HOUR, 0, 'store', (at) => `WARN ${sentenceOf(-at)}`),
  ]);
  expect(verdict).toBe('quiet');
});

test('a new failure is found among hundreds that come more often', async () => {
  const noise = unevenly(
    50,
    -HOUR,
    60_000,
    'mill',
    (at) => `ERROR ${sentenceOf((Math.imul(at, 0x9e3779b1) >>> 8) % 400)}`,
  );
  const diagnosis = await diagnoseEntries([...bakery('diskFull', { earlierMs: HOUR }), ...noise]);
  expect(diagnosis.unlisted).toBeGreaterThan(100);
  expectOutage(diagnosis, FAULTS.diskFull.cause);
});

test.each([8000, 22_000])('an outage is seen after failures with %i different names', async (names) => {
  const logins = Array.from({ length: names }, (_, n) => ({
    time: BROKEN_AT - HOUR + Math.floor((n * (HOUR + 60_000)) / names),
    service: 'oven',
    text: `ERROR Invalid user ${nameOf(n)} from 10.0.0.1`,
  }));
  const text = 'ERROR the dough would not rise at all';
  const fault = bakery('badRelease', { earlierMs: HOUR }).map((it) =>
    /KeyError/.test(it.text) ? { ...it, text } : it,
  );
  const diagnosis = await diagnoseEntries([...fault, ...logins]);
  expectOutage(diagnosis, /would not rise/);
  expect(diagnosis.leads.filter(({ headline }) => headline.includes('Invalid user'))).toMatchObject([
    { role: 'background', count: names },
  ]);
});

test('an outage is seen after failures that differ in two words', async () => {
  const names = 12_000;
  const logins = Array.from({ length: names }, (_, n) => ({
    time: BROKEN_AT - HOUR + Math.floor((n * (HOUR + 60_000)) / names),
    service: 'oven',
    text: `ERROR Invalid user ${nameOf(n)} from the bakery ${nameOf(names + n)}`,
  }));
  const late = unevenly(2000, 0, 60_000, 'oven', () => 'ERROR cannot open the journal: Permission denied');
  expectOutage(await diagnoseEntries([...bakery(null, { earlierMs: HOUR }), ...logins, ...late]), /Permission denied/);
});

test('a healthy day is quiet', async () => {
  expect((await diagnoseEntries(bakery(null, { earlierMs: 24 * HOUR }))).verdict).toBe('quiet');
});

test('requests that end while other logs go on are not passed over', async () => {
  const later = unevenly(60_000, 61_000, 6 * HOUR, 'oven', () => 'ERROR the queue is stuck');
  const { verdict, leads } = await diagnoseEntries([...bakery(null), ...later]);
  expect([verdict, leads[0].headline]).toEqual(['failing', 'the queue is stuck']);
});

test('a minute of slow requests is found at the end of a day', async () => {
  const { summary, onset } = await diagnoseEntries(
    unevenly(
      1000,
      -24 * HOUR,
      60_000,
      'proxy',
      (at) => `level=info method=GET path=/loaves status=200 duration_ms=${at < 0 ? 20 : 3000}`,
    ),
  );
  expect(summary).toContain('requests were slow');
  expect(Math.abs(onset - BROKEN_AT)).toBeLessThan(10_000);
});

test('work that has stood still for a minute is found at the end of an hour', async () => {
  const diagnosis = await diagnoseEntries([
    ...unevenly(500, -HOUR, 0, 'oven', () => 'INFO baked a loaf'),
    ...unevenly(5000, -HOUR, 60_000, 'store', () => 'INFO swept the shelves'),
    { time: BROKEN_AT, service: 'store', text: 'WARN the journal is locked, blocking all writes' },
  ]);
  expectOutage(diagnosis, /is locked/);
});

test.each([
  [30, 1],
  [30, 12],
  [1200, 12],
])('work that stood still for %i seconds is found %i hours later', async (seconds, hours) => {
  const diagnosis = await diagnoseEntries([
    ...unevenly(500, -HOUR, 0, 'oven', () => 'INFO baked a loaf'),
    { time: BROKEN_AT + 500, service: 'store', text: 'ERROR the journal is locked, blocking all writes' },
    ...unevenly(500, seconds * 1000, hours * HOUR, 'oven', () => 'INFO baked a loaf'),
  ]);
  expectOutage(diagnosis, /is locked/);
  expect(Math.abs((diagnosis.recoveredAt - BROKEN_AT) / 1000 / seconds - 1)).toBeLessThan(0.1);
});

test('an error with three failed requests is no outage in half a day', async () => {
  const { verdict } = await diagnoseEntries([
    ...unevenly(500, -6 * HOUR, 6 * HOUR, 'proxy', () => 'INFO GET /loaves -> 200'),
    { time: BROKEN_AT, service: 'oven', text: 'ERROR deadlock detected' },
    ...[0, 1000, 2000].map((at) => ({ time: BROKEN_AT + at, service: 'proxy', text: 'INFO GET /loaves -> 500' })),
  ]);
  expect(verdict).toBe('quiet');
});

test('a restart shortly before the end of an hour is no outage', async () => {
  const { verdict } = await diagnoseEntries([
    ...unevenly(500, -HOUR, 0, 'oven', () => 'INFO baked a loaf'),
    { time: BROKEN_AT, service: 'oven', text: 'INFO SIGTERM received, shutting down' },
    ...unevenly(500, 20_000, 50_000, 'oven', () => 'INFO baked a loaf'),
  ]);
  expect(verdict).toBe('quiet');
});

test('an error is not new for being in a log that starts a little later', async () => {
  const { verdict } = await diagnoseEntries([
    ...unevenly(1000, -HOUR, 0, 'proxy', () => 'INFO GET /loaves -> 200'),
    ...unevenly(8000, -HOUR + 120_000, 0, 'store', () => 'FATAL password authentication failed for user "stats"'),
  ]);
  expect(verdict).toBe('quiet');
});

describe('of more entries than a series keeps', () => {
  const work = unevenly(1000, -2 * HOUR, 0, 'proxy', () => 'INFO GET /loaves -> 200');
  const text = 'ERROR cannot append to the journal: No space left on device';

  test('uneven ones are not taken for a timer', async () => {
    const { summary } = await diagnoseEntries([...work, ...unevenly(700, -2 * HOUR, 0, 'store', () => text)]);
    expect(summary).toContain('runs out again and again');
  });

  test('even ones are', async () => {
    const ticks = Array.from({ length: 1440 }, (_, n) => ({ time: BROKEN_AT - 5000 * n, service: 'store', text }));
    expect((await diagnoseEntries([...work, ...ticks])).verdict).toBe('quiet');
  });
});

describe('an error that has always come', () => {
  const refusals = (toMs) =>
    unevenly(20_000, -HOUR, toMs, 'store', () => 'FATAL password authentication failed for user "stats"');
  const requests = (toMs) => unevenly(1000, -HOUR, toMs, 'proxy', () => 'INFO GET /loaves -> 200');

  test('is not new for being in a log that was saved earlier', async () => {
    expect((await diagnoseEntries([...refusals(0), ...requests(HOUR)])).verdict).toBe('quiet');
  });

  test('is not new for a pause that may be chance', async () => {
    const seconds = Array.from({ length: 34 }, (_, n) => 430 + n * 95 + ((n * n * 37) % 70));
    const [{ text }] = refusals(0);
    const rare = seconds.map((second) => ({ time: BROKEN_AT - HOUR + second * 1000, service: 'store', text }));
    expect((await diagnoseEntries([...rare, ...requests(0)])).verdict).toBe('quiet');
  });

  test('is no all-clear if the requests end long before it, and the summary says so', async () => {
    const { verdict, summary } = await diagnoseEntries([...refusals(3 * HOUR), ...requests(0)]);
    expect([verdict, summary]).toEqual(['failing', 'The requests end 3 h before the logs do.']);
  });
});

describe('in an outage of thousands of requests', () => {
  const requests = unevenly(200, -HOUR, HOUR, 'proxy', (at) => at);
  const outage = (idOf, delayMs) =>
    requests.flatMap(({ time, text: at }) => {
      const fails = at >= 0 && at % 3 === 0;
      const text = `INFO GET /loaves -> ${fails ? 500 : 200}${idOf(at)}`;
      const error = { time, service: 'oven', text: `ERROR the dough would not rise${idOf(at)}` };
      return [{ time: time + delayMs, service: 'proxy', text }, ...(fails ? [error] : [])];
    });

  test.each([
    ['moments', () => '', 10, /^logged at the moment of 300 of 300 failed/],
    ['ids', (at) => ` request_id=r${HOUR * 10 + at}`, 900, /^has the request id of a failed/],
  ])('an error is tied to them by its %s', async (_, idOf, delayMs, reason) => {
    const diagnosis = await diagnoseEntries(outage(idOf, delayMs));
    expectOutage(diagnosis, /would not rise/);
    expect(diagnosis.leads[0].reasons.map(({ text }) => text)).toContainEqual(expect.stringMatching(reason));
  });
});

test('a busy service is seen to fall silent after each of its crashes', async () => {
  const crashes = Array.from({ length: 9 }, (_, n) => ({
    time: BROKEN_AT + 7000 * n + 300 * (n % 4),
    service: 'oven',
    text: "ERROR KeyError: 'crust'",
  }));
  const diagnosis = await diagnoseEntries([
    ...unevenly(100, -HOUR, 0, 'oven', () => 'INFO baked a loaf'),
    ...crashes,
    ...unevenly(500, -HOUR, 60_000, 'proxy', (at) => `INFO GET /loaves -> ${at < 0 ? 200 : 502}`),
  ]);
  expectOutage(diagnosis, /KeyError/);
  expect(diagnosis.leads[0].reasons.map(({ text }) => text)).toContain('oven then fell silent while requests failed');
});

test('in one long log of several services, each is known by its port and its last line', async () => {
  const entries = [
    ...unevenly(200, -HOUR, 60_000, 'proxy', (at) => `INFO GET /loaves -> ${at < 0 ? 200 : 502}`),
    { time: BROKEN_AT - HOUR + 30_000, service: 'store', text: 'INFO listening on 10.0.0.2:7001' },
    ...unevenly(2000, -HOUR + 31_000, -5000, 'store', () => 'INFO appended to the journal'),
    { time: BROKEN_AT - 4000, service: 'store', text: 'INFO appended to the journal' },
    ...unevenly(400, 0, 60_000, 'oven', () => FAULTS.storeKilled.oven),
  ].sort((a, b) => a.time - b.time);
  const { leads, changes } = await diagnose(
    entries.map(({ time, service, text }) => `${service}-1  | ${new Date(time).toJSON()} ${text}\n`).join(''),
  );
  expect(leads[0].reasons.map(({ text }) => text)).toContain(
    'nothing answers on 7001; store-1, which listened there, last wrote 4 s earlier',
  );
  expect(changes).toMatchObject([{ kind: 'silence', time: BROKEN_AT - 4000 }]);
});
