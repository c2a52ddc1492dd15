import { DURATION_NAMES } from '../fields/common-vocabulary.ts';
import type { Structure } from '../fields/structure.ts';
import { ANSWER_PATTERNS, REQUEST_PATTERNS } from '../format-table.ts';
import { markSignificant, type Payload } from '../normalise/prefixes.ts';

/** An HTTP request that a server logged with its answer. */
export interface LoggedRequest {
  /** Both are empty where the answer has a line of its own. */
  method: string;
  path: string;
  status: number;
  durationMs: number | null;
}

export const METHOD = /\b(?:GET|HEAD|POST|PUT|PATCH|DELETE|OPTIONS)\b/;
export const ANSWER_MESSAGE = /^request (?:completed|errored|finished|handled)$/i;
const UNIT_MS: Record<string, number> = { ns: 1e-6, us: 1e-3, µs: 1e-3, ms: 1, s: 1000, m: 60_000 };
export const MAX_ROUTE_SEGMENTS = 5;

const isStatus = (text: string): boolean => /^[1-5]\d\d$/.test(text);

/** Reads `250`, `0.25s` or `1m2.5s`. `unitMs` is for a bare number. */
export function parseDuration(text: string, unitMs: number): number | null {
  const parts = [...text.matchAll(/([\d.]+) ?(ns|us|µs|ms|s|m)?/g)];
  const total = parts.reduce((sum, [, amount, unit]) => sum + Number(amount) * (UNIT_MS[unit] ?? unitMs), 0);
  return parts.length > 0 && Number.isFinite(total) ? total : null;
}

export function durationIn(structure: Structure): number | null {
  for (const [name, unitMs] of [...(structure.vocabulary?.duration ?? []), ...DURATION_NAMES]) {
    const value = structure.read(name);
    if (value !== undefined) return parseDuration(value, unitMs);
  }
  return null;
}

/** The request that a line logs, in its fields or in its text from `messageStart` on. */
export function readRequest(payload: Payload, messageStart: number): LoggedRequest | null {
  const { structure, text } = payload;
  if (!METHOD.test(text.text))
    return structure ? answerIn(payload, structure) : fromText(payload, messageStart, ANSWER_PATTERNS);
  const message = structure?.find('message');
  return (
    (structure && fromFields(payload, structure)) ?? fromText(payload, message?.start ?? messageStart, REQUEST_PATTERNS)
  );
}

function markPath(payload: Payload, start: number, { length }: string): void {
  payload.pathSpan = [payload.text.originOf(start), payload.text.endOriginOf(start + length)];
}

/** Any number in that field is marked, since another one could be a status. */
function readStatus(payload: Payload, structure: Structure): number | null {
  const field = structure.find('status', (value) => /^\d+$/.test(value));
  markSignificant(payload, field);
  const code = structure.textOf(field) ?? '';
  return isStatus(code) ? Number(code) : null;
}

function fromFields(payload: Payload, structure: Structure): LoggedRequest | null {
  const status = readStatus(payload, structure);
  const line = /^([A-Z]{3,7}) (\S+)/.exec(structure.read('request') ?? '');
  const method = structure.textOf(structure.find('method')) ?? line?.[1];
  const pathField = structure.find('path');
  const path = structure.textOf(pathField) ?? line?.[2];
  if (!method || !path || status === null) return null;
  const pathStart = pathField?.start ?? (structure.named('request')?.start ?? 0) + (line?.[1].length ?? 0) + 1;
  markPath(payload, pathStart, path);
  return { method, path: path.replaceAll('\\/', '/'), status, durationMs: durationIn(structure) };
}

/** Without a method, only the message tells an answer that was given from one that was received. */
function answerIn(payload: Payload, structure: Structure): LoggedRequest | null {
  if (!ANSWER_MESSAGE.test(structure.textOf(structure.find('message')) ?? '')) return null;
  const status = readStatus(payload, structure);
  return status === null ? null : { method: '', path: '', status, durationMs: durationIn(structure) };
}

function fromText(payload: Payload, start: number, patterns: RegExp[]): LoggedRequest | null {
  for (const pattern of patterns) {
    const found = pattern.exec(payload.text.text.slice(start));
    const span = found?.indices?.groups?.status;
    if (!found?.groups || !span) continue;
    markSignificant(payload, { start: start + span[0], end: start + span[1] });
    const { method = '', path = '', status, ...durations } = found.groups;
    const unit = Object.keys(durations).find((name) => durations[name] !== undefined && name in UNIT_MS);
    if (!isStatus(status)) continue;
    if (path) markPath(payload, start + (found.indices?.groups?.path?.[0] ?? 0), path);
    return {
      method,
      path,
      status: Number(status),
      durationMs: unit ? parseDuration(durations[unit], UNIT_MS[unit]) : null,
    };
  }
  return null;
}

/** The path without its host and query, and with `*` for each segment that is a number or an id. */
export function routeOf(path: string): string {
  const segments = path
    .replace(/^[a-z]+:\/\/[^/]*|[?#;].*/g, '')
    .split('/')
    .slice(1, MAX_ROUTE_SEGMENTS + 1);
  return `/${segments.map((segment) => (/\d/.test(segment) && !/^v\d+$/.test(segment) ? '*' : segment)).join('/')}`;
}
