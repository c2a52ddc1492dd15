import { formatByteLimit, formatCount } from '../text/amounts.ts';
import type { ArchiveEntry } from './archive-entry.ts';
import type { Bytes, FileBytes } from './bytes.ts';
import { type Chunks, chunksOf, type OnRead, peek } from './chunks.ts';
import { decompress } from './decompress.ts';
import { FORMAT_BYTES, formatOf } from './formats.ts';
import { MAX_ARCHIVE_ENTRIES, MAX_ARCHIVE_LAYERS, MAX_INCIDENT_BYTES, MAX_INFLATED_BYTES } from './input-limits.ts';
import { type LeastBytes, leastInflated, leastText } from './least-bytes.ts';
import { Omissions } from './omissions.ts';
import { LogRefusal, Unreadable } from './refusal.ts';
import { LineTooLong, openText, type TextTest } from './text.ts';

/** What macOS slips into archives. */
const LITTER = /(?:^|\/)(?:__MACOSX\/|\._|\.DS_Store$)/;
const MAX_NAME_LENGTH = 1024;

/** One layer of a file. */
interface Layer {
  name: string;
  chunks: Chunks;
  depth: number;
  /** Given for the outermost layer, which alone can be read again or out of order. */
  file?: FileBytes;
  leastBytes?: LeastBytes;
}

export interface OpenedLog {
  /** The file's name, and after it the path inside, for a log from an archive. */
  name: string;
  /** UTF-8. Read them, or leave them, before asking for the next log. */
  chunks: Chunks;
  leastBytes?: LeastBytes;
}

interface UnpackOptions {
  onRead?: OnRead;
  isDryRun?: boolean;
  allowsLongLines?: TextTest;
}

function pastLimit(what: string): LogRefusal {
  return new LogRefusal(`It ${what}, the most that one file may. Unpack it, and open the logs that matter.`);
}

function checkInflated(bytes: number): void {
  if (bytes > MAX_INFLATED_BYTES) throw pastLimit(`inflates past ${formatByteLimit(MAX_INFLATED_BYTES)}`);
}

/** A zip is read from its end, so one inside another layer is gathered first. */
async function innerZip(chunks: Chunks): Promise<Blob> {
  const parts: Bytes[] = [];
  let size = 0;
  for await (const chunk of chunks) {
    size += chunk.length;
    if (size > MAX_INCIDENT_BYTES) throw pastLimit(`holds a zip of more than ${formatByteLimit(MAX_INCIDENT_BYTES)}`);
    parts.push(chunk as Bytes);
  }
  return new Blob(parts);
}

/** Walks through the layers of one file to its logs, within the limits. */
export class Unpacker {
  readonly omissions: Omissions;
  private readonly fileName: string;
  private readonly options: UnpackOptions;
  private entryCount = 0;
  private inflatedBytes = 0;

  constructor(fileName: string, options: UnpackOptions) {
    this.options = options;
    this.fileName = fileName;
    this.omissions = new Omissions(fileName);
  }

  async *logsIn(file: FileBytes): AsyncIterable<OpenedLog> {
    let hasLogs = false;
    for await (const log of this.unpack({
      name: this.fileName,
      chunks: chunksOf(file, this.options.onRead),
      depth: 0,
      file,
    })) {
      hasLogs = true;
      yield log;
    }
    if (!hasLogs) throw this.omissions.refusal();
  }

  private async *unpack({ name, chunks: source, depth, file, leastBytes }: Layer): AsyncIterable<OpenedLog> {
    if (depth > MAX_ARCHIVE_LAYERS) throw pastLimit(`is packed more than ${MAX_ARCHIVE_LAYERS} layers deep`);
    const [head, chunks] = await peek(source, FORMAT_BYTES);
    const format = formatOf(head);
    const onDamage = (path?: string): void => void this.omissions.damaged.add(path ? nameIn(name, path) : name);

    if (format === 'gzip' || format === 'zstd') {
      const inflated = decompress(
        format,
        chunks,
        onDamage,
        file && ((): Chunks => chunksOf(file, this.options.onRead)),
      );
      const measure = file && format === 'gzip' ? leastInflated(file) : undefined;
      yield* this.unpack({ name, chunks: this.metered(inflated), depth: depth + 1, leastBytes: measure });
    } else if (format === 'tar' || format === 'zip') {
      const entries =
        format === 'tar'
          ? (await import('./tar.ts')).tarEntries(chunks, onDamage)
          : (await import('./zip.ts')).zipEntries(
              file ?? (await innerZip(chunks)),
              onDamage,
              file && this.options.onRead,
            );
      for await (const entry of entries) {
        const { listedBytes, bytesToPass = 0 } = entry;
        const start = this.inflatedBytes;
        // A tar may be cut short of what a header says.
        const measure = async (): Promise<number> =>
          listedBytes ?? Math.min(bytesToPass, ((await leastBytes?.()) ?? 0) - start);
        const layer = { name: nameIn(name, entry.path), depth: depth + 1, leastBytes: measure };
        yield* this.unpackEntry(layer, entry, format === 'zip');
      }
    } else {
      const text =
        format === 'text'
          ? await openText(chunks, this.options.isDryRun ?? false, this.options.allowsLongLines)
          : format;
      if (text instanceof Unreadable) return this.omissions.skip(name, text);
      yield {
        name,
        chunks: name === this.fileName ? text : this.upToLongLine(name, text),
        leastBytes: leastBytes && leastText(head.subarray(0, FORMAT_BYTES), leastBytes),
      };
    }
  }

  private async *unpackEntry(
    layer: Omit<Layer, 'chunks'>,
    { path, content, bytesToPass = 0 }: ArchiveEntry,
    isInflated: boolean,
  ): AsyncIterable<OpenedLog> {
    if (++this.entryCount > MAX_ARCHIVE_ENTRIES) {
      throw pastLimit(`has more than ${formatCount(MAX_ARCHIVE_ENTRIES)} entries`);
    }
    checkInflated(bytesToPass);
    if (!content || LITTER.test(path)) return;
    if (content instanceof Unreadable) this.omissions.skip(layer.name, content);
    else yield* this.unpack({ ...layer, chunks: isInflated ? this.metered(content) : content });
  }

  private async *metered(inflated: Chunks): Chunks {
    for await (const chunk of inflated) {
      this.inflatedBytes += chunk.length;
      checkInflated(this.inflatedBytes);
      yield chunk;
    }
  }

  /** One dump among a bundle's files must not cost the user the others. */
  private async *upToLongLine(name: string, text: Chunks): Chunks {
    try {
      yield* text;
    } catch (error) {
      if (!(error instanceof LineTooLong)) throw error;
      this.omissions.stoppedAtLongLine.add(name);
    }
  }
}

function nameIn(archive: string, path: string): string {
  return `${archive}/${path
    .slice(-MAX_NAME_LENGTH)
    .replaceAll('\\', '/')
    .replace(/^(?:\.?\/)+/, '')}`;
}
