import type { ScannedLog } from '../findings/scanned-log.ts';
import { LineShape } from '../log/line-shape.ts';
import { ChunkCursor } from '../log/log-text.ts';
import type { TimeRange } from '../log/time/time-range.ts';
import type { BlockLines } from '../scan/log-scanner.ts';
import { groupBy, sumOf } from '../text/collections.ts';
import { byTime, evenly, type Point, scattered } from './series.ts';

/** Up to this many lines, every entry is read. Of more, the entries at about `SAMPLED_LINES` are. */
const READ_WHOLE_LINES = 6000;
const SAMPLED_LINES = 1200;
/** The first and last entries of a log say where it listens and how it ended. */
const EDGE_LINES = 25;
/** So do those of each service that shares a log, if there are few enough. */
const SERVICE_EDGE = { first: 10, last: 2, mostServices: 30 };
const MAX_BEFORE_ONSET = 1200;
const MAX_AFTER_ONSET = 400;
/** Lines are compared by the shape of their start, without being decoded. */
const COMPARED_FOR_EACH_READ = 100;
const COMPARED_BYTES = 1000;
/** An entry is read with its whole block, so those of more lines than this, such as stack traces, are thinned. */
const SHORT_BLOCK_LINES = 8;

/** A block that stands for `weight` like it. */
interface SampledBlock extends BlockLines {
  weight: number;
}

const lengthOf = ({ first, end }: BlockLines): number => end - first;

/** The blocks that hold some ascending lines, each of which stands for `stride` lines. */
function blocksAt(log: ScannedLog, lines: number[], stride: number): SampledBlock[] {
  const blocks: SampledBlock[] = [];
  for (const line of lines) {
    if (line >= (blocks.at(-1)?.end ?? 0)) blocks.push({ ...log.blockAround(line), weight: 0 });
    const block = blocks[blocks.length - 1];
    // A block is met the more often the more lines it has.
    block.weight += stride / lengthOf(block);
  }
  return blocks;
}

const countedOnce = (block: BlockLines): SampledBlock => ({ ...block, weight: 1 });

/** Keeps about `mostLines` of the long blocks, which then stand for the others too. */
function thinned(blocks: SampledBlock[], mostLines: number): SampledBlock[] {
  const long = blocks.filter((block) => lengthOf(block) > SHORT_BLOCK_LINES);
  const lineCount = sumOf(long, lengthOf);
  if (lineCount <= mostLines) return blocks;
  const kept = evenly(long, Math.max(2, Math.ceil((long.length * mostLines) / lineCount)));
  return [
    ...blocks.filter((block) => lengthOf(block) <= SHORT_BLOCK_LINES),
    ...kept.map((block) => ({ ...block, weight: (block.weight * long.length) / kept.length })),
  ].sort((a, b) => a.first - b.first);
}

const entriesOf = (log: ScannedLog, blocks: SampledBlock[]): Point[] =>
  blocks.flatMap(({ first, weight }) =>
    (log.scanner?.entriesAround(first) ?? []).map((entry) => {
      return { log, line: entry.lines.first, time: entry.time, weight, entry };
    }),
  );

/** One line of every `stride`. Its place among them wanders, so that lines which come in a fixed cycle are all met. */
function spacedLines(first: number, end: number, stride: number): number[] {
  return Array.from({ length: Math.ceil((end - first) / stride) }, (_, n) =>
    Math.floor(first + (n + scattered(n)) * stride),
  ).filter((line) => line < end);
}

const everyBlock = (log: ScannedLog, first: number, end: number): SampledBlock[] =>
  blocksAt(log, spacedLines(first, end, 1), 1).map(countedOnce);

/** Ascending lines that start the first and the last entries of each service. */
function serviceEdges({ marks, scannedLines }: ScannedLog, logCount: number): number[] {
  const named = marks.services.length - 1;
  if (named < 2 || named * logCount > SERVICE_EDGE.mostServices) return [];
  const lines: number[] = [];
  const gather = (start: number, step: number, most: number): void => {
    const counts = new Uint32Array(named + 1);
    for (let line = start, wanted = named * most; wanted > 0 && line >= 0 && line < scannedLines; line += step) {
      const service = marks.serviceNumberOf(line);
      if (service === 0 || counts[service] === most || !marks.startsEntry(line)) continue;
      counts[service]++;
      wanted--;
      lines.push(line);
    }
  };
  gather(0, 1, SERVICE_EDGE.first);
  gather(scannedLines - 1, -1, SERVICE_EDGE.last);
  return lines.sort((a, b) => a - b);
}

function sampleBlocks(log: ScannedLog, logCount: number): SampledBlock[] {
  const { scannedLines } = log;
  const share = SAMPLED_LINES / logCount;
  const edge = Math.ceil(Math.min(EDGE_LINES, share));
  if (scannedLines <= Math.max(share, 2 * edge)) return everyBlock(log, 0, scannedLines);
  const opening = everyBlock(log, 0, edge);
  const first = opening[opening.length - 1].end;
  const ending = everyBlock(log, Math.max(first, scannedLines - edge), scannedLines);
  const stride = Math.ceil(scannedLines / share);
  const between = blocksAt(log, spacedLines(first, ending[0]?.first ?? first, stride), stride);
  const even = [...opening, ...thinned(between, READ_WHOLE_LINES / logCount), ...ending];
  const taken = new Set(even.map((block) => block.first));
  const edges = blocksAt(log, serviceEdges(log, logCount), 1).filter((block) => !taken.has(block.first));
  return [...even, ...edges.map(countedOnce)];
}

/** An even sample of the logs' entries, in the order of time. Its weights add up to about the number of entries. */
export function sampleEntries(logs: ScannedLog[]): Point[] {
  const isReadWhole = sumOf(logs, ({ scannedLines }) => scannedLines) <= READ_WHOLE_LINES;
  return logs
    .flatMap((log) =>
      entriesOf(log, isReadWhole ? everyBlock(log, 0, log.scannedLines) : sampleBlocks(log, logs.length)),
    )
    .sort(byTime);
}

/** An even sample of the entries in a range of time that are no failures. */
export function sampleCalmEntries(logs: ScannedLog[], range: TimeRange, most: number = SAMPLED_LINES): Point[] {
  return logs
    .flatMap((log) => {
      const lines = log.marks.calmEntriesWithin(range, log.scannedLines);
      const stride = Math.max(1, Math.ceil((lines.length * logs.length) / most));
      const wanted = spacedLines(0, lines.length, stride).map((at) => lines[at]);
      const blocks = blocksAt(log, wanted, 1).map((block) => ({ ...block, weight: stride }));
      return entriesOf(log, thinned(blocks, READ_WHOLE_LINES / logs.length));
    })
    .sort(byTime);
}

/** At most `most` of some lines: the first of each shape, then the second, so that busy traffic hides no rare line. */
function mostVaried({ text }: ScannedLog, lines: number[], most: number): number[] {
  if (lines.length <= most) return lines;
  const [shape, cursor] = [new LineShape(), new ChunkCursor(text)];
  const counts = new Map<number, number>();
  const rounds: number[][] = [];
  for (const line of lines.slice(0, COMPARED_FOR_EACH_READ * most)) {
    const { bytes, starts, firstLine } = cursor.chunkOf(line);
    const start = starts[line - firstLine];
    shape.read(bytes, start, Math.min(starts[line - firstLine + 1], start + COMPARED_BYTES));
    const round = counts.get(shape.low) ?? 0;
    counts.set(shape.low, round + 1);
    if (round === rounds.length) rounds.push([]);
    if (rounds[round].push(line) === most && round === 0) break;
  }
  return rounds.flat().slice(0, most);
}

/** Of each service, some entries that the sample has missed before the onset and after it, the nearest first. */
export function entriesAtOnset(logs: ScannedLog[], before: TimeRange, afterMs: number, sample: Point[]): Point[] {
  const sparse = logs.filter((log) => sample.some((point) => point.log === log && point.weight > 1));
  return sparse.flatMap((log) => {
    const { marks, scannedLines } = log;
    const known = new Set(sample.filter((point) => point.log === log).map(({ line }) => line));
    const lines = marks.calmEntriesWithin({ from: before.from, to: before.to + afterMs }, scannedLines);
    const services = [...groupBy(lines, (line) => marks.serviceNumberOf(line)).values()];
    const shares = sparse.length * services.length;
    const wanted = services.flatMap((own) => {
      const earlier = own.filter((line) => marks.timeOf(line) < before.to).reverse();
      const later = own.filter((line) => marks.timeOf(line) >= before.to);
      return [
        ...mostVaried(log, earlier, Math.ceil(MAX_BEFORE_ONSET / shares)),
        ...mostVaried(log, later, Math.ceil(MAX_AFTER_ONSET / shares)),
      ];
    });
    wanted.sort((a, b) => a - b);
    const blocks = blocksAt(log, wanted, 1).map(countedOnce);
    return entriesOf(log, thinned(blocks, READ_WHOLE_LINES / sparse.length)).filter(({ line }) => !known.has(line));
  });
}
