import type { Tolerance } from './find-terms.ts';

/** Each row's best weight for one word, and the rows that have any. */
export class RowWeights {
  /** All 0 between words. */
  readonly best: Float32Array;
  readonly rows: Uint32Array;
  count = 0;

  constructor(rowCount: number) {
    this.best = new Float32Array(rowCount);
    this.rows = new Uint32Array(rowCount);
  }

  raise(row: number, weight: number): void {
    const before = this.best[row];
    if (before === 0) this.rows[this.count++] = row;
    if (weight > before) this.best[row] = weight;
  }
}

/** A term that a word of the query has found, and where it stands. */
export interface TermHit {
  term: string;
  /** How many texts have it. */
  count: number;
  weigh(weights: RowWeights, closeness: number): void;
}

export type TermLookup = (word: string, tolerance: Tolerance) => TermHit[];

/** A hit, and how close its term is to the word that was typed, up to 1. */
export type WordHit = [hit: TermHit, closeness: number];

/** Scores rows by words. It keeps its arrays between queries, since fresh megabytes cost more than most searches. */
export class RowScorer {
  /** For every row; 0 where it has none of the words. */
  readonly scores: Float32Array;
  /** How many of the words each row has. */
  private readonly wordCounts: Uint8ClampedArray;
  private readonly weights: RowWeights;

  constructor(rowCount: number) {
    this.scores = new Float32Array(rowCount);
    this.wordCounts = new Uint8ClampedArray(rowCount);
    this.weights = new RowWeights(rowCount);
  }

  /** A row scores each word once, by its best hit, and rare words count for more. Returns the most words in one row. */
  score(words: readonly WordHit[][]): number {
    this.scores.fill(0);
    this.wordCounts.fill(0);
    let mostWords = 0;
    for (const hits of words) {
      this.weights.count = 0;
      for (const [hit, closeness] of hits) hit.weigh(this.weights, closeness);
      mostWords = Math.max(mostWords, this.addWord());
    }
    return mostWords;
  }

  /** Takes the score from every row that has fewer than `fewest` of the words. */
  requireWords(fewest: number): void {
    const { scores, wordCounts: counts } = this;
    if (fewest <= 1) return;
    for (let row = 0; row < scores.length; row++) if (counts[row] < fewest) scores[row] = 0;
  }

  /** Moves `weights` into the scores. Returns the most words in one of their rows. */
  private addWord(): number {
    const { scores, wordCounts } = this;
    const { best, rows, count } = this.weights;
    const rarity = Math.log(1 + scores.length / count);
    let mostWords = 0;
    for (let at = 0; at < count; at++) {
      const row = rows[at];
      scores[row] += rarity * best[row];
      if (++wordCounts[row] > mostWords) mostWords = wordCounts[row];
      best[row] = 0;
    }
    return mostWords;
  }
}

export function highestOf(scores: Float32Array): number {
  let highest = Number.MIN_VALUE;
  for (let row = 0; row < scores.length; row++) if (scores[row] > highest) highest = scores[row];
  return highest;
}
