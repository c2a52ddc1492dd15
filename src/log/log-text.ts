import { type Bytes, CARRIAGE_RETURN, joinBytes, LINE_FEED } from '../input/bytes.ts';
import { MAX_LINE_BYTES } from '../input/input-limits.ts';
import { lastAtOrBefore } from './binary-search.ts';

const CHUNK_BYTES = 1 << 20;
const MAX_ADOPTED_BYTES = 8 << 20;
/** A chunk below this size takes in the next lines, so that a slow live log doesn't get a chunk for each. */
const SMALL_CHUNK_BYTES = 1 << 15;
const decoder = new TextDecoder('utf-8', { ignoreBOM: true });

/** Whole lines, line ends included. */
export interface Chunk {
  bytes: Bytes;
  firstLine: number;
  /** Where each line starts, and then the length of `bytes`. */
  starts: Uint32Array;
}

/** A log's UTF-8 text, held once, in chunks that can be read while more arrive. Lines count from 0. */
export class LogText {
  readonly chunks: Chunk[] = [];
  lineCount = 0;
  byteLength = 0;
  isComplete = false;
  /** It is live, so it is read to its last line although more may come. */
  isGrowing = false;
  /** Whether the last line has no line end yet, and so may get longer. */
  hasUnfinishedLine = false;
  private pending: Uint8Array[] = [];
  private pendingBytes = 0;

  static of(text: string): LogText {
    const log = new LogText();
    log.append(new TextEncoder().encode(text));
    log.finish();
    return log;
  }

  /** The caller must leave `bytes` unchanged afterwards. */
  append(bytes: Uint8Array): void {
    if (this.hasUnfinishedLine) this.reopenLastChunk();
    if (this.adopt(bytes)) return;
    for (let offset = 0; offset < bytes.length; offset += CHUNK_BYTES) {
      const piece = bytes.subarray(offset, offset + CHUNK_BYTES);
      const cut = this.pendingBytes + piece.length >= CHUNK_BYTES ? piece.lastIndexOf(LINE_FEED) + 1 : 0;
      if (cut > 0) {
        this.hold(piece.subarray(0, cut));
        this.seal();
      }
      this.hold(piece.subarray(cut));
    }
  }

  /** Makes the whole lines that have been appended readable at once, and if wanted also the unfinished one after them. */
  flush(withUnfinishedLine: boolean): void {
    const endsLine = this.pending.some((piece) => piece.includes(LINE_FEED));
    if (!endsLine && !(withUnfinishedLine && this.pendingBytes > 0 && this.pendingBytes <= MAX_LINE_BYTES)) return;
    if ((this.chunks.at(-1)?.bytes.length ?? Infinity) < SMALL_CHUNK_BYTES) this.reopenLastChunk();
    const bytes = joinBytes(this.pending);
    const wholeLines = bytes.lastIndexOf(LINE_FEED) + 1;
    const end = withUnfinishedLine ? bytes.length : wholeLines;
    this.addChunk(end < bytes.length ? bytes.slice(0, end) : bytes);
    this.hasUnfinishedLine = end > wholeLines;
    this.pending = [bytes.slice(end)];
    this.pendingBytes = bytes.length - end;
  }

  /** Holds these lines in place of all that it had, for a reader that is given one stretch after another. */
  replaceWith(bytes: Bytes): void {
    this.chunks.length = this.lineCount = this.byteLength = 0;
    this.addChunk(bytes);
  }

  /** With their line ends. */
  copyOfLines(first: number, end: number): Bytes {
    const pieces: Uint8Array[] = [];
    for (let line = first; line < end; ) {
      const { bytes, firstLine, starts } = this.chunkOf(line);
      const until = Math.min(end, firstLine + starts.length - 1);
      pieces.push(bytes.subarray(starts[line - firstLine], starts[until - firstLine]));
      line = until;
    }
    return joinBytes(pieces);
  }

  finish(): void {
    if (this.pendingBytes > 0) this.seal();
    this.isGrowing = false;
    this.hasUnfinishedLine = false;
    this.isComplete = true;
  }

  /** Without its line end, and cut at `MAX_LINE_BYTES`. */
  line(line: number): string {
    return decoder.decode(this.lineBytes(line).subarray(0, MAX_LINE_BYTES));
  }

  /** The whole line, without its line end. */
  lineBytes(line: number): Uint8Array {
    const { bytes, firstLine, starts } = this.chunkOf(line);
    const start = starts[line - firstLine];
    let end = starts[line - firstLine + 1];
    if (end > start && bytes[end - 1] === LINE_FEED) end--;
    while (end > start && bytes[end - 1] === CARRIAGE_RETURN) end--;
    return bytes.subarray(start, end);
  }

  isOverlong(line: number): boolean {
    return this.lineBytes(line).length > MAX_LINE_BYTES;
  }

  chunkOf(line: number): Chunk {
    return this.chunks[lastAtOrBefore(this.chunks.length, (i) => this.chunks[i].firstLine, line)];
  }

  /** Keeps the whole lines of a large read where they are, since a copy costs a tenth of the scan. */
  private adopt(bytes: Uint8Array): boolean {
    if (
      bytes.length < CHUNK_BYTES / 2 ||
      bytes.length > MAX_ADOPTED_BYTES ||
      bytes.length < bytes.buffer.byteLength * 0.95
    )
      return false;
    const [start, end] = [bytes.indexOf(LINE_FEED) + 1, bytes.lastIndexOf(LINE_FEED) + 1];
    if (end - start < bytes.length * 0.9) return false;
    this.hold(bytes.subarray(0, start));
    this.seal();
    this.addChunk(bytes.subarray(start, end) as Bytes);
    this.hold(bytes.subarray(end));
    return true;
  }

  private reopenLastChunk(): void {
    const { bytes, firstLine } = this.chunks.pop() as Chunk;
    this.lineCount = firstLine;
    this.byteLength -= bytes.length;
    this.hasUnfinishedLine = false;
    this.pending.unshift(bytes);
    this.pendingBytes += bytes.length;
  }

  private hold(piece: Uint8Array): void {
    this.pending.push(piece);
    this.pendingBytes += piece.length;
  }

  private seal(): void {
    this.addChunk(joinBytes(this.pending));
    this.pending = [];
    this.pendingBytes = 0;
  }

  private addChunk(bytes: Bytes): void {
    const starts = afterLineFeeds(bytes);
    if (starts.at(-1) !== bytes.length) starts.push(bytes.length);
    this.chunks.push({ bytes, firstLine: this.lineCount, starts: new Uint32Array(starts) });
    this.lineCount += starts.length - 1;
    this.byteLength += bytes.length;
  }
}

/** A function of its own, since V8 would otherwise throw away the compiled loop at the end of every chunk. */
function afterLineFeeds(bytes: Bytes): number[] {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const starts = [0];
  for (let at = 0, { length } = bytes; at < length; ) {
    // Twice as fast as a call of `indexOf` for each line.
    while (at + 8 <= length && (lineFeedsIn(view.getInt32(at, true)) | lineFeedsIn(view.getInt32(at + 4, true))) === 0)
      at += 8;
    for (const end = Math.min(at + 8, length); at < end; at++) if (bytes[at] === LINE_FEED) starts.push(at + 1);
  }
  return starts;
}

/** Not 0 if any of four bytes is a line feed. */
function lineFeedsIn(four: number): number {
  const others = four ^ 0x0a0a0a0a;
  return (others - 0x01010101) & ~others & 0x80808080;
}

/** Finds the chunks of lines that are read in order, without a search for each. */
export class ChunkCursor {
  private readonly text: LogText;
  private chunk!: Chunk;
  private first = 0;
  private end = 0;

  constructor(text: LogText) {
    this.text = text;
  }

  chunkOf(line: number): Chunk {
    if (line < this.first || line >= this.end) {
      this.chunk = this.text.chunkOf(line);
      this.first = this.chunk.firstLine;
      this.end = this.first + this.chunk.starts.length - 1;
    }
    return this.chunk;
  }

  /** In its chunk's bytes. */
  startOf(line: number): number {
    return this.chunkOf(line).starts[line - this.first];
  }

  /** Call when the text's last chunk may have been replaced. */
  forget(): void {
    this.end = 0;
  }
}
