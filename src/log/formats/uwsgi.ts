import type { FormatSample, LogFormat } from '../format.ts';

/** uWSGI's default request log, whose time follows the worker and the client. */
export const uwsgi: LogFormat = {
  prefixes: [{ pattern: /^\[pid: \d+\|app: -?\d+\|req: -?\d+\/\d+\] \S* \([^)]*\) \{\d+ vars in \d+ bytes\} / }],
  requests: [
    /(?<method>[A-Z]{3,7}) (?<path>\S+) => generated \d+ bytes in (?:(?<ms>\d+) msecs|(?<us>\d+) micros)[^(]*\(HTTP\/[\d.]+ (?<status>\d+)\)/d,
  ],
};

export const SAMPLES: FormatSample[] = [
  {
    text: '[pid: 7|app: 0|req: 9/30] 10.0.0.1 () {24 vars in 289 bytes} [Mon Jan  5 10:00:00 2026] GET /kilns => generated 27 bytes in 12 msecs (HTTP/1.1 502) 1 headers in 45 bytes (1 switches on core 0)',
    time: '2026-01-05T10:00:00.000Z',
    request: { method: 'GET', path: '/kilns', status: 502, durationMs: 12 },
  },
];
