import type { LineMarks } from '../log/line-marks.ts';
import type { Point } from './series.ts';

const STRETCHES = 1024;

/** Which services wrote in which stretch of a log. */
interface Presence {
  lineCount: number;
  stretchLines: number;
  /** 1 at `service * STRETCHES + stretch`. */
  flags: Uint8Array;
}

const known = new WeakMap<LineMarks, Presence>();

function presenceIn(marks: LineMarks, lineCount: number): Presence {
  const stretchLines = Math.ceil(lineCount / STRETCHES);
  const flags = new Uint8Array(marks.services.length * STRETCHES);
  for (let line = 0; line < lineCount; line++)
    flags[marks.serviceNumberOf(line) * STRETCHES + Math.floor(line / stretchLines)] = 1;
  return { lineCount, stretchLines, flags };
}

/**
 * The first few lines that pass a test, of those that a point's service wrote from that point on. Hundreds of jobs may
 * each have fallen silent in one log, so only the stretches in which the service wrote are looked through.
 */
export function linesOfService({ log, line: first }: Point, most: number, passes: (line: number) => boolean): number[] {
  const { marks, scannedLines } = log;
  if (known.get(marks)?.lineCount !== scannedLines) known.set(marks, presenceIn(marks, scannedLines));
  const { stretchLines, flags } = known.get(marks) as Presence;
  const service = marks.serviceNumberOf(first);
  const lines: number[] = [];
  for (let stretch = Math.floor(first / stretchLines); stretch < STRETCHES; stretch++) {
    const end = Math.min((stretch + 1) * stretchLines, scannedLines);
    // A live log's last line may have grown, and changed its service, since the flags were set.
    if (flags[service * STRETCHES + stretch] === 0 && end < scannedLines) continue;
    for (let line = Math.max(first, stretch * stretchLines); line < end; line++)
      if (marks.serviceNumberOf(line) === service && passes(line) && lines.push(line) === most) return lines;
  }
  return lines;
}
