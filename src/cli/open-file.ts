import { type FileHandle, open } from 'node:fs/promises';
import type { FileBytes } from '../input/bytes.ts';
import { LogRefusal } from '../input/refusal.ts';
import { checkSize, logAt, statOfLog } from './given-logs.ts';

/** A smaller file is copied at once, to its real end: those of `/proc` and `/sys` misstate their size. */
const READ_IN_PLACE_BYTES = 1 << 20;

export interface OpenFile {
  data: FileBytes;
  close(): Promise<void>;
}

function stretchOf(file: FileHandle, position: number, size: number): FileBytes {
  return {
    size,
    slice: (start, end) => stretchOf(file, position + start, Math.max(0, Math.min(end, size) - start)),
    async arrayBuffer(): Promise<ArrayBuffer> {
      const bytes = new Uint8Array(size);
      for (let filled = 0; filled < size; ) {
        const { bytesRead } = await file.read(bytes, filled, size - filled, position + filled);
        if (bytesRead === 0) throw new LogRefusal('It shrank while it was read, as a log does when it is rotated.');
        filled += bytesRead;
      }
      return bytes.buffer;
    },
  };
}

/** A file's or a pipe's bytes up to their present end. Node's `openAsBlob` would fail on a log that is still being written. */
export async function openFile(path: string): Promise<OpenFile> {
  const stats = path === '-' ? null : statOfLog(path);
  if (stats?.isFile() && stats.size >= READ_IN_PLACE_BYTES) {
    checkSize(path, stats.size);
    const file = await open(path);
    return { data: stretchOf(file, 0, stats.size), close: () => file.close() };
  }
  const parts: Blob[] = [];
  for await (const chunk of (await logAt(path, path)).open()) parts.push(new Blob([chunk]));
  return inMemory(new Blob(parts));
}

export const inMemory = (data: Blob): OpenFile => ({ data, close: async () => {} });
