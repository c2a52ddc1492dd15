import { useStore } from '@nanostores/react';
import { type RefObject, useLayoutEffect, useRef, useState } from 'react';
import type { LinePlace } from '../../view/matches.ts';
import type { LogView } from '../../view/view-lines.ts';
import type { RowLook, RowRequest, RowWindow } from '../../view/viewer.ts';
import { useApp } from '../data/app.ts';
import { isSameLine, placeOf } from '../data/incident/chosen-lines.ts';
import { useScope } from '../data/incident/log-queries.ts';
import type { TallListHandle } from '../kit/tall-list.tsx';
import type { Walk } from './use-log-walk.ts';
import { useViewer } from './use-viewer.ts';

export const ROW_HEIGHT = 20;
/** Rows are asked for again each time that the view has moved this far. */
const STRIDE = 24;
const NO_ROWS: RowWindow = {
  ...{ rowCount: 0, lineCount: 0, row: 0, firstRow: 0, rows: [] },
  ...{ hasReadableView: false, isReadable: false, times: null, serviceLength: 0 },
};

export interface Rows {
  window: RowWindow;
  isLoaded: boolean;
  /** The last goal whose row has been scrolled to. */
  reached: LinePlace | null;
  list: RefObject<TallListHandle | null>;
  onTopRow: (row: number) => void;
}

/** What the user was looking at. */
interface Seen {
  top: LinePlace | null;
  topRow: number;
  /** The chosen line, if it was in view. */
  chosen: LinePlace | null;
}

/**
 * The rows around the scroll position, or at the end while that is followed. When the rows change, the reader keeps
 * their place. `goal` is a line to bring into view: goals are compared by identity, so a new object scrolls there again.
 */
export function useRowWindow(view: LogView, look: RowLook, { goal, isFollowing, isStillFollowing }: Walk): Rows {
  const { range } = useScope();
  const chosen = useStore(useApp().chosenLines);
  const list = useRef<TallListHandle>(null);
  const [topRow, setTopRow] = useState(0);
  const seen = useRef<Seen>({ top: null, topRow: 0, chosen: null });
  /** The line that was last centred, and the row that stood for it if it is hidden. */
  const centred = useRef<LinePlace[]>([]);
  const shape = JSON.stringify([{ ...view, unfolded: null }, range, look.isRaw]);
  const folds = JSON.stringify(view.unfolded);
  const [placed, setPlaced] = useState({ shape, folds, goal: null as LinePlace | null, hasDrifted: false });

  const centre = goal !== placed.goal ? goal : shape !== placed.shape ? seen.current.chosen : null;
  const isPlacing = centre !== null || shape !== placed.shape || folds !== placed.folds || placed.hasDrifted;
  const screenful = Math.ceil(innerHeight / ROW_HEIGHT);
  const place = isPlacing ? (centre ?? seen.current.top ?? { row: 0 }) : { row: topRow - (topRow % STRIDE) };
  const request: RowRequest = {
    ...look,
    at: isFollowing ? 'end' : place,
    before: isPlacing || isFollowing ? screenful + STRIDE / 2 : 2 * STRIDE,
    after: screenful + 2 * STRIDE,
  };
  const query = useViewer(['rows', view, request], (viewer, scope) => viewer.rows(scope, view, request));
  const window = query.data ?? NO_ROWS;
  const isAnswered = query.isSuccess && !query.isPlaceholderData;

  useLayoutEffect(() => {
    const { rows, firstRow, row } = window;
    if (isStillFollowing()) list.current?.scrollToRow(window.rowCount - 1);
    if (isPlacing) {
      if (!isAnswered) return;
      // A fold that opens below the top leaves the rows above it as they were.
      if (!isFollowing && (centre || row !== topRow)) list.current?.scrollToRow(row, centre ? 'center' : 'start');
      if (centre) centred.current = [centre, rows[row - firstRow] ?? centre];
      seen.current = { top: null, topRow: -1, chosen: null };
      setPlaced({ shape, folds, goal, hasDrifted: false });
      return;
    }
    const top = rows[topRow - firstRow];
    if (!top) return;
    // Lines have been merged in above the reader.
    const before = seen.current;
    if (!isFollowing && topRow > 0 && before.top && before.topRow === topRow && !isSameLine(before.top, top)) {
      const index = rows.findIndex((it) => isSameLine(it, before.top));
      if (index < 0) return setPlaced({ ...placed, hasDrifted: true });
      seen.current = { ...before, topRow: firstRow + index };
      return list.current?.scrollToRow(firstRow + index, 'start');
    }
    const inView = rows.slice(topRow - firstRow, (list.current?.inView().end ?? 0) - firstRow);
    const standIn = isSameLine(centred.current[0], chosen) ? centred.current[1] : null;
    const isInView = chosen && inView.some((it) => isSameLine(it, chosen) || isSameLine(it, standIn));
    seen.current = { top: placeOf(top), topRow, chosen: isInView ? placeOf(chosen) : null };
  });
  return { window, isLoaded: query.isSuccess, reached: placed.goal, list, onTopRow: setTopRow };
}
