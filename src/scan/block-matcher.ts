import { BlockReader, MAX_BLOCK_LINES } from '../log/block-reader.ts';
import { Passage } from '../log/entries/passage.ts';
import { soundsLikeFailure } from '../log/entries/tone.ts';
import type { LogText } from '../log/log-text.ts';
import { literalEnd } from '../match/match.ts';
import { matchPassage, type PassageMatches, type TemplateSet } from '../match/match-passage.ts';
import { OnwardOutcomes } from './onward-outcomes.ts';
import { type MatchedBlock, newMatchedBlock, type Outcome, outcomeOf } from './outcome.ts';
import { LOOKED_AHEAD, OutcomeCache } from './outcome-cache.ts';
import { OutlineOutcomes } from './outline-outcomes.ts';
import { VaryingCodes } from './varying-codes.ts';

/** The most lines that a template may borrow from the blocks below. */
export const MAX_BORROWED_LINES = 60;
/** A block's outcome is certain once this many lines from its start have come. */
export const LINES_LOOKED_AT = MAX_BLOCK_LINES + MAX_BORROWED_LINES + 1;

/** Gives the outcome of any block of a log, and matches as few of them in full as it can. */
export class BlockMatcher {
  readonly blocks: BlockReader;
  /** The current block's, if it was matched in full. */
  passage: Passage | null = null;
  private readonly text: LogText;
  private readonly templates: TemplateSet;
  private readonly byShape: OutcomeCache;
  private readonly byOutline: OutlineOutcomes;
  private readonly byLinesBelow: OnwardOutcomes;
  private readonly codes = new VaryingCodes();
  private readonly matched: MatchedBlock;

  /** `now` places the dates that have no year. */
  constructor(text: LogText, templates: TemplateSet, now: number) {
    const blocks = new BlockReader(text, now, templates.matcher.tellingWords);
    this.blocks = blocks;
    this.text = text;
    this.templates = templates;
    this.byShape = new OutcomeCache(text, blocks);
    this.byOutline = new OutlineOutcomes(blocks, templates, new OutcomeCache(text, blocks));
    this.byLinesBelow = new OnwardOutcomes(text, blocks);
    this.matched = newMatchedBlock(blocks.stamps, blocks.stampStarts);
  }

  /** Matches the block that `blocks` is on. `learns` is false for one that may be taken back. */
  match(learns: boolean): MatchedBlock {
    const { blocks, matched } = this;
    this.passage = null;
    matched.pathStart = -1;
    matched.ownLines = blocks.end - blocks.first;
    matched.outcome = this.recall() ?? this.matchInFull(learns);
    return matched;
  }

  /** Lines from `ownEnd` to `end` are borrowed from the blocks below. */
  read(first: number, ownEnd: number, end: number): Passage {
    return new Passage(this.blocks.lines(first, ownEnd, end), ownEnd - first);
  }

  private recall(): Outcome | undefined {
    const { blocks, byShape, byOutline } = this;
    let outcome = byOutline.routine();
    if (!outcome) {
      if (!blocks.hasShape) blocks.findShape();
      const ofShape = byShape.get(blocks.low, blocks.high);
      if (ofShape) return ofShape;
      outcome = byOutline.get();
      if (!outcome) return this.byLinesBelow.get();
      if (!byOutline.isPlain) return this.withOwnPath(outcome);
    }
    if (outcome.requests.length === 0 && blocks.hasShape && blocks.isShapeComplete)
      byShape.setPlain(blocks.low, blocks.high, outcome);
    return this.withOwnPath(outcome);
  }

  private withOwnPath(outcome: Outcome): Outcome {
    this.matched.pathStart = this.blocks.opener.pathStart;
    this.matched.pathEnd = this.blocks.opener.pathEnd;
    return outcome;
  }

  private matchLines(first: number, ownEnd: number, end: number): PassageMatches {
    return matchPassage(this.read(first, ownEnd, end), this.templates);
  }

  private matchInFull(learns: boolean): Outcome {
    const { first, end } = this.blocks;
    const own = this.matchLines(first, end, end);
    if (this.byShape.mayGoOn(own)) return this.matchOnward(own, learns);
    const outcome = outcomeOf(own, end - first);
    this.passage = own.passage;
    if (learns) this.learn(own, outcome);
    return outcome;
  }

  private learn(matches: PassageMatches, outcome: Outcome): void {
    const { blocks } = this;
    const { lines } = matches.passage;
    this.byOutline.set(matches, outcome);
    const holdsForAnyCode = this.noteCodes(outcome) && lines.length === 1;
    if (holdsForAnyCode) blocks.ignoreCodes(lines[0]);
    if (holdsForAnyCode || blocks.isShapeComplete) this.byShape.set(blocks.low, blocks.high, matches, outcome);
  }

  /** True if the outcome's codes are known to vary, so that it will be counted the same whatever they are. */
  private noteCodes({ found, requests }: Outcome): boolean {
    if (!found) return false;
    const patterns = [...found.unmatched.map(({ failure }) => failure), ...found.kinds].map(({ pattern }) => pattern);
    for (const pattern of patterns) this.codes.note(pattern);
    const counted = patterns.map((pattern) => this.codes.patternFor(pattern));
    return (
      requests.length === 0 &&
      counted.some((pattern, i) => pattern !== patterns[i]) &&
      // In `status=1` and `status=200`, the number alone makes the failure.
      counted.every((pattern) => !/\b\d/.test(pattern) && soundsLikeFailure(pattern))
    );
  }

  /** Where every line of a message has a logger's head, the rest of the message is in the blocks below. */
  private matchOnward(own: PassageMatches, learns: boolean): Outcome {
    const { first, end: ownEnd } = this.blocks;
    const linesWanted = Math.max(0, ...own.unfinished.map((it) => it.template.lineCount - it.beginning.lineCount));
    const reach = Math.min(2 * linesWanted + 2, MAX_BORROWED_LINES);
    const trial = this.matchLines(first, ownEnd, Math.min(this.text.lineCount, ownEnd + reach));
    const lastLines = trial.hits
      .filter(({ match }) => trial.passage.lineAt(match.spans[0]) < ownEnd - first)
      .map(({ match, end }) => trial.passage.lineAt(Math.max(literalEnd(match), end) - 1));
    const end = first + 1 + Math.max(0, ...lastLines);
    const matches = end > ownEnd ? this.matchLines(first, ownEnd, end) : own;
    const outcome = outcomeOf(matches, ownEnd - first);
    this.passage = matches.passage;
    if (learns) this.byLinesBelow.set(Math.max(reach, LOOKED_AHEAD), [own, trial, matches], outcome);
    return outcome;
  }
}
