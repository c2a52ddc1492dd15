import { formatCount } from '../text/amounts.ts';
import { groupBy } from '../text/collections.ts';
import type { Reason } from './diagnosis.ts';
import type { Impact } from './impact.ts';
import { isProxied } from './nature.ts';
import { IMPACT, POINTS } from './points.ts';
import { requestIdsIn } from './request-ids.ts';
import {
  entryOf,
  evenly,
  MAX_READ_REQUESTS,
  momentsOf,
  type Point,
  placeOf,
  someRequests,
  weightOf,
  writerOf,
} from './series.ts';
import type { Suspect } from './suspect.ts';
import { type CameBetween, entryTimesOf, firstEntries } from './unthinned.ts';

const MAX_READ_ENTRIES = 12;
/** An error is logged just before its request is answered, and an access log drops the fraction of its second. */
const [ERROR_LEAD_MS, WHOLE_SECOND_MS] = [250, 1000];
const TELLING_SHARE = 0.5;
const APART = 0.25;
const FEW = 0.1;
const NEARLY_ALL = 0.85;
const CONTROL_SHIFT_MS = 3000;
const OPENING_MS = 60_000;

/** Some of the harmed requests, and how to choose the entries of a failure whose ids may be among them. */
interface Probe {
  requests: Point[];
  byId: Map<string, Point>;
  /** Their share of the harmed requests of their time. */
  share: number;
  entriesOf: (points: Point[]) => Point[];
}

/** How surely a failure belongs to the harmed requests, from 0 to 1. */
interface Link {
  strength: number;
  reason: Reason | null;
}

const idsOf = (point: Point): string[] => requestIdsIn(entryOf(point).text).map(({ id }) => id);

/** Some access logs give the time at which a request began, and others that at which it ended. */
function isLoggedWith(cameBetween: CameBetween, { time, entry }: Point): boolean {
  const slack = time % WHOLE_SECOND_MS === 0 ? WHOLE_SECOND_MS : ERROR_LEAD_MS;
  return [time, time + (entry?.durationMs ?? 0)].some((end) => cameBetween(end - ERROR_LEAD_MS, end + slack));
}

const shareOf = <Item>(items: Item[], holds: (item: Item) => boolean): number =>
  items.filter(holds).length / Math.max(items.length, 1);

function probeOf(requests: Point[], share: number, entriesOf: Probe['entriesOf']): Probe {
  const byId = new Map(requests.flatMap((point) => idsOf(point).map((id) => [id, point] as const)));
  return { requests, byId, share, entriesOf };
}

/** Samples of a large outage seldom meet each other, so its first requests are also read one by one. */
function probesOf(harmed: Point[]): Probe[] {
  const requests = someRequests(harmed);
  const spread = probeOf(requests, requests.length / harmed.length, (points) => evenly(points, MAX_READ_ENTRIES));
  if (weightOf(harmed) <= MAX_READ_REQUESTS) return [spread];
  const from = harmed[0].time;
  const first = firstEntries(harmed, { from, to: from + OPENING_MS }, MAX_READ_REQUESTS);
  const opening = { from: from - WHOLE_SECOND_MS, to: (first.at(-1)?.time ?? from) + 1 };
  return [spread, probeOf(first, 1, (points) => firstEntries(points, opening, MAX_READ_ENTRIES))];
}

function linkOf(points: Point[], probe: Probe, harmedCount: number, others: Point[], harm: string): Link {
  const { requests, byId } = probe;
  const identified = probe.entriesOf(points).filter((point) => idsOf(point).length > 0);
  const linked = identified.flatMap(
    (point) =>
      idsOf(point)
        .map((id) => byId.get(id))
        .find(Boolean) ?? [],
  );
  const cameBetween = entryTimesOf(points);
  const isMet = (request: Point): boolean => isLoggedWith(cameBetween, request);
  const coverage = shareOf(requests, isMet);
  // An entry that comes often meets many requests by chance: as many as it would if they had come a little later.
  const isOneForEach = coverage >= NEARLY_ALL && weightOf(points) >= APART * harmedCount;
  const later = isOneForEach ? [] : requests.map((request) => ({ ...request, time: request.time + CONTROL_SHIFT_MS }));
  const chance = Math.max(shareOf(others, isMet), shareOf(later, isMet));
  const byTime = chance < 1 ? Math.max(0, (coverage - chance) / (1 - chance)) : 0;
  const sharesIds = linked.length > 0 && linked.length >= TELLING_SHARE * identified.length * probe.share;
  // A few entries with the ids of failed requests say little about the many others.
  const byIds = sharesIds ? Math.max(TELLING_SHARE, weightOf(points) / (FEW * harmedCount)) : 0;
  const strength = Math.min(1, Math.max(byIds, byTime / TELLING_SHARE));
  if (sharesIds)
    return { strength, reason: { text: `has the request id of a ${harm} request`, at: placeOf(linked[0]) } };
  if (byTime < TELLING_SHARE) return { strength, reason: null };
  const writers = [...groupBy(requests, writerOf).values()].map((own) => ({ own, met: own.filter(isMet) }));
  const [{ own, met }] = writers.sort((a, b) => b.met.length - a.met.length);
  const text = `logged at the moment of ${formatCount(met.length)} of ${formatCount(own.length)} ${harm} requests`;
  return { strength, reason: { text, at: placeOf(met[0]) } };
}

/** Gives points to the failures that belong to the harmed requests: by their ids, or else by coming at the same moments. */
export function weighRequests(suspects: Suspect[], { harmed, unharmed, kind }: Impact): void {
  if (harmed.length === 0) return;
  const [probes, harmedCount, others] = [probesOf(harmed), weightOf(harmed), someRequests(unharmed)];
  const harm = kind === 'latency' ? 'slow' : 'failed';
  const apart: Suspect[] = [];
  for (const suspect of suspects) {
    const { points } = suspect.signal;
    if (suspect.signal.kind === 'answers' || suspect.isBackground) continue;
    const links = probes.map((probe) => linkOf(points, probe, harmedCount, others, harm));
    const [{ strength, reason }] = links.sort((a, b) => b.strength - a.strength);
    suspect.goesWithFailures = strength === 1;
    // A wait is logged while it lasts, long before its request is answered.
    if (strength < APART && !suspect.isWait && momentsOf(points) >= IMPACT.moments) apart.push(suspect);
    suspect.weigh(
      `goes with the ${harm} requests`,
      POINTS.goesWithFailures * strength * (isProxied(suspect.headline) ? POINTS.proxiedShare : 1),
    );
    if (reason) suspect.explain(reason.text, reason.at);
    suspect.isConnected ||= suspect.goesWithFailures;
  }
  if (suspects.some(({ goesWithFailures }) => goesWithFailures))
    for (const suspect of apart) suspect.weigh(`keeps apart from the ${harm} requests`, POINTS.apartFromFailures);
}
