import { anyOf } from '../../text/any-of.ts';

/** Each is tried on the start of a row, without its indent. */
const FRAME = anyOf(
  // JVM, .NET and Node, also behind a one-word prefix that a process manager added
  /^(?:\S+ {2,})?'? *at (?:async |new )?(?:[\w$<>`+/@,|[\]-]+(?:\.[\w$<>`+/@,|[\]-]*)+(?: ?\(|$)|.*:\d+(?::\d+)?\)?(?: \{| - \{|,|'.*)?$|.*\((?:<anonymous>|native|index \d+)\))/,
  /^\.\.\. \d+ (?:more|common frames|lines matching)|^--- End of (?:inner exception )?stack trace/,
  // Python
  /^(?:\| +)?File "[^"]*", line \d+|^Traceback \(most recent call last\)|^\[Previous line repeated|^-+> +\d+ /,
  // Go
  /^goroutine \d+ .*\[|^created by \S+(?: in goroutine \d+)?$|^\S+(?: protected\]\S+)?\.(?:go|s):\d+(?: \+0x\w+.*)?$/,
  /^(?:[\w.-]+\.[a-z]+\/\S+\.\(\*?\w\S*|(?:[\w./-]+\.[\w.()*[\]]+|panic)\((?:[{}, ?.]|0x\w+)*\))$/,
  // Rust
  /^\d+: +(?:0x\w+ - \S+|[<\w]\S*(?: as \S+)?::\S+|rust_begin_unwind)$|^stack backtrace:$/,
  // Ruby
  /^(?:(?:\d+: )?from )?\S+(?: \([\d.]+\) \S+)?:\d+:in [`'][^']*'$/,
  // PHP
  /^#\d+ (?:\S+\(\d+\): |\{main\}|\[internal function\])|^(?:PHP )?Stack trace:$|^PHP +\d+\. |^\[stacktrace\]$/,
);

/** Source code as tracebacks, test runners and compilers echo it. */
const SOURCE = anyOf(
  /^(?:>\s+|\d+\s+)?(?:raise [A-Za-z_][\w.]*(?:\(|, ["'])|throw new [\w\\.]+\(|return (?:nil, )?(?:fmt\.Errorf|errors\.\w+)\(|warnings\.warn\()/,
  // Before a column with a duration, the number is a request's status.
  /^(?:[>→] *)?\d+ ?[|│▕](?: |$)(?! *\d[\w.µ]*s \|)/,
);

const CARETS = /^[\^~]+$/;
const PYTHON_FRAME = /^File "[^"]*", line \d+/;
const GO_POSITION = /\.go:\d+(?: \+0x\w+)?$/;
const EXCEPTION = anyOf(
  /^(?:Caused by: |Suppressed: |---> |Exception in thread "[^"]*" |Unhandled (?:exception\.|rejection) |Uncaught )?(?:[\w$]+(?:\.|::|\\))*(?:[A-Z][\w$]*)?(?:Exception|Error|Throwable|Fault)(?: ?[[(][\w.]+[\])])?(?::|$)/,
  // Many of Python's are known only by their module, or by another ending.
  /^(?:\w+\.)+(?:(?:errors?|exceptions|exc)\.[A-Z]\w+|\w*(?:DoesNotExist|NotFound|Timeout|Denied|Violation|Exceeded|Expired)): /,
);
const CAUSED_BY = /^(?:[Cc]aused by\b|---> |\[cause\]: )/;
const PYTHON_LINK = /^(?:During handling of the above exception|The above exception was the direct cause)/;
export const TRACE_PATTERNS = [FRAME, SOURCE, EXCEPTION, CAUSED_BY, PYTHON_LINK, /^usage:/i];
/** Longer rows are judged by their start, which keeps the patterns above cheap. */
const JUDGED_LENGTH = 600;

export const isFrame = (row: string): boolean =>
  row.length <= JUDGED_LENGTH ? FRAME.test(row) || SOURCE.test(row) || CARETS.test(row) : SOURCE.test(row.slice(0, 80));
export const isPythonFrame = (row: string): boolean => PYTHON_FRAME.test(row);
/** Python and Go print two rows for a frame, and only one of them looks like one. */
export const opensPair = (frame: string): boolean =>
  PYTHON_FRAME.test(frame) || GO_POSITION.test(frame) || /^(?:Traceback|goroutine)/.test(frame);
export const namesException = (row: string): boolean => EXCEPTION.test(row.slice(0, JUDGED_LENGTH));
/** What follows is the cause of what came before. */
export const introducesCause = (row: string): boolean => CAUSED_BY.test(row);
/** What came before is the cause of what follows. */
export const introducesEffect = (row: string): boolean => PYTHON_LINK.test(row);

/** Rows that only the next one shows to be part of a trace: the source above a caret, a Go function above its file. */
export function isFrameBefore(row: string, next: string): boolean {
  if (CARETS.test(next)) return !namesException(row);
  return next.length <= JUDGED_LENGTH && GO_POSITION.test(next) && isFrame(next) && /^[^\s:]+(?:\(.*\))?$/.test(row);
}
