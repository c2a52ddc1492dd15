import { bytesOf, type FileBytes } from './bytes.ts';
import { MAX_HOLE_BYTES, MAX_INFLATED_BYTES } from './input-limits.ts';

/** So much of a gzip file is measured. A bomb passes the limits within it. */
const MEASURED_GZIP_BYTES = 16 << 20;

/** A number of bytes that a stream is sure to reach, learnt without unpacking it. */
export type LeastBytes = () => Promise<number>;

export function leastInflated(gzip: FileBytes): LeastBytes {
  const measure = async (): Promise<number> =>
    (await import('./gzip-size.ts')).gzipSize(await bytesOf(gzip.slice(0, MEASURED_GZIP_BYTES)), MAX_INFLATED_BYTES);
  let measured: Promise<number> | undefined;
  return () => {
    measured ??= measure();
    return measured;
  };
}

/** Of the text in a stream that starts with `head`. A hole of NULs is dropped, and UTF-16 may shrink to half. */
export function leastText(head: Uint8Array, ofStream: LeastBytes): LeastBytes {
  const mayShrink = head.includes(0) || head[0] >= 0xfe;
  return mayShrink ? async (): Promise<number> => ((await ofStream()) - MAX_HOLE_BYTES) / 2 : ofStream;
}
