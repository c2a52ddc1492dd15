import type { FormatSample, LogFormat } from '../format.ts';

/** The request loggers of Gin and Fiber, which write columns, and of chi. Each duration has its unit. */
export const goRouters: LogFormat = {
  requests: [
    /(?:^|\|) *(?<status>\d{3}) +\| +(?<ms>\d[\w.µ]*) \| +\S+ \| +(?<method>[A-Z]{3,7}) +(?:\| )?"?(?<path>\/[^\s"]*)/d,
    /"(?<method>[A-Z]{3,7}) (?<path>\S+) HTTP\/[\d.]+" from \S+ - (?<status>\d{3}) \d+B in (?<ms>\d[\w.µ]*)/d,
  ],
};

export const SAMPLES: FormatSample[] = [
  {
    text: '[GIN] 2026/01/05 - 10:00:00 | 502 |          12ms |        10.0.0.1 | GET      "/kilns"',
    time: '2026-01-05T10:00:00.000Z',
    request: { method: 'GET', path: '/kilns', status: 502, durationMs: 12 },
  },
  {
    text: '[GIN] 2026/01/05 - 10:00:00 | 502 |         250µs |             ::1 | GET      /kilns',
    request: { method: 'GET', path: '/kilns', status: 502, durationMs: 0.25 },
  },
  {
    text: '10:00:00 | 502 |          1m2s | 10.0.0.1 | GET | /kilns | -',
    request: { method: 'GET', path: '/kilns', status: 502, durationMs: 62_000 },
  },
  {
    text: '2026/01/05 10:00:00 [web/Ab3dE-000007] "GET http://a.test/kilns HTTP/1.1" from 10.0.0.1:5123 - 502 9B in 12ms',
    time: '2026-01-05T10:00:00.000Z',
    request: { method: 'GET', path: 'http://a.test/kilns', status: 502, durationMs: 12 },
  },
];
