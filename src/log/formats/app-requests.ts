import type { FormatSample, LogFormat } from '../format.ts';

/** A request as an application's own middleware logs it: the message starts with the method, the path and the status. */
export const appRequests: LogFormat = {
  requests: [
    /^ *(?:[<>x-]{2,3} |HTTP )?(?<method>GET|HEAD|POST|PUT|PATCH|DELETE|OPTIONS) (?<path>\/\S*) (?:-> |=> |- |status=|responded |returned )?(?<status>\d{3})\b(?:.*?\b(?<ms>[\d.]+) ?ms\b)?/d,
  ],
};

export const SAMPLES: FormatSample[] = [
  {
    text: '2026-01-05 10:00:00 INFO GET /kilns/7 -> 200 in 12ms',
    request: { method: 'GET', path: '/kilns/7', status: 200, durationMs: 12 },
  },
  {
    text: '[10:00:00 INF] HTTP GET /kilns responded 502 in 12.5000 ms',
    request: { method: 'GET', path: '/kilns', status: 502, durationMs: 12.5 },
  },
  {
    text: '2026-01-05T10:00:00Z   xxx GET /kilns 502 12ms -',
    request: { method: 'GET', path: '/kilns', status: 502, durationMs: 12 },
  },
];
