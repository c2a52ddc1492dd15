import type { TimeRange } from '../log/time/time-range.ts';
import type { ScannedLog } from './scanned-log.ts';
import { spanOf } from './time-histogram.ts';

const SPARK_BARS = 20;

/** When a finding occurred. */
export interface Seen {
  first: number;
  last: number;
  /** Its occurrences over the time shown: a digit for each bar, with 9 for the highest. Cheap to send by thousands. */
  spark: string;
}

/** By key, for those of `keys` that have a time. */
export function seenOf(logs: ScannedLog[], keys: string[], range: TimeRange | null): Map<string, Seen> {
  const seen = new Map<string, Seen>();
  const span = range ?? spanOf(logs);
  if (!span) return seen;
  for (const key of keys) {
    const bars = new Array<number>(SPARK_BARS).fill(0);
    let [first, last] = [Infinity, -Infinity];
    for (const log of logs) {
      for (const line of log.linesOf(key)) {
        const time = log.timeOf(line);
        if (!(time >= span.from && time < span.to)) continue;
        first = Math.min(first, time);
        last = Math.max(last, time);
        bars[Math.floor(((time - span.from) / (span.to - span.from)) * SPARK_BARS)]++;
      }
    }
    const highest = Math.max(...bars);
    // V8 lays out literals by their first name. With a time as `first`, it would box the `first` line of each passage.
    if (highest > 0) seen.set(key, { spark: bars.map((n) => Math.ceil((9 * n) / highest)).join(''), first, last });
  }
  return seen;
}
