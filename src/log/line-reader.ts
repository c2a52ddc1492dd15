import { MAX_LINE_BYTES } from '../input/input-limits.ts';
import { type LogLine, readLine } from './entries/log-line.ts';
import { bytePositions, type PlacedLine, type Traits, traitsOf } from './line-traits.ts';
import { ChunkCursor, type LogText } from './log-text.ts';
import { MissGauge } from './miss-gauge.ts';
import { LineTokens } from './outline/line-tokens.ts';
import { type Outline, OutlineCache } from './outline/outline-cache.ts';
import type { TellingWords } from './outline/telling-words.ts';
import { ShapeTraits } from './shape-traits.ts';

const MAX_FRESH_LINES = 1000;

/** What is known of one line. A few of these are reused for all the lines of a log. */
export class KnownLine implements PlacedLine {
  line = -1;
  bytes: Uint8Array = new Uint8Array();
  start = 0;
  end = 0;
  traits!: Traits;
  textStart = 0;
  stampStart = -1;
  pathStart = -1;
  pathEnd = -1;
  /** Whether `low` and `high` are the hash of its shape. */
  hasShape = false;
  low = 0;
  high = 0;
  /** False where that hash may lack a number that tells failures apart, such as an errno. */
  isShapeComplete = true;
  /** If it has one, `tokens` are its own. */
  outline: Outline | undefined = undefined;
  readonly tokens: LineTokens;

  constructor(telling: TellingWords) {
    this.tokens = new LineTokens(telling);
  }
}

/** Finds a line's traits in the cheapest way that works: by its shape, by its outline, or by decoding it. */
export class LineReader {
  private readonly text: LogText;
  private readonly cursor: ChunkCursor;
  private readonly shapes = new ShapeTraits();
  private readonly outlines: OutlineCache;
  /** Lines that were decoded for their traits, kept since a block with a new line is about to be read whole. */
  private readonly fresh = new Map<number, LogLine>();
  /** Where values vary in more than their digits, few shapes come again. */
  private readonly shapeGauge = new MissGauge();

  constructor(text: LogText, telling: TellingWords) {
    this.text = text;
    this.cursor = new ChunkCursor(text);
    this.outlines = new OutlineCache(telling.inHeads);
  }

  /** `wanted` is what the line must then have, where it can. */
  read(line: number, into: KnownLine, wanted: 'traits' | 'shape' | 'outline'): void {
    const { bytes, starts, firstLine } = this.cursor.chunkOf(line);
    const start = starts[line - firstLine];
    const end = Math.min(starts[line - firstLine + 1], start + MAX_LINE_BYTES);
    const { shapes } = this;
    into.line = line;
    into.bytes = bytes;
    into.start = start;
    into.end = end;
    into.outline = undefined;
    into.pathStart = into.pathEnd = -1;
    into.hasShape = wanted === 'traits' ? this.shapeGauge.isWorthTrying() : wanted === 'shape';
    const isKnown = into.hasShape && shapes.recognise(bytes, start, end, into);
    into.isShapeComplete = !(into.hasShape && shapes.lacksCodes);
    if (into.hasShape && wanted === 'traits') this.shapeGauge.note(isKnown);
    if (!isKnown) this.readNew(into);
    into.low = shapes.shape.low;
    into.high = shapes.shape.high;
  }

  /** Leaves the telling numbers out of a line's shape. `read` is that line, decoded. */
  ignoreCodes(line: KnownLine, { significant, codesFrom }: LogLine): void {
    const byteAt = bytePositions(this.text.line(line.line), line.start);
    this.shapes.ignoreCodes(line.bytes, line.start, line, significant.slice(0, codesFrom).map(byteAt));
  }

  decoded(line: number): LogLine {
    const read = this.fresh.get(line) ?? readLine(this.text.line(line));
    this.fresh.delete(line);
    return read;
  }

  /** Drops what it holds of the text, which has changed. */
  forget(): void {
    this.cursor.forget();
    this.fresh.clear();
  }

  private readNew(into: KnownLine): void {
    const { bytes, tokens } = into;
    const hasTokens = tokens.read(bytes, into.start, into.end);
    const outline = hasTokens ? this.outlines.get(bytes, tokens) : undefined;
    if (!outline) {
      this.decode(into, hasTokens);
      return;
    }
    const { traits, textToken, textOffset, stampToken, stampOffset, path, exactTokens } = outline;
    into.outline = outline;
    into.traits = traits;
    into.textStart = (textToken < tokens.count ? tokens.starts[textToken] : into.end) + textOffset;
    into.stampStart = stampToken < 0 ? -1 : tokens.starts[stampToken] + stampOffset;
    if (path) {
      into.pathStart = tokens.starts[path.first];
      into.pathEnd = tokens.ends[path.last] + path.trailingBytes;
    }
    if (!into.hasShape) return;
    // Only decoding finds a failure's telling numbers, which pays once its shape comes again.
    if (!traits.isCalm && !traits.isFrame) {
      if (this.shapes.cameBefore(into.line)) this.decode(into, false);
      else into.isShapeComplete = false;
      return;
    }
    const significant: number[] = [];
    for (const token of exactTokens) significant.push(tokens.starts[token], tokens.ends[token]);
    // A shape doesn't say where the path is, so the next such line would need its outline all the same.
    this.shapes.learn(bytes, into, significant, path === null);
  }

  private decode(into: KnownLine, learnsOutline: boolean): void {
    const { line, bytes, tokens } = into;
    const original = this.text.line(line);
    const read = this.fresh.get(line) ?? readLine(original);
    if (this.fresh.size > MAX_FRESH_LINES) this.fresh.clear();
    this.fresh.set(line, read);
    const byteAt = bytePositions(original, into.start);
    into.textStart = byteAt(read.text.originOf(0));
    into.traits = traitsOf(read, into.end - into.textStart);
    into.stampStart = read.stamp ? byteAt(read.stamp.offset) : -1;
    if (read.request?.path) [into.pathStart, into.pathEnd] = read.pathSpan.map(byteAt);
    if (into.hasShape) this.shapes.learn(bytes, into, read.significant.map(byteAt), true);
    if (learnsOutline) into.outline = this.outlines.learn(bytes, tokens, read, into, byteAt);
  }
}
