import type { FileBytes } from './bytes.ts';
import type { Chunks } from './chunks.ts';
import { dryRun, noRoom, TextGauge, tooManyLines } from './dry-run.ts';
import { MAX_INCIDENT_BYTES } from './input-limits.ts';
import { LogRefusal } from './refusal.ts';
import type { TextTest } from './text.ts';
import { type OpenedLog, Unpacker } from './unpacker.ts';

export { LogRefusal, type OpenedLog, tooManyLines };

export interface OpenOptions {
  /** How much more text the incident can take. */
  roomBytes?: number;
  /** Called with how many of the file's own bytes have been read. */
  onProgress?: (bytes: number) => void;
  /** Whether a text that starts so is going to be cut into lines, and so may have lines of any length. */
  allowsLongLines?: TextTest;
  /** Called at the end, with a sentence for each reason that part of the file was left out. */
  onNote?: (note: string) => void;
}

/** The logs in a file, however it is packed or encoded. Throws a `LogRefusal`, at once or while it is read. */
export async function* openLogs(file: FileBytes, name: string, options: OpenOptions = {}): AsyncIterable<OpenedLog> {
  const { roomBytes = MAX_INCIDENT_BYTES, onProgress, onNote, allowsLongLines } = options;
  if (file.size > roomBytes) throw noRoom();
  const text = new TextGauge();
  let readBytes = 0;
  let hasHadDryRun = false;

  function onRead(bytes: number): void {
    readBytes = Math.max(readBytes, bytes);
    onProgress?.(readBytes);
  }

  async function* withinRoom(chunks: Chunks): Chunks {
    for await (const chunk of chunks) {
      text.add(chunk);
      if (text.bytes > roomBytes) throw noRoom();
      if (!hasHadDryRun && text.isSuspect(readBytes, file.size)) {
        hasHadDryRun = true;
        await dryRun(new Unpacker(name, { isDryRun: true, allowsLongLines }).logsIn(file), roomBytes);
      }
      yield chunk;
    }
  }

  const unpacker = new Unpacker(name, { onRead, allowsLongLines });
  for await (const log of unpacker.logsIn(file)) {
    yield { name: log.name, chunks: withinRoom(log.chunks) };
  }
  for (const note of unpacker.omissions.notes()) onNote?.(note);
}
