import { isSpace, SqueezedText } from './squeezed-text.ts';
import type { Piece, Template } from './template.ts';
import { isWordCharacter, lowerAscii } from './words.ts';

const SPACE = 32;
const LINE_FEED = 10;
const isBrace = (code: number): boolean => code === 123 || code === 125;
const folded = (code: number): number => (code >= 65 && code <= 90 ? code + 32 : code);

/** An underscore joins the parts of a name, so `HOME` is not in `JAVA_HOME`. */
const continuesWord = (text: string, at: number, direction: 1 | -1): boolean =>
  isWordCharacter(text.charCodeAt(text[at] === '_' ? at + direction : at));

/** Where each piece stands in the text: start and end in turn. */
export type Spans = number[];

/**
 * Finds a template's pieces in order, in any letter case. White space of any length equals a space, and a line break
 * may also stand inside a word. No regex is built and no step is retried, so the time is linear in the text.
 */
export class PieceFinder {
  private readonly text: string;
  private readonly lower: string;
  /** Null where the text is one line, and a piece's first word must stand in it unbroken. */
  private readonly squeezed: SqueezedText | null;
  /** The end of the piece that was last found. */
  private foundEnd = 0;

  constructor(text: string) {
    this.text = text;
    this.lower = lowerAscii(text);
    this.squeezed = text.includes('\n') ? new SqueezedText(this.lower) : null;
  }

  /** The first and shortest match that starts at `from` or later. */
  next(template: Template, from: number): Spans | null {
    const earliest = this.forward(template, from);
    const { pieces } = template;
    if (!earliest || pieces.length === 1) return earliest;
    let start = earliest[earliest.length - 2];
    for (let i = pieces.length - 2; i >= 0; i--) start = this.findLast(pieces[i], earliest[2 * i], start);
    return start === earliest[0] ? earliest : (this.forward(template, start) ?? earliest);
  }

  /** Whether lower-case letters follow each other somewhere, as they would have to in a piece. */
  hasLetters(letters: string): boolean {
    return letters === '' || this.indexOfHead(letters, 0) >= 0;
  }

  private forward({ pieces, gaps }: Template, from: number): Spans | null {
    const spans: Spans = [];
    let position = from;
    for (let i = 0; i < pieces.length; i++) {
      const afterQuoted = i > 0 && gaps[i][0].kind === 'quoted' ? this.afterQuoted(position) : position;
      let start = this.find(pieces[i], afterQuoted);
      if (start < 0 && afterQuoted > position) start = this.find(pieces[i], position);
      if (start < 0) return null;
      position = this.foundEnd;
      spans.push(start, position);
    }
    return spans;
  }

  private afterQuoted(position: number): number {
    const open = this.text[position] === '"' ? position : position + 1;
    return this.text[open] === '"' ? Math.max(position, this.text.indexOf('"', open + 1) + 1) : position;
  }

  private find(piece: Piece, from: number): number {
    const head = this.headOf(piece);
    for (let at = this.indexOfHead(head, from); at >= 0; at = this.indexOfHead(head, at + 1)) {
      if (this.standsAt(piece, at)) return at;
    }
    return -1;
  }

  /** The last place for the piece that ends by `limit`; it is known to stand at `known`. */
  private findLast(piece: Piece, known: number, limit: number): number {
    const head = this.headOf(piece);
    for (let at = limit - 1; at > known; at--) {
      at = (this.squeezed ?? this.lower).lastIndexOf(head, at);
      if (at > known && this.standsAt(piece, at) && this.foundEnd <= limit) return at;
    }
    return known;
  }

  private indexOfHead(head: string, from: number): number {
    return from < this.lower.length ? (this.squeezed ?? this.lower).indexOf(head, from) : -1;
  }

  /** What to search for, to find the places where the piece may start. */
  private headOf({ head, squeezedHead }: Piece): string {
    return this.squeezed ? squeezedHead : head;
  }

  private standsAt(piece: Piece, start: number): boolean {
    const { text } = this;
    const before = start > 0 ? text.charCodeAt(start - 1) : SPACE;
    if (piece.spaceBefore && !isSpace(before)) return false;
    const startsWord = !piece.gluedBefore && isWordCharacter(piece.text.charCodeAt(0));
    if (startsWord && continuesWord(text, start - 1, -1)) return false;
    const end = this.endOf(piece.text, start);
    if (end < 0) return false;
    this.foundEnd = end;
    const after = end < text.length ? text.charCodeAt(end) : SPACE;
    if (piece.spaceAfter) return isSpace(after);
    if (piece.gluedAfter || !continuesWord(text, end, 1)) return true;
    // A closing full stop or quote before more of a word is part of a value: `10.0.0.1`, `don't`.
    return !isWordCharacter(text.charCodeAt(end - 1)) && piece.text.length > 1;
  }

  private endOf(piece: string, start: number): number {
    const { lower } = this;
    let at = start;
    for (let i = 0; i < piece.length; i++) {
      const wanted = folded(piece.charCodeAt(i));
      if (isSpace(lower.charCodeAt(at))) {
        const spaceStart = at;
        let hasBreak = false;
        for (; isSpace(lower.charCodeAt(at)); at++) hasBreak ||= lower.charCodeAt(at) === LINE_FEED;
        if (wanted === SPACE) continue;
        if (!hasBreak || spaceStart === start) return -1;
      }
      if (lower.charCodeAt(at++) !== wanted) return -1;
      // `{{` is one brace to Python and Rust, and two to Go.
      if (isBrace(wanted) && lower.charCodeAt(at) === wanted && piece.charCodeAt(i + 1) !== wanted) at++;
    }
    return at;
  }
}

/** Whether the text at the spans has the template's own letter case. */
export function hasSameCase({ pieces }: Template, text: string, spans: Spans): boolean {
  const letters = (part: string): string => part.replace(/[\s{}]+/g, '');
  return pieces.every((piece, i) => {
    const found = text.slice(spans[2 * i], spans[2 * i + 1]);
    return found === piece.text || letters(found) === letters(piece.text);
  });
}
