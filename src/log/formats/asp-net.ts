import type { FormatSample, LogFormat } from '../format.ts';

/** ASP.NET Core's hosting log, with or without the request's type and length, and IIS's default fields. */
export const aspNet: LogFormat = {
  requests: [
    /Request finished HTTP\/[\d.]+ (?<method>[A-Z]{3,7}) (?<path>\S+) (?:\S+ \S+ )?- (?<status>\d{3}) \S+ \S+ (?<ms>[\d.]+)ms/d,
    /^\S+ (?<method>[A-Z]{3,7}) (?<path>\/\S*) \S+ \d+ (?:\S+ ){3,4}(?<status>\d{3}) \d+ \d+ (?<ms>\d+)$/d,
  ],
};

export const SAMPLES: FormatSample[] = [
  {
    text: '[10:00:00 INF] Request finished HTTP/1.1 GET http://a.test/kilns - 502 9 text/plain 12.5ms',
    request: { method: 'GET', path: 'http://a.test/kilns', status: 502, durationMs: 12.5 },
  },
  {
    text: '[10:00:00 INF] Request finished HTTP/1.1 GET http://a.test/kilns - - - 502 - text/plain 12.5ms',
    request: { method: 'GET', path: 'http://a.test/kilns', status: 502, durationMs: 12.5 },
  },
  {
    text: '2026-01-05 10:00:00 10.0.0.2 GET /kilns - 443 - 10.0.0.1 curl/8 - 502 0 0 12',
    time: '2026-01-05T10:00:00.000Z',
    request: { method: 'GET', path: '/kilns', status: 502, durationMs: 12 },
  },
];
