import fc from 'fast-check';
import MiniSearch from 'minisearch';
import { expect, it } from 'vitest';
import { splitWords, termsOf } from '../catalogue/terms/search-terms.ts';
import { indexTexts } from '../catalogue/terms/term-index-builder.ts';
import { TermFinder } from './find-terms.ts';

const indexOf = (texts) => new TermFinder(indexTexts(texts));
const textsOf = (finder, ...query) => finder.find(...query).flatMap(([, texts]) => [...texts]);

it('files a code whole and in parts, and leaves out stop words and printf verbs', () => {
  const index = indexOf(['the ERR_BAD_PORT of %sfoo', 'bad bad NullPointerException', 'Größe 连接失败']);
  const terms = ['err_bad_port', 'port', 'bad', 'pointer', 'foo', 'größe', '连', 'the', 'sfoo'];
  expect(terms.map((term) => textsOf(index, term, 'exact'))).toEqual([[0], [0], [0, 1], [1], [0], [2], [2], [], []]);
  expect([...index.index.lengths]).toEqual([5, 5, 5]);
});

it('finds the terms that start with one letter, with two, or with a letter of two bytes', () => {
  const index = indexOf(['cab', 'cup', 'bac', 'été', 'dc', '连']);
  const found = ['c', 'cu', 'é', 'e', '连'].map((start) => textsOf(index, start, 'prefix').sort());
  expect(found).toEqual([[0, 1], [1], [3], [], [5]]);
});

it('finds what MiniSearch finds', () => {
  const word = fc.string({ unit: fc.constantFrom(...'bcdE_é%.[1]:'), minLength: 1, maxLength: 6 });
  const texts = fc.sample(fc.array(word), { seed: 1, numRuns: 2500 }).map((words) => words.join(' '));
  const index = indexOf(texts);
  const plain = new MiniSearch({ fields: ['text'], tokenize: splitWords, processTerm: termsOf });
  plain.addAll(texts.map((text, id) => ({ id, text })));
  const expected = (query, options) => new Set(plain.search(query, options).map(({ id }) => id));
  const found = (query, tolerance) => new Set(textsOf(index, query, tolerance));

  for (const query of ['bc', 'dde', 'cbdc', 'éb', 'ééd', 'b1cde']) {
    expect(found(query, 'exact')).toEqual(expected(query));
    expect(found(query, 'prefix')).toEqual(expected(query, { prefix: true }));
    expect(found(query, 1)).toEqual(expected(query, { fuzzy: 1 }));
    expect(found(query, 2)).toEqual(expected(query, { fuzzy: 2 }));
  }
});
