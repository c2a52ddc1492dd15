import { TRACE_PATTERNS } from '../entries/frames.ts';
import { LEVEL_FIELD } from '../entries/head.ts';
import { LEVEL_SPELLINGS } from '../entries/levels.ts';
import { ANSWER_MESSAGE, METHOD } from '../entries/request.ts';
import { soundsLikeFailure, TONE_PATTERNS } from '../entries/tone.ts';
import { ANSWER_PATTERNS, FORMATS, HEAD_RULES, PREFIX_RULES, REQUEST_PATTERNS } from '../format-table.ts';
import { hashOfWord } from '../line-words.ts';
import { MONTHS, STAMP_WORDS } from '../time/stamps.ts';
import { DIGIT, LETTER, UPPER } from './characters.ts';

/** Where a word can change how its line reads: nowhere, where it is no part of a name or a path, or anywhere. */
export const HARMLESS = 0;
export const TELLS_ALONE = 1;
export const TELLS_ANYWHERE = 2;

const MAX_JUDGED = 100_000;
/** The last four letters of the names of failures, such as `TypeError`. */
const NAME_ENDINGS = ['Error', 'Exception', 'Fault', 'Throwable', 'BackOff', 'OOMKilled'].map((name) =>
  lastFour(new TextEncoder().encode(name), name.length),
);
/** As in `back-off`, `read-only file` and `i/o timeout`. */
const AFTER_JOINER = /(?<=[a-z][-/])[a-z]+/g;

function lastFour(bytes: Uint8Array, end: number): number {
  return (bytes[end - 4] << 24) | (bytes[end - 3] << 16) | (bytes[end - 2] << 8) | bytes[end - 1];
}

const literalsOf = (patterns: RegExp[]): string =>
  patterns.map(({ source }) => source.replace(/\\[a-z]|\?<\w+>|\[(?:\\.|[^\]])*\]/gi, ' ').toLowerCase()).join(' ');

const wordsIn = (text: string): string[] => text.match(/[a-z]+/gi) ?? [];

const openingOf = (first: number, second: number, third: number): number =>
  ((first & 31) << 10) | ((second & 31) << 5) | (third & 31);

/** The words that the rules for reading a line look for. They are taken from those rules, so that none is forgotten. */
export class TellingWords {
  /** The hashes of the words that tell only in a line's head. */
  readonly inHeads: Set<number>;
  private readonly stems: Set<string>;
  private readonly joined: Set<string>;
  /** By a word's first three letters: whether any telling word begins so. It spares most words the look-up. */
  private readonly openings = new Uint8Array(1 << 15);
  private readonly verdicts = new Map<number, number>();

  constructor() {
    const ofFormats = FORMATS.flatMap(({ tellingPatterns }) => tellingPatterns ?? []);
    const literals = literalsOf([
      ...TONE_PATTERNS,
      ...ofFormats,
      LEVEL_FIELD,
      METHOD,
      ...REQUEST_PATTERNS,
      ...ANSWER_PATTERNS,
      ANSWER_MESSAGE,
    ]);
    const months = MONTHS.map((month) => month.toLowerCase());
    const heads = [...PREFIX_RULES, ...HEAD_RULES].map(({ pattern }) => pattern);
    this.inHeads = new Set(wordsIn(`${literalsOf([...heads, ...TRACE_PATTERNS])} ${STAMP_WORDS}`).map(hashOfWord));
    this.stems = new Set(wordsIn(`${literals} ${LEVEL_SPELLINGS} ${months}`));
    // A format's own patterns find a word of failure in a name too.
    this.joined = new Set([
      ...(literals.match(AFTER_JOINER) ?? []),
      ...months,
      ...wordsIn(literalsOf(ofFormats)).filter(soundsLikeFailure),
    ]);
    for (const stem of this.stems) {
      const opening = openingOf(stem.charCodeAt(0), stem.charCodeAt(1) || 0, stem.charCodeAt(2) || 0);
      this.openings.fill(1, opening, opening + (stem.length === 2 ? 32 : 1));
    }
  }

  /** `kinds` are those of the word's characters, and `hash` is of its letters. */
  verdictOf(bytes: Uint8Array, start: number, end: number, hash: number, kinds: number): number {
    const length = end - start;
    if ((kinds & LETTER) === LETTER && length > 4 && NAME_ENDINGS.includes(lastFour(bytes, end))) return TELLS_ANYWHERE;
    if (kinds & DIGIT) return HARMLESS;
    const opening = openingOf(bytes[start], length > 1 ? bytes[start + 1] : 0, length > 2 ? bytes[start + 2] : 0);
    if (this.openings[opening] === 0 && kinds !== UPPER) return HARMLESS;
    const key = (hash >> 2) * 2 + Number(kinds === UPPER);
    return this.verdicts.get(key) ?? this.judge(key, String.fromCharCode(...bytes.subarray(start, end).slice(0, 40)));
  }

  private judge(key: number, word: string): number {
    const lower = word.toLowerCase();
    const tells = this.stems.has(lower) || this.stems.has(lower.replace(/n$|ed$/, '')) || soundsLikeFailure(word);
    const isAnywhere = this.joined.has(lower) || /^[A-Z]{3,}$/.test(word);
    const verdict = tells ? (isAnywhere ? TELLS_ANYWHERE : TELLS_ALONE) : HARMLESS;
    if (this.verdicts.size >= MAX_JUDGED) this.verdicts.clear();
    this.verdicts.set(key, verdict);
    return verdict;
  }
}
