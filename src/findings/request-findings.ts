import { linesIn } from '../scan/line-list.ts';
import { countLines, type LinesByLog, mergeLines } from '../scan/lines-by-log.ts';
import type { Scan } from '../scan/scan.ts';
import { append, groupBy, sumOf } from '../text/collections.ts';
import type { UnexplainedPattern } from './finding.ts';
import { digestOf } from './finding-key.ts';
import { surges } from './surges.ts';
import { urgencyOf } from './urgency.ts';

/** So many different segments after one parent are names or ids, not routes. */
const MANY_SEGMENTS = 25;

/** The requests of one route that got one status. */
export interface Answers {
  method: string;
  route: string;
  status: number;
  lines: LinesByLog;
  /** The same by tier: a proxy and the service behind it each log the same request, and replicas of one don't. */
  byTier: Map<string, LinesByLog>;
}

export interface IncidentRequests {
  answers: Answers[];
  /** The route under which a scan's route is listed. */
  routeOf(route: string): string;
}

export const keyOfAnswers = ({ method, route, status }: Pick<Answers, 'method' | 'route' | 'status'>): string =>
  digestOf(`r:${method} ${route} ${status}`);

export const patternOfAnswers = ({ method, route, status }: Answers): string =>
  `${method ? `${method} ${route}` : 'The application'} answers ${status}`;

/** Masks each segment whose parent has too many different children. */
function generaliseRoutes(routes: string[]): Map<string, string> {
  const split = routes.map((route) => route.split('/'));
  for (let depth = 1; split.some(({ length }) => length > depth); depth++) {
    const deep = split.filter(({ length }) => length > depth);
    for (const siblings of groupBy(deep, (segments) => segments.slice(0, depth).join('/')).values()) {
      const counts = groupBy(siblings, (segments) => segments[depth]);
      if (counts.size < MANY_SEGMENTS) continue;
      // A segment that stands in many routes itself is a fixed part, such as `api` among a scanner's probes.
      for (const same of counts.values())
        if (depth > 1 || same.length < 3) for (const segments of same) segments[depth] = '*';
    }
  }
  return new Map(routes.map((route, i) => [route, split[i].join('/')]));
}

/** Replicas and rotated files differ in little but their numbers. */
export const tierOf = (name: string): string => name.replace(/^.*\//, '').replace(/[-_.]?\d.*|\.\w+$/, '');

export function mergeRequests(scans: Scan[]): IncidentRequests {
  const tallies = scans.flatMap(({ logId, requests }) =>
    Array.from(requests.values(), (tally) => ({ ...tally, logId })),
  );
  // What was never found is no route of the service's, however many of them a scanner tries.
  const isServed = ({ status }: { status: number }): boolean => status !== 404;
  const general = new Map(
    [tallies.filter((it) => !isServed(it)), tallies.filter(isServed)].flatMap((some) => [
      ...generaliseRoutes([...new Set(some.map(({ route }) => route))]),
    ]),
  );
  const routeOf = (route: string): string => general.get(route) ?? route;
  const groups = groupBy(tallies, ({ method, route, status }) => `${method} ${routeOf(route)} ${status}`);
  const linesOf = (some: typeof tallies): LinesByLog =>
    mergeLines(some.map(({ logId, lines }) => new Map([[logId, linesIn(lines)]])));
  const answers = Array.from(groups.values(), (group): Answers => {
    const tiers = groupBy(group, ({ service, logId }) => tierOf(service ?? logId));
    const byTier = new Map(Array.from(tiers, ([tier, own]) => [tier, linesOf(own)]));
    const { method, route, status } = group[0];
    return { method, route: routeOf(route), status, lines: mergeLines([...byTier.values()]), byTier };
  });
  return { answers, routeOf };
}

/** A row for each route and server error, and for each client error that surges. */
export function listRequestErrors(answers: Answers[], baselineIds: string[]): UnexplainedPattern[] {
  const byRoute = new Map<string, Answers[]>();
  for (const it of answers) append(byRoute, `${it.method} ${it.route}`, it);
  return answers.flatMap((failed): UnexplainedPattern[] => {
    const { method, route, status, lines } = failed;
    if (status < 400) return [];
    const siblings = byRoute.get(`${method} ${route}`) ?? [];
    const othersIn = (logId: string): Uint32Array[] =>
      siblings.flatMap((it) => (it !== failed && it.lines.get(logId)) || []);
    if (status < 500 && ![...lines].some(([logId, own]) => surges(status, own, othersIn(logId)))) return [];
    const countIn = (some: LinesByLog | undefined): number =>
      countLines(new Map([...(some ?? [])].filter(([id]) => !baselineIds.includes(id))));
    const [[tier, counted]] = [...failed.byTier].sort(([, a], [, b]) => countIn(b) - countIn(a));
    const total = sumOf(siblings, ({ byTier }) => countIn(byTier.get(tier)));
    const linesByLog = new Map([...counted, ...[...lines].filter(([id]) => baselineIds.includes(id))]);
    const severity = status < 500 ? 'warning' : 'error';
    return [
      {
        ...{ key: keyOfAnswers(failed), formerKeys: [], severity, linesByLog, causeOf: [], isInnermost: false },
        pattern: patternOfAnswers(failed),
        urgency: urgencyOf(severity, severity, 'unexplained', linesByLog),
        outOf: total,
      },
    ];
  });
}
