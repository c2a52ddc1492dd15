import fc from 'fast-check';
import { linesIn } from '../../src/scan/line-list.ts';
import { engineOf } from '../support/engine.ts';

export const engines = engineOf(
  'quorum lease diverged across replica ledger shard volume %s',
  'kiln %s cracked while firing: %s',
  'glaze rejected by the kiln:\n  %s\nFire it again later',
  'flue answered with draught 7',
  { errorMessage: 'the damper is stuck', errorCode: 'KILN_007' },
  { errorMessage: 'tenant %s was fenced', severity: 'info' },
  { errorMessage: 'moved kiln', severity: 'info' },
);

const stamp = (n) => new Date(Date.UTC(2026, 0, 5, 10, 0, 0, n * 370)).toJSON();
const clock = (n) => stamp(n).slice(11, 19);
const json = (n, a, b) => JSON.stringify({ host: a, level: a === '50' ? 50 : 30, time: stamp(n), msg: `ground ${b}` });

/** Each prints entry number `n` with two values. */
export const STATEMENTS = [
  (n, a, b) => `${stamp(n)} INFO [mill] tenant ${a} was ${b} today`,
  (n, a, b) =>
    `10.0.0.1 - ${a} [05/Jan/2026:${clock(n)} +0000] "GET /mills/${b}?q=${a} HTTP/1.1" ${a === '50' ? 502 : 200} 9`,
  (n, a, b) => `${stamp(n)} ${a} [mill] moved ${b}`,
  (n, a, b) => `ts=${stamp(n)} level=info msg="quorum lease diverged across replica ledger ${a} volume ${b}" errors=0`,
  (n, a, b) => `${stamp(n)} INFO swept with errors=${a} in ${b}`,
  (n, a, b) => `s${a.toLowerCase()}-1 | ${stamp(n)} INFO ground ${b} ${a}`,
  json,
  (n, a, b) => JSON.stringify({ log: `${json(n, a, b)}\n`, stream: 'stdout', time: stamp(n) }),
  (n, a, b) => JSON.stringify({ time: stamp(n), service: a, method: 'PUT', path: `/${b}/${a}`, status: 200, error: b }),
  (n, a, b) => JSON.stringify({ time: stamp(n), level: 'error', user: a, msg: 'not saved', error: `open /${b}: ${a}` }),
  (n, a, b) => `\x1b[90m${stamp(n)}\x1b[0m \x1b[32m${a}\x1b[0m José ground \x1b[36m${b}=\x1b[0m${a}`,
  (n, a, b) => `Jan  5 ${clock(n)} ${a} mill[${n + 1}]: ${b} ${a} by ${b}@example.com`,
  (n, a, b) => `${stamp(n)} [7] LOG:  system ${a} ${b} at dawn`,
  (n, a, b) => `${clock(n)} WARN flue answered with draught ${a} for /${b}`,
  (n, a, b) =>
    `${stamp(n)} ERROR kiln /${a} cracked while firing: ${b}\nmill.SailError: /${b}\n\tat mill.Sail.turn(Sail.java:7)`,
  (n, a, b) =>
    ['glaze rejected by the kiln:', ` ${a}`, 'Fire it again later', b]
      .map((it) => `${stamp(n)} ERROR ${it}`)
      .join('\n'),
  (n, a, b) => `${stamp(n)} ERROR stopped by KILN_00${a} at /${b}`,
  (n, a, b) => `${stamp(n)} INFO batch ${a} ${b} state=${b}`,
  (n, a, b) => JSON.stringify({ time: stamp(n), level: 'info', msg: `batch ${a} ended`, result: b }),
];

const WORDS = `ann bodo cyra dita elin 0 7 50 a1b2 v2 v3 x-y ann.bodo ann/failed Zoë 李 ERROR INFO WARN failed no such fenced
  kiln shard SailError out back-off was interrupted null - ENOENT level FAILED from`;

export const word = fc.constantFrom(...WORDS.split(/\s+/));

export const nameOf = (n) => `q${String(n).replace(/\d/g, (digit) => 'bcdfghjklm'[digit])}`;

/** All that a scanner has found, in a form that compares. */
export function resultOf({ scan, marks, scannedLines }) {
  const tallies = (map) => Array.from(map, ([key, tally]) => ({ key, ...tally, lines: [...linesIn(tally.lines)] }));
  const flags = ['timeOf', 'levelOf', 'serviceOf', 'startsEntry', 'startsBlock', 'isFrame', 'isFailing', 'isZoneless'];
  return {
    lines: Array.from({ length: scannedLines }, (_, line) => flags.map((flag) => marks[flag](line)).join()),
    assumed: marks.assumed,
    opening: scan.opening,
    ...Object.fromEntries(['messages', 'unmatched', 'kinds', 'requests'].map((name) => [name, tallies(scan[name])])),
  };
}
