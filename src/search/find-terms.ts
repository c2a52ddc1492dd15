import SearchableMap from 'minisearch/SearchableMap';
import { groupedBy, type ListColumn } from '../catalogue/columns.ts';
import type { TermIndex } from '../catalogue/terms/term-index.ts';

/** How a word may differ from the terms that it finds: not at all, by being cut short, or by so many edits. */
export type Tolerance = 'exact' | 'prefix' | 1 | 2;

const BYTE_VALUES = 256;
const PAIR_VALUES = BYTE_VALUES ** 2;
const encoder = new TextEncoder();

/** A bit for each ASCII character in some UTF-8. Characters that share a bit only let more terms through. */
function characterSet(bytes: Uint8Array, start: number, end: number): number {
  let set = 0;
  for (let at = start; at < end; at++) if (bytes[at] < 0x80) set |= 1 << (bytes[at] & 31);
  return set;
}

/** Two bytes as one number. The pairs that share a first byte are neighbours. */
const pairAt = (bytes: Uint8Array, at: number): number => bytes[at] * BYTE_VALUES + (bytes[at + 1] ?? 0);

function hasAtMostBits(set: number, count: number): boolean {
  let rest = set;
  for (let dropped = 0; dropped < count; dropped++) rest &= rest - 1;
  return rest === 0;
}

/** Finds the terms of an index by a word. Passing over them costs far less than building a tree of them all. */
export class TermFinder {
  private byFirstPair: ListColumn | undefined;
  private characterSets: Int32Array | undefined;

  constructor(readonly index: TermIndex) {}

  /** The terms that a word finds, each with its texts. */
  find(word: string, tolerance: Tolerance): [string, Uint32Array][] {
    const { terms, postings } = this.index;
    if (tolerance === 'prefix') return this.startingWith(word).map((n) => [terms.at(n), postings.of(n)]);
    if (tolerance !== 'exact') {
      const candidates = SearchableMap.from(this.maybeWithin(word, tolerance).map((n) => [terms.at(n), n]));
      return Array.from(candidates.fuzzyGet(word, tolerance), ([term, [n]]) => [term, postings.of(n)]);
    }
    const texts = this.index.textsWith(word);
    return texts ? [[word, texts]] : [];
  }

  private startingWith(word: string): number[] {
    const { bytes, starts, length } = this.index.terms;
    this.byFirstPair ??= groupedBy(
      PAIR_VALUES,
      starts.subarray(0, length).map((start) => pairAt(bytes, start)),
      new Uint32Array(length).map((_, term) => term),
    );
    const prefix = encoder.encode(word);
    const { items, starts: pairStarts } = this.byFirstPair;
    const [pair, pairCount] = [pairAt(prefix, 0), prefix.length > 1 ? 1 : BYTE_VALUES];
    const found: number[] = [];
    for (const term of items.subarray(pairStarts[pair], pairStarts[pair + pairCount])) {
      const start = starts[term];
      let same = 0;
      while (same < prefix.length && bytes[start + same] === prefix[same]) same++;
      if (same === prefix.length && start + same <= starts[term + 1]) found.push(term);
    }
    return found;
  }

  /** An edit adds at most one character to those that a word has, and takes at most one away. */
  private maybeWithin(word: string, edits: number): number[] {
    const { bytes, starts, length } = this.index.terms;
    this.characterSets ??= new Int32Array(length).map((_, term) => characterSet(bytes, starts[term], starts[term + 1]));
    const sets = this.characterSets;
    const typed = encoder.encode(word);
    const wanted = characterSet(typed, 0, typed.length);
    const found: number[] = [];
    for (let term = 0; term < length; term++) {
      if (!hasAtMostBits(sets[term] & ~wanted, edits) || !hasAtMostBits(wanted & ~sets[term], edits)) continue;
      // An edit changes the length by one character, which is by three bytes at most.
      if (Math.abs(starts[term + 1] - starts[term] - typed.length) <= 3 * edits) found.push(term);
    }
    return found;
  }
}
