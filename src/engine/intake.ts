import type { LogSet } from '../findings/log-set.ts';
import type { ScannedLog } from '../findings/scanned-log.ts';
import type { FileBytes } from '../input/bytes.ts';
import { peek } from '../input/chunks.ts';
import { MAX_INCIDENT_BYTES, MAX_INCIDENT_LINES } from '../input/input-limits.ts';
import { LogRefusal, openLogs, tooManyLines } from '../input/open-logs.ts';
import { exportKindOf, isJsonExport } from '../log/exports/recognise-export.ts';
import { sumOf } from '../text/collections.ts';
import type { Scheduler } from './scheduler.ts';

export type ByteSource = AsyncIterable<Uint8Array> | Iterable<Uint8Array>;

export interface FileToRead {
  id: string;
  name: string;
  data: FileBytes;
  /** The ids of the logs to take from it, when it is read again. */
  only?: string[];
}

/** `notes` say what of the file was left out, and why. */
export type ReadResult =
  { logs: { id: string; name: string }[]; isCut: boolean; notes: string[] } | { refusal: string };

const BROWSER_REFUSALS = new Map([
  ['NotReadableError', 'The browser could not read it. If it is still being written, open a copy.'],
  ['NotFoundError', 'It is a folder, or it has been moved.'],
  ['RangeError', 'The browser has too little memory for it.'],
]);

function refusalOf(error: unknown): string {
  if (error instanceof LogRefusal) return error.message;
  return (error instanceof Error && BROWSER_REFUSALS.get(error.name)) || `It could not be read (${String(error)}).`;
}

/** Ends at once on `signal`, even while the next item is awaited, as it may be for ever from a network drive. */
async function* untilAborted<Item>(
  items: AsyncIterable<Item> | Iterable<Item>,
  signal: AbortSignal,
): AsyncIterable<Item> {
  const iterator = (async function* () {
    yield* items;
  })();
  while (!signal.aborted) {
    const waiting = new AbortController();
    const next = await new Promise<IteratorResult<Item>>((resolve, reject) => {
      signal.addEventListener('abort', () => resolve({ done: true, value: undefined }), { signal: waiting.signal });
      iterator.next().then(resolve, reject);
    }).finally(() => waiting.abort());
    if (next.done) break;
    yield next.value;
  }
  iterator.return().catch(() => undefined);
}

/** An ordinary log as it is, and a log service's export with one entry a line. Only the first chunk decides. */
async function laidOut(log: ScannedLog, chunks: AsyncIterable<Uint8Array>): Promise<AsyncIterable<Uint8Array>> {
  const [start, whole] = await peek(chunks, 1);
  const kind = exportKindOf(start);
  return kind ? (await import('../log/exports/lay-out-export.ts')).layOutExport(whole, kind, log.sourceLines) : whole;
}

/** Streams logs into the incident. Files are read one at a time, so that each knows how much room is left. */
export class Intake {
  private readonly logs: LogSet;
  private readonly scheduler: Scheduler;
  private queue: Promise<unknown> = Promise.resolve();
  private cancelling = new AbortController();
  private totalBytes = 0;
  private readBytes = 0;

  constructor(logs: LogSet, scheduler: Scheduler) {
    this.logs = logs;
    this.scheduler = scheduler;
  }

  get readShare(): number {
    return this.scheduler.openFiles > 0 ? this.readBytes / Math.max(this.totalBytes, 1) : 1;
  }

  readFile(file: FileToRead): Promise<ReadResult> {
    const { scheduler } = this;
    const { signal } = this.cancelling;
    if (scheduler.openFiles++ === 0) [this.totalBytes, this.readBytes] = [0, 0];
    this.totalBytes += file.data.size;
    scheduler.resume();
    const result = this.queue.then(async () => {
      const before = this.readBytes;
      const read = await this.unpack(file, signal);
      this.readBytes = before + file.data.size;
      scheduler.openFiles--;
      scheduler.wake();
      return read;
    });
    this.queue = result;
    return result;
  }

  /** `chunks` are UTF-8. On a cancel, what has come is kept. */
  async readStream(log: ScannedLog, chunks: ByteSource, signal: AbortSignal = this.cancelling.signal): Promise<void> {
    const otherLines = this.logs.lineCount;
    for await (const bytes of await laidOut(log, untilAborted(chunks, signal))) {
      log.text.append(bytes);
      if (otherLines + log.text.lineCount > MAX_INCIDENT_LINES) throw tooManyLines();
      this.scheduler.wake();
    }
    log.isCut = signal.aborted;
    log.text.finish();
    this.scheduler.wake();
  }

  cancel(): void {
    this.cancelling.abort();
    this.cancelling = new AbortController();
  }

  /** A file that is refused, however late, leaves nothing behind. */
  private async unpack(file: FileToRead, signal: AbortSignal): Promise<ReadResult> {
    const notes: string[] = [];
    const before = this.readBytes;
    const opened = openLogs(file.data, file.name, {
      roomBytes: MAX_INCIDENT_BYTES - sumOf(this.logs.all, ({ text }) => text.byteLength),
      onProgress: (bytes: number): void => {
        this.readBytes = before + bytes;
      },
      allowsLongLines: isJsonExport,
      onNote: (note: string): void => void notes.push(note),
    });
    const added: { id: string; name: string }[] = [];
    const timesSeen = new Map<string, number>();
    try {
      for await (const member of untilAborted(opened, signal)) {
        const nth = (timesSeen.get(member.name) ?? 0) + 1;
        timesSeen.set(member.name, nth);
        const name = nth > 1 ? `${member.name} (${nth})` : member.name;
        const id = `${file.id}/${name}`;
        if (file.only && !file.only.includes(id)) continue;
        added.push({ id, name });
        await this.readStream(this.logs.add(id, name), member.chunks, signal);
      }
      if (signal.aborted && added.length === 0) return { refusal: 'It was cancelled.' };
      return { logs: added, isCut: signal.aborted, notes };
    } catch (error) {
      for (const { id } of added) this.logs.byId.delete(id);
      return { refusal: refusalOf(error) };
    }
  }
}
