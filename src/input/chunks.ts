import { bytesOf, type FileBytes, joinBytes } from './bytes.ts';

export type Chunks = AsyncIterable<Uint8Array>;
/** Called with how many of a file's bytes have been read. */
export type OnRead = (bytes: number) => void;

/** Reads start small and double, so that a look at a file's start is cheap, and how well it packs shows early. */
const FIRST_READ_BYTES = 1 << 16;
const MAX_READ_BYTES = 4 << 20;
/** A read takes several turns of a busy thread, so once they are at their largest a few are under way at once. */
const READS_AHEAD = 4;

/** A file's bytes. Each chunk is read while the one before it is being used. */
export async function* chunksOf(file: FileBytes, onRead?: OnRead): Chunks {
  const endOf = (start: number): number => start + Math.min(start + FIRST_READ_BYTES, MAX_READ_BYTES);
  const reads: Promise<Uint8Array>[] = [];
  let asked = 0;
  const readAhead = (count: number): void => {
    for (; reads.length < count && asked < file.size; asked = endOf(asked)) {
      const read = bytesOf(file.slice(asked, endOf(asked)));
      read.catch(() => {}); // The caller may stop before it is awaited.
      reads.push(read);
    }
  };
  readAhead(1);
  for (let start = 0; start < file.size; start = endOf(start)) {
    const chunk = await (reads.shift() as Promise<Uint8Array>);
    readAhead(start < MAX_READ_BYTES ? 1 : READS_AHEAD);
    onRead?.(start + chunk.length);
    yield chunk;
  }
}

/** At least the first `length` bytes, if there are so many, and the whole stream again. */
export async function peek(chunks: Chunks, length: number): Promise<[head: Uint8Array, whole: Chunks]> {
  const source = chunks[Symbol.asyncIterator]();
  const parts: Uint8Array[] = [];
  for (let size = 0; size < length; size += parts[parts.length - 1].length) {
    const next = await source.next();
    if (next.done) break;
    parts.push(next.value);
  }
  const head = parts.length === 1 ? parts[0] : joinBytes(parts);
  async function* whole(): Chunks {
    yield head;
    yield* { [Symbol.asyncIterator]: () => source };
  }
  return [head, whole()];
}

export async function* slicesOf(chunks: Chunks, sliceBytes: number): Chunks {
  for await (const chunk of chunks) {
    for (let start = 0; start < chunk.length; start += sliceBytes) yield chunk.subarray(start, start + sliceBytes);
  }
}

/** Safari's streams are not async iterables. */
export async function* chunksOfStream(stream: ReadableStream<Uint8Array>): Chunks {
  const reader = stream.getReader();
  try {
    for (let next = await reader.read(); !next.done; next = await reader.read()) yield next.value;
  } finally {
    reader.cancel().catch(() => {});
  }
}
