import type { FormatSample } from '../format.ts';

/** The common vocabulary reads pino, pino-http and Fastify. */
export const SAMPLES: FormatSample[] = [
  {
    text: '{"level":50,"time":1767607200123,"pid":7,"err":{"type":"Error","message":"kiln is cold"},"msg":"Firing stopped"}',
    time: '2026-01-05T10:00:00.123Z',
    level: 'error',
    message: 'Firing stopped',
    error: 'kiln is cold',
  },
  {
    text: '{"level":30,"time":1767607200123,"req":{"method":"GET","url":"/kilns"},"res":{"statusCode":502},"responseTime":12,"msg":"request errored"}',
    request: { method: 'GET', path: '/kilns', status: 502, durationMs: 12 },
  },
  {
    text: '{"level":30,"time":1767607200123,"reqId":"req-GBd1k2Xq9w","res":{"statusCode":503},"responseTime":12,"msg":"request completed"}',
    request: { method: '', path: '', status: 503, durationMs: 12 },
  },
  {
    text: '{"level":50,"time":1767607200123,"status":503,"responseTime":12,"msg":"kiln request failed"}',
    request: null,
  },
];
