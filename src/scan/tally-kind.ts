import { groupBy } from '../text/collections.ts';
import { generalisationsOf } from './generalisations.ts';
import { newLineList } from './line-list.ts';
import type { Found } from './outcome.ts';
import { type KindTally, keyOfKind, type Scan } from './scan.ts';

/** Past this many kinds, a new one joins any that differs from it in one word. */
const MAX_EXACT_KINDS = 5000;
/** Past this many, a new one gets room only if few others have its form. */
const MAX_KINDS = 10_000;
const MAX_OF_ONE_FORM = 50;
const MAX_WITH_RARE_FORMS = 12_000;

/** For each scan that has `MAX_KINDS`, how many of them have each form. */
const formCounts = new WeakMap<Scan['kinds'], Map<string, number>>();

/** What is left of a failure in which any word may vary: its level, and its signs between the words. */
const formOf = ({ level, pattern }: Pick<KindTally, 'level' | 'pattern'>): string =>
  `${level} ${pattern.replace(/<\*>|[\p{L}\d]+/gu, 'x')}`;

function claimRoom(kinds: Scan['kinds'], found: Found['kinds'][0]): boolean {
  if (kinds.size < MAX_KINDS) return true;
  if (kinds.size >= MAX_WITH_RARE_FORMS) return false;
  const counts =
    formCounts.get(kinds) ??
    new Map(Array.from(groupBy(kinds.values(), formOf), ([form, { length }]) => [form, length]));
  formCounts.set(kinds, counts);
  const form = formOf(found);
  const count = counts.get(form) ?? 0;
  counts.set(form, count + 1);
  return count < MAX_OF_ONE_FORM;
}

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
  if (known || !claimRoom(kinds, found)) return known ?? null;
  const kind = { service, pattern, level, lines: newLineList(), messages, unmatched };
  kinds.set(widerKeys[kinds.size % widerKeys.length] ?? ownKey, kind);
  return kind;
}
