import type { BlockReader } from '../log/block-reader.ts';
import { mixHigh, mixLow } from '../log/line-words.ts';
import type { LogText } from '../log/log-text.ts';
import { ShapeCache } from '../log/shape-cache.ts';
import type { PassageMatches } from '../match/match-passage.ts';
import type { Outcome } from './outcome.ts';

const dependsOnNumbers = ({ numbered, unfinished, hasNumberedCode }: PassageMatches): boolean =>
  numbered.length > 0 || hasNumberedCode || unfinished.some(({ template }) => template.hasDigits);

/**
 * Spares matching a block whose message may go on below it, when it and the lines below have the shapes and widths of
 * one that has been matched. Its methods are about the reader's current block, which must have its shape.
 */
export class OnwardOutcomes {
  /** By a block's own shape, how many lines below it were looked at. */
  private readonly reaches = new ShapeCache<number>();
  private readonly outcomes = new ShapeCache<Outcome>();
  private readonly text: LogText;
  private readonly blocks: BlockReader;

  constructor(text: LogText, blocks: BlockReader) {
    this.text = text;
    this.blocks = blocks;
  }

  get(): Outcome | undefined {
    const reach = this.reaches.get(this.blocks.low, this.blocks.high);
    const key = reach === undefined ? null : this.keyWith(reach);
    return key ? this.outcomes.get(...key) : undefined;
  }

  /** `tried` is all that was matched on the way to the outcome. */
  set(reach: number, tried: PassageMatches[], outcome: Outcome): void {
    const key = tried.some(dependsOnNumbers) ? null : this.keyWith(reach);
    if (!key) return;
    if (this.reaches.get(this.blocks.low, this.blocks.high) !== reach)
      this.reaches.set(this.blocks.low, this.blocks.high, reach);
    this.outcomes.set(...key, outcome);
  }

  /** Null if the shapes may hide a number that tells failures apart. */
  private keyWith(reach: number): [low: number, high: number] | null {
    const { blocks } = this;
    if (!blocks.isShapeComplete || blocks.end + reach > this.text.lineCount) return null;
    let { low, high } = blocks;
    // The block's last line is among them for its width, which may be that of a hard wrap.
    for (let line = blocks.end - 1; line < blocks.end + reach; line++) {
      const below = blocks.lineWith('shape', line);
      if (!below.isShapeComplete) return null;
      low = mixLow(low, below.low + below.end - below.start);
      high = mixHigh(high, below.high);
    }
    return [low, high];
  }
}
