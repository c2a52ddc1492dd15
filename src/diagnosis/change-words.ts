import { anyPhrase } from '../text/any-of.ts';
import type { ChangeKind } from './diagnosis.ts';

/** What a service starts again and again while it runs. */
const CHORE = '(?:checkpoint|restartpoint|sync|saving|snapshot|compaction|vacuum|backup|job|task|request|session)';

const CHANGES: [ChangeKind, RegExp][] = [
  ['migration', anyPhrase('migrat', 'running upgrade', '(?:alter|drop|rename) (?:table|column|index)')],
  [
    'shutdown',
    anyPhrase(
      'shut ?(?:ting )?down',
      'SIG(?:TERM|INT|QUIT|KILL|STOP)',
      'signal:? (?:term|int|quit)',
      'stopp(?:ing|ed)',
      'exiting',
      'terminating(?! (?:the )?(?:connection|session|query))',
      'paus(?:e|ed|ing)\\b',
      'drain',
      'maintenance',
      'is (?:going )?DOWN',
      'killed',
      'killing',
      'evict',
      'suspend',
      'blocked',
      'disabled',
      'failover',
      'demot',
      'scaled down',
      'bye',
    ),
  ],
  [
    'reload',
    anyPhrase(
      'reload',
      'SIGHUP',
      'hang up',
      'signal:? hup',
      'reconfigur',
      'load complete',
      '(?:new|loaded|applied) config',
      'graceful restart',
    ),
  ],
  [
    'deploy',
    anyPhrase(
      'deploy',
      'releas(?:e|ing) v?\\d',
      'roll(?:out|ing)',
      'upgrad',
      'scaled up',
      'pull(?:ing|ed) image',
      'new (?:version|release)',
    ),
  ],
  [
    'setting',
    anyPhrase(
      'changed',
      'config set',
      'set global',
      'alter (?:system|user|role)',
      'revok',
      'rotat',
      'feature flag',
      'updated (?:config|setting|secret)',
    ),
  ],
  [
    'start',
    anyPhrase(`(?<!\\b${CHORE} )start(?:ing|ed)(?! ${CHORE}\\b)`, 'booting', 'spawned', 'listening', 'ready to accept'),
  ],
];

export const changeIn = (headline: string): ChangeKind | undefined =>
  CHANGES.find(([, words]) => words.test(headline))?.[0];
