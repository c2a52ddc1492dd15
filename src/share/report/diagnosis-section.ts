import { counted, formatCount, formatDuration } from '../../text/amounts.ts';
import { codeSpan, facts, leadingProse, prose, utcTime } from './markdown.ts';

/** `place` is a log's name and line, as in `api.log:14`. A diagnosis that came in a link has no places or counts. */
export interface ReportedLead {
  headline: string;
  service: string;
  place?: string;
  count?: number;
  ownFrame?: string | null;
}

/** What a report says of the diagnosis, already redacted. */
export interface ReportedDiagnosis {
  verdict: 'failing' | 'quiet';
  summary: string;
  onset: number | null;
  recoveredAt: number | null;
  isMarked: boolean;
  /** Not all of the logs were analysed. */
  isPartial: boolean;
  /** It is that of whoever sent the link. */
  isReceived: boolean;
  cause: ReportedLead | null;
  reasons: { text: string; place?: string }[];
  runnerUp: ReportedLead | null;
  changes: (ReportedLead & { kind: string; time: number })[];
  effects: ReportedLead[];
  others: ReportedLead[];
  /** How many effects and other failures are not listed. */
  unlisted: number;
  background: number;
}

/** A route's headline has its share of the requests in it, as in `28 of 80`. */
export const statesCount = (headline: string, count: number): boolean =>
  headline.includes(`· ${formatCount(count)} of `);

/** A log whose lines name no service stands for one, and its place then says the same. */
export const statesService = (place: string | undefined, service: string): boolean =>
  place?.replace(/:\d+$/, '') === service;

function leadText({ headline, service, place, count, ownFrame }: ReportedLead): string {
  return facts(
    codeSpan(headline),
    !statesService(place, service) && codeSpan(service),
    place && codeSpan(place),
    count !== undefined && count > 1 && !statesCount(headline, count) && `${formatCount(count)} times`,
    ownFrame && `in your code at ${codeSpan(ownFrame)}`,
  );
}

function verdictText({ verdict, summary, onset, recoveredAt, isPartial }: ReportedDiagnosis): string {
  const quiet = isPartial ? '**Quiet in the part that was analysed.**' : '**Quiet.**';
  const lasted = onset !== null && recoveredAt !== null ? `, after ${formatDuration(recoveredAt - onset)}` : '';
  const sentences = [
    verdict === 'quiet' ? quiet : '**Failing.**',
    prose(summary),
    onset !== null && `It began at ${utcTime(onset)}.`,
    recoveredAt !== null && `It recovered at ${utcTime(recoveredAt)}${lasted}.`,
    onset !== null && recoveredAt === null && 'The logs show no recovery.',
  ];
  return sentences.filter(Boolean).join(' ');
}

const list = (title: string, items: string[]): string[] =>
  items.length > 0 ? [title, items.map((item) => `- ${item}`).join('\n')] : [];

/** The blocks that open a report: what broke, since when and why, what changed, and what followed. */
export function diagnosisBlocks(diagnosis: ReportedDiagnosis, hasRange: boolean): string[] {
  const { cause, runnerUp, reasons, changes, unlisted, background } = diagnosis;
  const remarks = [
    unlisted > 0 && `Not listed here: ${counted(unlisted, 'more failure')}.`,
    background > 0 && `In the background: ${counted(background, 'kind')} of failure.`,
    diagnosis.isReceived && 'This is the diagnosis of whoever sent the link, who had more of the logs.',
    hasRange && !diagnosis.isReceived && 'The diagnosis covers the whole logs, not only the time range.',
  ];
  return [
    verdictText(diagnosis),
    cause ? `**${diagnosis.isMarked ? 'Marked as the cause' : 'Likely cause'}:** ${leadText(cause)}` : '',
    ...list(
      'Why:',
      reasons.map(({ text, place }) => facts(leadingProse(text), place && codeSpan(place))),
    ),
    runnerUp ? `**A close second:** ${leadText(runnerUp)}` : '',
    ...list(
      'What changed just before:',
      changes.map((change) => `${utcTime(change.time)}, ${prose(change.kind)}: ${leadText(change)}`),
    ),
    ...list('Effects:', diagnosis.effects.map(leadText)),
    ...list('Other failures:', diagnosis.others.map(leadText)),
    remarks.filter(Boolean).join(' '),
  ];
}
