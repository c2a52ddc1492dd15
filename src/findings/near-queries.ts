import { maskVariables } from '../log/entries/pattern.ts';
import { countLines } from '../scan/lines-by-log.ts';
import type { MergedUnmatched } from '../scan/merge-scans.ts';
import type { UnmatchedTally } from '../scan/scan.ts';

/** For each pattern, some messages that share rare words with it. */
export type NearLookup = (patterns: string[]) => Promise<string[][]>;

export interface NearAnswer {
  failure: MergedUnmatched;
  /** The same array each time that it is asked for. */
  proposed: string[];
}

/** Near matches are sought for this many patterns of an incident, the unexplained and frequent first. */
const MAX_QUERIES = 2000;

/** A pattern masks what is quoted, but a message's most telling word may be: `'prompt' must be a list`. */
const queryOf = (text: string): string => maskVariables(text.replace(/["'\s]+/g, ' ').trim());

/** Asks the search index for messages like each failure, once for each distinct pattern. */
export class NearQueries {
  private readonly answers = new Map<string, Promise<string[]>>();
  private readonly lookUp: NearLookup;

  constructor(lookUp: NearLookup) {
    this.lookUp = lookUp;
  }

  async askAll(unmatched: MergedUnmatched[]): Promise<NearAnswer[]> {
    const chosen = unmatched
      .toSorted(
        (a, b) => Number(b.isUnexplained) - Number(a.isUnexplained) || countLines(b.lines) - countLines(a.lines),
      )
      .slice(0, MAX_QUERIES);
    this.ask(chosen.filter(({ key }) => !this.answers.has(key)));
    const answers = await Promise.all(chosen.map(({ key }) => this.answers.get(key) ?? []));
    return chosen.map((failure, i) => ({ failure, proposed: answers[i] }));
  }

  private ask(unmatched: UnmatchedTally<unknown>[]): void {
    if (unmatched.length === 0) return;
    const all = this.lookUp(unmatched.map(({ text }) => queryOf(text)));
    unmatched.forEach(({ key }, i) => {
      const answer = all.then((messages) => messages[i] ?? []);
      // `askAll` reports the failure, and the next log asks again.
      answer.catch(() => this.answers.delete(key));
      this.answers.set(key, answer);
    });
  }
}
