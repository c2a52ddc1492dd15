import { harmToRequests } from './harm.ts';
import { type Impact, isSubstantial } from './impact.ts';
import type { Observations } from './observations.ts';
import { observedIn } from './observe.ts';
import { findImpact } from './onset.ts';
import { OUTAGES } from './points.ts';
import { oneEachSecond, within } from './series.ts';

export interface Outage {
  /** Null if the logs are quiet. */
  impact: Impact | null;
  /** Only the time since `earlierEnd`, where there is one. */
  observed: Observations;
  /** When an outage before this one recovered. */
  earlierEnd: number | null;
}

/** The outage that begins after another has ended. */
function outageAfter(earlierEnd: number | undefined, whole: Observations): (Outage & { impact: Impact }) | null {
  if (earlierEnd === undefined || !whole.span || whole.span.to - earlierEnd < OUTAGES.apartMs) return null;
  const observed = observedIn({ from: earlierEnd + OUTAGES.settleMs, to: whole.span.to }, whole);
  const impact = findImpact(observed);
  return impact?.onset ? { impact, observed, earlierEnd } : null;
}

/** A few failed requests or new errors must not hide harm just because that is over. */
const mayReplace = (strongest: Impact, later: Impact): boolean =>
  later.recoveredAt === null && (strongest.kind === 'failures' || isSubstantial(later));

/** Two outages may make one step. The last long lull in its harm is where the first of them ended. */
function startOfLastLull({ harmed, onset }: Impact): number | undefined {
  if (onset === null) return undefined;
  const times = oneEachSecond(harmed).map(({ time }) => time);
  const pauses = times.slice(1).map((time, i) => time - times[i]);
  const usual = pauses.toSorted((a, b) => a - b)[pauses.length >> 1];
  return times[pauses.findLastIndex((pause) => pause >= Math.max(OUTAGES.apartMs, OUTAGES.pauses * usual))];
}

/** The last outage that goes on, of those after the strongest. Each look finds the strongest of the rest. */
function lastOngoing(strongest: Impact, whole: Observations): Outage | null {
  let ongoing: Outage | null = null;
  for (let [impact, looks] = [strongest, 0]; looks < OUTAGES.mostLooks; looks++) {
    const next = outageAfter(impact.recoveredAt ?? startOfLastLull(impact), whole);
    if (!next) break;
    impact = next.impact;
    if (mayReplace(strongest, impact)) ongoing = next;
  }
  return ongoing;
}

function endOfHarmBefore(onset: number, { span, answers, sample }: Observations): number | undefined {
  if (!span || onset - span.from < 2 * OUTAGES.apartMs) return undefined;
  const before = { from: span.from, to: onset - OUTAGES.settleMs };
  const earlier = answers.map((it) => ({ ...it, points: within(it.points, before) }));
  const harm = harmToRequests({ answers: earlier, sample: within(sample, before) }, before);
  if (!harm?.recoveredAt || !isSubstantial(harm)) return undefined;
  return onset - harm.recoveredAt >= OUTAGES.apartMs ? harm.recoveredAt : undefined;
}

/**
 * The strongest outage, unless it is over and a later one goes on: "recovered" would then be a false all-clear. One
 * that goes on is judged without the earlier ones, whose errors would pass for its cause, or make that look usual.
 */
export function currentOutage(whole: Observations): Outage {
  const strongest = findImpact(whole);
  const first = { impact: strongest, observed: whole, earlierEnd: null };
  const found = (strongest && lastOngoing(strongest, whole)) ?? first;
  const { impact, observed } = found;
  if (!impact?.onset || impact.recoveredAt !== null) return found;
  const alone = outageAfter(endOfHarmBefore(impact.onset, observed), whole);
  return alone && mayReplace(impact, alone.impact) ? alone : found;
}
