import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fuzzing } from '../../tests/support/fuzzing.ts';
import { readLine } from './entries/log-line.ts';
import { Passage } from './entries/passage.ts';
import { flagsOf, LineMarks, ZONELESS } from './line-marks.ts';

const kinds = ['INFO baked', 'ERROR burnt', ''].map((text) => flagsOf(new Passage([readLine(text)]), 1)[0]);

const stretch = fc.record({
  length: fc.integer({ min: 1, max: 1500 }),
  start: fc.oneof(fc.nat(9000), fc.constant(Number.NaN)),
  isZoneless: fc.boolean(),
});

test('the lines during a range hold all of its own and its calm entries are exact, as a log grows and its zone changes', () => {
  fc.assert(
    fc.property(fc.array(stretch, { maxLength: 6 }), fc.nat(9000), fc.nat(2000), (stretches, from, length) => {
      const marks = new LineMarks({ zone: false, year: null, date: false });
      const range = { from, to: from + length };
      let count = 0;
      const expectAll = () => {
        const { first, end } = marks.linesDuring(range, count);
        const lines = Array.from({ length: count }, (_, line) => line);
        const own = lines.filter((line) => marks.timeOf(line) >= range.from && marks.timeOf(line) < range.to);
        expect(own.filter((line) => line < first || line >= end)).toEqual([]);
        expect(end).toBeLessThanOrEqual(count);
        expect([...marks.calmEntriesWithin(range, count)]).toEqual(own.filter((line) => line % kinds.length === 0));
        const early = own.filter((line) => line % kinds.length === 0 && marks.timeOf(line) < from + length / 2);
        expect([...marks.calmEntriesWithin({ from, to: from + length / 2 }, count)]).toEqual(early);
      };
      for (const { length: lines, start, isZoneless } of stretches) {
        for (let i = 0; i < lines; i++, count++)
          marks.set(count, kinds[count % kinds.length] | (isZoneless ? ZONELESS : 0), start + i);
        expectAll();
        marks.shiftsMs = Float64Array.of(lines - 3000);
        expectAll();
      }
    }),
    fuzzing(7, 60),
  );
});
