import type { FormatSample, LogFormat } from '../format.ts';

/** Phoenix, and any other application of Plug. */
export const phoenix: LogFormat = {
  answers: [/^(?:Sent|Chunked) (?<status>\d{3}) in (?:(?<ms>\d+)ms|(?<us>\d+)µs)$/d],
};

export const SAMPLES: FormatSample[] = [
  {
    text: '10:00:00.123 request_id=GBd1k2Xq9w_uT0AAAABh [info] Sent 503 in 12ms',
    request: { method: '', path: '', status: 503, durationMs: 12 },
  },
  { text: '[info] Sent 200 in 500µs', request: { method: '', path: '', status: 200, durationMs: 0.5 } },
  { text: '10:00:00.123 [info] Sent 200 in three batches', request: null },
];
