import { describe, expect, test } from 'vitest';
import { BROKEN_AT } from './bakery.ts';
import { diagnoseEntries, expectOutage, HOUR, unevenly, verdictOf } from './long-logs.ts';

const END = 300_000;
const chores = (fromMs = -2 * HOUR, stepMs = 20_000) =>
  unevenly(stepMs, fromMs, END, 'store', () => 'INFO compacted the journal');
const requests = unevenly(2000, -2 * HOUR, END, 'proxy', () => 'INFO GET /loaves -> 200');
const saying = (text, fromMs = 0, toMs = END, stepMs = 8000) => unevenly(stepMs, fromMs, toMs, 'store', () => text);

const FAULT = 'WARN cannot write the receipt: Permission denied';
const RETRY = 'WARN the flour mill is unreachable, and will be asked again';

describe('a complaint that begins and goes on', () => {
  test.each([
    FAULT,
    RETRY,
    'WARN the journal is nine tenths of its greatest size',
    'WARN delivery failed: PKIX path validation failed: validity check failed on the certificate',
    'INFO baker 12 is still waiting for a lock on the journal',
    'INFO the copy of the journal was rejected',
    'INFO duration: 8123.412 ms statement: SELECT * FROM loaves',
  ])('is the outage: %s', async (text) => {
    const diagnosis = await diagnoseEntries([...chores(), ...saying(text)]);
    expectOutage(diagnosis, text.slice(5, 30));
    expect(diagnosis.summary).toMatch(/^A new warning came \d+ times, and goes on\.$/);
    expect(diagnosis.recoveredAt).toBeNull();
  });

  test('is found in a log that says little else', async () => {
    const text = 'INFO baker 12 is still waiting for a lock on the journal';
    expectOutage(await diagnoseEntries([...chores(-6 * HOUR, 300_000), ...saying(text, 0, END, 2000)]), /lock/);
  });

  test('is found although it came now and then before', async () => {
    const earlier = [-90, -50, -20].map((minutes) => ({ ...saying(FAULT)[0], time: BROKEN_AT + minutes * 60_000 }));
    expectOutage(await diagnoseEntries([...chores(), ...earlier, ...saying(FAULT)]), /Permission denied/);
  });

  test('is found from its first burst', async () => {
    const bursts = [0, 70, 140, 210, 280].flatMap((second) => saying(FAULT, second * 1000, (second + 4) * 1000, 1000));
    expectOutage(await diagnoseEntries([...chores(-600_000, 3000), ...bursts]), /Permission denied/);
  });

  test.each(['ERROR the bridge to the mill could not be made', FAULT])(
    'needs few entries if grave: %s',
    async (text) => {
      const retries = [0, 20, 60, 140, 290].map((second) => ({
        time: BROKEN_AT + second * 1000,
        service: 'store',
        text,
      }));
      expectOutage(await diagnoseEntries([...chores(), ...retries]), text.slice(6, 30));
    },
  );

  test.each([1, 6])('is no recovery for the return of a line that came %i times at start-up', async (tries) => {
    const connecting = (fromMs, count) =>
      Array.from({ length: count }, (_, n) => ({
        time: BROKEN_AT + fromMs + n * 1000,
        service: 'store',
        text: 'INFO connecting to the mill',
      }));
    const diagnosis = await diagnoseEntries([
      { time: BROKEN_AT - 600_000, service: 'store', text: 'WARN the password is kept in plain text' },
      ...connecting(-600_000, tries),
      ...chores(-600_000, 3000),
      ...connecting(0, 300).flatMap((it) => [it, { ...it, text: 'WARN the mill refused the connection' }]),
    ]);
    expectOutage(diagnosis, /refused/);
    expect(diagnosis.recoveredAt).toBeNull();
  });

  test('counts beside requests that succeed only if it is an error or names a fault', async () => {
    expectOutage(await diagnoseEntries([...requests, ...saying('CRITICAL WORKER TIMEOUT', 0, END, 15_000)]), /TIMEOUT/);
    expectOutage(await diagnoseEntries([...requests, ...chores(), ...saying(FAULT)]), /Permission denied/);
    expect(await verdictOf(requests, chores(), saying(RETRY))).toBe('quiet');
  });

  test('is no cause if it waits for a program that has refused it', async () => {
    const retries = saying('ERROR could not connect to the mill: Connection refused').flatMap((it) => [
      it,
      { ...it, time: it.time + 1, text: 'INFO waiting for flour to become available' },
    ]);
    expectOutage(await diagnoseEntries([...chores(), ...retries]), /refused/);
  });

  test('does not push a failure that was there from the start into the background', async () => {
    const steady = saying('ERROR cannot append to the journal: No space left on device', -2 * HOUR, END, 15_000);
    const { leads } = await diagnoseEntries([...chores(), ...steady, ...saying(RETRY)]);
    expect(leads[0]).toMatchObject({ role: 'cause', headline: expect.stringContaining('No space left') });
  });
});

describe('a warning is no outage', () => {
  test.each([
    ['if it has always come', saying(FAULT, -2 * HOUR, END, 120_000)],
    ['if it is over', saying(FAULT, -HOUR, END - HOUR)],
    ['if it came only a few times', saying(RETRY, END - 30_000)],
    [
      'if it comes in bursts',
      [-100, -70, -25, -8].flatMap((at) => saying(FAULT, at * 60_000, (at + 1) * 60_000, 3000)),
    ],
    ['if it is a statement that takes no second', saying('INFO duration: 123.412 ms statement: SELECT 1')],
    ['if it is advice', saying('WARN the option leaven is deprecated')],
    ['if it is a visitor’s mistake', saying('WARN validation failed for the order form')],
  ])('%s', async (_, entries) => {
    expect(await verdictOf(chores(), entries)).toBe('quiet');
  });

  test('if its log starts later than the others', async () => {
    expect(await verdictOf(requests, chores(0), saying(FAULT))).toBe('quiet');
  });

  test('if the log has next to nothing before a long gap', async () => {
    const yesterday = unevenly(1000, -24 * HOUR, 12_000 - 24 * HOUR, 'store', () => 'INFO compacted the journal');
    expect(await verdictOf(yesterday, chores(0, 1000), saying(FAULT))).toBe('quiet');
  });
});
