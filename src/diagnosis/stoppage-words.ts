import { anyPhrase } from '../text/any-of.ts';

/** How a program says, only once, that something is out of use, and how it says that this is over. */
export interface StoppageWording {
  /** If it has the group `name`, the line that ends it must have that name too. */
  begins: RegExp;
  ends: RegExp;
  /** A sentence, in which `%` stands for the name. */
  summary: string;
  /** It tells of a death, after which a parent may well start another worker without a word. */
  isOftenReplaced?: true;
}

const program = {
  ends: anyPhrase('started', 'spawned', 'RUNNING state', 'listening'),
  summary: '% stopped, and is not seen to start again',
};
const fileSystem = {
  ends: anyPhrase('mounted', 'clean mount'),
  summary: 'The file system on % was taken out of use, and is not seen to return',
};

/** The kernel names the program, where a supervisor would name its unit. */
export const OOM_KILL: StoppageWording = {
  ...program,
  begins: /[Oo]ut of [Mm]emory: Kill(?:ed)? process \d+ \((?<name>[^)]{1,100})\)/,
  isOftenReplaced: true,
};

export const STOPPAGE_WORDINGS: StoppageWording[] = [
  { ...program, begins: /gave up: (?<name>\S{1,100}) entered FATAL state/ },
  { ...program, begins: /(?<name>[\w@.-]{1,100})\.service: Start request repeated too quickly/ },
  { ...program, begins: /start request repeated too quickly for (?<name>[\w@.-]{1,100})\.service/ },
  // `exit-code` is not among these, since on most hosts some timer's job always ends so.
  {
    ...program,
    begins: /(?<name>[\w@.-]{1,100})\.service: Failed with result '(?:core-dump|oom-kill|signal|watchdog)'/,
    isOftenReplaced: true,
  },
  OOM_KILL,
  {
    begins: /java\.lang\.OutOfMemoryError/,
    ends: /\bStarted \w+ in \d|Server startup in|\] started$/,
    summary: 'Java ran out of memory, and is not seen to start again',
    isOftenReplaced: true,
  },
  // A pool's threads have numbers, and are replaced. Any later line with its name shows that a thread lives.
  {
    begins: /Exception in thread "(?<name>[^"\d]{1,80})"/,
    ends: /./,
    summary: 'The thread % died, and is not seen to run again',
  },
  {
    begins: /had too many unstable restarts/,
    ends: /App \[.+\] online/,
    summary: 'PM2 gave up on an app, and is not seen to start it again',
  },
  {
    ...program,
    begins: /Task\{id=(?<name>[^}]{1,100})\}.* will not recover until manually restarted/,
    ends: /finished initialization and start/,
  },
  { ...fileSystem, begins: /fs \((?<name>[\w-]{1,100})\): Remounting filesystem read-only/ },
  {
    ...fileSystem,
    begins: /XFS \((?<name>[\w-]{1,100})\): .*(?:Shutting down filesystem|Filesystem has been shut down)/,
  },
  {
    begins: /Stopping serving logs in dir (?<name>\S{1,100})/,
    ends: /Loading logs from/,
    summary: 'The log directory % was taken out of use, and is not seen to return',
  },
  {
    begins: /(?:slave|replica) SQL thread aborted/,
    ends: /SQL thread.* initialized, starting replication/,
    summary: 'Replication stopped, and is not seen to start again',
  },
  {
    begins: /(?<name>memory|disk) resource limit alarm set/,
    ends: /resource limit alarm cleared/,
    summary: 'A % alarm blocks the publishers, and is not seen to clear',
  },
  {
    begins: /(?:backend|proxy) '?(?<name>[\w.:-]{1,100})'? has no server available/,
    ends: /is UP/,
    summary: '% lost its last server, and none is seen to return',
  },
  {
    begins: /Cluster health status changed from \[\w+\] to \[RED\]/,
    ends: /Cluster health status changed from \[RED\]/,
    summary: 'The cluster turned red, and is not seen to recover',
  },
  {
    begins: /Cluster state changed: fail/,
    ends: /Cluster state changed: ok/,
    summary: 'The cluster failed, and is not seen to recover',
  },
];
