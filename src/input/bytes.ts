export type Bytes = Uint8Array<ArrayBuffer>;

/** What reading needs of a `Blob`. The command gives a large file this way, since a `Blob` would hold a copy. */
export interface FileBytes {
  readonly size: number;
  slice(start: number, end: number): FileBytes;
  arrayBuffer(): Promise<ArrayBuffer>;
}

export const LINE_FEED = 10;
export const CARRIAGE_RETURN = 13;

export const isGzip = (bytes: Uint8Array): boolean => bytes[0] === 0x1f && bytes[1] === 0x8b;

export async function bytesOf(file: FileBytes): Promise<Bytes> {
  return new Uint8Array(await file.arrayBuffer());
}

export function joinBytes(chunks: readonly Uint8Array[]): Bytes {
  const whole = new Uint8Array(chunks.reduce((size, chunk) => size + chunk.length, 0));
  let offset = 0;
  for (const chunk of chunks) {
    whole.set(chunk, offset);
    offset += chunk.length;
  }
  return whole;
}
