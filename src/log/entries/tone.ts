import { anyOf } from '../../text/any-of.ts';
import type { Level } from './levels.ts';

/**
 * How much a statement sounds like a failure.
 * - `failing`: its level says so, or it has none and its words do.
 * - `suspect`: an info line with words of failure.
 * - `neutral`: no level and no such words.
 * - `routine`: an info line without them.
 */
export type Tone = 'failing' | 'suspect' | 'neutral' | 'routine';

const FAILURE_WORDS = new RegExp(
  String.raw`(?<![\w/.-])(?:${[
    'err|errors?|errored|fail(?:s|ed|ing|ures?)?|fatal|panic(?:ked)?|exceptions?|crash(?:ed)?|abort(?:ed|ing)?|killed',
    "cannot|can't|can not|could ?n[o']t|unable|won't|(?:did|does|is|was|has) ?n[o']t",
    'not (?:found|allowed|permitted|supported|available|ready|defined|authorized|valid|exist|enough|a valid)|no (?:such|space|route|matches)',
    'refused|denied|rejected|forbidden|unauthori[sz]ed|unreachable|unavailable|unhealthy|unhandled|unexpected(?:ly)?',
    'invalid|illegal|malformed|corrupt(?:ed|ion)?|unsupported|unrecogni[sz]ed|undefined|mismatch|violates|insufficient',
    'timed out|i/o timeout|(?<![-=:]\\s?)timeout(?=[,.!]|$| (?:while|waiting|when|after|on|reached|occurred)\\b)|exit(?:ed)? (?:with )?(?:exit )?(?:code|status)[ :=]+[1-9]\\d*|status=[1-9]\\d?(?=[/)]|$)|exceeded|exhausted|expired|too (?:many|large|long|old)|out of (?:memory|range|bounds)',
    'lost|broken|reset by|deadlock|segfault|segmentation fault|core dumped|back-off|missing|must (?:be|not|have)',
    '(?<!from )unknown|bad|(?:is|not) a directory|already (?:in use|exists)|read-only file|resource busy|conflict|terminated abnormally',
  ].join('|')})(?![\w/-]|\.\w)`,
  'gi',
);
const FAILURE_NAMES =
  /[a-z](?:Exception|Error)\b(?![.=(/]\w)|\bE(?:CONN[A-Z]+|ACCES|NOENT|ADDR[A-Z]+|NOTFOUND|TIMEDOUT|PIPE|PERM|NOSPC|NOMEM|MFILE|HOSTUNREACH|AI_AGAIN)\b|\bERR_[A-Z]|\b(?:ORA|TNS|PLS|RMAN)-\d{5}:|_(?:FAILED|ERROR)\b|BackOff\b|OOMKilled/;
/** `errors=0`, `"error":null`, `err=<nil>`, and `0 failed`, `no errors`. */
const DENIED_AFTER = /^(?:[ _]?count)?"?\s?[=:]\s?"?(?:0(?![\w.])|null|nil|<nil>|none|false|""|\[\]|"(?=[,\s}]|$))/i;
/** What `IF EXISTS` and its like print where there was nothing to do. */
const SKIPPED = /^(?: exist)?, skipping/;
const DENIED_BEFORE = /(?:(?<![\w.:=])0|\bno|\bwithout|\bzero) $/i;
const PLAIN_FAILURE =
  /\b(?:err|error|exception|fatal|panic)"?\s?[:=]|[a-z](?:Exception|Error):|(?<!from )\b(?:failed|unable) to\b|\bfailed:|\bcould not\b|\bcannot\b|\berrors? occurred\b/i;
/** Jobs and builds report how they ended at the level of info: `status=failed`, `step 3 ... FAILED`. */
const FAILED_OUTCOME = anyOf(
  /(?<![\w/.'=-]|from )FAIL(?:ED|URE)(?![\w/'=-]|\.\w|"?: ?0)/,
  /(?<![\w?&])(?:[Ss]tatus|[Ss]tate|[Rr]esult|[Oo]utcome)"?[=:] ?["[]?(?:[Ff]ail(?:ed|ure)|FAIL(?:ED|URE))(?![\w/-])/,
);
/** Outcomes with no word of failure, or none that is plain: of a job, a gRPC call, a look-up, a mail, a client's request. */
const BAD_OUTCOME = new RegExp(
  anyOf(
    /(?<![\w?&])(?:status|result|outcome)"?[=:] ?"?(?:error|errored|timeout|timed_out)(?![\w/-])/,
    /(?<![\w?&])success"?[=:] ?false\b/,
    /\bgrpc[._]code"?[=:] ?"?(?:Internal|Unavailable|DeadlineExceeded|DataLoss|ResourceExhausted|Unimplemented|Unauthenticated|PermissionDenied)\b/,
    /" SERVFAIL |\bdsn=[\d.]+, status=deferred\b/,
    /"HTTP\/[\d.]+ \d{3} (?:Internal Server Error|Bad Gateway|Service Unavailable|Gateway Timeout|Too Many Requests)"/,
  ),
  'i',
);
/** A look-up that has somewhere else to go. */
const CACHE_MISS = /\b(?:unable to find|not found|no such|missing)\b[^:]* (?:in (?:the )?(?:local )?cache|locally)\b/i;
const TABLE_HEADING = /^[A-Z]+(?: +[A-Z-]+)* {2,}[A-Z -]+$/;
const PROSE =
  /(?:^|\s)(?:I|I'm|I've|[Ww]e|my|our|[Tt]hanks?)\s|\b(?:[Tt]his|the|same|following) (?:errors?|failure|exception)\b|^[A-Z][a-z]+ .*[a-z)]\. [A-Z].*[.:?]$/;

export function soundsLikeFailure(text: string): boolean {
  FAILURE_WORDS.lastIndex = 0;
  for (let found = FAILURE_WORDS.exec(text); found; found = FAILURE_WORDS.exec(text)) {
    const end = found.index + found[0].length;
    const after = text.slice(end, end + 20);
    const isDenied =
      DENIED_AFTER.test(after) ||
      (SKIPPED.test(after) && /exist/.test(found[0] + after)) ||
      DENIED_BEFORE.test(text.slice(Math.max(0, found.index - 9), found.index));
    if (!isDenied) return true;
  }
  return FAILURE_NAMES.test(text) || BAD_OUTCOME.test(text);
}

/** All that looks at the words of a line that no level marks as a failure. */
export const TONE_PATTERNS = [
  FAILURE_WORDS,
  FAILURE_NAMES,
  DENIED_AFTER,
  SKIPPED,
  DENIED_BEFORE,
  PLAIN_FAILURE,
  FAILED_OUTCOME,
  BAD_OUTCOME,
  CACHE_MISS,
];

export function toneOf(text: string, level: Level | null): Tone {
  if (level !== null && level !== 'info') return 'failing';
  if (soundsLikeFailure(text)) return level === null ? 'failing' : 'suspect';
  return level === null ? 'neutral' : 'routine';
}

/** Whether a failure is worth listing when nothing explains it: a person's sentence or a passing word is not. */
export function isWorthListing(text: string, level: Level | null, tone: Tone): boolean {
  if (tone === 'routine' || tone === 'neutral' || !/\p{L}{2}/u.test(text)) return false;
  if ((level === null || level === 'info') && CACHE_MISS.test(text.slice(0, 300))) return false;
  if (tone === 'suspect') return [PLAIN_FAILURE, FAILED_OUTCOME, BAD_OUTCOME].some((it) => it.test(text));
  return level !== null || !(PROSE.test(text.slice(0, 1000)) || TABLE_HEADING.test(text.slice(0, 200)));
}
