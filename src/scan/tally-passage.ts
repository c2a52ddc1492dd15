import { moreUrgent } from '../log/entries/levels.ts';
import { withoutNumbers } from '../log/line-shape.ts';
import { keyOfCode, surer } from '../match/hit.ts';
import { type LineList, newLineList } from './line-list.ts';
import type { Found, FoundMessage, Placed, Slot } from './outcome.ts';
import {
  addFit,
  keyOfUnmatched,
  MAX_SAMPLES,
  type MessageTally,
  newMessageTally,
  type Scan,
  type Tally,
  type UnmatchedTally,
} from './scan.ts';
import { tallyOfKind } from './tally-kind.ts';

/** Past this many distinct patterns, the rest are counted together, unless they are of a new kind. */
const MAX_PATTERNS = 20_000;
const MAX_WITH_NEW_KINDS = 25_000;
export const OTHER_PATTERNS = '<*> (other failing entries)';

/**
 * Notes in the scan what was found in a passage, and gives the slots for it and for those that read alike. It changes
 * nothing a second time, so the scan is the same however many of those passages were matched in full.
 */
export function tallyPassage(scan: Scan, { sample, neighbours, messages, codes, unmatched, kinds }: Found): Slot[] {
  const slots: Slot[] = [];
  let shape: string | undefined;
  const isAlike = (other: string): boolean => {
    shape ??= withoutNumbers(sample);
    return other === sample || withoutNumbers(other) === shape;
  };
  const enter = (tally: Tally<LineList>, { offset, level }: Placed): void => {
    slots.push({ lines: tally.lines, offset });
    tally.level = moreUrgent(tally.level, level);
    if (tally.samples.length < MAX_SAMPLES && !tally.samples.some(isAlike)) tally.samples.push(sample);
  };
  for (const message of messages) enter(tallyOfMessage(scan, message, neighbours), message);
  for (const found of codes) {
    const { code } = found;
    enter(Object.assign(messageTally(scan, keyOfCode(code)), { code, isOnlyInformational: false }), found);
  }
  let isInFlood = false;
  for (const found of kinds) {
    const kind = tallyOfKind(scan, found);
    isInFlood ||= kind?.pattern !== found.pattern;
    if (!kind) continue;
    kind.level = moreUrgent(kind.level, found.level);
    slots.push({ lines: kind.lines, offset: found.offset });
  }
  for (const found of unmatched) {
    const tally = tallyOfUnmatched(scan, found.failure, neighbours, isInFlood ? MAX_PATTERNS : MAX_WITH_NEW_KINDS);
    if (tally) enter(tally, found);
  }
  return slots;
}

function messageTally({ messages }: Scan, key: string): MessageTally {
  const tally = messages.get(key) ?? newMessageTally(key);
  messages.set(key, tally);
  return tally;
}

function tallyOfMessage(scan: Scan, found: FoundMessage, neighbours: string[]): MessageTally {
  const tally = messageTally(scan, found.key);
  if (tally.fits.length === 0) {
    tally.isCutShort = found.isCutShort;
    tally.printed = found.printed;
  }
  tally.confidence = surer(tally.confidence, found.confidence);
  tally.isOnlyInformational &&= found.isOnlyInformational;
  for (const fit of found.fits) addFit(tally.fits, fit);
  for (const key of neighbours) tally.neighbours.add(key);
  if (found.wrapper !== null) tally.wrappers.add(found.wrapper);
  return tally;
}

function tallyOfUnmatched(
  scan: Scan,
  failure: Found['unmatched'][0]['failure'],
  neighbours: string[],
  mostPatterns: number,
): UnmatchedTally | null {
  const key = keyOfUnmatched(failure);
  const known = scan.unmatched.get(key);
  if (known) return known;
  if (scan.unmatched.size >= mostPatterns && failure.pattern !== OTHER_PATTERNS) {
    return failure.isUnexplained
      ? tallyOfUnmatched(scan, { ...failure, pattern: OTHER_PATTERNS, text: '' }, [], mostPatterns)
      : null;
  }
  const tally = { key, lines: newLineList(), level: null, samples: [], neighbours: new Set(neighbours), ...failure };
  scan.unmatched.set(key, tally);
  return tally;
}
