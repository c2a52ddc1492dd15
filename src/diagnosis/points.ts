// Every number that decides the verdict and the order of the leads. docs/diagnosis.md explains the steps.

/** Of more failures than `length`, the commonest are weighed, and those with most points. A tenfold count is one point. */
export const SHORTLIST = { length: 250, commonest: 80, brief: 4, late: 1, critical: 2 };

/** What counts as harm to the work. Evidence is a log-likelihood ratio: 3 is about twenty to one. */
export const IMPACT = {
  evidence: 3,
  moments: 3,
  /** The least share of requests that fail, or are slow, during an outage. */
  share: 0.02,
  /** A series is steady if its rate outside the outage is at least this much of its rate inside. */
  steadyRatio: 0.3,
  /** With no step, the work is failing if this share of all requests fails, or half of a route that has `routeShare` of them. */
  steadyShare: 0.15,
  routeShare: 0.1,
  /** A request is slow from this many times the usual duration, and no less than `slowMs`. */
  slowFactor: 8,
  slowMs: 1000,
  /** Slowness with no errors is an incident from this many moments. */
  slowMoments: 6,
  /** Work has stopped if a line that came at least `count` times falls to `ratio` of its rate, for `exposure` of the time. */
  stall: {
    count: 10,
    /** A line that comes at start-up and then in a loop of retries has not been the work. */
    momentsBefore: 4,
    startUpMs: 3000,
    ratio: 0.2,
    missing: 8,
    exposure: 0.12,
    /** Beside the commonest line, a rarer one is not the work. */
    ofMainWork: 0.3,
    /** It must last this many times the line's longest other pause. */
    pauses: 3,
  },
  /** It has recovered if, at the outage's rate, this many more failures would have followed. */
  recoveryMisses: 4,
  /** And if it has been well for longer than this many times the longest pause between failures. */
  recoveryPauses: 1,
};

/** Where neither harm nor a new error shows, when a warning that goes on makes an incident. */
export const COMPLAINT = {
  /** The evidence is more than chance gives anywhere in hours of a steady warning. */
  usually: { moments: 8, evidence: 12 },
  /** An error or a fault, with no requests to speak against it, needs less: retries that back off leave few entries. */
  ifGrave: { moments: 4, evidence: 5 },
  /** It comes this many times as often as before. */
  rise: 10,
  /** The time before it is this many times its longest pause, or it may be one that comes in bursts. */
  pausesBefore: 5,
  /** It goes on if the logs end within this many times that pause. */
  pausesAfter: 2,
};

/** When one line that says that something has stopped makes an incident. */
export const STOPPAGE = {
  /** It stands this near to the end of the logs. Anything older has probably been seen to in a way that they don't show. */
  recentMs: 3_600_000,
  mostLines: 100_000,
  mostCharacters: 2000,
  /** So many of the latest are looked into. */
  most: 8,
  sameMomentMs: 5000,
};

/** When a failure is taken for a crash. */
export const CRASH = {
  /** Its service then writes fewer entries than this. */
  entriesAfter: 10,
  /** Or it boots within so many entries, and has done so this often. */
  entriesToBoot: 10,
  restarts: 3,
  criticalRestarts: 2,
};

/** A critical failure in logs that are quiet. */
export const CRITICAL = {
  /** A program says that it is starting within so many lines. */
  startLines: 30,
  /** One that first comes after this share of the logs' time is no background. */
  head: 0.2,
};

/** Where no harm to the work shows, when failures alone make an incident. */
export const ALARM = {
  /** With fewer entries than this, any failure does. */
  shortLog: 80,
  /** From this many on, the requests show whether the work is succeeding. */
  requests: 40,
  /** The share of entries that are errors. */
  errorShare: 0.2,
  /** A new error: so many moments, and this share of the work's entries while it lasts. */
  moments: 5,
  shareOfWork: 0.2,
  /** One that lasts for more of the logs' time is not new: logs seldom start and end together. */
  mostOfSpan: 0.9,
  /** Nor is one that, at its pace, would have come fewer times than this in the rest: that may be chance. */
  missed: 6,
  /** One that lasts this long beside the work is judged within its own log's time, if that ends this much early. */
  besideWorkMs: 60_000,
  /** One that names a fault needs no such share. If that is only an exception's class, it needs this many moments. */
  bugMoments: 8,
  /** With no requests to go by: a failure that comes this often for each piece of work. */
  perUnitOfWork: 0.4,
  /** The share of the logs' time at their end in which work must still be seen. */
  tail: 0.2,
};

/** How long before and after the onset a lead still counts as beginning with it: a share of the logs' time, within bounds. */
export const NEAR_ONSET = {
  share: 0.12,
  leastMs: 8000,
  mostMs: 600_000,
  /** How many times as far it reaches before the onset, and after it for a timeout or a slow call. */
  before: 1.5,
  delay: 2,
  /** And before it, for a critical failure or a full pool that the logs have not had until then. */
  critical: 3,
  /** Past `briefMs`, it is at most a share of the healthy time before, and after the onset a share of the outage. */
  ofHealthy: 0.25,
  ofOutage: 0.5,
  briefMs: 30_000,
  /** The closeness, from 1 down to 0, from which it is taken for part of the outage. */
  connected: 0.5,
};

/** Intervals count as even if there are `fewest` of at least `leastMs`, and most lie within `tolerance` of the middle one. */
export const TIMER = {
  fewest: 3,
  leastMs: 2000,
  tolerance: 0.2,
  share: 0.75,
  /** A job is known to have worked if so many of its turns fit before its first failure. */
  cleanTurns: 2,
};

/** Rates are judged from when the work first comes at its usual pace. */
export const WORK_SPAN = {
  /** The usual pace is that of this share of the gaps, the shortest, and up to `slower` times as slow. */
  busiest: 0.15,
  slower: 30,
  /** What came a little earlier counts too: this share of the time since. */
  before: 0.1,
  /** Requests have ended if the logs go on without them for as long as they came, and at least this long. */
  leastAfterMs: 300_000,
};

/** The stretches of long logs in which harm is sought again. */
export const CLOSE_UP = {
  /** Their last six hours, hour, ten minutes and 100 seconds. */
  endsMs: [21_600_000, 3_600_000, 600_000, 100_000],
  /** An outage, with this many times its length before and after it. */
  margin: 2,
  leastMarginMs: 60_000,
  /** A stretch must be at most this share of the logs' time. */
  mostShare: 0.4,
};

/** Errors that came only within one short time get a close-up too. */
export const BURSTS = {
  most: 3,
  /** The time before and after each, and the most with those. */
  marginMs: 40_000,
  mostMs: 600_000,
  /** The size of its sample. */
  entries: 400,
  /** While no recovery shows in it, it grows by this factor. */
  growth: 3,
};

/** How several outages in one set of logs are told apart. */
export const OUTAGES = {
  /** They lie at least this far apart, and this many times the usual pause between harmed requests. */
  apartMs: 60_000,
  pauses: 20,
  /** Errors trail an outage's last failed request for so long. */
  settleMs: 10_000,
  /** Beside another, or somewhere in long logs, one must show at so many moments. */
  moments: 6,
  mostLooks: 5,
};

export const SERVICE = {
  /** Its silences are sought within this time of the onset. */
  nearMs: 120_000,
  /** A service is silent for longer than this many times its longest pause before the onset. */
  pauses: 1.5,
  /** The share of the harmed requests that must fall in its silences. */
  silentShare: 0.6,
  /** A routine line is its usual work from so many moments. */
  usualMoments: 5,
  /** Exceptions that number less than this share of the harmed requests are rare. */
  rareShare: 0.25,
};

export const STALE_MS = 600_000;

export const POINTS = {
  beganWithOnset: 4,
  /** Of those that began with it, the first. */
  cameFirst: 0.7,
  isNew: 2,
  surged: 1.5,
  background: -6,
  /** It came, and went again, before the onset. */
  oneOffBefore: -5,
  endedWithOutage: 1,
  outlastedOutage: -2,
  /** In full where it comes with half of the failed requests, beyond chance. */
  goesWithFailures: 3,
  /** It repeats on a schedule of its own, while another failure does go with the requests. */
  apartFromFailures: -1.5,
  /** Its service wrote nothing after it while the requests failed. */
  lastWords: 3,
  /** It is a shutdown, and no start follows. It counts for more if another service fails to reach it. */
  stayedDown: 2,
  stayedDownAndMissed: 3.5,
  restarted: -2.5,
  /** Where nothing goes with the failed requests: its service no longer does its usual work. */
  workStopped: 2,
  /** A rare exception: after which its service worked on, or beside a failure that is tied to the harm. */
  carriedOn: -5,
  besideTheHarm: -2,
  /** It came several times, and stopped in the first half of the outage. */
  endedEarly: -2,
  /** Where no request shows the harm: in full for the commonest new failure. */
  mostOfFailures: 1.5,
  /** It comes at even intervals, as a scheduled job or a monitor does, and not with the work. */
  onATimer: -2,
  /** Where there is no onset: it came once and names no fault, while other failures repeat. */
  cameOnce: -1.5,
  /** A change that was made at the onset, and again at the recovery. */
  undone: 8,
  /** Its log has no times, so it may well have begun with the onset. */
  untimed: 3,
  mostForRepeats: 1,
  level: { critical: 1.2, error: 1, warning: 0.3, info: 0 },
  severity: { critical: 0.9, error: 0.2, warning: -0.2, info: -1.2 },
  hasRecord: 0.4,
  /** Only a word in it says that it is a failure. */
  noLevel: 0.3,
  fewWords: -2,
  /** What its words say. */
  nature: { fault: 3, waits: 2, unknown: 1.2, blames: 0, summary: -1.5, client: -2.5, harmless: -3 },
  /** A shutdown that is logged as a failure says why nothing answers. */
  takesOutOfService: 1.5,
  answers: -5,
  /** A routine line, by what it says. */
  routine: { disrupts: 0.5, waits: 2.5, fails: 0, changes: -2.5, other: -5 },
  quotedByOthers: 0.3,
  quotesAnother: -1.2,
  blamedByOthers: 1.2,
  blamesAnother: -2,
  /** Its record calls it a symptom, and another lead is a fault of such a kind. */
  symptomOfAnother: -1.5,
  saturatedByAnother: -3,
  /** It is the wait for which another's workers ran out. */
  saturatesAnother: 1.5,
  /** Of `goesWithFailures`, for a proxy's own account of the failed request, which could not but go with it. */
  proxiedShare: 0.5,
  /** Where there are no times: for being the first failure, down to nothing for the last. */
  early: 0.8,
  /** Where there is no onset: it had stopped for `STALE_MS` when the next failure came. */
  stale: -2,
  inBaseline: -6,
  markedAsNoise: -20,
  /** Leads that are nearer than this are called close. */
  closeMargin: 0.8,
};
