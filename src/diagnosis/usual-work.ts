import type { TimeRange } from '../log/time/time-range.ts';
import { groupBy } from '../text/collections.ts';
import type { Observations } from './observations.ts';
import { IMPACT, SERVICE } from './points.ts';
import { momentsOf, type Point, serviceOf, weightWithin, within } from './series.ts';

export type WorkState = 'stopped' | 'partly stopped' | 'went on';

function stateOf(series: Point[][], before: TimeRange, outage: TimeRange): WorkState | null {
  const counted = series
    .filter((points) => momentsOf(within(points, before)) >= SERVICE.usualMoments)
    .map((points) => ({ before: weightWithin(points, before), during: weightWithin(points, outage) }));
  const most = Math.max(...counted.map((it) => it.before));
  const main = counted.filter((it) => it.before >= IMPACT.stall.ofMainWork * most);
  const scale = (outage.to - outage.from) / (before.to - before.from);
  const hasStopped = (it: (typeof main)[0]): boolean =>
    it.before * scale >= IMPACT.recoveryMisses && it.during <= IMPACT.stall.ratio * it.before * scale;
  if (main.some(hasStopped)) return main.every(hasStopped) ? 'stopped' : 'partly stopped';
  return main.length > 0 && main.every(({ during }) => during >= IMPACT.moments) ? 'went on' : null;
}

/** For each service that logged routine work or successful requests before the outage: what became of that. */
export function workByService(
  observed: Observations,
  span: TimeRange,
  outage: TimeRange,
): Map<string, WorkState | null> {
  const succeeded = observed.answers.flatMap(({ isFailed, level, points }) =>
    isFailed || level === 'error' ? [] : points,
  );
  const series = [succeeded, ...observed.routine.map(({ points }) => points)].flatMap((points) => [
    ...groupBy(points, serviceOf).values(),
  ]);
  const before = { from: span.from, to: outage.from };
  const services = groupBy(series, ([first]) => serviceOf(first));
  return new Map(Array.from(services, ([service, own]) => [service, stateOf(own, before, outage)]));
}
