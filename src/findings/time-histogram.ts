import { SEVERITIES } from '../catalogue/record.ts';
import type { TimeAssumptions } from '../log/time/stamp-reader.ts';
import type { TimeRange } from '../log/time/time-range.ts';
import { severityOf } from './finding.ts';
import type { ScannedLog } from './scanned-log.ts';
import type { ZoneReading } from './zone-shifts.ts';

const MAX_BARS = 120;
const [SECOND, MINUTE, HOUR, DAY] = [1000, 60_000, 3_600_000, 86_400_000];
const BAR_WIDTHS = [
  ...[10, 100, 250],
  ...[1, 2, 5, 10, 15, 30].flatMap((n) => [n * SECOND, n * MINUTE]),
  ...[1, 2, 3, 6, 12].map((n) => n * HOUR),
  ...[1, 2, 7, 14, 30].map((n) => n * DAY),
].sort((a, b) => a - b);
const [ERROR, INFO] = [SEVERITIES.indexOf('error'), SEVERITIES.indexOf('info')];

export interface Histogram extends TimeRange {
  barMs: number;
  /** For each bar, how many entries it has of each of `SEVERITIES`. */
  bars: number[][];
}

/** What had to be guessed about one log's times. */
export interface LogTimes extends TimeAssumptions {
  logId: string;
  hasTimes: boolean;
  reading: ZoneReading;
}

function spanOfLog({ marks, scannedLines }: ScannedLog): TimeRange | null {
  const { first, last } = marks.writtenExtremes(scannedLines);
  const shifted = (time: number, at: number): number => time + (marks.shiftsMs[at - 1] ?? 0);
  const [from, to] = [Math.min(...first.map(shifted)), Math.max(...last.map(shifted)) + 1];
  return from < to ? { from, to } : null;
}

/** From the first entry to just after the last; null if none has a time. */
export function spanOf(logs: ScannedLog[]): TimeRange | null {
  const all = logs.flatMap((log) => spanOfLog(log) ?? []);
  if (all.length === 0) return null;
  return { from: Math.min(...all.map(({ from }) => from)), to: Math.max(...all.map(({ to }) => to)) };
}

export function assumptionsOf(log: ScannedLog): LogTimes {
  return { ...log.marks.assumed, logId: log.id, reading: log.zone, hasTimes: spanOfLog(log) !== null };
}

/** For each line, the position in `SEVERITIES` of the worst that was found on it. */
function worstFound(log: ScannedLog, lineCount: number): Uint8Array {
  const worst = new Uint8Array(lineCount).fill(INFO);
  for (const finding of log.findings().values()) {
    const rank = SEVERITIES.indexOf(severityOf(finding));
    for (const line of finding.lines) if (rank < worst[line]) worst[line] = rank;
  }
  return worst;
}

/** An entry counts at its own level, or at the severity of what was found in it where that is worse. */
export function histogramOf(logs: ScannedLog[], span: TimeRange): Histogram {
  const needed = (span.to - span.from) / MAX_BARS;
  const barMs = BAR_WIDTHS.find((width) => width >= needed) ?? Math.ceil(needed / DAY) * DAY;
  const from = Math.floor(span.from / barMs) * barMs;
  const bars = Array.from({ length: Math.ceil((span.to - from) / barMs) }, () => SEVERITIES.map(() => 0));
  for (const log of logs) {
    if (!spanOfLog(log)) continue;
    const { marks, scannedLines } = log;
    const worst = worstFound(log, scannedLines);
    for (let line = 0; line < scannedLines; ) {
      const bar = Math.floor((marks.timeOf(line) - from) / barMs);
      const level = marks.levelOf(line);
      let rank = level ? SEVERITIES.indexOf(level) : marks.isFailing(line) ? ERROR : INFO;
      do rank = Math.min(rank, worst[line++]);
      while (line < scannedLines && !marks.startsEntry(line));
      if (bar >= 0 && bar < bars.length) bars[bar][rank]++;
    }
  }
  return { from, to: from + bars.length * barMs, barMs, bars };
}
