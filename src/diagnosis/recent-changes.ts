import { soundsLikeFailure } from '../log/entries/tone.ts';
import type { TimeRange } from '../log/time/time-range.ts';
import { groupBy } from '../text/collections.ts';
import { changeIn } from './change-words.ts';
import type { RecentChange } from './diagnosis.ts';
import { nearOnsetMs } from './observations.ts';
import { IMPACT } from './points.ts';
import { entryOf, momentsOf, type Point, placeOf, serviceOf, weightOf, within } from './series.ts';
import type { Signal } from './signals.ts';

const MAX_CHANGES = 6;
/** A deploy may take a while to do its harm, so changes are sought further back than causes. */
const LOOK_BACK = 2;
const JUST_AFTER_MS = 1500;
const RESTARTS_IN_A_LOOP = 3;
/** A line that came more often than this before is part of the usual work. */
const MOST_BEFORE = 2;

export const changeWindow = (onset: number, span: TimeRange): TimeRange => ({
  from: onset - LOOK_BACK * nearOnsetMs(span, onset),
  to: onset + JUST_AFTER_MS,
});

const changeAt = (
  kind: RecentChange['kind'],
  point: Point,
  headline: string = entryOf(point).headline,
): RecentChange => ({
  ...{ kind, headline },
  service: serviceOf(point),
  at: placeOf(point),
  time: point.time,
});

/** Services that logged steadily until about the onset, and then no more. */
function silences(sample: Point[], window: TimeRange, span: TimeRange): RecentChange[] {
  return [...groupBy(sample, serviceOf).values()].flatMap((points) => {
    const [first, last] = [points[0], points[points.length - 1]];
    const loggedMs = Math.max(last.time - first.time, 1);
    // A sampled moment stands for as many as its entries do, but there is only one a second.
    const moments = Math.min((momentsOf(points) * weightOf(points)) / points.length, loggedMs / 1000 + 2);
    const missed = (moments * (span.to - last.time)) / loggedMs;
    const isSilent = momentsOf(points) >= IMPACT.stall.count && missed >= IMPACT.stall.missing;
    return isSilent && within([last], window).length > 0
      ? changeAt('silence', last, `${serviceOf(last)} fell silent`)
      : [];
  });
}

/** Deploys, reloads, migrations, shutdowns, restart loops and silences shortly before the onset, in their order. */
export function recentChanges(signals: Signal[], sample: Point[], onset: number, span: TimeRange): RecentChange[] {
  const window = changeWindow(onset, span);
  const firstWords = new Map(sample.toReversed().map((point) => [serviceOf(point), point.time]));
  const found = signals.flatMap(({ points }): RecentChange[] => {
    const [first] = within(points, window);
    const kind = first && !soundsLikeFailure(entryOf(first).headline) && changeIn(entryOf(first).headline);
    if (!kind || momentsOf(within(points, { from: -Infinity, to: window.from })) > MOST_BEFORE) return [];
    if (kind !== 'start') return [changeAt(kind, first)];
    const own = within(points, { from: window.from, to: Infinity }).filter(
      (point) => serviceOf(point) === serviceOf(first),
    );
    if (momentsOf(own) >= RESTARTS_IN_A_LOOP) return [changeAt('restart loop', first)];
    // The start with which the logs begin is no change.
    return (firstWords.get(serviceOf(first)) ?? 0) < window.from ? [changeAt(kind, first)] : [];
  });
  const ordered = [...found, ...silences(sample, window, span)].sort((a, b) => a.time - b.time);
  return Array.from(groupBy(ordered, ({ service, kind }) => `${service} ${kind}`).values(), ([first]) => first).slice(
    -MAX_CHANGES,
  );
}
