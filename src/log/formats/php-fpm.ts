import type { FormatSample, LogFormat } from '../format.ts';

/** PHP-FPM's access log, which leaves out the protocol. */
export const phpFpm: LogFormat = {
  requests: [/"(?<method>[A-Z]{3,7}) (?<path>\/[^\s"]*)" (?<status>\d{3})\b/d],
};

export const SAMPLES: FormatSample[] = [
  {
    text: '10.0.0.1 -  05/Jan/2026:10:00:00 +0000 "GET /kilns" 502',
    time: '2026-01-05T10:00:00.000Z',
    request: { method: 'GET', path: '/kilns', status: 502, durationMs: null },
  },
];
