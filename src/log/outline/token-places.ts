import { levelNamed } from '../entries/levels.ts';
import type { LogLine } from '../entries/log-line.ts';
import type { PlacedLine } from '../line-traits.ts';
import { DIGIT, KINDS } from './characters.ts';
import type { LineTokens } from './line-tokens.ts';

/** How much of a token decides how its line reads: its form, all but its digits, or all of it. */
export const FORM = 1;
const LETTERS = 2;
export const EXACT = 3;

/** The rules for a head, a frame or a time may look this many tokens further than they take. */
const LOOKED_AHEAD = 2;
const CAPITALS_OR_BRACKETED = /\b[A-Z]{3,11}\b|(?<=[[<(\t|:]\s?)[A-Za-z]{3,11}\b/g;
const HEAD_LENGTH = 200;

/** The parts of a line by its tokens, which stand in the same order in every line of its outline. */
export interface TokenPlaces {
  roles: Uint8Array;
  exactTokens: number[];
  /** The first token of the text, and from its start, or else from the line's end, to the text's. */
  textToken: number;
  textOffset: number;
  /** The token in which the time starts, or -1, and how many bytes into it. */
  stampToken: number;
  stampOffset: number;
  /** A request's path: its first and last tokens, and the signs after the last. */
  path: { first: number; last: number; trailingBytes: number } | null;
  /** The first and last tokens of each part that a failure's pattern could be taken from. */
  spoken: number[];
}

/** Null if the line's parts don't fall on its tokens. */
export function placesOf(
  bytes: Uint8Array,
  { count, starts, ends }: LineTokens,
  read: LogLine,
  { end, textStart, stampStart, pathStart, pathEnd }: PlacedLine,
  byteAt: (position: number) => number,
): TokenPlaces | null {
  /** The first token that ends after a byte, and the last that starts before one. */
  const firstAfter = (at: number): number => {
    let token = 0;
    while (token < count && ends[token] <= at) token++;
    return token;
  };
  const lastBefore = (at: number): number => {
    const token = firstAfter(at);
    return token < count && starts[token] < at ? token : token - 1;
  };
  const byteOfText = (position: number): number => byteAt(read.text.originOf(position));
  const roles = new Uint8Array(count);
  const give = (role: number, first: number, last: number): void => {
    for (let token = Math.max(first, 0); token <= last && token < count; token++)
      roles[token] = Math.max(roles[token], role);
  };

  const textToken = firstAfter(textStart);
  const isHeadless = read.opensEntry === 'never' && !read.request;
  give(FORM, 0, isHeadless ? count : firstAfter(byteOfText(headEndOf(read))) + (read.structure ? 0 : LOOKED_AHEAD - 1));
  const stampToken = read.stamp ? firstAfter(stampStart) : -1;
  if (read.stamp) {
    const last = lastBefore(afterRuns(bytes, stampStart, read.stamp.parts.length));
    give(FORM, stampToken - 1, last + LOOKED_AHEAD);
    give(LETTERS, stampToken, last);
  }
  for (let i = 0; i < read.significant.length; i += 2)
    give(EXACT, firstAfter(byteAt(read.significant[i])), lastBefore(byteAt(read.significant[i + 1])));

  const [first, last] = [firstAfter(pathStart), lastBefore(pathEnd)];
  const path = read.request?.path ? { first, last, trailingBytes: pathEnd - ends[last] } : null;
  if (path && (first > last || starts[first] !== pathStart || path.trailingBytes < 0)) return null;
  return {
    roles,
    exactTokens: Array.from(roles.keys()).filter((token) => roles[token] === EXACT),
    textToken,
    textOffset: textStart - (textToken < count ? starts[textToken] : end),
    stampToken,
    stampOffset: read.stamp ? stampStart - starts[stampToken] : 0,
    path,
    spoken: spokenSpansOf(read).flatMap((part) => {
      const span = [firstAfter(byteOfText(part.start)), lastBefore(byteOfText(part.end))];
      return span[0] <= span[1] ? span : [];
    }),
  };
}

/** Where no level was read, the words before a level's name decided that it was none. */
function headEndOf({ text: { text }, messageStart, level, structure }: LogLine): number {
  if (level !== null || structure) return messageStart;
  const named = [...text.slice(0, HEAD_LENGTH).matchAll(CAPITALS_OR_BRACKETED)].findLast(([word]) => levelNamed(word));
  return Math.max(messageStart, named?.index ?? 0);
}

function afterRuns(bytes: Uint8Array, start: number, runs: number): number {
  let at = start;
  for (let left = runs; left > 0 && at < bytes.length; at++)
    if (KINDS[bytes[at]] === DIGIT && KINDS[bytes[at + 1]] !== DIGIT) left--;
  return at;
}

function spokenSpansOf({ structure, text, messageStart }: LogLine): { start: number; end: number }[] {
  if (!structure?.findText('message') || structure.vocabulary?.isTemplate)
    return [{ start: messageStart, end: text.text.length }];
  const parts = ['message', 'error', 'stack'] as const;
  return [...new Set(parts.flatMap((part) => [structure.find(part) ?? [], structure.findText(part) ?? []].flat()))];
}
