import { expect, test } from 'vitest';
import { compileLibrary } from './compile-library.ts';

const row = (id, code, cls = null) => ({
  id,
  repo: 'shop/till',
  slug: id,
  msg: `till ${id} is stuck`,
  code,
  cls,
  tags: [],
  sev: 'error',
});
const libraryOf = (...sources) => compileLibrary(sources.map((rows, i) => ({ kind: 'site', name: `${i}`, rows })));

test("a code's rows come from every source, in their order", () => {
  const library = libraryOf(
    [row('a', 'ERR_JAMMED'), row('b', null), row('c', 'ERR_EMPTY'), row('d', 'ERR_JAMMED')],
    [row('e', null)],
    [row('f', 'ERR_EMPTY'), row('g', 'ERR_JAMMED')],
  );
  expect(library.rowsOfCode('ERR_JAMMED').map(({ id, source }) => id + source.name)).toEqual(['a0', 'd0', 'g2']);
  expect(library.codes.allIn('ERR_EMPTY, ERR_OTHER and ERR_JAMMED')).toEqual(['ERR_EMPTY', 'ERR_JAMMED']);
});

test("neither a class's name nor the lack of a code is a code", () => {
  const library = libraryOf([row('a', null, 'ERR_JAMMED')]);
  expect(library.rowsOfCode('ERR_JAMMED')).toEqual([]);
  expect(library.rowsOfCode('')).toEqual([]);
  expect(library.codes.allIn('ERR_JAMMED')).toEqual([]);
});

test('a very common code gives its first 120 rows, over all sources', () => {
  const rowsFrom = (first) => Array.from({ length: 100 }, (_, i) => row(`${first + i}`, 'ERR_JAMMED'));
  const rows = libraryOf(rowsFrom(0), rowsFrom(100)).rowsOfCode('ERR_JAMMED');
  expect(rows.map(({ id }) => Number(id))).toEqual([...Array(120).keys()]);
});
