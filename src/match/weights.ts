import type { Level } from '../log/entries/levels.ts';
import type { Tone } from '../log/entries/tone.ts';

// Every number that decides whether a template matches, which record it is given to, and how findings are ordered.
// docs/matching.md explains the steps.

/** Who wrote a template: the user or their team, someone writing for logs (the starter), or a tool reading source code. */
export type Trust = 'own' | 'curated' | 'mined';

/** How much one literal word tells of whose message this is. The other strengths and penalties are in this unit. */
export const WORD_WEIGHT = {
  /** `to`, `of`, a single letter, a small number */
  function: 0.35,
  /** `failed`, `file`, `connection` */
  common: 0.7,
  longNumber: 0.8,
  /** `lease`, `quorum` */
  rare: 1.15,
  /** `max_connections`, `ECONNRESET` */
  identifier: 2,
};

/** Taken off a match's strength where it sits badly in its line. */
export const PENALTY = {
  startsMidSentence: 1.3,
  /** It starts in mid-sentence, but is an errno's text or the end of a failing line. */
  followsPrefix: 0.7,
  endsMidSentence: 0.8,
  emptyValue: 0.1,
  /** A value at either end is empty, with no sign such as a colon to set it off. */
  emptyOuterValue: 1.2,
  /** The words on both sides of a placeholder follow each other directly. */
  absentValue: 1.5,
  wordForNumber: 1.5,
  unquotedForQuoted: 1.6,
  /** For each plain word of a sentence that a value takes in; less where a sign sets the value off. */
  proseWord: 0.45,
  proseWordSetOff: 0.15,
  valueCrossesClause: 0.8,
  /** No template outweighs this. */
  impossible: 100,
};

interface TrustRules {
  /** The strength that a match needs, by how much its line sounds like a failure. */
  needed: Record<Tone, number>;
  neededInOtherCase: number;
  /** From this weight on a match is `exact`, and below it `generic`. */
  distinctive: number;
  /** How much of the penalties applies. */
  penaltyShare: number;
  /** Multiplies the score where two templates want the same words. */
  preference: number;
  /** Added where several records have one message. */
  recordPoints: number;
}

export const TRUST_RULES: Record<Trust, TrustRules> = {
  own: {
    needed: { failing: 0, suspect: 0, neutral: 0.5, routine: 0.5 },
    neededInOtherCase: 1.8,
    distinctive: 0,
    penaltyShare: 0.5,
    preference: 100,
    recordPoints: 100,
  },
  curated: {
    needed: { failing: 1, suspect: 1.8, neutral: 2.2, routine: 3.6 },
    neededInOtherCase: 1.8,
    distinctive: 1.7,
    penaltyShare: 0.5,
    preference: 1.3,
    recordPoints: 6,
  },
  mined: {
    needed: { failing: 1.35, suspect: 2, neutral: 4, routine: 7.5 },
    neededInOtherCase: 2.1,
    distinctive: 2,
    penaltyShare: 1,
    preference: 1,
    recordPoints: 0,
  },
};

export const STRENGTH = {
  /** What a mined template without a rare word needs to be `exact`: any program may print `no such file or directory`. */
  distinctiveWithCommonWords: 3.4,
  /** How far penalties may take a match below the distinctive weight, and leave it `exact`. */
  distinctiveTolerance: 0.2,
  /** A fixed text that is a whole clause of a failing line, such as `not found`, needs this much less. */
  wholeClauseAllowance: 0.35,
  /** A template this heavy is tried in another letter case on any line with a word of failure. */
  otherCaseOnSuspectLine: 4,
  /** The most penalty with which a `generic` match still explains its entry. */
  explainingPenalty: 0.4,
  /** What the words of a code such as `NoSuchBucket` must weigh for it to name one error. */
  distinctiveCode: 2.2,
};

/** Where templates want the same words, the score is their literal length, changed by these. */
export const COMPETITION = {
  /** An exception's class stands before all of its messages, so this share of its length is not counted. */
  classDiscount: 0.8,
  charactersPerPenalty: 5,
  otherCaseFactor: 0.6,
  joinedLinesFactor: 0.5,
};

/** Lining a template up with a text that is nearly it. */
export const ALIGNMENT = { addedWordCost: 0.4, valueWordCost: 0.04 };

/** How much a word that a template and a text share tells that one program wrote both. */
export const DISTINCTNESS = {
  function: 0.3,
  common: 0.5,
  /** `certificate`, `token`, `login` */
  general: 0.8,
  rare: 1.3,
  identifier: 1.8,
};

/** From this many records on, nearly any short sentence matches one by chance. */
export const LARGE_LIBRARY = 10_000;

/** What a `similar` finding needs. Evidence is the distinctness of the shared words, less these costs. */
export const SIMILAR = {
  needed: {
    /** The log points to the record's repo. */
    supported: 1.3,
    alone: 2.2,
    /** For a mined record of a large library. */
    amongMany: 2.8,
    /** Without support, where a word is missing and fewer than `wordsAlone` agree. */
    fewWords: 3.6,
  },
  cost: {
    /** For each unit of distinctness that is missing or added, and for each place where some is. */
    changed: 0.2,
    edit: 0.1,
    /** The message's first words, which say what it is about, are not there. */
    missingSubject: 0.6,
    /** For each unit with which the log's sentence runs on at either end, or that a value takes in. */
    runOn: 0.9,
    swallowed: 0.4,
    /** For each word of a name or a number where the template has no placeholder. */
    strayValue: 0.1,
    /** For a template that was shortened or reworded to fit. */
    form: { none: 0, ending: 0.1, opener: 0.3, cut: 0 },
  },
  mostRunOn: 3,
  /** The text is the message's words and nothing else, as an `error` field often is. */
  wholeTextBonus: 0.3,
  /** What a word costs that stands in the place of a missing one, as a share of its distinctness. */
  replacedShare: 0.25,
  /** The fewest shared words for each missing one. */
  sharedPerMissing: 2,
  /** The fewest shared words; and the fewest in a row, where the two differ in several places. */
  words: 3,
  adjacentWords: 3,
  wordsAlone: 5,
  /** The least share of the two that must agree, and of that, the least that no other match has claimed. */
  agreeingShare: { oneEdit: 0.55, scattered: 0.6 },
  unclaimedShare: 0.7,
  /** To displace a `generic` match, a similar one must explain this many more words. */
  lead: { wordForWord: 1, reworded: 2 },
  /** A message with fewer of its words in the text is not lined up at all. */
  prefilterShare: 0.4,
  /** Points of a repo's mention that count as support. */
  supportingMention: 1.2,
  /** Where several messages are alike enough, the evidence of a supported one is multiplied by this. */
  supportFactor: 1.25,
};

/** Points for choosing among the records that have one message. */
export const ATTRIBUTION = {
  /** The user has ticked its steps. It outweighs all but an own record. */
  workedOn: 50,
  /** A team wrote steps for it. Records from a team's source code have none, and leave the lead to the starter. */
  teamSteps: 25,
  otherCase: -4.5,
  longestTemplate: 0.8,
  namesFile: 4,
  namesCode: 3,
  namesClass: 2,
  namesTag: 0.5,
  hasSteps: 1.2,
  /** The log mentions the repo's name, a part of it, or its owner. */
  mention: { name: 3, namePart: 2, owner: 1 },
  farMentionFactor: 0.6,
  /** A name that is part of the message itself says less, since every program with that message prints it. */
  mentionInMessageFactor: 0.5,
  /** For other projects building on it: see catalogue/projects.json. */
  upstream: { runtime: 2.5, library: 1.5 },
  /** Other messages of the repo: in the same chain, the same passage, and anywhere. Each counts up to `most`. */
  chained: { points: 2, most: 1.5 },
  nearby: { points: 1.5, most: 1 },
  elsewhere: { points: 1.5, most: 1 },
  /** What a message that is not `exact` counts among those. */
  inexactShare: 0.25,
  /** From this many other messages on, the log is said to point to the repo. */
  tellingSupport: 0.5,
  /** A program prints its libraries' errors too, so its name says little about a few common words that end a chain. */
  genericCauseFactor: 0.2,
  /** In a large catalogue, a mined message lighter than both is `generic` unless the log points to its repo. */
  commonplace: { rareWeight: 2, weight: 3 },
};

/** Points for the order of findings. */
export const URGENCY = {
  severity: { critical: 40, error: 30, warning: 20, info: 0 } satisfies Record<Level, number>,
  /** A failure that is quoted in an info line is still a failure. */
  level: { critical: 45, error: 30, warning: 20, info: 15 } satisfies Record<Level, number>,
  uncertainty: { exact: 0, similar: 7, unexplained: 9, generic: 12 },
  /** No number of repeats outweighs a step of severity. */
  mostForRepeats: 2,
  /** Puts an error that the program logged only as info after the warnings. */
  errorOnInfoLine: -16,
  innermost: 3,
  /** How far a bare errno stays below the specific record that covers it. */
  coveredErrno: 1,
  hasSteps: 1,
};
