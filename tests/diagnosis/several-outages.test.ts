import { describe, expect, test } from 'vitest';
import { incidentOf } from '../support/engine.ts';
import { BROKEN_AT, bakery, FAULTS, textsOf } from './bakery.ts';
import { diagnoseEntries, engines, expectOutage, HOUR, unevenly } from './long-logs.ts';

const MINUTE = 60_000;
const healthy = () => bakery(null, { earlierMs: 2 * HOUR });
const ongoing = (fault) => bakery(fault, { earlierMs: 2 * HOUR });

/** Puts some minutes of a fault in place of healthy ones, to end `agoMs` before the last minute. */
function withOutage(entries, fault, minutes, agoMs) {
  const [from, to] = [BROKEN_AT - agoMs - minutes * MINUTE, BROKEN_AT - agoMs];
  const outage = Array.from({ length: minutes }, (_, n) =>
    bakery(fault, { seed: n + 2 })
      .filter(({ time }) => time >= BROKEN_AT)
      .map((entry) => ({ ...entry, time: entry.time - BROKEN_AT + from + n * MINUTE })),
  );
  return [...entries.filter(({ time }) => time < from || time >= to), ...outage.flat()];
}

describe('an outage that goes on', () => {
  test.each([
    ['diskFull', 'badRelease', HOUR],
    ['storeKilled', 'diskFull', HOUR],
    ['badRelease', 'slowStore', 5 * MINUTE],
    ['slowStore', 'storeKilled', 5 * MINUTE],
  ])('of %s leads, and a longer one of %s is background', async (now, earlier, agoMs) => {
    const diagnosis = await diagnoseEntries(withOutage(ongoing(now), earlier, 10, agoMs));
    expectOutage(diagnosis, FAULTS[now].cause);
    expect(diagnosis.recoveredAt).toBeNull();
    expect(diagnosis.summary).toContain(`${agoMs / MINUTE} min after an earlier outage`);
    expect(diagnosis.leads.find(({ headline }) => FAULTS[earlier].cause.test(headline)).role).toBe('background');
  });

  test('is found behind several that are over', async () => {
    const entries = ['badRelease', 'slowStore', 'storeKilled'].reduce(
      (all, fault, n) => withOutage(all, fault, 8 - 2 * n, (90 - 35 * n) * MINUTE),
      ongoing('diskFull'),
    );
    expectOutage(await diagnoseEntries(entries), FAULTS.diskFull.cause);
  });

  test.each([1, 10])('keeps its cause, and all of its count, if that caused %i minutes before', async (minutes) => {
    const entries = withOutage(ongoing('diskFull'), 'diskFull', minutes, HOUR);
    const diagnosis = await diagnoseEntries(entries);
    expectOutage(diagnosis, FAULTS.diskFull.cause);
    expect(diagnosis.leads[0].count).toBe(entries.filter(({ text }) => text === FAULTS.diskFull.store).length);
  });

  test('may be slow requests', async () => {
    const request = (at) => {
      const status = at > -HOUR && at < -50 * MINUTE ? 500 : 200;
      return `level=info method=GET path=/loaves status=${status} duration_ms=${at < 0 ? 20 : 3000}`;
    };
    const { summary, recoveredAt } = await diagnoseEntries(unevenly(1000, -2 * HOUR, MINUTE, 'proxy', request));
    expect([summary, recoveredAt]).toEqual([expect.stringContaining('requests were slow'), null]);
  });

  test('may be a new fault that harms no request', async () => {
    const fault = unevenly(3000, 0, MINUTE, 'mill', () => 'ERROR cannot write the sacks: Read-only file system');
    expectOutage(await diagnoseEntries([...withOutage(healthy(), 'badRelease', 5, HOUR), ...fault]), /Read-only/);
  });

  test('gives way to a line of the earlier one that is marked as the cause', async () => {
    const logs = textsOf(withOutage(ongoing('diskFull'), 'diskFull', 3, HOUR).sort((a, b) => a.time - b.time));
    const line = logs.oven.split('\n').findIndex((text) => text.includes('baking failed'));
    const engine = await incidentOf(engines, logs);
    const { isMarked, leads } = await engine.diagnosis({ markedCause: { logId: 'oven', line }, noiseKeys: [] });
    expect([isMarked, leads[0].service]).toEqual([true, 'oven']);
  });
});

describe('an outage that is over', () => {
  const over = () => withOutage(healthy(), 'diskFull', 10, HOUR);
  const expectOver = ({ leads, recoveredAt }) => {
    expect(leads[0].headline).toMatch(FAULTS.diskFull.cause);
    expect(Math.abs(recoveredAt - (BROKEN_AT - HOUR))).toBeLessThan(10_000);
  };

  test('leads if a lesser one after it is over too', async () => {
    expectOver(await diagnoseEntries(withOutage(over(), 'badRelease', 1, 10 * MINUTE)));
  });

  test('is not hidden by a few failed requests at the end', async () => {
    const failed = [55, 57, 58, 59].map((second) => ({
      time: BROKEN_AT + second * 1000,
      service: 'proxy',
      text: 'INFO GET /loaves -> 502',
    }));
    expectOver(await diagnoseEntries([...over(), ...failed]));
  });
});
