import type { FormatSample, LogFormat } from '../format.ts';

/** Squid's native access log. */
export const squid: LogFormat = {
  requests: [/^ *(?<ms>\d+) \S+ [A-Z_]+\/(?<status>\d{3}) \d+ (?<method>[A-Z]{3,7}) (?<path>\S+)/d],
};

export const SAMPLES: FormatSample[] = [
  {
    text: '1767607200.000     12 10.0.0.1 TCP_MISS/502 412 GET http://a.test/kilns - HIER_DIRECT/10.0.0.2 text/html',
    time: '2026-01-05T10:00:00.000Z',
    request: { method: 'GET', path: 'http://a.test/kilns', status: 502, durationMs: 12 },
  },
];
