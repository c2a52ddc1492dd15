import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fuzzing } from '../../tests/support/fuzzing.ts';
import { LineMarks } from '../log/line-marks.ts';
import { linesOfService } from './service-lines.ts';

test('finds the lines that a walk to the end would, also once the log has grown', () => {
  const runs = fc.array(fc.tuple(fc.constantFrom(null, 'a', 'b', 'c'), fc.integer({ min: 1, max: 900 })), {
    minLength: 1,
  });
  fc.assert(
    fc.property(runs, fc.nat(), fc.integer({ min: 1, max: 2000 }), (runs, place, most) => {
      const marks = new LineMarks({ zone: false, year: null, date: false });
      const services = [];
      for (const [service, length] of runs) {
        for (let n = 0; n < length; n++) marks.set(services.push(service) - 1, marks.flagOfService(service), 0);
        const first = place % services.length;
        const walked = [...services.keys()].filter((it) => it >= first && services[it] === services[first] && it % 3);
        const point = { log: { marks, scannedLines: services.length }, line: first };
        expect(linesOfService(point, most, (line) => line % 3 > 0)).toEqual(walked.slice(0, most));
      }
    }),
    fuzzing(1, 30),
  );
});

test('finds an unfinished last line that shows its service only when more of it has come', () => {
  const marks = new LineMarks({ zone: false, year: null, date: false });
  for (const [line, service] of ['a', 'b', null].entries()) marks.set(line, marks.flagOfService(service), 0);
  const linesOfFirst = () => linesOfService({ log: { marks, scannedLines: 3 }, line: 0 }, 9, () => true);
  expect(linesOfFirst()).toEqual([0]);
  marks.set(2, marks.flagOfService('a'), 0);
  expect(linesOfFirst()).toEqual([0, 2]);
});
