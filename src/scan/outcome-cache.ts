import { bareWords } from '../log/bare-words.ts';
import type { BlockReader } from '../log/block-reader.ts';
import type { LogText } from '../log/log-text.ts';
import { ShapeCache } from '../log/shape-cache.ts';
import type { PassageMatches } from '../match/match-passage.ts';
import type { Template } from '../match/template.ts';
import { longestOf } from '../text/collections.ts';
import type { Outcome } from './outcome.ts';

/** For a shape whose blocks don't all read alike. */
interface Variants {
  /** The numbers in its templates, each with the words beside it. */
  phrases: string[];
  /** Words that show, in the lines below, that a message goes on there. */
  nextWords: string[];
  /** Whether other numbers could make another error code of it. */
  hasCodes: boolean;
  /** By where the phrases stand, and by the codes. */
  outcomes: Map<string, Outcome>;
}

const NUMBER_IN_CONTEXT = /(?: [a-z]+)?(?: [a-z]*\d[a-z\d]*)+(?: [a-z]+)?(?= )/g;
/** It may follow an escape or a colour code, but `T10` in a time is none. */
const NUMBERED_CODE = /(?<!\d)[A-Z][A-Za-z_-]*\d[\w-]*/g;
/** The lines below a block in which the next words of a message are sought. */
export const LOOKED_AHEAD = 3;
const MAX_VARIANTS = 64;

/** Spares matching a block when one with the same key, such as its shape, has been matched. Its methods are about the reader's current block. */
export class OutcomeCache {
  private readonly byShape = new ShapeCache<Outcome | Variants>();
  private readonly text: LogText;
  private readonly block: BlockReader;

  constructor(text: LogText, block: BlockReader) {
    this.text = text;
    this.block = block;
  }

  get(low: number, high: number): Outcome | undefined {
    const known = this.byShape.get(low, high);
    if (!known || 'flags' in known) return known;
    return this.standsBelow(known.nextWords) ? undefined : known.outcomes.get(this.variantOf(known));
  }

  /** `matches` is of the block's own lines, and no message of it may go on below. */
  set(low: number, high: number, matches: PassageMatches, outcome: Outcome): void {
    if (matches.numbered.length + matches.unfinished.length === 0 && !matches.hasNumberedCode) {
      this.byShape.set(low, high, outcome);
      return;
    }
    // A number that a value touches, or that a wrap split, can't be seen in the bare line.
    const isHidden = (template: Template): boolean => phrasesOf(template).some((phrase) => !this.placesOf([phrase]));
    if (matches.numbered.some(hasGluedNumber) || matches.hits.some(({ match }) => isHidden(match.template))) return;
    let variants = this.byShape.get(low, high);
    if (!variants || 'flags' in variants) {
      const phrases = matches.numbered.flatMap(phrasesOf);
      variants = { phrases, nextWords: nextWordsOf(matches), hasCodes: matches.hasNumberedCode, outcomes: new Map() };
      this.byShape.set(low, high, variants);
    }
    if (matches.hasNumberedCode && !variants.hasCodes) return;
    if (variants.outcomes.size < MAX_VARIANTS) variants.outcomes.set(this.variantOf(variants), outcome);
  }

  /** Whether every block under a key has the same outcome, whatever its numbers and the lines below it. */
  isPlain(low: number, high: number): boolean {
    return 'flags' in (this.byShape.get(low, high) ?? {});
  }

  setPlain(low: number, high: number, outcome: Outcome): void {
    this.byShape.set(low, high, outcome);
  }

  /** Whether a message that begins in the block may go on below it. */
  mayGoOn(matches: PassageMatches): boolean {
    return this.standsBelow(nextWordsOf(matches));
  }

  private standsBelow(words: string[]): boolean {
    const end = words.length === 0 ? 0 : Math.min(this.text.lineCount, this.block.end + LOOKED_AHEAD);
    for (let line = this.block.end; line < end; line++) {
      const text = this.text.line(line);
      if (words.some((word) => text.includes(word))) return true;
    }
    return false;
  }

  private variantOf({ phrases, hasCodes }: Variants): string {
    let variant = this.placesOf(phrases);
    for (let line = this.block.first; hasCodes && line < this.block.end; line++)
      variant += `|${this.text.line(line).match(NUMBERED_CODE)}`;
    return variant;
  }

  private placesOf(phrases: string[]): string {
    let places = '';
    for (let line = this.block.first; phrases.length > 0 && line < this.block.end; line++) {
      const words = bareWords(this.text.line(line));
      phrases.forEach((phrase, i) => {
        if (words.includes(phrase)) places += `${line - this.block.first},${i},${words.split(phrase).length} `;
      });
    }
    return places;
  }
}

const phrasesOf = ({ pieces }: Template): string[] =>
  pieces.flatMap(({ text }) => bareWords(text).match(NUMBER_IN_CONTEXT) ?? []).map((phrase) => `${phrase} `);

const hasGluedNumber = ({ pieces }: Template): boolean =>
  pieces.some(
    ({ text, gluedBefore, gluedAfter }) =>
      (gluedBefore && /^[A-Za-z]*\d/.test(text)) || (gluedAfter && /\d[A-Za-z]*$/.test(text)),
  );

/** The longest of the next three words of each unfinished template. Any line will do where only a value is to come. */
const nextWordsOf = ({ unfinished }: PassageMatches): string[] =>
  unfinished.map(({ template, beginning }) =>
    longestOf(template.words.slice(beginning.words.length, beginning.words.length + 3)),
  );
