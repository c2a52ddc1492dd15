import { describe, expect, test } from 'vitest';
import { BROKEN_AT } from './bakery.ts';
import { diagnoseEntries, expectOutage, HOUR, unevenly, verdictOf } from './long-logs.ts';

const END = 300_000;
const chores = unevenly(20_000, -3 * HOUR, END, 'host', () => 'INFO session opened for user baker');
const requests = unevenly(2000, -3 * HOUR, END, 'proxy', () => 'INFO GET /loaves -> 200');
const at = (ms, ...texts) => texts.map((text, i) => ({ time: BROKEN_AT + ms + i, service: 'host', text }));

const GIVEN_UP = 'INFO gave up: oven entered FATAL state, too many start retries too quickly';
const OOM_KILL = 'ERROR Out of memory: Killed process 4411 (java) total-vm:4191232kB';
const STOPPAGES = [
  ['oven stopped', GIVEN_UP, "INFO spawned: 'oven' with pid 41"],
  ['oven stopped', 'WARN systemd[1]: oven.service: Start request repeated too quickly.', 'INFO Started oven.service.'],
  ['oven stopped', 'WARN systemd[1]: start request repeated too quickly for oven.service', 'INFO Started Oven.'],
  ['oven stopped', "WARN systemd[1]: oven.service: Failed with result 'core-dump'.", 'INFO Started The Oven.'],
  [
    'thread proofer died',
    'Exception in thread "proofer" java.lang.ArithmeticException: / by zero',
    'INFO [proofer] turned the dough',
  ],
  ['java stopped', OOM_KILL, "INFO spawned: 'java' with pid 41"],
  ['Java ran out', 'ERROR java.lang.OutOfMemoryError: Java heap space', 'INFO Started OvenApplication in 4.2 seconds'],
  [
    'PM2 gave up',
    'PM2 log: Script /srv/oven.js had too many unstable restarts (16). Stopped. "errored"',
    'PM2 log: App [oven:4] online',
  ],
  [
    'oven-0 stopped',
    'ERROR WorkerSinkTask{id=oven-0} Task is being killed and will not recover until manually restarted',
    'INFO WorkerSinkTask{id=oven-0} Sink task finished initialization and start',
  ],
  ['on sdb1', 'ERROR EXT4-fs (sdb1): Remounting filesystem read-only', 'INFO EXT4-fs (sdb1): re-mounted. Opts: (null)'],
  [
    'on dm-2',
    'ERROR XFS (dm-2): Log I/O Error Detected. Shutting down filesystem',
    'INFO XFS (dm-2): Ending clean mount',
  ],
  [
    'directory /data/2',
    'WARN Stopping serving logs in dir /data/2',
    'INFO Loading logs from log dirs ArraySeq(/data/1, /data/2)',
  ],
  [
    'Replication stopped',
    'ERROR Error running query, replica SQL thread aborted. Fix the problem, and restart the replica SQL thread',
    "INFO Replica SQL thread for channel '' initialized, starting replication in log 'binlog.000002' at position 530",
  ],
  [
    'A disk alarm',
    'WARN disk resource limit alarm set on node rabbit@mill.',
    'WARN disk resource limit alarm cleared on node rabbit@mill',
  ],
  [
    'ovens lost its last',
    'ERROR backend ovens has no server available!',
    'WARN Server ovens/one is UP, reason: Layer4 check passed',
  ],
  [
    'turned red',
    'INFO Cluster health status changed from [GREEN] to [RED] (reason: [mill left]).',
    'INFO Cluster health status changed from [RED] to [YELLOW] (reason: [shards started]).',
  ],
  ['cluster failed', 'WARN Cluster state changed: fail', 'INFO Cluster state changed: ok'],
];

describe('one line that says that something is out of use', () => {
  test.each(STOPPAGES)('is an outage until another says that it is back: %s, %s', async (summary, stop, start) => {
    const diagnosis = await diagnoseEntries([...chores, ...at(0, stop), ...at(9000, 'INFO Started mixer.service')]);
    expectOutage(diagnosis, stop.slice(-14, -4).replace(/\W/g, '.'));
    expect(diagnosis.summary).toContain(summary);
    expect(await verdictOf(chores, at(0, stop), at(60_000, start))).toBe('quiet');
  });

  test('counts beside requests that succeed only if nothing will replace what has stopped', async () => {
    expect(await verdictOf(requests, chores, at(0, GIVEN_UP))).toBe('failing');
    expect(await verdictOf(requests, chores, at(0, OOM_KILL))).toBe('quiet');
  });

  test('is undone by the start of the unit in which the kernel killed a program', async () => {
    const killed = at(0, OOM_KILL, "WARN systemd[1]: oven.service: Failed with result 'oom-kill'.");
    expectOutage(await diagnoseEntries([...chores, ...killed]), 'Out of memory');
    expect(await verdictOf(chores, killed, at(1000, 'INFO Started oven.service - The oven.'))).toBe('quiet');
  });

  test.each([
    ['of a thread in a pool', at(0, 'Exception in thread "pool-1-thread-7" java.lang.ArithmeticException: / by zero')],
    ['hours ago', at(-2 * HOUR, GIVEN_UP)],
    [
      'of a job that merely exits with an error',
      at(0, "WARN systemd[1]: motd-news.service: Failed with result 'exit-code'."),
    ],
  ])('is none if it is %s', async (_, entries) => {
    expect(await verdictOf(chores, entries)).toBe('quiet');
  });
});

test('a quiet verdict points to a failure that is critical, and to no other', async () => {
  const summaryAfter = async (text) => (await diagnoseEntries([...chores, ...at(0, text)])).summary;
  expect(await summaryAfter('FATAL the night mixer gave out')).toMatch(/goes on\. But look at the critical failure\.$/);
  expect((await diagnoseEntries([...chores, ...at(-3 * HOUR, 'FATAL no password is set')])).summary).toMatch(
    /goes on\.$/,
  );
  expect(await summaryAfter('ERROR the night mixer gave out')).toMatch(/goes on\.$/);
});

describe('a critical failure beside work that goes on', () => {
  const FATAL = 'FATAL the night mixer gave out';
  const NOISE = unevenly(600_000, -3 * HOUR, END, 'host', () => 'ERROR a tray fell');

  test('stands before the background, unless it has come all along', async () => {
    const once = await diagnoseEntries([...chores, ...NOISE, ...at(0, FATAL)]);
    expect(once).toMatchObject({
      verdict: 'quiet',
      leads: [{ role: 'other', severity: 'critical' }, { role: 'background' }],
    });
    const steady = await diagnoseEntries([...chores, ...unevenly(600_000, -2.9 * HOUR, END, 'host', () => FATAL)]);
    expect(steady).toMatchObject({ verdict: 'quiet', leads: [{ role: 'background', severity: 'critical' }] });
  });

  test('counts as the first line of a log that is seldom written, but not as a program starts', async () => {
    const inOwnLog = async (...texts) =>
      (await diagnoseEntries([...chores, ...at(-HOUR, ...texts).map((it) => ({ ...it, service: 'mixer' }))])).leads;
    expect(await inOwnLog(FATAL)).toMatchObject([{ role: 'other' }]);
    expect(await inOwnLog('INFO Starting the mixer', 'FATAL no password is set', 'INFO mixed')).toMatchObject([
      { role: 'background' },
    ]);
  });

  test('is pointed to if such a log is older than the others', async () => {
    const { summary } = await diagnoseEntries([...chores, { ...at(-4 * HOUR, FATAL)[0], service: 'mixer' }]);
    expect(summary).toContain('But look at the critical failure');
  });

  test('is no longer pointed to once it is marked as noise', async () => {
    const entries = [...chores, ...at(0, FATAL)];
    const noiseKeys = (await diagnoseEntries(entries)).leads[0].findingKeys;
    expect(await diagnoseEntries(entries, { markedCause: null, noiseKeys })).toMatchObject({
      summary: expect.stringMatching(/goes on\.$/),
      leads: [{ role: 'background' }],
    });
  });
});
