import type { Passage } from '../log/entries/passage.ts';
import type { Tone } from '../log/entries/tone.ts';
import { withoutNumbers } from '../log/line-shape.ts';
import { TellingWords } from '../log/outline/telling-words.ts';
import { longestOf } from '../text/collections.ts';
import { type Candidate, CandidateFinder, type TemplateSource } from './candidates.ts';
import { extentEnd, extentStart, holdsTogether } from './extent.ts';
import { hasSameCase, PieceFinder } from './find-pieces.ts';
import { judgeFit } from './fit.ts';
import { literalEnd, type Match } from './match.ts';
import { couldBeAcceptedAt } from './score-matches.ts';
import { beginningsOf, numberlessOf, type Template } from './template.ts';
import { PENALTY } from './weights.ts';
import { WordScreen } from './word-screen.ts';

/** Long text is searched in overlapping windows, so that each candidate costs a part and not the whole text. */
const WINDOW = 16_384;
const OVERLAP = 4096;
/** What is left of a template that was cut short must have this many words. */
const MIN_BEGINNING_WORDS = 6;
const LETTERS_BESIDE_DIGIT = /(?<![A-Za-z])[A-Za-z]+(?=\d)|(?<=\d)[A-Za-z]+/g;

export interface RawMatches {
  /** Every place where a template's text stands, before any has been weighed against another. */
  all: Match[];
  /** The templates whose first lines end the passage. */
  unfinished: { template: Template; beginning: Template }[];
  /** The templates with digits that the text holds, or would hold with other numbers. */
  numbered: Template[];
}

/** A template as it would stand in any line of the same shape. */
interface Numberless {
  template: Template;
  /** Its longest run of letters beside a digit, in lower case. */
  letters: string;
}

export class Matcher {
  readonly candidates: CandidateFinder;
  private readonly numberless = new WeakMap<Template, Numberless>();
  private readonly beginnings = new WeakMap<Template, Template[]>();
  private readonly screens = new Map<Tone, WordScreen>();
  private telling: TellingWords | undefined;

  constructor(sources: readonly TemplateSource[]) {
    this.candidates = new CandidateFinder(sources);
  }

  /** This and the screens are shared by all logs, since a support bundle has thousands. */
  get tellingWords(): TellingWords {
    this.telling ??= new TellingWords();
    return this.telling;
  }

  screenAt(tone: Tone): WordScreen {
    const screen = this.screens.get(tone) ?? new WordScreen(this.candidates, couldBeAcceptedAt(tone));
    this.screens.set(tone, screen);
    return screen;
  }

  /** `isWanted` spares the search for templates that could not be accepted in this passage anyway. */
  match(passage: Passage, isWanted: (candidate: Candidate) => boolean = () => true): RawMatches {
    const result: RawMatches = { all: [], unfinished: [], numbered: [] };
    for (let offset = 0; offset === 0 || offset + OVERLAP < passage.text.length; offset += WINDOW - OVERLAP) {
      const text = passage.text.slice(offset, offset + WINDOW);
      const candidates = this.candidates.candidatesIn(text, isWanted);
      if (candidates.length === 0) continue;
      const part = { passage, offset, text, finder: new PieceFinder(text) };
      let numberless: PieceFinder | undefined;
      for (const candidate of candidates) {
        const { template } = candidate;
        const withoutDigits = template.hasDigits ? this.withoutDigits(template) : null;
        // The index knows no word with a digit, so `libxml2 error` is a candidate wherever `error` stands.
        if (withoutDigits && template.lineCount === 1 && !part.finder.hasLetters(withoutDigits.letters)) continue;
        const matches = findAll(candidate, template, part);
        if (template.lineCount > 1) this.addBeginnings(candidate, part, matches, result);
        for (const match of matches) result.all.push(match);
        if (!withoutDigits) continue;
        numberless ??= new PieceFinder(withoutNumbers(text));
        if (numberless.next(withoutDigits.template, 0)) result.numbered.push(template);
      }
    }
    return result;
  }

  private withoutDigits(numbered: Template): Numberless {
    const known = this.numberless.get(numbered);
    if (known) return known;
    const template = numberlessOf(numbered);
    const runs = template.pieces.flatMap(({ text }) => text.match(LETTERS_BESIDE_DIGIT) ?? []);
    const made = { template, letters: longestOf(runs).toLowerCase() };
    this.numberless.set(numbered, made);
    return made;
  }

  private addBeginnings(candidate: Candidate, part: TextWindow, matches: Match[], result: RawMatches): void {
    const { template } = candidate;
    const beginnings = this.beginnings.get(template) ?? beginningsOf(template);
    this.beginnings.set(template, beginnings);
    const shortest = beginnings.at(-1);
    if (!shortest || !part.finder.next(shortest, 0)) return;
    const starts = new Set(matches.map(({ spans }) => spans[0]));
    const lastRow = part.passage.rows.findLast(({ message }) => message !== '');
    for (const beginning of beginnings) {
      for (const match of findAll(candidate, beginning, part)) {
        if (starts.has(match.spans[0])) continue;
        starts.add(match.spans[0]);
        if (lastRow && literalEnd(match) > lastRow.start && isWorthFollowing(candidate, beginning)) {
          result.unfinished.push({ template, beginning });
        }
        if (beginning.words.length >= MIN_BEGINNING_WORDS) matches.push(match);
      }
    }
  }
}

/** Any line would complete a mined `failed to create\n%s`, and each such failure would have to be read in full. */
function isWorthFollowing({ template, trust }: Candidate, { words }: Template): boolean {
  const hasOnlyValuesLeft = words.length === template.words.length;
  return words.length >= (hasOnlyValuesLeft && trust === 'mined' ? MIN_BEGINNING_WORDS : 2);
}

interface TextWindow {
  passage: Passage;
  offset: number;
  text: string;
  finder: PieceFinder;
}

function findAll(candidate: Candidate, template: Template, { passage, offset, text, finder }: TextWindow): Match[] {
  const matches: Match[] = [];
  const isLast = offset + WINDOW >= passage.text.length;
  for (let found = finder.next(template, 0); found; ) {
    // A match that starts in the overlap is left to the next window, which holds more of the text after it.
    if (!isLast && found[0] >= WINDOW - OVERLAP) break;
    const spans = offset === 0 ? found : found.map((position) => position + offset);
    const isWhole = holdsTogether(template, spans, passage);
    if (isWhole) {
      const start = extentStart(template, spans, passage);
      const end = extentEnd(template, spans, passage);
      const { startsClause, endsClause, valuePenalty, joinsLines } = judgeFit(template, spans, start, end, passage);
      if (valuePenalty < PENALTY.impossible) {
        const statement = passage.statementAt(spans[0]);
        const sameCase = hasSameCase(template, text, found);
        matches.push({
          candidate,
          template,
          spans,
          start,
          end,
          statement,
          hasSameCase: sameCase,
          startsClause,
          endsClause,
          valuePenalty,
          joinsLines,
        });
      }
    }
    found = finder.next(template, isWhole ? found[found.length - 1] : found[1]);
  }
  return matches;
}
