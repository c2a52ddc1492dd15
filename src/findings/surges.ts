import { countBelow } from '../log/binary-search.ts';
import { sumOf } from '../text/collections.ts';

/** For a while, most of a route's answers: so many more errors than other answers, on a route that usually works. */
const FLOOD = { weightOfOthers: 1, excess: 6, fewestOthers: 5, usualShare: 0.2 };
/** A lesser share, as when one client or one replica is broken. It must be plainly new, and go on. */
const LASTING = {
  weightOfOthers: 0.15,
  excess: 8,
  /** At its rate, the route's earlier answers would have had this many errors, and this many times as many as they had. */
  missed: 12,
  rise: 10,
  /** And the answers after its last error would have had fewer than this. */
  missedAfter: 5,
};

/** A stretch of a route's answers that begins and ends with an error. */
interface Stretch {
  /** Its errors, less its other answers at their weight. */
  excess: number;
  errors: number;
  others: number;
  othersBefore: number;
}

/** The stretch with the greatest excess, and the best of those that end with the last error. */
function stretchesOf(othersBefore: Uint32Array, weightOfOthers: number): { best: Stretch; last: Stretch } {
  let last: Stretch = { excess: 0, errors: 0, others: 0, othersBefore: 0 };
  let best = last;
  for (const before of othersBefore) {
    const others = before - last.othersBefore;
    const excess = last.errors - weightOfOthers * others;
    last =
      excess > 0
        ? { excess: excess + 1, errors: last.errors + 1, others, othersBefore: last.othersBefore }
        : { excess: 1, errors: 1, others: 0, othersBefore: before };
    if (last.excess > best.excess) best = last;
  }
  return { best, last };
}

function floods(othersBefore: Uint32Array, otherCount: number): boolean {
  const { best } = stretchesOf(othersBefore, FLOOD.weightOfOthers);
  const [errorsOutside, othersOutside] = [othersBefore.length - best.errors, otherCount - best.others];
  return (
    best.excess >= FLOOD.excess &&
    othersOutside >= FLOOD.fewestOthers &&
    errorsOutside <= FLOOD.usualShare * (errorsOutside + othersOutside)
  );
}

function lasts(othersBefore: Uint32Array, otherCount: number): boolean {
  const { last } = stretchesOf(othersBefore, LASTING.weightOfOthers);
  const rate = last.errors / Math.max(last.others, 1);
  const [errorsBefore, othersAfter] = [othersBefore.length - last.errors, otherCount - last.othersBefore - last.others];
  return (
    last.excess >= LASTING.excess &&
    rate * last.othersBefore >= Math.max(LASTING.missed, LASTING.rise * errorsBefore) &&
    last.othersBefore >= LASTING.missed &&
    rate * othersAfter < LASTING.missedAfter
  );
}

/** Whether a client error crowds into one stretch of a route's other answers. All are ascending lines of one log. */
export function surges(status: number, errors: Uint32Array, others: Uint32Array[]): boolean {
  if (errors.length < FLOOD.excess) return false;
  const othersBefore = errors.map((line) => sumOf(others, (lines) => countBelow(lines, line)));
  const otherCount = sumOf(others, ({ length }) => length);
  // Any crawler that comes by asks for some pages that are gone.
  return floods(othersBefore, otherCount) || (status !== 404 && lasts(othersBefore, otherCount));
}
