import type { KnownMessage, UnexplainedPattern } from '../findings/finding.ts';
import { digestOf } from '../findings/finding-key.ts';
import { generalise, keyOfListedPattern } from '../findings/list-unexplained.ts';
import { keyOfAnswers, patternOfAnswers } from '../findings/request-findings.ts';
import type { ScannedLog } from '../findings/scanned-log.ts';
import { spanOf } from '../findings/time-histogram.ts';
import type { IncidentFindings } from '../findings/work-out-findings.ts';
import { type Level, moreUrgent } from '../log/entries/levels.ts';
import type { TimeRange } from '../log/time/time-range.ts';
import { linesIn } from '../scan/line-list.ts';
import { countLines } from '../scan/lines-by-log.ts';
import type { KindTally } from '../scan/scan.ts';
import { groupBy, sumOf } from '../text/collections.ts';
import { likeliestFailures } from './likeliest-failures.ts';
import { byTime, entryOf, evenly, type Point, pointsOf } from './series.ts';

/** Entries that say the same: a failure, a route's answers with one status, or a routine line. */
export interface Signal {
  kind: 'failure' | 'answers' | 'routine';
  pattern: string;
  level: Level | null;
  /** In the order of time. */
  points: Point[];
  /** With those of an earlier outage, where `points` leaves them out. */
  allPoints?: Point[];
  /** The findings in its entries, outermost first. */
  findings: (KnownMessage | UnexplainedPattern)[];
  /** How many of its entries the baselines have, for each of their lines. */
  baselineRate: number;
}

/** Bounds on the work, for logs of any size. */
const MAX_POINTS = 600;
/** Each route's answers get an equal share of these, or more if they are common or failed. */
const MAX_ANSWER_POINTS = 24_000;
const MAX_READ_ENTRIES = 1200;
const FEWEST_READ = 4;
/** An entry is read with its whole block. One of more lines than this counts as several entries. */
const LINES_OF_READ_ENTRY = 12;
/** Entries of one pattern are told apart by what they name, if they name this few different things. */
const MAX_SUBJECTS = 4;
const SUBJECT = /"[^"\d]{1,60}"|(?<!\w)'[^'\d]{1,60}'|(?<=[\w\]]:|port )(?:[12]?\d{2,4})\b/g;

interface Tallied {
  log: ScannedLog;
  kind: KindTally;
}

function findingsOf(
  kind: KindTally,
  incident: IncidentFindings,
  byKey: Map<string, Signal['findings'][0]>,
): Signal['findings'] {
  const ofUnmatched = kind.unmatched.flatMap((key) => {
    const failure = incident.merged.unmatched.get(key);
    const outcome = failure && incident.outcomeOf(failure);
    if (!outcome) return [];
    return 'near' in outcome ? digestOf(outcome.near.key) : keyOfListedPattern(outcome.pattern);
  });
  return [...new Set([...kind.messages.map(digestOf), ...ofUnmatched.reverse()])].flatMap(
    (key) => byKey.get(key) ?? [],
  );
}

/** A pattern hides names and ports, yet a refused login of one user can be noise and that of another the outage. */
function splitBySubject(signal: Signal, mostRead: number): Signal[] {
  if (!signal.pattern.includes('<*>')) return [signal];
  const [{ log, line }] = signal.points;
  const { first, end } = log.blockAround(line);
  const cost = Math.max(1, (end - first) / LINES_OF_READ_ENTRY);
  const sample = evenly(signal.points, Math.max(FEWEST_READ, Math.floor(mostRead / cost)));
  const mostSubjects = Math.min(MAX_SUBJECTS, sample.length / 2);
  if (mostSubjects < 2) return [signal];
  const read = new Map<Point, string>();
  const subjects = new Set<string>();
  for (const point of sample) {
    const named = entryOf(point).headline.match(SUBJECT)?.join() ?? '';
    read.set(point, named);
    if (subjects.add(named).size > mostSubjects) return [signal];
  }
  if (subjects.size === 1) return [signal];
  let subject = '';
  const groups = groupBy(signal.points, (point) => {
    subject = read.get(point) ?? subject;
    return subject;
  });
  return Array.from(groups.values(), (points) => ({ ...signal, points }));
}

/** The failing entries of all logs by pattern, and how many patterns were too many to weigh. */
export function failureSignals(
  logs: ScannedLog[],
  baselines: ScannedLog[],
  incident: IncidentFindings,
): { signals: Signal[]; unlisted: number } {
  const kindsByLog = new Map(incident.scans.map(({ logId, kinds }) => [logId, kinds]));
  const tallied = [...logs, ...baselines].flatMap((log) =>
    Array.from(kindsByLog.get(log.id)?.values() ?? [], (kind): Tallied => ({ log, kind })),
  );
  const general = generalise([...new Set(tallied.map(({ kind }) => kind.pattern))], new Set());
  const byKey = new Map(incident.all.map((finding) => [finding.key, finding]));
  const baselineLines = sumOf(baselines, ({ scannedLines }) => scannedLines);
  const groups = groupBy(tallied, ({ kind }) => {
    // Entries that differ in the words of a known message are different failures.
    return [general.get(kind.pattern) ?? kind.pattern, ...kind.messages].join('\n');
  });
  const all = [...groups.values()].flatMap((group): Signal[] => {
    const own = group.filter(({ log }) => logs.includes(log));
    const findings = own.length > 0 ? [...new Set(own.flatMap(({ kind }) => findingsOf(kind, incident, byKey)))] : [];
    if (findings.length === 0) return [];
    const inBaselines = sumOf(group, ({ log, kind }) => (baselines.includes(log) ? kind.lines.length : 0));
    return [
      {
        kind: 'failure',
        pattern: general.get(own[0].kind.pattern) ?? own[0].kind.pattern,
        level: own.map(({ kind }) => kind.level).reduce(moreUrgent),
        points: own
          .flatMap(({ log, kind }) => pointsOf(log, linesIn(kind.lines), Math.ceil(MAX_POINTS / own.length)))
          .sort(byTime),
        findings,
        baselineRate: inBaselines / Math.max(baselineLines, 1),
      },
    ];
  });
  const kept = likeliestFailures(all, spanOf(logs));
  return {
    signals: kept.flatMap((signal) => splitBySubject(signal, MAX_READ_ENTRIES / kept.length)),
    unlisted: all.length - kept.length,
  };
}

export interface AnswerSignal extends Signal {
  route: string;
  /** A server error, or a client error that surges. */
  isFailed: boolean;
}

/** Every route's answers by status, the successful ones too. */
export function answerSignals(
  logs: ScannedLog[],
  baselines: ScannedLog[],
  { answers, all }: IncidentFindings,
  range: TimeRange | null = null,
): AnswerSignal[] {
  const rows = new Map(all.filter((finding) => 'outOf' in finding).map((finding) => [finding.key, finding]));
  const baselineLines = sumOf(baselines, ({ scannedLines }) => scannedLines);
  const total = sumOf(answers, ({ lines }) => countLines(lines));
  return answers.flatMap((it): AnswerSignal[] => {
    const row = it.status >= 400 ? rows.get(keyOfAnswers(it)) : undefined;
    const share = Math.max(1 / (row ? rows.size : answers.length), countLines(it.lines) / total);
    const most = Math.max(FEWEST_READ, Math.min(MAX_POINTS, Math.floor(MAX_ANSWER_POINTS * share)));
    const points = logs
      .flatMap((log) => pointsOf(log, log.within(it.lines.get(log.id) ?? new Uint32Array(), range), most))
      .sort(byTime);
    if (points.length === 0) return [];
    const route = `${it.method} ${it.route}`;
    const baselineRate = sumOf(baselines, ({ id }) => it.lines.get(id)?.length ?? 0) / Math.max(baselineLines, 1);
    const level = it.status >= 500 ? 'error' : 'warning';
    return [
      {
        kind: 'answers',
        pattern: patternOfAnswers(it),
        route,
        level,
        points,
        findings: row ? [row] : [],
        baselineRate,
        isFailed: row !== undefined,
      },
    ];
  });
}
