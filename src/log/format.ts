import type { Level, LevelName } from './entries/levels.ts';
import type { Payload } from './normalise/prefixes.ts';

/** How one program, logger or log service writes its lines. A format gives whichever of these it needs. */
export interface LogFormat {
  prefixes?: PrefixRule[];
  heads?: HeadRule[];
  vocabulary?: Vocabulary;
  /** Each has the flag `d`, and the groups `method`, `path`, `status` and maybe `s`, `ms` or `us` for the duration. */
  requests?: RegExp[];
  /** The same without `method` and `path`, where an answer is logged on a line of its own. */
  answers?: RegExp[];
  steps?: StepRules;
  /** The patterns that its `levelOf` functions try on a message. Lines that differ in their words are then read apart. */
  tellingPatterns?: RegExp[];
}

/** How a build's runner marks its steps. Each is tried on a line without its time and colours. */
export interface StepRules {
  /** Something that only this runner prints. */
  signature: RegExp;
  /** A quick test on a line as written, which every line with one of the markers below passes. */
  hint?: RegExp;
  /** It has the group `name`. */
  start: RegExp;
  /** Between these, the runner echoes the step's script and settings. */
  script?: { start: RegExp; end: RegExp };
  /** How the step ended. It has the group `exitCode`; a match without one is a failure. */
  end: RegExp;
  /** The runner begins to tidy up, and whatever it says later is about the last step before this. */
  tidying?: RegExp;
}

/** Something that is put before every line of another program's output, and is stripped. Prefixes stack. */
export interface PrefixRule {
  /**
   * It has the flag `d` if it names any of the groups `service`, `priority` (syslog's), `level`, `stream`,
   * `partial`, `epoch` or `age` (such as `2m41s`).
   */
  pattern: RegExp;
  suffix?: RegExp;
  /** For a prefix that is too like ordinary text to be trusted anywhere else. */
  when?: (payload: Payload, followsStamp: boolean) => boolean;
  /** The text stays, as part of the head, because templates quote it. */
  isKept?: true;
  /** The lines are wrapped inside a drawn box. */
  isBox?: true;
}

/** What a logger writes before its message, after any leading time. */
export interface HeadRule {
  /** The message starts where the match ends. It may name the groups `level` and `service`. */
  pattern: RegExp;
  /** Where the `level` group is no usual name of a level, or doesn't tell all. */
  levelOf?: (groups: Record<string, string>, message: string) => LevelName | null;
  /** Whether the line adds to the entry above it, although it has a head of its own. */
  continues?: (groups: Record<string, string>, message: string) => boolean;
  /** The line begins an entry, although it is indented and has no time. */
  opensEntry?: true;
  /** The line is read as part of the one above, as if it had been wrapped. */
  isWrapped?: true;
}

/** The names of a structured entry's fields, dotted where they nest. The common vocabulary supplies those left out. */
export interface Vocabulary {
  /** `read` gives a field's text as written, or undefined. */
  recognises: (read: (name: string) => string | undefined) => boolean;
  /** Taken off the start of every name, for a service that nests the program's own fields. */
  nesting?: RegExp;
  time?: string[];
  level?: string[];
  service?: string[];
  message?: string[];
  /** Innermost first. */
  error?: string[];
  stack?: string[];
  method?: string[];
  path?: string[];
  status?: string[];
  /** With the milliseconds in its unit. */
  duration?: [name: string, unitMs: number][];
  /** `value` is undefined where the entry has no level field. Return undefined to read it as usual. */
  levelOf?: (value: string | undefined, read: (name: string) => string | undefined) => LevelName | null | undefined;
  /** The message is a line of another program's log: `always`, or where it looks like one. */
  wraps?: 'always' | 'sometimes';
  /** A log service writes it, so the entries may need to be put in order. */
  isExported?: true;
  /** The message has holes such as `{Name}`, and the fields of those names fill them. */
  isTemplate?: true;
}

/** Some lines in a format, and what their first entry must read as. A format's module exports them as `SAMPLES`. */
export interface FormatSample {
  text: string;
  /** ISO 8601, in UTC. */
  time?: string | null;
  level?: Level | null;
  service?: string | null;
  message?: string;
  error?: string | null;
  request?: { method: string; path: string; status: number; durationMs?: number | null } | null;
}
