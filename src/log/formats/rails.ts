import type { FormatSample, LogFormat } from '../format.ts';

/** Rails tags each line with its request's id. Where a level follows, the usual reading of a head passes the id too. */
export const rails: LogFormat = {
  heads: [
    { pattern: /^\[[\da-f]{8}(?:-?[\da-f]{4}){4}[\da-f]{8}\] (?!.{0,60}\b(?:DEBUG|INFO|WARN(?:ING)?|ERROR|FATAL)\b)/ },
  ],
  answers: [/^Completed (?<status>\d{3}) [A-Z][A-Za-z -]* in (?<ms>[\d.]+)ms\b/d],
};

export const SAMPLES: FormatSample[] = [
  {
    text: 'Jan  5 10:00:00 node-1 shop[7]: [0b1c2d3e-0000-4000-8000-00000000abcd] kiln is cold',
    message: 'kiln is cold',
  },
  {
    text: 'E, [2026-01-05T10:00:00.123456 #7] ERROR -- : [0b1c2d3e-0000-4000-8000-00000000abcd] kiln is cold',
    level: 'error',
    message: 'kiln is cold',
  },
  {
    text: 'I, [2026-01-05T10:00:00.123456 #7]  INFO -- : [0b1c2d3e-0000-4000-8000-00000000abcd] Completed 503 Service Unavailable in 12ms (ActiveRecord: 1.1ms | Allocations: 812)',
    request: { method: '', path: '', status: 503, durationMs: 12 },
  },
  { text: 'Completed 200 OK in 12ms', request: { method: '', path: '', status: 200, durationMs: 12 } },
  { text: '2026-01-05 10:00:00 INFO Completed 200 firings in 12ms', request: null },
];
