import type { FormatSample, LogFormat } from '../format.ts';

export const ktor: LogFormat = {
  requests: [/\b(?<status>\d{3}) [A-Z][A-Za-z ]{1,40}: (?<method>[A-Z]{3,7}) - (?<path>\/\S*)(?: in (?<ms>\d+)ms)?/d],
};

export const SAMPLES: FormatSample[] = [
  {
    text: '2026-01-05 10:00:00.123 [eventLoop-1] INFO  Application - 502 Bad Gateway: GET - /kilns in 12ms',
    request: { method: 'GET', path: '/kilns', status: 502, durationMs: 12 },
  },
];
