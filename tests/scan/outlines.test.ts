import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { LogText } from '../../src/log/log-text.ts';
import { ShapeCache } from '../../src/log/shape-cache.ts';
import { LogScanner } from '../../src/scan/log-scanner.ts';
import { fuzzing } from '../support/fuzzing.ts';
import { engines, nameOf, resultOf, STATEMENTS, word } from './varied-lines.ts';

const scannerOf = (lines) =>
  new LogScanner('log', LogText.of(`${lines.join('\n')}\n`), engines.library, Date.UTC(2026, 5));

function scanned(lines) {
  const scanner = scannerOf(lines);
  scanner.advance(Infinity);
  return resultOf(scanner);
}

function scannedWithoutCaches(lines) {
  const { get } = ShapeCache.prototype;
  ShapeCache.prototype.get = () => undefined;
  try {
    return scanned(lines);
  } finally {
    ShapeCache.prototype.get = get;
  }
}

test.each(STATEMENTS.map((statement) => [statement(0, 'A', 'B'), statement]))(
  'the result is as if every line had been read in full: %j',
  (_, statement) => {
    const values = fc.array(fc.tuple(word, word), { minLength: 30, maxLength: 40 });
    fc.assert(
      fc.property(values, (drawn) => {
        // The first lines teach it the statement.
        const plain = Array.from({ length: 5 }, (_, n) => [nameOf(n), nameOf(n + 9)]);
        const lines = [...plain, ...drawn].map(([a, b], n) => statement(n, a, b));
        expect(scanned(lines)).toEqual(scannedWithoutCaches(lines));
      }),
      fuzzing(51, 5),
    );
  },
);

test('the result is the same for lines of one layout, whichever of their digits count', () => {
  const digit = fc.constantFrom(0, 1, 5, 7);
  const counting = [
    (n, a, b) => STATEMENTS[4](n, a, `v${b}`),
    (n, a, b) => STATEMENTS[5](n, `${a}`, b),
    (n, a, b) => STATEMENTS[13](n, a, b),
    (n, a, b) => `${STATEMENTS[0](n, a, 'fenced')}, and exited with status ${b}`,
    (_, a, b) => `{"level":${a}0,"time":176760720${b}000,"msg":"ground 1.${a}"}`,
    (_, a, b) => `10.0.0.${a} - - [05/Jan/2026:10:00:0${a} +0000] "GET /v${a}/mills HTTP/1.1" 50${b} 9`,
  ];
  fc.assert(
    fc.property(fc.array(fc.tuple(fc.constantFrom(...counting), digit, digit), { minLength: 200 }), (drawn) => {
      const lines = drawn.map(([statement, a, b], n) => statement(n, a, b));
      expect(scanned(lines)).toEqual(scannedWithoutCaches(lines));
    }),
    fuzzing(52, 5),
  );
});

test('lines that differ only in their values are not decoded, failures included', () => {
  const path = (n) => Array.from({ length: 1 + (n % 3) }, () => nameOf(n)).join('/');
  const lines = Array.from({ length: 3000 }, (_, n) =>
    n % 5 === 0
      ? STATEMENTS[9](n, `u${n}`, path(n))
      : STATEMENTS[[0, 1, 6, 7][(n % 5) - 1]](n, nameOf(n), nameOf(n + 7)),
  );
  const scanner = scannerOf(lines);
  // The first lines are all read, for the names of programs.
  scanner.advance(2700);
  const decode = vi.spyOn(LogText.prototype, 'line');
  scanner.advance(Infinity);
  expect(decode).not.toHaveBeenCalled();
  decode.mockRestore();
  expect([...scanner.scan.unmatched.values()].map(({ lines }) => lines.length)).toEqual([600]);
});

test('the result is the same past the bound on kinds of failure, where those that differ in a word are joined', () => {
  const failure = (n, a, b) => `2026-01-05 10:00:00.${n % 1000} ERROR door ${a} would not let ${b} in`;
  const first = Array.from({ length: 5000 }, (_, n) => failure(n, nameOf(n), nameOf(n)));
  const name = fc.nat(12).map(nameOf);
  fc.assert(
    fc.property(fc.array(fc.tuple(name, name), { minLength: 300 }), (drawn) => {
      const lines = [...first, ...drawn.map(([a, b], n) => failure(n, a, b))];
      expect(scanned(lines).kinds).toEqual(scannedWithoutCaches(lines).kinds);
    }),
    fuzzing(54, 2),
  );
});

const GLAZE = ['glaze rejected by the kiln:', 'too runny', 'Fire it again later'];

test('a message that goes on below its head is not matched again each time that it comes', () => {
  const match = vi.spyOn(engines.library.matcher, 'match');
  const { messages } = scanned(
    Array.from({ length: 3000 }, (_, n) => `2026-01-05 10:00:00.${1000 + n} ERROR ${GLAZE[n % GLAZE.length]}`),
  );
  expect(match.mock.calls.length).toBeLessThan(40);
  match.mockRestore();
  expect(messages.map(({ lines }) => lines.length)).toEqual([1000]);
});

test('the result is the same for such a message, whatever stands below it', () => {
  const number = fc.constantFrom(0, 7, 8, 50);
  const below = fc.oneof(
    { weight: 6, arbitrary: fc.constantFrom(...GLAZE) },
    number.map((code) => `Fire it again later: errno ${code}`),
    number.map((draught) => `flue answered with draught ${draught}`),
    number.map((code) => `stopped by KILN_00${code}`),
  );
  fc.assert(
    fc.property(fc.array(fc.tuple(below, fc.nat(3)), { minLength: 150 }), (drawn) => {
      const lines = drawn
        .flatMap(([other, kept]) => [...GLAZE, ...GLAZE, ...GLAZE.slice(0, kept), other])
        .map((text, n) => `2026-01-05 10:00:00.${1000 + n} ERROR ${text}`);
      expect(scanned(lines)).toEqual(scannedWithoutCaches(lines));
    }),
    fuzzing(53, 5),
  );
});

test('a failure with a numbered error code is matched once for each code, not for each line', () => {
  const match = vi.spyOn(engines.library.matcher, 'match');
  const { messages } = scanned(Array.from({ length: 300 }, (_, n) => STATEMENTS[16](n, 7 + (n % 2), 'door')));
  expect(match.mock.calls.length).toBeLessThan(10);
  match.mockRestore();
  expect(messages.map(({ code, lines }) => [code, lines.length])).toEqual([['KILN_007', 150]]);
});
