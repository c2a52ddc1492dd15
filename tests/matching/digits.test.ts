import { expect, test } from 'vitest';
import { at, engineOf, triage } from '../support/engine.ts';

const MESSAGE = 'inflateInit2() failed: %d';

test.each([
  ['as written', at('ERROR', 'inflateInit2() failed: -4'), [MESSAGE]],
  ['after other words', at('ERROR', 'gunzip filter: inflateInit2() failed: -4'), [MESSAGE]],
  ['with another digit', at('ERROR', 'inflateInit3() failed: -4'), []],
  ['with other letters', at('ERROR', 'deflateInit2() failed: -4'), []],
])('a message whose one telling word has a digit: %s', async (_, line, messages) => {
  const { findings } = await triage(engineOf(MESSAGE), line);
  expect(findings.filter(({ confidence }) => confidence !== 'similar').map(({ message }) => message)).toEqual(messages);
});

test('lines that differ from a message only in its digit are told from it, in any order', async () => {
  const lines = [3, 2, 3, 4, 2].map((digit) => at('ERROR', `inflateInit${digit}() failed: -4`));
  const { findings } = await triage(engineOf(MESSAGE), lines);
  expect([...findings.find(({ message }) => message === MESSAGE).lines]).toEqual([1, 4]);
});
