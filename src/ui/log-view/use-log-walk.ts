import { useCallback, useEffect, useEffectEvent, useRef, useState } from 'react';
import type { LinePlace, Matches } from '../../view/matches.ts';
import type { LineSource } from '../../view/view-lines.ts';
import { useApp } from '../data/app.ts';
import { chooseLine, placeOf } from '../data/incident/chosen-lines.ts';
import { useScope, useSettledProgress } from '../data/incident/log-queries.ts';

/** Where the rest of the screen wants the log to be. */
export interface Destination {
  /** Null for the first of the matches. */
  place: LinePlace | 'top' | null;
  /** When this changes, the log goes there again. */
  visit: number;
  /** The user asked for it, and not the diagnosis. */
  isAsked: boolean;
}

export interface Walk {
  /** The line that was last gone to. */
  goal: LinePlace | null;
  /** Lines whose stack traces are open. */
  unfolded: LinePlace[];
  /** Whether the view stays at the end of a live log. */
  isFollowing: boolean;
  /** The same, but it already knows of a scroll that has yet to be rendered. */
  isStillFollowing: () => boolean;
  follow: (isWanted: boolean) => void;
  go: (place: LinePlace, extend: boolean) => void;
  goToTime: (time: number) => void;
  step: (direction: 1 | -1) => void;
  toggleTrace: (first: LinePlace, end: number) => void;
  /** Call before opening a finding from its highlight, where the user already is. */
  stayFor: (key: string) => void;
}

/** Navigates the logs: to the first of each new set of matches, and on to the next and previous. */
export function useLogWalk(source: LineSource, matches: Matches, destination: Destination, isLive: boolean): Walk {
  const app = useApp();
  const { chosenLines, logWorker } = app;
  const { logId } = source;
  const { place: start, visit, isAsked } = destination;
  const scope = useScope();
  const [goal, setGoal] = useState<LinePlace | null>(null);
  const [unfolded, setUnfolded] = useState<LinePlace[]>([]);
  const [wantsEnd, setWantsEnd] = useState(true);
  const wantsEndNow = useRef(true);
  const follow = useCallback((isWanted: boolean): void => {
    wantsEndNow.current = isWanted;
    setWantsEnd(isWanted);
  }, []);
  const isFollowing = isLive && wantsEnd;
  useEffect(() => {
    if (isLive) follow(true);
  }, [isLive, follow]);
  const lastAsked = useRef(0);
  /** The view and the matches that the user has already been taken to. */
  const reached = useRef('');
  /** True until the first match is found. The worker may still be scanning, so each new revision is asked again. */
  const isSeeking = useRef(false);
  const destinationKey = (among: Matches): string => JSON.stringify([logId, among, visit, scope.range]);
  const isHere = (place: LinePlace): boolean => logId === null || place.logId === logId;

  const moveTo = (place: LinePlace): void => {
    isSeeking.current = false;
    if (isLive) follow(false);
    setGoal(placeOf(place));
  };
  const seek = (from: LinePlace | null, direction: 1 | -1, clicked?: LinePlace): void => {
    const asked = ++lastAsked.current;
    logWorker.tell(() =>
      logWorker.askViewer(async (viewer) => {
        const isClickedMatch = clicked && (await viewer.count(scope, source, matches, clicked)).index !== null;
        const place = isClickedMatch ? clicked : await viewer.step(scope, source, matches, from, direction);
        if (asked !== lastAsked.current || !place) return;
        if (matches.kind === 'find') setUnfolded([place]);
        if (!isClickedMatch) chooseLine(app, place);
        moveTo(place);
      }),
    );
  };

  const previous = useRef({ logId, visit, kind: matches.kind });
  const [firstVisit] = useState(visit);
  const arrive = useEffectEvent((here: string) => {
    const before = previous.current;
    previous.current = { logId, visit, kind: matches.kind };
    const isSearch = matches.kind === 'find' || matches.kind === 'value';
    const isSameVisit = before.visit === visit;
    const chosen = chosenLines.get();
    // Clearing a find leaves the user at what they found, and another tab at the line that they are on.
    const stays =
      isSameVisit && (before.logId === logId ? before.kind === 'find' && !isSearch : chosen && isHere(chosen));
    const hasFoundNothing = isSearch && isSeeking.current;
    if (here !== reached.current) isSeeking.current = !stays || hasFoundNothing;
    reached.current = here;
    // A live log moves only for the user. If it ends while it is followed, it opens as a file does.
    const isWanted = (isAsked && !isSameVisit) || matches.kind === 'value' || (isSearch && !isFollowing);
    if (isLive && !isWanted) {
      isSeeking.current &&= isFollowing;
      return;
    }
    if (!isSeeking.current) return;
    // The clicked line fills the commands, so a reload or a change of layout must not move off it.
    const staysClicked =
      chosen?.column !== undefined && isHere(chosen) && visit === firstVisit && matches.kind !== 'find';
    if (isSearch || staysClicked || !start || (start !== 'top' && !isHere(start))) {
      seek(null, 1, staysClicked ? placeOf(chosen) : undefined);
      return;
    }
    const asked = ++lastAsked.current;
    isSeeking.current = false;
    if (start === 'top') {
      logWorker.tell(async () => {
        const first = await logWorker.askViewer((viewer) => viewer.edge(scope, source, 'first'));
        if (first && asked === lastAsked.current) setGoal(first);
      });
      return;
    }
    chooseLine(app, start);
    setUnfolded([placeOf(start)]);
    moveTo(start);
  });
  const here = destinationKey(matches);
  const { revision } = useSettledProgress();
  // biome-ignore lint/correctness/useExhaustiveDependencies: a new revision may hold the first match
  useEffect(() => arrive(here), [here, revision, isLive]);

  const toggleTrace = useCallback(
    (first: LinePlace, end: number): void =>
      setUnfolded((before) => {
        const others = before.filter((it) => it.logId !== first.logId || it.line < first.line || it.line >= end);
        return others.length < before.length ? others : [...before, first];
      }),
    [],
  );

  return {
    ...{ goal, unfolded, isFollowing, toggleTrace },
    isStillFollowing: (): boolean => isFollowing && wantsEndNow.current,
    follow(isWanted: boolean): void {
      // The user has gone where they want to be, so a find that was typed meanwhile must not take them away.
      if (isFollowing && !isWanted) isSeeking.current = false;
      follow(isWanted);
    },
    go(place: LinePlace, extend: boolean): void {
      chooseLine(app, place, extend);
      moveTo(place);
    },
    goToTime(time: number): void {
      lastAsked.current++;
      logWorker.tell(async () => {
        const place = await logWorker.askViewer((viewer) => viewer.lineFrom(scope, source, time));
        if (!place) return;
        chooseLine(app, place);
        moveTo(place);
      });
    },
    step(direction: 1 | -1): void {
      const chosen = chosenLines.get();
      if (isFollowing) seek(null, -1);
      else seek(chosen && placeOf(chosen), direction);
    },
    stayFor(key: string): void {
      isSeeking.current = false;
      if (matches.kind !== 'find') reached.current = destinationKey({ kind: 'finding', key });
    },
  };
}
