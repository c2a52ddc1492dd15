import { BlobReader, type Entry, type FileEntry, ZipReader } from '@zip.js/zip.js/lib/zip-core-custom.js';
import { Unzip, UnzipInflate } from 'fflate';
import { type ArchiveEntry, type OnDamage, untilDamage } from './archive-entry.ts';
import type { FileBytes } from './bytes.ts';
import { type Chunks, chunksOf, chunksOfStream, type OnRead, slicesOf } from './chunks.ts';
import { DEFLATE_SLICE_BYTES } from './decompress.ts';
import { Unreadable } from './refusal.ts';

const STORED = 0;
const DEFLATED = 8;
/** Past the end of damaged data, fflate goes on piling up its input. No sound stretch this long gives nothing. */
const MAX_BYTES_WITHOUT_OUTPUT = 1 << 18;
const ENCRYPTED = new Unreadable('encrypted', 'Unpack it with its password, and open the logs.');
const OTHER_METHOD = new Unreadable('compressed by a method other than deflate', 'Unpack it, and open the logs.');

const GITHUB_LOG = /^(.*\/)?-?\d+_([^/]+)\.txt$/;

/** `BlobReader` needs no more of a `Blob` than `FileBytes` has. */
const entriesOf = (file: FileBytes): AsyncIterable<Entry> =>
  new ZipReader(new BlobReader(file as Blob), { useWebWorkers: false, strictness: 'tolerant' }).getEntriesGenerator();

async function* dataOf(entry: FileEntry, onRead?: OnRead): AsyncGenerator<Uint8Array, void> {
  const { readable, writable } = new TransformStream<Uint8Array, Uint8Array>();
  const onprogress = (bytes: number): undefined => void onRead?.(entry.offset + bytes);
  const written = entry.getData(writable, { checkCrc32: true, onprogress });
  written.catch((error) => writable.abort(error)).catch(() => {});
  yield* chunksOfStream(readable);
  await written;
}

function contentOf(entry: Entry, data: Chunks): ArchiveEntry['content'] {
  if (entry.directory) return null;
  if (entry.encrypted) return ENCRYPTED;
  if (entry.compressionMethod !== STORED && entry.compressionMethod !== DEFLATED) return OTHER_METHOD;
  return data;
}

/** Each entry's path, and then its data, from the front of the file. */
async function* pathsAndData(chunks: Chunks): AsyncIterable<string | Uint8Array> {
  const output: (string | Uint8Array)[] = [];
  const unzip = new Unzip((entry) => {
    output.push(entry.name);
    entry.ondata = (_error: unknown, data: Uint8Array | null): void => void (data?.length && output.push(data));
    entry.start();
  });
  unzip.register(UnzipInflate);
  let idleBytes = 0;
  for await (const slice of slicesOf(chunks, DEFLATE_SLICE_BYTES)) {
    unzip.push(slice);
    idleBytes = output.length > 0 ? 0 : idleBytes + slice.length;
    if (idleBytes > MAX_BYTES_WITHOUT_OUTPUT) return;
    yield* output.splice(0);
  }
}

/** A zip that is cut short has lost the directory at its end, which zip.js needs. fflate reads without one. */
async function* cutZipEntries(chunks: Chunks, onDamage: OnDamage): AsyncIterable<ArchiveEntry> {
  const items = untilDamage(pathsAndData(chunks), onDamage)[Symbol.asyncIterator]();
  let next = await items.next();
  async function* untilNextPath(): Chunks {
    while (next.value instanceof Uint8Array) {
      yield next.value;
      next = await items.next();
    }
  }
  let path: string | undefined;
  while (!next.done) {
    path = next.value as string;
    next = await items.next();
    yield { path, content: path.endsWith('/') ? null : untilNextPath() };
    for await (const _ of untilNextPath());
  }
  onDamage(path);
}

/** GitHub Actions puts each job's log in `0_job.txt`, and again step by step in `job/1_step.txt`. */
async function githubJobsIn(file: FileBytes): Promise<Set<string>> {
  const jobs = new Set<string>();
  for await (const { filename } of untilDamage(entriesOf(file), () => {})) {
    const [, folder = '', job] = GITHUB_LOG.exec(filename) ?? [];
    if (job) jobs.add(`${folder}${job}/`);
  }
  return jobs;
}

export async function* zipEntries(file: FileBytes, onDamage: OnDamage, onRead?: OnRead): AsyncIterable<ArchiveEntry> {
  let githubJobs: Set<string> | undefined;
  let [count, isListed] = [0, true];
  const listed = untilDamage(entriesOf(file), () => {
    isListed = false;
  });
  for await (const entry of listed) {
    // A directory that starts further in may be that of a zip inside this one, which ends just before the cut.
    if (count++ === 0 && entry.offset > 0) return yield* cutZipEntries(chunksOf(file, onRead), onDamage);
    const folder = GITHUB_LOG.exec(entry.filename)?.[1];
    if (folder) githubJobs ??= await githubJobsIn(file);
    if (folder && githubJobs?.has(folder)) continue;
    const data = dataOf(entry as FileEntry, onRead);
    try {
      yield {
        path: entry.filename,
        listedBytes: entry.uncompressedSize,
        content: contentOf(
          entry,
          untilDamage(data, () => onDamage(entry.filename)),
        ),
      };
    } finally {
      // zip.js has only a few decoders, and waits five seconds for one that a half-read entry still holds.
      await data.return();
    }
  }
  if (!isListed && count > 0) onDamage();
  if (!isListed && count === 0) yield* cutZipEntries(chunksOf(file, onRead), onDamage);
}
