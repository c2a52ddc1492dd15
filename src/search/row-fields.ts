import { groupedBy, type ListColumn, type StringColumn } from '../catalogue/columns.ts';
import type { Segment } from '../catalogue/segment.ts';
import { indexTexts } from '../catalogue/terms/term-index-builder.ts';
import { TermFinder } from './find-terms.ts';
import type { RowWeights, TermHit, TermLookup } from './row-scorer.ts';
import { FIELD_WEIGHTS, type FieldName, LENGTH_PENALTY, OLDER_WORDING_WEIGHT } from './search-weights.ts';

/** One way to find a segment's rows by words: distinct texts, and the rows that have each. */
export interface RowField {
  name: FieldName;
  terms: TermFinder;
  rowsOf: ListColumn;
  /** Each row's current message, which tells it from the row's older wordings. Left out if no row has any. */
  currentOf?: Uint32Array;
}

const finderOf = (texts: StringColumn): TermFinder => new TermFinder(indexTexts(texts.all()));

/** A segment's repos, tags, codes with classes, and messages. Only the messages are many, and their index is stored. */
export function fieldsOf({ rows: table, terms }: Segment): RowField[] {
  const { repos, repoOf, tags, tagsOf, names } = table;
  const coded = { names: [] as number[], rows: [] as number[] };
  const taggedRows = new Uint32Array(tagsOf.items.length);
  const addName = (name: number, row: number): void => {
    if (name === 0) return;
    coded.names.push(name);
    coded.rows.push(row);
  };
  for (let row = 0; row < table.length; row++) {
    for (let at = tagsOf.starts[row]; at < tagsOf.starts[row + 1]; at++) taggedRows[at] = row;
    addName(table.codeOf[row], row);
    addName(table.classOf[row], row);
  }
  const everyRow = new Uint32Array(table.length).map((_, row) => row);
  const currentOf = table.rowsOfMessage.items.length > table.length ? table.messageOf : undefined;
  return [
    { name: 'repo', terms: finderOf(repos), rowsOf: groupedBy(repos.length, repoOf, everyRow) },
    { name: 'tag', terms: finderOf(tags), rowsOf: groupedBy(tags.length, tagsOf.items, taggedRows) },
    { name: 'code', terms: finderOf(names), rowsOf: groupedBy(names.length, coded.names, coded.rows) },
    { name: 'message', terms: new TermFinder(terms), rowsOf: table.rowsOfMessage, currentOf },
  ];
}

function weighRows(field: RowField, base: number, texts: Uint32Array, weights: RowWeights, closeness: number): void {
  const { lengths } = field.terms.index;
  const { starts, items } = field.rowsOf;
  const { currentOf } = field;
  const fieldWeight = closeness * FIELD_WEIGHTS[field.name];
  for (let at = 0; at < texts.length; at++) {
    const text = texts[at];
    const weight = fieldWeight / (LENGTH_PENALTY.base + LENGTH_PENALTY.perWord * lengths[text]);
    for (let item = starts[text], end = starts[text + 1]; item < end; item++) {
      const row = items[item];
      const isOlder = currentOf !== undefined && currentOf[row] !== text;
      weights.raise(base + row, isOlder ? weight * OLDER_WORDING_WEIGHT : weight);
    }
  }
}

/** Looks words up in a field whose segment starts at row `base`. */
export function lookupIn(field: RowField, base: number): TermLookup {
  const hitOf = ([term, texts]: [string, Uint32Array]): TermHit => ({
    term,
    count: texts.length,
    weigh: (weights, closeness) => weighRows(field, base, texts, weights, closeness),
  });
  return (word, tolerance) => field.terms.find(word, tolerance).map(hitOf);
}
