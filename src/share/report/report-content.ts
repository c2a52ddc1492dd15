import type { ErrorRecord } from '../../catalogue/record.ts';
import type { Diagnosis } from '../../diagnosis/diagnosis.ts';
import type { SourcedRow } from '../../findings/finding.ts';
import { type IncidentFinding, overviewOf, type Scope } from '../../findings/overview.ts';
import { seenOf } from '../../findings/seen.ts';
import { assumptionsOf } from '../../findings/time-histogram.ts';
import { decisionFor, keysOf } from '../../incident/decisions.ts';
import { type Incident, sendersDiagnosis, sentSteps } from '../../incident/incident.ts';
import { isWorked, type KeptWork } from '../../incident/kept-work.ts';
import { gapsOf, type SentLines } from '../pack-incident.ts';
import { redactionSummary } from '../redaction/redaction.ts';
import type { Redactor } from '../redaction/redactor.ts';
import { keptWorkIn } from '../snapshots.ts';
import type { ReportContent, ReportedFinding, ReportedRecord } from './report-text.ts';
import { receivedDiagnosis, reportedDiagnosis } from './reported-diagnosis.ts';
import { redactPattern, samplesOf } from './samples.ts';

/** A ticket holds about 30,000 characters. The selected finding and those that were worked on are listed beyond these. */
const MAX_KNOWN = 12;
const MAX_PATTERNS = 10;
const MAX_MEANING_CHARACTERS = 400;

export interface ReportScope {
  incident: Incident;
  scope: Scope;
  mutedKeys: string[];
  /** The worker was stopped, or is still reading. */
  isUnfinished?: boolean;
}

/** What the page found out about a row. `record` is null if it could not be loaded. */
export interface RecordDetail {
  id: string;
  record: ErrorRecord | null;
  address: string | null;
}

/** Orders findings as their leads are ordered, with those that belong to no lead just before the background. */
function inOrderOf({ leads }: Diagnosis, findings: IncidentFinding[]): IncidentFinding[] {
  const ranks = new Map<string, number>();
  for (const [position, { role, findingKeys }] of leads.entries()) {
    for (const key of findingKeys)
      if (!ranks.has(key)) ranks.set(key, role === 'background' ? leads.length + 1 : position);
  }
  const rankOf = ({ key }: IncidentFinding): number => ranks.get(key) ?? leads.length;
  return findings.toSorted((a, b) => rankOf(a) - rankOf(b));
}

/** Which findings a report lists, and how many it leaves out. */
export function chooseFindings(
  sentLogs: SentLines[],
  { incident, scope, mutedKeys }: ReportScope,
  diagnosis: Diagnosis,
): { listed: IncidentFinding[]; leftOut: ReportContent['leftOut'] } {
  const logs = sentLogs.map(({ log }) => log);
  const all = overviewOf(logs, scope, Infinity).findings.filter(({ count }) => count > 0);
  const isNoise = (finding: IncidentFinding): boolean =>
    decisionFor(incident.decisions, finding).status === 'noise' ||
    keysOf(finding).some((key) => mutedKeys.includes(key));
  const wanted = inOrderOf(diagnosis, all).filter((finding) => !isNoise(finding));
  const room = { known: MAX_KNOWN, patterns: MAX_PATTERNS };
  const isChosen = (finding: IncidentFinding): boolean =>
    keysOf(finding).some(
      (key) => key === incident.view.selectedKey || isWorked(incident, { key, recordId: finding.record?.id ?? null }),
    );
  const listed = wanted.filter((finding) => room[finding.record ? 'known' : 'patterns']-- > 0 || isChosen(finding));
  return { listed, leftOut: { noise: all.length - wanted.length, lessUrgent: wanted.length - listed.length } };
}

/** Whole sentences, as many as fit. */
export function shortened(text: string): string {
  if (text.length <= MAX_MEANING_CHARACTERS) return text;
  const end = text.lastIndexOf('. ', MAX_MEANING_CHARACTERS);
  return end > 0 ? text.slice(0, end + 1) : `${text.slice(0, MAX_MEANING_CHARACTERS)}…`;
}

function recordOf(
  row: Pick<SourcedRow, 'id' | 'strategy'> & { repo: string | null },
  detail: RecordDetail | undefined,
  { ticks, received }: Incident,
  redactor: Redactor,
): ReportedRecord {
  const { record = null, address = null } = detail ?? {};
  const done = ticks.filter(({ recordId }) => recordId === row.id).map(({ step }) => step);
  // What was done stays so, even if the record has since dropped the step or can't be loaded.
  const steps = [...new Set([...(record?.solutions ?? []), ...sentSteps(received, row.id), ...done])];
  return {
    repo: row.repo,
    strategy: record?.handlingStrategy ?? row.strategy ?? null,
    meaning: record?.documentation ? shortened(redactor.redact(record.documentation)) : null,
    steps: steps.map((step) => ({ text: redactor.redact(step), isDone: done.includes(step) })),
    address,
  };
}

function keptFinding(work: KeptWork, details: RecordDetail[], incident: Incident, redactor: Redactor): ReportedFinding {
  const { recordId: id, status, snapshot } = work;
  const detail = details.find((it) => it.id === id);
  const message = snapshot?.message ?? detail?.record?.errorMessage;
  const repo = snapshot?.repo ?? detail?.record?.repo ?? null;
  return {
    ...{ status, confidence: null, outOf: null, isNew: false, isInnermost: false, causeOf: null, samples: [] },
    message: message ? redactor.redact(message) : null,
    severity: snapshot?.severity ?? detail?.record?.severity ?? null,
    record: id ? recordOf({ id, repo }, detail, incident, redactor) : null,
    count: snapshot?.count ?? null,
    seen: snapshot?.seen ?? null,
  };
}

export function reportContent(
  sentLogs: SentLines[],
  request: ReportScope & { details: RecordDetail[] },
  diagnosis: Diagnosis,
  redactor: Redactor,
): ReportContent {
  const { incident, scope, details } = request;
  const { listed, leftOut } = chooseFindings(sentLogs, request, diagnosis);
  const suspects = sentLogs.filter(({ isBaseline }) => !isBaseline).map(({ log }) => log);
  const seen = seenOf(
    suspects,
    listed.map(({ key }) => key),
    scope.range,
  );
  const samples = listed.map(({ key }) => samplesOf(suspects, key, scope.range, redactor));
  const names = new Map(sentLogs.map(({ log, name }) => [log.id, redactor.redact(name)]));
  const messages = new Map(
    listed.map(({ key, message, record }) => {
      const withIt = record ? [] : suspects.filter((log) => log.findings().has(key));
      return [key, withIt[0] ? redactPattern(message, withIt[0], key, redactor) : redactor.redact(message)];
    }),
  );
  const findings = listed.map((finding, i): ReportedFinding => {
    const { key, severity, confidence, count, outOf, isNew, isInnermost, record: row } = finding;
    return {
      ...{ severity, confidence, count, outOf, isNew, isInnermost },
      message: messages.get(key) ?? '',
      record:
        row &&
        recordOf(
          row,
          details.find(({ id }) => id === row.id),
          incident,
          redactor,
        ),
      seen: seen.get(key) ?? null,
      status: decisionFor(incident.decisions, finding).status,
      causeOf: finding.causeOf.map((wrapper) => messages.get(wrapper)).find(Boolean) ?? null,
      samples: samples[i].map(({ logId, line, text }) => ({
        log: names.get(logId) ?? '',
        line: (suspects.find(({ id }) => id === logId)?.sourceLineOf(line) ?? line) + 1,
        text,
      })),
    };
  });
  const kept = keptWorkIn(sentLogs, incident);
  const keptListed = kept.filter(({ status }) => status !== 'noise');
  const gaps = gapsOf(incident, sentLogs, request.isUnfinished ?? false);
  const received = sendersDiagnosis(incident);
  const own = (): ReportContent['diagnosis'] =>
    suspects.length > 0
      ? reportedDiagnosis(diagnosis, sentLogs, redactor, gaps.isPartial || gaps.omittedLogs > 0)
      : null;
  return {
    diagnosis: received ? receivedDiagnosis(received, redactor) : own(),
    name: redactor.redact(incident.name),
    logs: sentLogs.map(({ log, isBaseline }) => {
      const { hasTimes, zone, reading } = assumptionsOf(log);
      const byService = reading.byService?.map((it) => ({ ...it, service: redactor.redactUncounted(it.service) }));
      const offsets = hasTimes && zone ? (byService ?? [{ offsetMinutes: reading.offsetMinutes }]) : [];
      return { name: names.get(log.id) ?? '', lineCount: log.text.lineCount, isBaseline, offsets };
    }),
    range: scope.range,
    findings,
    kept: keptListed.map((work) => keptFinding(work, details, incident, redactor)),
    leftOut: { ...leftOut, noise: leftOut.noise + kept.length - keptListed.length },
    notes: incident.notes.map(({ writtenAt, text }) => ({ writtenAt, text: redactor.redact(text) })),
    ...gaps,
    redactionSummary: redactionSummary(redactor.counts, redactor.redaction),
  };
}
