import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { incidentOf, starterEngine } from '../support/engine.ts';
import { fuzzing } from '../support/fuzzing.ts';
import { BROKEN_AT, bakery, FAULTS, textsOf } from './bakery.ts';

const engines = starterEngine();
const diagnose = async (logs, options, scope) => (await incidentOf(engines, logs, options)).diagnosis(scope);
const reasonsOf = (lead) => lead.reasons.map(({ text }) => text).join('\n');
const withRole = ({ leads }, role) =>
  leads
    .filter((lead) => lead.role === role)
    .map(({ headline }) => headline)
    .join('\n');

const every = (stepMs, fromMs, toMs, service, text) =>
  Array.from({ length: (toMs - fromMs) / stepMs }, (_, i) => ({
    time: BROKEN_AT + fromMs + i * stepMs,
    service,
    text,
  }));
const inOrder = (...series) => textsOf(series.flat().sort((a, b) => a.time - b.time));

describe('recorded from real programs (see scripts/outages)', () => {
  async function recorded(name) {
    const engine = engines.open();
    await engine.read([{ id: name, name, data: new Blob([readFileSync(`tests/diagnosis/fixtures/${name}.tar.gz`)]) }]);
    await engine.settled();
    return engine.diagnosis();
  }

  test.each([
    ['go-port-taken', /address already in use/],
    ['java-broker-disk-alarm', /disk (?:space|resource)/],
    ['node-backup-lock', /is locked/],
    ['node-heap-leak', /heap out of memory/],
    ['mail-restriction-typo', /unknown smtpd restriction/],
    ['mail-mailbox-owner', /Permission denied/],
    ['pipeline-store-paused', /Read timeout on endpoint URL.*TimeoutError: timed out/],
    ['pipeline-client-id-shared', /already connected/],
  ])('%s', async (name, cause) => {
    const { verdict, leads } = await recorded(name);
    expect([verdict, leads[0].role]).toEqual(['failing', 'cause']);
    expect(leads[0].headline).toMatch(cause);
  });

  test('a healthy run with grave noise is quiet, and lists it as background', async () => {
    const { verdict, leads } = await recorded('php-healthy-noise');
    expect(verdict).toBe('quiet');
    expect(new Set(leads.map(({ role }) => role))).toEqual(new Set(['background']));
  });
});

test('an outage has its onset, its cause with reasons, its effects and its background', async () => {
  const diagnosis = await diagnose(textsOf(bakery('diskFull')));
  const [cause] = diagnosis.leads;
  expect(Math.abs(diagnosis.onset - BROKEN_AT)).toBeLessThan(3000);
  expect(cause).toMatchObject({
    role: 'cause',
    service: 'store',
    headline: expect.stringContaining('No space left on device'),
  });
  expect(cause.record.message).toMatch(/No space left/);
  expect(reasonsOf(cause)).toMatch(/POST \/loaves started to answer 500[\s\S]*oven quotes it/);
  expect(withRole(diagnosis, 'effect')).toMatch(/POST \/loaves answers 500 · \d+ of \d+/);
  expect(withRole(diagnosis, 'background')).toMatch(/password authentication failed for user "stats"/);
  expect(diagnosis.recoveredAt).toBeNull();
});

test.each(Object.keys(FAULTS))('%s: the cause leads, also when the logs begin in mid-outage', async (fault) => {
  const entries = bakery(fault);
  expect((await diagnose(textsOf(entries))).leads[0].headline).toMatch(FAULTS[fault].cause);
  const late = await diagnose(textsOf(entries.filter(({ time }) => time > BROKEN_AT + 5000)));
  expect(late).toMatchObject({ verdict: 'failing', onset: null });
  expect(late.leads[0].headline).toMatch(FAULTS[fault].cause);
});

test('a refused connection points at the service that fell silent, and the recovery is seen', async () => {
  const diagnosis = await diagnose(textsOf(bakery('storeKilled', { recoversAfterMs: 30_000 })));
  expect(Math.abs(diagnosis.recoveredAt - BROKEN_AT - 30_000)).toBeLessThan(5000);
  expect(reasonsOf((await diagnose(textsOf(bakery('storeKilled')))).leads[0])).toMatch(
    /nothing answers on 7001; store, which listened there/,
  );
});

test('what changed just before is listed', async () => {
  const { changes } = await diagnose(textsOf(bakery('badRelease')));
  expect(changes).toMatchObject([{ kind: 'deploy', service: 'oven', headline: 'deploying release 2.1' }]);
});

test('a healthy run is quiet, however red its noise', async () => {
  expect(await diagnose(textsOf(bakery(null)))).toMatchObject({ verdict: 'quiet', onset: null });
});

describe('no all-clear', () => {
  test('for a fault that has only just begun, while most requests still succeed', async () => {
    const fresh = every(2000, 55_000, 59_000, 'oven', 'ERROR cannot open the recipe: too many open files');
    const { verdict, leads } = await diagnose(inOrder(bakery(null), fresh));
    expect([verdict, leads[0].headline]).toEqual(['failing', expect.stringMatching(/too many open files/)]);
  });

  test('for an outage of a busy service that lasts to the end', async () => {
    const served = ['loaves', 'rolls', 'buns', 'cakes'].map((route) =>
      every(20, -60_000, 60_000, 'proxy', `INFO GET /${route} -> 200`),
    );
    const failed = every(100, 0, 59_900, 'proxy', 'INFO POST /loaves -> 500');
    expect(await diagnose(inOrder(...served, failed))).toMatchObject({ verdict: 'failing', recoveredAt: null });
  });

  test('when the first error ends, and those that followed it go on', async () => {
    const at = (seconds, text) => seconds.flatMap((s) => every(1, s * 1000, s * 1000 + 1, 'oven', text));
    const baked = every(1000, -60_000, 60_000, 'oven', 'INFO baked an order');
    const full = at([0, 1, 3, 4, 6, 9, 10, 12], 'ERROR cannot write the ledger: No space left on device');
    const stuck = at([14, 29, 37, 58], 'ERROR gave up on the ledger after 3 attempts');
    expect((await diagnose(inOrder(baked, full))).recoveredAt).toBe(BROKEN_AT + 12_000);
    expect(await diagnose(inOrder(baked, full, stuck))).toMatchObject({ verdict: 'failing', recoveredAt: null });
  });

  test.each([
    'stderr:\nTraceback (most recent call last):\n  File "/srv/oven.py", line 4, in bake\n    heat()\n  File "/srv',
    '10:00:00.052 [ERROR] [a.Oven] \tat a.Oven.bake(Oven.java:52)\n10:00:00.052 [ERROR] [a.Oven] \tat a.Oven.run(Oven.java:9)',
  ])('for a stack trace whose error was cut off: %j', async (log) => {
    expect(await diagnose({ log })).toMatchObject({ verdict: 'failing', summary: expect.stringMatching(/cut off/) });
  });

  test('for a worker that throws throughout, while its producer goes on', async () => {
    const queued = every(500, 0, 60_000, 'counter', 'INFO queued an order');
    const thrown = every(10_000, 0, 60_000, 'oven', 'WARN order requeued\njava.lang.NumberFormatException: bad weight');
    expect((await diagnose(inOrder(queued, thrown))).verdict).toBe('failing');
    const baked = every(1000, 0, 60_000, 'oven', 'INFO baked an order');
    expect((await diagnose(inOrder(queued, thrown, baked))).verdict).toBe('quiet');
  });

  test('for a new fault that goes on in the background, while every request succeeds', async () => {
    const refused = [0, 3100, 11_000, 13_000, 24_500, 29_000].flatMap((ms) =>
      every(1, ms, ms + 1, 'mailer', 'ERROR cannot read the outbox: permission denied'),
    );
    const { verdict, leads } = await diagnose(inOrder(bakery(null), refused));
    expect([verdict, leads[0].service]).toEqual(['failing', 'mailer']);
  });

  test('for memory that keeps running out, unless a scheduled job does that', async () => {
    const at = (seconds) =>
      seconds.flatMap((s) => every(1, s * 1000, s * 1000 + 1, 'oven', 'ERROR cannot allocate memory'));
    expect((await diagnose(inOrder(bakery(null), at([-58, -50, -29, -25, 4, 31, 38])))).verdict).toBe('failing');
    expect((await diagnose(inOrder(bakery(null), at([-55, -35, -15, 5, 25, 45])))).verdict).toBe('quiet');
  });
});

describe('the cause still leads', () => {
  test.each(Object.keys(FAULTS))('%s: beside a crash at the onset in a service that carries on', async (fault) => {
    const crash = every(1, -500, -499, 'mailer', "ERROR TypeError: Cannot read properties of null (reading 'to')");
    const { leads } = await diagnose(
      inOrder(bakery(fault), crash, every(2000, -60_000, 60_000, 'mailer', 'INFO sent a reminder')),
    );
    expect(leads[0].headline).toMatch(FAULTS[fault].cause);
    expect(reasonsOf(leads.find(({ service }) => service === 'mailer'))).toMatch(/went on with its usual work/);
  });

  test.each(Object.keys(FAULTS))('%s: beside a log that reaches back for days', async (fault) => {
    const days = 2 * 86_400_000;
    const old = [
      every(600_000, -days, 0, 'backup', 'INFO snapshot done'),
      every(days, -days, 0, 'backup', 'ERROR disk is full'),
    ];
    const { leads, onset } = await diagnose(inOrder(bakery(fault), ...old));
    expect(leads[0].headline).toMatch(FAULTS[fault].cause);
    expect(Math.abs(onset - BROKEN_AT)).toBeLessThan(3000);
  });

  test('when the workers that it keeps waiting run out', async () => {
    const waited = every(1500, 0, 60_000, 'oven', 'WARN call to the mill timed out');
    const ranOut = every(1, 2000, 2001, 'pool', 'WARN server reached max_children setting (6)');
    const requests = bakery('slowStore').filter(({ service }) => service === 'proxy');
    expect((await diagnose(inOrder(requests, waited, ranOut))).leads[0].headline).toMatch(/the mill/);
  });

  test('when it is a setting that was changed at the onset, and changed back at the recovery', async () => {
    const set = (ms, value) => every(1, ms, ms + 1, 'oven', `level=INFO msg="config changed" key=limit new=${value}`);
    const requests = bakery('slowStore', { recoversAfterMs: 30_000 }).filter(({ service }) => service === 'proxy');
    const failed = every(1000, 0, 30_000, 'oven', 'ERROR call to the mill failed: context deadline exceeded');
    const { leads } = await diagnose(inOrder(requests, failed, set(-200, '5ms'), set(29_500, '5s')));
    expect(leads[0].headline).toBe('config changed key=limit new=5ms');
  });

  test('when it is a scheduled job that used to work, beside one that never has', async () => {
    const noise = every(11_000, -55_000, 55_000, 'reports', 'ERROR division by zero');
    const done = every(5000, -60_000, 0, 'payouts', 'INFO sent the payouts');
    const failed = every(5000, 0, 60_000, 'payouts', 'ERROR the bank has a new format');
    const ticks = every(1000, -60_000, 60_000, 'clock', 'INFO tick');
    expect((await diagnose(inOrder(noise, done, failed, ticks))).leads[0].service).toBe('payouts');
  });

  test('when it is the shutdown of the service on whose port the calls are refused', async () => {
    const stopped = every(1, -300, -299, 'store', 'INFO received SIGTERM, shutting down');
    expect((await diagnose(inOrder(bakery('storeKilled'), stopped))).leads[0].headline).toMatch(/SIGTERM/);
  });

  test('when it is a full pool, behind which requests queue until the proxy gives up', async () => {
    const requests = bakery('slowStore').filter(({ service }) => service === 'proxy');
    const gaveUp = requests
      .filter(({ text }) => text.includes('-> 500'))
      .map((it) => ({ ...it, text: 'ERROR upstream timed out' }));
    const full = every(1, -20_000, -19_999, 'pool', 'WARN server reached max_children setting (1)');
    expect((await diagnose(inOrder(requests, gaveUp, full))).leads[0].service).toBe('pool');
  });

  test('when it is a shutdown that no start follows', async () => {
    const requests = bakery('slowStore').filter(({ service }) => service === 'proxy');
    const said = (ms, service, text) => every(1, ms, ms + 1, service, text);
    const restart = [said(-900, 'mixer', 'INFO mixer is shutting down'), said(3000, 'mixer', 'INFO mixer has started')];
    const { leads } = await diagnose(inOrder(requests, ...restart, said(-300, 'scale', 'INFO exiting on SIGTERM')));
    expect([leads[0].service, reasonsOf(leads[0])]).toEqual(['scale', expect.stringMatching(/wrote nothing more/)]);
  });
});

test('harm that grows began at its first step, and not at its sharpest', async () => {
  const served = every(100, -60_000, 60_000, 'proxy', 'INFO GET /loaves -> 200');
  const failed = (stepMs, fromMs, toMs) => every(stepMs, fromMs, toMs, 'proxy', 'INFO GET /loaves -> 500');
  const { onset } = await diagnose(inOrder(served, failed(2000, 0, 50_000), failed(50, 50_000, 60_000)));
  expect(onset).toBe(BROKEN_AT);
});

test('a repeated wait for a lock explains the timeouts, and a program’s guess does not', async () => {
  const lines = [1, 2, 3, 4, 5].flatMap((second) => [
    `2026-01-05T10:00:0${second}Z INFO session 7${second} still waiting for TableLock on trays`,
    `2026-01-05T10:00:0${second}Z ERROR request timed out`,
    `2026-01-05T10:00:0${second}Z ERROR oven ${second} gave no answer, perhaps the disk is full?`,
  ]);
  expect((await diagnose({ lines })).leads[0].headline).toMatch(/still waiting/);
});

test('a failure that was over long before the others is not their cause', async () => {
  const paste = ['2026-01-05T10:00:00Z ERROR tray is bent', '2026-01-05T10:40:00Z ERROR dough is stuck'];
  expect((await diagnose({ paste })).leads[0].headline).toBe('dough is stuck');
});

test('a baseline stands in for the time before', async () => {
  const today = ['FATAL certificate of the mirror has expired', 'ERROR dough is stuck'];
  expect((await diagnose({ today })).leads[0].headline).toMatch(/certificate/);
  const { leads } = await diagnose({ today, usual: today[0] }, { work: { baselineIds: ['usual'] } });
  expect(leads.map(({ role, headline }) => [role, headline])).toEqual([
    ['cause', 'dough is stuck'],
    ['background', 'certificate of the mirror has expired'],
  ]);
});

test('the user’s word stands: a marked cause leads, and noise never does', async () => {
  const engine = await incidentOf(engines, textsOf(bakery('diskFull')));
  const { leads } = await engine.diagnosis();
  const marked = await engine.diagnosis({ markedCause: leads.at(-1).at, noiseKeys: [] });
  expect([marked.isMarked, marked.leads[0].headline]).toEqual([true, leads.at(-1).headline]);
  expect((await engine.diagnosis({ markedCause: null, noiseKeys: [leads[0].findingKey] })).leads[0].headline).not.toBe(
    leads[0].headline,
  );
});

test('two leads that weigh alike are called close', async () => {
  expect((await diagnose({ paste: ['ERROR dough is stuck', 'ERROR tray is bent'] })).runnerUp).toBe(1);
});

test('a short paste with an error is never quiet', async () => {
  const routine = fc.array(fc.constantFrom('INFO baked a loaf', 'INFO GET /loaves -> 200'), { maxLength: 15 });
  const error = fc.constantFrom(
    'ERROR dough is stuck',
    'ERROR login failed for ann',
    'INFO GET /loaves -> 500',
    'FATAL flag is deprecated',
    'TypeError: x is not a function',
    'INFO proof the dough ... FAILED',
    'INFO batch finished status=failed',
  );
  await fc.assert(
    fc.asyncProperty(routine, error, routine, fc.boolean(), async (before, line, after, hasTimes) => {
      const paste = [...before, line, ...after].map((text, i) =>
        hasTimes ? `${new Date(BROKEN_AT + i * 1000).toJSON()} ${text}` : text,
      );
      expect((await diagnose({ paste })).verdict).toBe('failing');
    }),
    fuzzing(41, 60),
  );
});

describe('the first lead stays as it was', () => {
  const outage = fc
    .tuple(fc.constantFrom(...Object.keys(FAULTS)), fc.nat(1000))
    .map(([fault, seed]) => bakery(fault, { seed }));
  const firstLead = async (logs) => (await diagnose(logs)).leads[0].headline;
  const holds = (arbitrary, change) =>
    fc.assert(
      fc.asyncProperty(outage, arbitrary, async (entries, value) => {
        expect(await firstLead(change(entries, value))).toBe(await firstLead(textsOf(entries)));
      }),
      fuzzing(42, 10),
    );

  test('when the logs are renamed and reordered', () =>
    holds(
      fc.tuple(
        fc.shuffledSubarray([0, 1, 2], { minLength: 3 }),
        fc.shuffledSubarray(['a.log', 'error', 'store', 'db.txt'], { minLength: 3 }),
      ),
      (entries, [order, names]) =>
        Object.fromEntries(order.map((at, i) => [names[i], Object.values(textsOf(entries))[at]])),
    ));

  test('when all times are shifted', () =>
    holds(fc.integer({ min: -1e10, max: 1e10 }), (entries, shift) =>
      textsOf(entries.map((entry) => ({ ...entry, time: entry.time + shift }))),
    ));

  test('when steady noise is added', () =>
    holds(
      fc.tuple(
        fc.integer({ min: 700, max: 15_000 }),
        fc.constantFrom(
          'FATAL out of memory in the thumbnailer',
          'ERROR certificate of the mirror has expired',
          'ERROR dial tcp 10.0.0.9:9090: connection refused',
        ),
      ),
      (entries, [everyMs, text]) => {
        const [from, to] = [entries[0].time, entries.at(-1).time];
        return textsOf([
          ...entries,
          ...Array.from({ length: Math.ceil((to - from) / everyMs) }, (_, i) => ({
            time: from + i * everyMs,
            service: 'sidecar',
            text,
          })),
        ]);
      },
    ));

  test('when the logs are interleaved into one', () =>
    holds(fc.boolean(), (entries, namesService) => ({
      all: entries.map(
        ({ time, service, text }) => `${namesService ? `${service} | ` : ''}${new Date(time).toJSON()} ${text}`,
      ),
    })));
});

test('requests that two tiers have logged count once in a reason, as in the summary', async () => {
  const entries = bakery('diskFull').flatMap((it) => (it.service === 'proxy' ? [it, { ...it, service: 'gate' }] : it));
  const { summary, leads } = await diagnose(textsOf(entries));
  const failed = Number.parseInt(summary, 10);
  expect(leads[0].reasons.map(({ text }) => text)).toContain(
    `logged at the moment of ${failed} of ${failed} failed requests`,
  );
});

test.each([
  ['INFO starting the oven', ['restart loop']],
  ['INFO checkpoint starting: time', []],
  ['INFO started job 7', []],
])('only a service that starts again and again is in a restart loop: %s', async (text, kinds) => {
  const { changes } = await diagnose(inOrder(bakery('diskFull'), every(10_000, -10_000, 30_000, 'store', text)));
  expect(changes.map(({ kind }) => kind)).toEqual(kinds);
});
