import { soundsLikeFailure } from '../log/entries/tone.ts';
import { anyPhrase } from '../text/any-of.ts';
import { changeIn } from './change-words.ts';
import { faultsIn } from './fault-words.ts';

/** Someone else didn't answer. */
const BLAMES = anyPhrase(
  'refused',
  'timed? ?out',
  'ETIMEDOUT',
  'ECONN',
  'deadline exceeded',
  'reset by peer',
  'broken pipe',
  'EPIPE',
  'conn\\w* (?:crashed|has been closed)',
  'unreachable',
  'unavailable',
  'unexpected.? ?EOF',
  ': EOF',
  'hang up',
  'disconnected from',
  'gone away',
  'lost connection',
  'connection\\b.{0,30}\\b(?:lost|closed|terminated|failed|error)',
  '(?:could not|cannot|can.t|unable to|failed to) connect',
  'connect(?:\\(\\))? failed',
  'closed the connection',
  'prematurely closed',
  'no route to host',
);
/** It only says that something else has failed. */
const SUMMARY = anyPhrase(
  'no (?:live|healthy|available) \\w+',
  'no server',
  'retr(?:y|ies|ying)',
  'reconnect',
  'back-?off',
  'restart',
  'exited',
  '(?:exit|return) (?:code|status)',
  'health ?check',
  'probe failed',
  'unhealthy',
  'circuit',
  'bad gateway',
  'internal server error',
  '(?:status|answered|returned|responded|HTTP)\\W{1,3}5\\d\\d',
  'context canceled',
  'worker (?:timeout|failed)',
  'giving up',
  'after \\d+ (?:attempts|retries|tries)',
  'failed to start',
  'aborted',
  'could not be (?:completed|processed|handled)$',
  'something went wrong',
  '^\\w+ not found$',
  '(?:internal|unexpected|unknown) error(?: occurred)?(?:$|\\.)',
);
/** A visitor's mistake, or a scanner's. */
const CLIENT = anyPhrase(
  'favicon',
  'wp-(?:login|admin)',
  '\\.env\\b',
  'client (?:intended|sent|denied|closed|prematurely)',
  'invalid user',
  'login failed',
  'user unknown',
  'unknown user',
  'password mismatch',
  'failed password',
  'relay(?:ing)? (?:access )?denied',
  'SSL_accept',
  'kex_exchange',
  'connection (?:reset|closed) by [\\d.]+ port',
  'non-\\w+ command',
  'duplicate (?:key|entry)',
  'unique constraint',
  // Of a visitor's input, and not of the program's own certificates, settings, connections or tables.
  '(?<!document failed |(?:path|cert|certificate|chain|TLS|SSL|config|configuration|settings|connection) |schema-)validation',
  'bad request',
  'invalid (?:http|request|method)',
  'not found or unable to stat',
  'handshake error from',
  'while SSL handshaking, client',
);
const HARMLESS = anyPhrase(
  'deprecat',
  'overcommit',
  'transparent huge',
  'will be removed',
  'not recommended',
  'using (?:the )?default',
  'defaults are used',
  'ignoring',
);

/** As a database logs it. It needs a second at least, where the time is given. */
const SLOW_STATEMENT = anyPhrase(
  'duration: \\d{4,}[\\d.]* ms +(?:statement|execute|plan)',
  'slow (?:query|sql|statement)',
);
const WAITS = anyPhrase(
  SLOW_STATEMENT.source,
  'still waiting',
  'waiting for(?! .{0,60}to (?:stop|die|exit|finish|terminate|shut))',
  'slow\\b',
  'lagging',
  'behind',
  'throttl',
  'queue.{0,12} full',
  'took too long',
  'busy',
);
/** The only limit that it has reached is its own patience. */
const GAVE_UP = /(?:reached |exceeded )?(?:the )?(?:max\w*|too many).?(?:\w+ )?(?:retries|attempts|tries)[^:]*/gi;
/** What follows the last colon, if it is long enough to say why. The words before it may only announce a retry. */
const REASON = /: ((?:[^\s:]+ ){3}[^:]+)$/;
/** The program has caught an exception, and goes on without the item that caused it. */
const HANDLED = /^[^:]*\b(?:dropp|skipp|discard)(?:ing|ed)\b/i;
/** The program is only guessing. */
const GUESS = /\b(?:perhaps|maybe|possibly)\b.*/i;
/** A proxy's account of a request that the service behind it was slow to answer, or dropped. */
const PROXIED =
  /upstream (?:timed out|prematurely|request timeout)|(?<!upstream sent .*)while reading (?:response|upstream)|reading status line|timeout specified has expired/i;

/** A pool of workers or connections is all in use. */
const SATURATED = anyPhrase(
  'max_?children',
  'MaxRequestWorkers',
  'listen queue',
  '(?:pool|workers|threads)\\b.{0,30}\\b(?:exhausted|full|busy|limit|timeout|timed out)',
  'QueuePool limit',
);
const TIMED_OUT = anyPhrase('timed? ?out', 'ETIMEDOUT', 'deadline exceeded');

export type Nature = 'fault' | 'waits' | 'blames' | 'summary' | 'client' | 'harmless' | 'unknown';

/** What kind of failure an entry's words describe. */
export function natureOf(headline: string): Nature {
  if (HARMLESS.test(headline)) return 'harmless';
  if (CLIENT.test(headline)) return 'client';
  const faults = faultsIn(headline.replace(GAVE_UP, '').replace(GUESS, ''));
  if (faults.some((tag) => tag !== 'bug' || !HANDLED.test(headline))) return 'fault';
  if (PROXIED.test(headline)) return 'summary';
  if (BLAMES.test(headline)) return 'blames';
  if (WAITS.test(headline)) return 'waits';
  return SUMMARY.test(REASON.exec(headline)?.[1] ?? headline) ? 'summary' : 'unknown';
}

export const describesWait = (headline: string): boolean => WAITS.test(headline);

/** It names a fault for which the program waits, such as a lock. */
export const describesBlockingFault = (headline: string): boolean =>
  describesWait(headline) && natureOf(headline) === 'fault';

export const describesSlowStatement = (headline: string): boolean => SLOW_STATEMENT.test(headline);

export const describesDelay = (headline: string): boolean => WAITS.test(headline) || TIMED_OUT.test(headline);

export const isProxied = (headline: string): boolean => PROXIED.test(headline);

export const describesSaturation = (headline: string): boolean => SATURATED.test(headline);

/** The program itself waited for something, rather than a proxy for the program. */
export const describesSlowCall = (headline: string): boolean =>
  !PROXIED.test(headline) && !SATURATED.test(headline) && describesDelay(headline);

/** What a routine line's words describe. */
export function routineNatureOf(headline: string): 'disrupts' | 'waits' | 'fails' | 'changes' | 'other' {
  if (WAITS.test(headline) || faultsIn(headline.replace(GAVE_UP, '')).some((tag) => tag !== 'tls')) return 'waits';
  const change = changeIn(headline);
  if (change === 'shutdown') return 'disrupts';
  if (soundsLikeFailure(headline)) return 'fails';
  return change && change !== 'start' ? 'changes' : 'other';
}
