import { UNKNOWN } from '../catalogue/row-table.ts';
import { byFacet, type FacetName, type Filters } from './filters.ts';
import type { PlacedSegment, RowSpace } from './row-space.ts';

export interface FilteredRows {
  /** Ascending. */
  rows: Uint32Array;
  /** How many matched the query, before the filters. */
  matchCount: number;
  /** Of the rows that the strategy filter would choose among, how many have not had their full record loaded. */
  unknownStrategyCount: number;
  /** The addresses of the hosted datasets that have any of the rows. */
  datasets: string[];
  /** In the order of `RowSpace.values`. */
  counts: Record<FacetName, Uint32Array>;
}

/** Severities and strategies are bytes, and a byte may stand for none or unknown. */
const BYTE_VALUES = 256;
// One bit for each filter that a row fails.
const REPO = 1;
const SEVERITY = 2;
const TAG = 4;
const STRATEGY = 8;

/** 1 for each value that passes. */
function passMask(values: readonly string[], chosen: readonly string[]): Uint8Array {
  const mask = new Uint8Array(Math.max(values.length, BYTE_VALUES));
  if (chosen.length === 0) return mask.fill(1);
  for (const value of chosen) mask[values.indexOf(value)] = 1;
  return mask;
}

/** A query matches few of the rows, and a loop of its own passes over the others sooner. */
function nextScored(scores: Float32Array | undefined, from: number): number {
  let row = from;
  if (scores) while (row < scores.length && scores[row] === 0) row++;
  return row;
}

/** Filters and counts in one pass over the columns. With `scores`, only the rows that have one are looked at. */
export function filterRows(space: RowSpace, scores: Float32Array | null, filters: Filters): FilteredRows {
  const passes = byFacet((name) => passMask(space.values[name], filters[name]));
  const counts = byFacet((name) => new Uint32Array(passes[name].length));
  const needsTag = filters.tag.length > 0;
  const { isShadowed } = space.ids;
  const kept = space.scratch;
  let keptCount = 0;
  let matchCount = 0;

  const scan = ({ segment, base, repoNumbers, tagNumbers }: PlacedSegment): void => {
    const { repoOf, severityOf, strategyOf, length } = segment.rows;
    const { items: tags, starts: tagStarts } = segment.rows.tagsOf;
    const own = scores?.subarray(base, base + length);
    for (let row = nextScored(own, 0); row < length; row = nextScored(own, row + 1)) {
      if (isShadowed[base + row]) continue;
      matchCount++;
      const repo = repoNumbers[repoOf[row]];
      let failed = needsTag ? TAG : 0;
      for (let at = tagStarts[row]; failed && at < tagStarts[row + 1]; at++) {
        if (passes.tag[tagNumbers[tags[at]]]) failed = 0;
      }
      if (!passes.repo[repo]) failed |= REPO;
      if (!passes.severity[severityOf[row]]) failed |= SEVERITY;
      if (!passes.strategy[strategyOf[row]]) failed |= STRATEGY;

      if (failed === 0) kept[keptCount++] = base + row;
      // A filter's counts ignore that filter itself, so that they say what choosing one more value would add.
      if ((failed & ~REPO) === 0) counts.repo[repo]++;
      if ((failed & ~SEVERITY) === 0) counts.severity[severityOf[row]]++;
      if ((failed & ~STRATEGY) === 0) counts.strategy[strategyOf[row]]++;
      if ((failed & ~TAG) !== 0) continue;
      for (let at = tagStarts[row]; at < tagStarts[row + 1]; at++) counts.tag[tagNumbers[tags[at]]]++;
    }
  };
  const datasets = new Set<string>();
  for (const placed of space.placed) {
    const before = keptCount;
    scan(placed);
    if (keptCount > before && placed.segment.source.address) datasets.add(placed.segment.source.address);
  }

  return {
    rows: kept.slice(0, keptCount),
    matchCount,
    unknownStrategyCount: counts.strategy[UNKNOWN],
    counts,
    datasets: [...datasets],
  };
}
