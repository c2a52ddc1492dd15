import { generalisationsOf } from './generalisations.ts';
import { newLineList } from './line-list.ts';
import type { Found } from './outcome.ts';
import { type KindTally, keyOfKind, type Scan } from './scan.ts';

/** Past this many kinds, a new one joins any that differs from it in one word. */
const MAX_EXACT_KINDS = 5000;
const MAX_KINDS = 10_000;

const firstLineOf = ({ lines }: KindTally): number => (lines.length > 0 ? lines.items[0] : Number.MAX_SAFE_INTEGER);

/**
 * The tally of a failing entry, or null if there is no more room. A scanner that tries thousands of user names must
 * leave room for the outage that follows. Which word varies is not known, so each new tally masks the next in turn,
 * until one takes in the flood.
 */
export function tallyOfKind({ kinds }: Scan, found: Found['kinds'][0]): KindTally | null {
  const { service, pattern, level, messages, unmatched } = found;
  const wider = kinds.size < MAX_EXACT_KINDS ? [] : generalisationsOf(pattern);
  const widerKeys = wider.map((general) => [keyOfKind({ service, pattern: general }), ...messages, ''].join('\n'));
  const ownKey = keyOfKind(found);
  // The oldest, so that an entry is given the same tally whenever it comes again.
  const [known] = [ownKey, ...widerKeys]
    .flatMap((key) => kinds.get(key) ?? [])
    .sort((a, b) => firstLineOf(a) - firstLineOf(b));
  if (known || kinds.size >= MAX_KINDS) return known ?? null;
  const kind = { service, pattern, level, lines: newLineList(), messages, unmatched };
  kinds.set(widerKeys[kinds.size % widerKeys.length] ?? ownKey, kind);
  return kind;
}
