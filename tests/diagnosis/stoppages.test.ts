import { describe, expect, test } from 'vitest';
import { BROKEN_AT } from './bakery.ts';
import { diagnoseEntries, expectOutage, HOUR, unevenly, verdictOf } from './long-logs.ts';

const END = 300_000;
const chores = unevenly(5000, -3 * HOUR, END, 'host', () => 'INFO session opened for user baker');
const requests = unevenly(2000, -3 * HOUR, END, 'proxy', () => 'INFO GET /loaves -> 200');
const at = (ms, ...texts) => texts.map((text, i) => ({ time: BROKEN_AT + ms + i, service: 'host', text }));

const GIVEN_UP = [
  [
    'oven',
    'INFO gave up: oven entered FATAL state, too many start retries too quickly',
    "INFO spawned: 'oven' with pid 41",
  ],
  [
    'oven',
    'WARN systemd[1]: oven.service: Start request repeated too quickly.',
    'INFO Started oven.service - The oven.',
  ],
  ['sdb1', 'ERROR EXT4-fs (sdb1): Remounting filesystem read-only', 'INFO EXT4-fs (sdb1): re-mounted. Opts: (null)'],
  ['dm-2', 'ERROR XFS (dm-2): Log I/O Error Detected. Shutting down filesystem', 'INFO XFS (dm-2): Ending clean mount'],
];
const OOM_KILL = 'ERROR Out of memory: Killed process 4411 (java) total-vm:4191232kB';
const DIED = [
  ['oven', "WARN systemd[1]: oven.service: Failed with result 'core-dump'.", 'INFO Started The Oven.'],
  ['java', OOM_KILL, "INFO spawned: 'java' with pid 41"],
];

describe('one line that says that something has stopped', () => {
  test.each([...GIVEN_UP, ...DIED])('is an outage until %s starts again: %s', async (name, stop, start) => {
    const diagnosis = await diagnoseEntries([...chores, ...at(0, stop), ...at(9000, 'INFO Started mixer.service')]);
    expectOutage(diagnosis, name);
    expect(diagnosis.summary).toBe(`${name} stopped, and is not seen to start again.`);
    expect(await verdictOf(chores, at(0, stop), at(60_000, start))).toBe('quiet');
  });

  test('counts beside requests that succeed only if nothing will replace what has stopped', async () => {
    expect(await verdictOf(requests, chores, at(0, GIVEN_UP[0][1]))).toBe('failing');
    expect(await verdictOf(requests, chores, at(0, OOM_KILL))).toBe('quiet');
  });

  test('is undone by the start of the unit in which the kernel killed a program', async () => {
    const killed = at(0, OOM_KILL, "WARN systemd[1]: oven.service: Failed with result 'oom-kill'.");
    expectOutage(await diagnoseEntries([...chores, ...killed]), 'Out of memory');
    expect(await verdictOf(chores, killed, at(1000, 'INFO Started oven.service - The oven.'))).toBe('quiet');
  });

  test.each([
    ['hours ago', at(-2 * HOUR, GIVEN_UP[1][1])],
    [
      'of a job that merely exits with an error',
      at(0, "WARN systemd[1]: motd-news.service: Failed with result 'exit-code'."),
    ],
  ])('is none if it is %s', async (_, entries) => {
    expect(await verdictOf(chores, entries)).toBe('quiet');
  });
});
