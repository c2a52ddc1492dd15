import type { FormatSample, LogFormat } from '../format.ts';

/** Tornado's access log, in which the status comes first. */
export const tornado: LogFormat = {
  requests: [/(?<![\w.])(?<status>\d{3}) (?<method>[A-Z]{3,7}) (?<path>\/\S*) \(\S+\) (?<ms>[\d.]+)ms/d],
};

export const SAMPLES: FormatSample[] = [
  {
    text: '[E 260105 10:00:00 web:2271] 502 GET /kilns (10.0.0.1) 12.00ms',
    time: '2026-01-05T10:00:00.000Z',
    request: { method: 'GET', path: '/kilns', status: 502, durationMs: 12 },
  },
];
