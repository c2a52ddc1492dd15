import { expect, onTestFinished, test, vi } from 'vitest';
import { engineOf, triage } from '../../tests/support/engine.ts';
import { LogScanner } from '../scan/log-scanner.ts';
import { createEngine } from './engine.ts';
import { practiceLog } from './practice-log.ts';
import { rehearse } from './rehearsal.ts';

const lettered = (n) => String(n).replace(/\d/g, (digit) => 'abcdefghij'[digit]);

test('warming up gives way when asked to, and leaves nothing in a later scan', async () => {
  const engines = engineOf(
    'ledger checksum diverged',
    ...Array.from({ length: 10_000 }, (_, n) => `shard ${lettered(n)} stalled at %s`),
  );
  const { library } = engines;
  const nearMessages = vi.fn(async () => []);
  const spare = () => createEngine({ catalogue: library, now: Date.now, nearMessages });
  let asked = 0;
  await rehearse(spare(), library, () => ++asked < 2);
  expect(nearMessages).not.toHaveBeenCalled();
  const rehearsed = spare();
  await rehearse(rehearsed, library, () => true);
  expect(nearMessages).toHaveBeenCalledOnce();
  expect(rehearsed.logs()).toMatchObject([{ isScanned: true }]);
  const { findings } = await triage(engines, 'ERROR ledger checksum diverged');
  expect(findings).toMatchObject([{ message: 'ledger checksum diverged', count: 1 }]);
});

test('a rehearsal that is called off between two looks of its timer stops its scan', async () => {
  vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] });
  onTestFinished(() => vi.useRealTimers());
  const { library } = engineOf('ledger checksum diverged');
  const onProgress = vi.fn();
  const nearMessages = () => new Promise(() => {});
  const spare = createEngine({ catalogue: library, now: Date.now, nearMessages, onProgress });
  let asked = 0;
  await rehearse(spare, library, () => ++asked < 2);
  expect(onProgress.mock.lastCall[0].phase).toBe('stopped');
  expect(vi.getTimerCount()).toBe(0);
});

test('a small library is rehearsed with only a few lines', () => {
  expect(practiceLog(engineOf('ledger checksum diverged').library).split('\n').length).toBeLessThan(10);
});

test('an idle engine warms up, unless that is called off', async () => {
  const engine = engineOf('ledger checksum diverged').open();
  await engine.settled();
  const advance = vi.spyOn(LogScanner.prototype, 'advance');
  const stop = new AbortController();
  const calledOff = engine.warmUp(stop.signal);
  stop.abort();
  await calledOff;
  expect(advance).not.toHaveBeenCalled();
  await engine.warmUp(new AbortController().signal);
  expect(advance).toHaveBeenCalled();
  advance.mockRestore();
});

test('warming up gives way to the lines of a live log', async () => {
  const engine = engineOf('ledger checksum diverged').open();
  const live = await engine.live();
  const bytes = new TextEncoder().encode('INFO started\n');
  const grow = () => live.grow([{ id: 'a', name: 'a', bytes, at: 0, isBacklog: false, followedBy: 'pause' }]);
  grow();
  await engine.settled();
  const warming = engine.warmUp(new AbortController().signal);
  grow();
  const advance = vi.spyOn(LogScanner.prototype, 'advance');
  await warming;
  expect(advance).not.toHaveBeenCalled();
  advance.mockRestore();
});
