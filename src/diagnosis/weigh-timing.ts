import type { TimeRange } from '../log/time/time-range.ts';
import { formatDuration, howOften } from '../text/amounts.ts';
import type { Impact } from './impact.ts';
import { describesDelay, describesSaturation, natureOf, routineNatureOf } from './nature.ts';
import { isBug, isCritical, nearOnsetMs } from './observations.ts';
import { IMPACT, NEAR_ONSET, POINTS, STALE_MS } from './points.ts';
import { momentsOf, placeOf, weightOf, within } from './series.ts';
import { findStep, isBeyondChance } from './steps-in-rate.ts';
import type { Suspect } from './suspect.ts';

/** Access logs give whole seconds. */
const CLOCK_SLACK_MS = 1000;
const UNDO_MS = 2000;

function describeGap(gapMs: number, start: string): string {
  if (Math.abs(gapMs) < CLOCK_SLACK_MS) return `began as ${start}`;
  return `began ${formatDuration(Math.abs(gapMs))} ${gapMs < 0 ? 'before' : 'after'} ${start}`;
}

/** Tells what began or surged with the outage from what went on before, and gives the time at which it began. */
function weighBeginning(suspect: Suspect, onset: number, impact: Impact, span: TimeRange): number | null {
  const { points } = suspect.signal;
  const near = nearOnsetMs(span, onset);
  const isLasting = (isCritical(suspect.signal) && !isBug(suspect.signal)) || describesSaturation(suspect.headline);
  const mayLinger = isLasting && momentsOf(points) < IMPACT.moments;
  const lookBack = near * (mayLinger ? NEAR_ONSET.critical : 1);
  const outage = { from: onset - lookBack, to: (impact.recoveredAt ?? span.to) + CLOCK_SLACK_MS };
  const [before, during] = [within(points, { from: -Infinity, to: outage.from }), within(points, outage)];
  if (during.length === 0) {
    suspect.isBackground = before.length > 0;
    suspect.weigh('absent during the outage', POINTS.oneOffBefore);
    if (before.length > 0)
      suspect.explain(`last came ${formatDuration(onset - before[before.length - 1].time)} before the onset`);
    return null;
  }
  const step = before.length > 0 ? findStep(points, span, 'up') : null;
  const rateOf = (count: number, { from, to }: TimeRange): number => count / Math.max(to - from, CLOCK_SLACK_MS);
  const usual = rateOf(weightOf(before), { from: span.from, to: outage.from });
  // A start-up line comes once more at a restart, which is no rate.
  const isSteady = usual >= IMPACT.steadyRatio * rateOf(weightOf(during), { from: onset, to: outage.to });
  const isRise =
    step !== null && isBeyondChance(step) && step.to > onset && momentsOf(within(points, step)) >= IMPACT.moments;
  if (before.length > 0 && (isSteady || !isRise)) {
    suspect.isBackground = true;
    suspect.weigh('there before the onset', POINTS.background);
    suspect.explain(`came ${howOften(Math.round(weightOf(before)))} before the onset too`, placeOf(before[0]));
    return null;
  }
  suspect.shown = (step && within(during, step)[0]) || during[0];
  suspect.weigh(step ? 'surged' : 'new', step ? POINTS.surged : POINTS.isNew);
  const gap = suspect.shown.time - onset;
  const after = Math.min(near, Math.max(NEAR_ONSET.briefMs, NEAR_ONSET.ofOutage * (outage.to - onset)));
  // A cause may take a while to do harm, and a delay is logged only once it has lasted.
  const reach =
    gap < 0
      ? Math.max(lookBack, NEAR_ONSET.before * near)
      : after * (describesDelay(suspect.headline) ? NEAR_ONSET.delay : 1);
  const closeness = Math.max(0, 1 - Math.max(0, Math.abs(gap) - CLOCK_SLACK_MS) / reach);
  suspect.weigh('began with the onset', POINTS.beganWithOnset * closeness);
  suspect.isConnected = closeness >= NEAR_ONSET.connected;
  if (suspect.shown.log !== impact.first?.log || suspect.shown.line !== impact.first.line)
    suspect.explain(
      describeGap(gap, impact.start).replace('began', step ? 'surged' : 'began'),
      impact.first ? placeOf(impact.first) : null,
    );
  return suspect.shown.time;
}

function weighEnding(suspect: Suspect, recoveredAt: number, nearMs: number): void {
  const { points } = suspect.signal;
  const undoing = within(points, { from: recoveredAt - UNDO_MS, to: recoveredAt + UNDO_MS }).at(-1);
  const isChange = suspect.signal.kind === 'routine' && routineNatureOf(suspect.headline) === 'changes';
  if (isChange && suspect.isConnected && undoing && undoing.time > suspect.shown.time + 2 * UNDO_MS) {
    suspect.weigh('was changed again at the recovery', POINTS.undone);
    suspect.explain('the work recovered as it was changed again', placeOf(undoing));
  }
  if (momentsOf(points) < IMPACT.moments) return;
  const after = within(points, { from: recoveredAt + nearMs / 2, to: Infinity });
  if (after.length > 1) suspect.weigh('went on after the recovery', POINTS.outlastedOutage);
  else {
    suspect.weigh('ended with the outage', POINTS.endedWithOutage);
    suspect.explain('ended as the work recovered', placeOf(points[points.length - 1]));
  }
}

/** What goes wrong again and again, and then stops while the outage goes on, is not what keeps it going. */
function weighEarlyEnd(suspect: Suspect, outage: TimeRange): void {
  const { points, kind } = suspect.signal;
  const last = points[points.length - 1];
  if (kind !== 'failure' || momentsOf(points) < 2 || last.time > (outage.from + outage.to) / 2) return;
  suspect.weigh('stopped while the outage went on', POINTS.endedEarly);
  suspect.explain('stopped while the outage went on', placeOf(last));
}

/** A failure that was over long before the others came has probably been resolved. */
function weighStale(timed: Suspect[]): void {
  const latest = Math.max(...timed.map(({ signal }) => signal.points[signal.points.length - 1].time));
  const times = timed.flatMap(({ signal }) => signal.points.map(({ time }) => time)).sort((a, b) => a - b);
  const lastLull = times.findLastIndex((time, i) => times[i + 1] - time >= STALE_MS);
  for (const suspect of timed) {
    const last = suspect.signal.points[suspect.signal.points.length - 1];
    if (!(last.time <= times[lastLull])) continue;
    suspect.weigh('ended long before the others', POINTS.stale);
    suspect.explain(`last came ${formatDuration(latest - last.time)} before the latest failure`, placeOf(last));
  }
}

export function weighTiming(suspects: Suspect[], impact: Impact, span: TimeRange | null): void {
  const { onset, recoveredAt } = impact;
  const timed = suspects.filter(({ shown }) => !Number.isNaN(shown.time));
  if (span && onset !== null) {
    for (const suspect of suspects) if (!timed.includes(suspect)) suspect.weigh('has no time', POINTS.untimed);
    const beginnings = timed.map((suspect) => weighBeginning(suspect, onset, impact, span));
    const connected = timed.filter(
      ({ isConnected, isWait, signal }) => isConnected && (signal.kind === 'failure' || isWait),
    );
    const first = Math.min(...connected.map((suspect) => beginnings[timed.indexOf(suspect)] ?? Infinity));
    for (const suspect of connected) if (suspect.shown.time === first) suspect.weigh('came first', POINTS.cameFirst);
    // Requests may go on failing from one lasting fault, but not from a refusal that has ceased.
    for (const it of connected.filter(({ headline }) => impact.kind === 'stall' || natureOf(headline) === 'blames'))
      weighEarlyEnd(it, { from: onset, to: recoveredAt ?? span.to });
  } else {
    const ordered = suspects.toSorted(
      (a, b) => a.shown.time - b.shown.time || (a.shown.log === b.shown.log ? a.shown.line - b.shown.line : 0),
    );
    for (const suspect of suspects) suspect.isConnected ||= suspect.isWait;
    weighStale(timed);
    for (const [i, suspect] of ordered.entries()) suspect.weigh('came early', POINTS.early / (1 + i));
  }
  if (span && recoveredAt !== null)
    for (const suspect of timed)
      if (!suspect.isBackground) weighEnding(suspect, recoveredAt, nearOnsetMs(span, onset ?? recoveredAt));
}
