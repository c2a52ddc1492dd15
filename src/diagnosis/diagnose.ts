import type { LogSet } from '../findings/log-set.ts';
import { diagnoseBuild } from './builds/diagnose-build.ts';
import { comesLate, isWorthALook } from './critical-failures.ts';
import { currentOutage, type Outage } from './current-outage.ts';
import type { Diagnosis, DiagnosisScope, Role } from './diagnosis.ts';
import { byRole, holdsPlace, leadOf } from './leads.ts';
import { describesBlockingFault, routineNatureOf } from './nature.ts';
import { isInBaseline, nearOnsetMs, type Observations } from './observations.ts';
import { observe } from './observe.ts';
import { POINTS } from './points.ts';
import { changeWindow, recentChanges } from './recent-changes.ts';
import { routineSignals } from './routine.ts';
import { entriesAtOnset } from './sampling.ts';
import { type Point, weightOf, within } from './series.ts';
import type { AnswerSignal, Signal } from './signals.ts';
import { summaryOf } from './summary.ts';
import { Suspect } from './suspect.ts';
import { hasAlwaysTicked, isOnATimer } from './timers.ts';
import { weighBlame } from './weigh-blame.ts';
import { weighRequests } from './weigh-requests.ts';
import { weighService } from './weigh-service.ts';
import { weighTiming } from './weigh-timing.ts';
import { weighVolume } from './weigh-volume.ts';
import { weighWords } from './weigh-words.ts';

const MAX_ROUTE_LEADS = 50;
/** Routine lines are many, so only these few of them stand among the leads. */
const MAX_ROUTINE_LEADS = 2;

const failedRoutes = (answers: AnswerSignal[]): Signal[] =>
  answers.filter(({ isFailed }) => isFailed).sort((a, b) => weightOf(b.points) - weightOf(a.points));

/** Those of an earlier outage are weighed too, so that they are listed as background. */
function failuresAndRoutes(observed: Observations, whole: Observations): Signal[] {
  const part = observed === whole ? null : observed.span;
  const isEarlier = ({ points }: Signal): boolean => part !== null && within(points, part).length === 0;
  const routes = [...failedRoutes(observed.answers), ...failedRoutes(whole.answers).filter(isEarlier)];
  return [...observed.failures, ...whole.failures.filter(isEarlier), ...routes.slice(0, MAX_ROUTE_LEADS)];
}

function suspectsOf(
  { impact, observed }: Outage,
  whole: Observations,
  routine: Signal[],
  noiseKeys: string[],
): Suspect[] {
  const suspects = [...failuresAndRoutes(observed, whole), ...routine].map((signal) => new Suspect(signal));
  if (impact) weighTiming(suspects, impact, observed.span);
  for (const suspect of suspects) {
    const { signal } = suspect;
    weighWords(suspect);
    const isNoise =
      signal.findings.length > 0 &&
      signal.findings.some((it) => [it.key, ...it.formerKeys].some((key) => noiseKeys.includes(key)));
    const isUsual = !suspect.isBackground && signal.baselineRate > 0 && isInBaseline(signal, observed.lineCount);
    if (isNoise) suspect.weigh('marked as noise', POINTS.markedAsNoise);
    if (isUsual) {
      suspect.weigh('in the baseline', POINTS.inBaseline);
      suspect.explain('the healthy baseline has it too');
    }
    suspect.isBackground ||= isNoise || isUsual;
  }
  const kept = suspects.filter(
    ({ signal, isBackground, isConnected }) => signal.kind !== 'routine' || (isConnected && !isBackground),
  );
  if (impact) {
    weighRequests(kept, impact);
    // Where no other harm shows, a scheduled job that used to work and now fails is itself the outage.
    const isTicking = (points: Point[]): boolean =>
      impact.kind === 'failures' && observed.span
        ? hasAlwaysTicked(points, observed.span, observed.sample)
        : isOnATimer(points);
    for (const it of kept) it.isOnATimer = !it.goesWithFailures && isTicking(it.signal.points);
    weighBlame(kept, whole.sample);
    if (observed.span) weighService(kept, impact, observed, observed.span);
    weighVolume(kept, impact);
  }
  // Names and the order of the logs must not decide between equals.
  return kept.sort(
    (a, b) => b.score - a.score || a.shown.time - b.shown.time || (a.signal.pattern < b.signal.pattern ? -1 : 1),
  );
}

/** With no onset to tie it to, a routine line counts only if it names a fault for which the program waits. */
function isTelling({ points }: Signal, onset: number | null): boolean {
  const headline = points[0].entry?.headline ?? '';
  return onset === null ? describesBlockingFault(headline) : routineNatureOf(headline) !== 'other';
}

function roleOf(suspect: Suspect, cause: Suspect | undefined, newlyCritical: Suspect[]): Role {
  if (suspect === cause) return 'cause';
  if (!cause) return newlyCritical.includes(suspect) ? 'other' : 'background';
  if (suspect.isBackground) return 'background';
  const { kind } = suspect.signal;
  // A routine line may as well have led to the cause as followed from it.
  return kind === 'answers' || (kind === 'failure' && suspect.isConnected) ? 'effect' : 'other';
}

/** Says which of the incident's failures matters: see docs/diagnosis.md. */
export function diagnose(set: LogSet, { markedCause, noiseKeys }: DiagnosisScope): Diagnosis {
  const incident = set.findings();
  const baselines = set.all.filter(({ id }) => set.work.baselineIds.includes(id));
  const logs = set.all.filter((log) => !baselines.includes(log) && log.scannedLines > 0);
  const ofBuild = diagnoseBuild(logs, { markedCause, noiseKeys });
  if (ofBuild) return ofBuild;
  const whole = observe(logs, baselines, incident);
  const outage = currentOutage(whole);
  const { impact, observed } = outage;
  const { span, sample, failures, unlisted, isFailure } = observed;
  const onset = impact?.onset ?? null;
  const missed =
    span && onset !== null ? entriesAtOnset(logs, changeWindow(onset, span), nearOnsetMs(span, onset), sample) : [];
  const routine = missed.length > 0 ? routineSignals([...sample, ...missed], isFailure) : observed.routine;
  const telling = impact ? routine.filter((signal) => isTelling(signal, onset)) : [];
  const ranked = suspectsOf(outage, whole, telling, noiseKeys);

  const marked = markedCause ? ranked.find((suspect) => holdsPlace(suspect, markedCause)) : undefined;
  marked?.reasons.unshift({ text: 'marked as the cause', at: null });
  const cause = marked ?? (impact ? (ranked.find(({ isBackground }) => !isBackground) ?? ranked[0]) : undefined);
  const surplus = ranked
    .filter((suspect) => suspect.signal.kind === 'routine' && suspect !== cause)
    .slice(MAX_ROUTINE_LEADS);
  const listed = ranked.filter((suspect) => !surplus.includes(suspect));
  const critical = impact ? [] : listed.filter((it) => !it.isBackground && isWorthALook(it.signal, observed));
  const newlyCritical = critical.filter(({ signal }) => comesLate(signal, observed));
  const leads = new Map(listed.map((suspect) => [suspect, leadOf(suspect, roleOf(suspect, cause, newlyCritical))]));
  const ordered = [...leads.values()].sort(byRole);
  // One error that two services log is no rival to itself.
  const rival = listed.find(
    (it) =>
      it !== cause &&
      !it.isBackground &&
      !it.reasons.some(({ text }) => text.startsWith('quotes')) &&
      !it.signal.findings.some((finding) => cause?.signal.findings.includes(finding)),
  );
  const close =
    !marked && cause && rival && cause.score - rival.score < POINTS.closeMargin ? leads.get(rival) : undefined;
  const isDated = logs.some(({ marks }) => !marks.assumed.date) || set.work.startedAt !== undefined;
  return {
    verdict: cause || impact ? 'failing' : 'quiet',
    summary: summaryOf(outage, critical.length),
    onset: isDated ? onset : null,
    recoveredAt: isDated ? (impact?.recoveredAt ?? null) : null,
    leads: ordered,
    unlisted,
    runnerUp: close ? ordered.indexOf(close) : null,
    isMarked: marked !== undefined,
    changes: span && onset !== null ? recentChanges([...routine, ...failures], sample, onset, span) : [],
  };
}
