import type { Severity } from '../../catalogue/record.ts';
import type { Confidence } from '../../findings/finding.ts';
import type { Status } from '../../incident/incident.ts';
import type { TimeRange } from '../../log/time/time-range.ts';
import { counted, formatCount, offsetName } from '../../text/amounts.ts';
import type { LogGaps } from '../pack-incident.ts';
import { diagnosisBlocks, type ReportedDiagnosis } from './diagnosis-section.ts';
import { codeBlock, codeSpan, facts, link, prose, utcTime } from './markdown.ts';
import { REPORT_VERSION } from './report.ts';

export interface ReportedRecord {
  repo: string | null;
  strategy: string | null;
  meaning: string | null;
  steps: { text: string; isDone: boolean }[];
  /** Null for a record that its reader could not open. */
  address: string | null;
}

/** Of a finding whose log is gone, the message, severity and count are null unless they were kept. */
export interface ReportedFinding {
  message: string | null;
  severity: Severity | null;
  /** Null, like `record`, for an unexplained pattern. */
  confidence: Confidence | null;
  record: ReportedRecord | null;
  count: number | null;
  /** For a route's answers with one status: how many requests the route had. */
  outOf: number | null;
  seen: { first: number; last: number } | null;
  status: Status | null;
  isNew: boolean;
  isInnermost: boolean;
  /** The message of a finding that wraps this one. */
  causeOf: string | null;
  /** `line` counts from 1. */
  samples: { log: string; line: number; text: string }[];
}

/** What a report says, already redacted. */
export interface ReportContent extends LogGaps {
  name: string;
  /** `offsets` are how its times without a zone were read: by service, where they differ. */
  logs: {
    name: string;
    lineCount: number;
    isBaseline: boolean;
    offsets: { offsetMinutes: number; service?: string }[];
  }[];
  range: TimeRange | null;
  /** Null if there was no log to diagnose. */
  diagnosis: ReportedDiagnosis | null;
  /** In the order of the diagnosis. */
  findings: ReportedFinding[];
  /** Marks and ticks on findings that are not in the logs. */
  kept: ReportedFinding[];
  leftOut: { noise: number; lessUrgent: number };
  notes: { writtenAt: number; text: string }[];
  redactionSummary: string;
}

const MAX_NAMED_LOGS = 12;
const KEPT_INTRODUCTION = 'These were marked or ticked, and are not in the logs that are still there.';
const CONFIDENCES = { exact: null, generic: 'generic match', similar: 'similar match' };

function zonesOf(logs: ReportContent['logs']): string | null {
  const offsets = logs.flatMap(({ name, offsets }) => offsets.map((offset) => ({ name, ...offset })));
  const shifted = offsets.flatMap(({ name, service, offsetMinutes }) =>
    offsetMinutes
      ? `as ${offsetName(offsetMinutes)} ${service ? `for ${codeSpan(service)} ` : ''}in ${codeSpan(name)}`
      : [],
  );
  const readings = shifted.slice(0, MAX_NAMED_LOGS);
  if (shifted.length > readings.length)
    readings.push(`with an offset in ${counted(shifted.length - readings.length, 'more place')}`);
  if (offsets.some(({ offsetMinutes }) => offsetMinutes === 0))
    readings.push(shifted.length > 0 ? 'and elsewhere as UTC' : 'as UTC');
  return readings.length > 0 ? `Times that name no zone were read ${readings.join(', ')}.` : null;
}

function headOf({ name, logs, range, isPartial, omittedLogs }: ReportContent): string[] {
  const named = logs.slice(0, MAX_NAMED_LOGS).map(({ name, lineCount, isBaseline }) => {
    return `${codeSpan(name)} (${counted(lineCount, 'line')}${isBaseline ? ', the healthy baseline' : ''})`;
  });
  const others = logs.length > named.length ? ` and ${formatCount(logs.length - named.length)} more` : '';
  const sentences = [
    logs.length > 0 && `Logs: ${named.join(', ')}${others}.`,
    range && `Only entries from ${utcTime(range.from)} to ${utcTime(range.to)} are counted.`,
    zonesOf(logs),
    isPartial && '**This report is partial: not all of the logs had been analysed when it was written.**',
    omittedLogs > 0 && `**It leaves out ${counted(omittedLogs, 'log')} whose text has expired or was not kept.**`,
  ];
  return [`# ${prose(name)}`, sentences.filter(Boolean).join(' ')];
}

function frequencyOf(count: number, outOf: number | null): string {
  if (!outOf) return count === 1 ? 'Once' : `${formatCount(count)} times`;
  const percent = (100 * count) / outOf;
  return `${formatCount(count)} of ${counted(outOf, 'request')} (${percent < 1 ? 'under 1' : Math.floor(percent)}%)`;
}

function findingOf(finding: ReportedFinding, position: number): string[] {
  const { message, severity, confidence, record, count, seen, status, causeOf, samples } = finding;
  const done = record?.steps.filter(({ isDone }) => isDone).length;
  return [
    `### ${position + 1}. ${message === null ? 'A finding whose wording was not kept' : codeSpan(message)}`,
    [
      facts(
        severity && `**${severity}**`,
        record?.repo && codeSpan(record.repo),
        record?.strategy,
        confidence && CONFIDENCES[confidence],
        finding.isNew && 'new',
        status && `**${status}**`,
      ),
      facts(
        count !== null && frequencyOf(count, finding.outOf),
        seen && `first seen ${utcTime(seen.first)}`,
        seen && seen.last > seen.first && `last seen ${utcTime(seen.last)}`,
      ),
      causeOf && `${finding.isInnermost ? '**Innermost error** of' : 'Cause of'} ${codeSpan(causeOf)}`,
      record?.meaning && `Meaning: ${prose(record.meaning)}`,
      record?.address && link('Open the record', record.address),
    ]
      .flatMap((line) => (line ? `- ${line}` : []))
      .join('\n'),
    samples.length > 0 ? codeBlock(samples.map(({ log, line, text }) => `${log}:${line}  ${text}`).join('\n')) : '',
    record?.steps.length ? `Steps, ${done} of ${record.steps.length} done:` : '',
    record?.steps.map(({ text, isDone }) => `- [${isDone ? 'x' : ' '}] ${prose(text)}`).join('\n') ?? '',
  ];
}

const section = (title: string, blocks: string[]): string[] => (blocks.length > 0 ? [`## ${title}`, ...blocks] : []);

/** It speaks only of what was analysed, so that it is never taken for an all-clear on the rest. */
function nothingFound({ logs, isPartial, omittedLogs }: ReportContent): string {
  if (logs.every(({ isBaseline }) => isBaseline)) return 'There was no log to analyse.';
  return isPartial || omittedLogs > 0 ? 'The part that was analysed has no known error.' : 'No known error was found.';
}

/** Markdown with no tables and no HTML, so that it also reads where it is shown as it stands. */
export function reportText(content: ReportContent): string {
  const { diagnosis, findings, kept, notes, leftOut, redactionSummary } = content;
  const known = findings.filter(({ record }) => record).flatMap(findingOf);
  const foot = [
    leftOut.lessUrgent > 0 && `Left out as less urgent: ${counted(leftOut.lessUrgent, 'finding')}.`,
    leftOut.noise > 0 && `Left out as noise: ${counted(leftOut.noise, 'finding')}.`,
    redactionSummary,
    `Faultline report, version ${REPORT_VERSION}.`,
  ];
  const blocks = [
    ...headOf(content),
    ...section('Diagnosis', diagnosis ? diagnosisBlocks(diagnosis, content.range !== null) : []),
    ...section(
      'Notes',
      notes.flatMap(({ writtenAt, text }) => [`${utcTime(writtenAt)}:`, codeBlock(text)]),
    ),
    ...section('Findings', known.length > 0 ? known : [nothingFound(content)]),
    ...section('Unexplained', findings.filter(({ record }) => !record).flatMap(findingOf)),
    ...section('Kept from earlier', kept.length > 0 ? [KEPT_INTRODUCTION, ...kept.flatMap(findingOf)] : []),
    '---',
    foot.filter(Boolean).join(' '),
  ];
  return `${blocks.filter(Boolean).join('\n\n')}\n`;
}
