import { isFrame, namesException } from '../../log/entries/frames.ts';
import { soundsLikeFailure } from '../../log/entries/tone.ts';
import { anyOf } from '../../text/any-of.ts';
import { TOOL_FAILED, TOOL_PASSED } from './tool-outcomes.ts';

/** The kinds of line that can lead. BUILD_POINTS says what each is worth. */
export type MessageShape =
  | 'compiler'
  | 'test'
  | 'assertion'
  | 'setup'
  | 'crash'
  | 'exception'
  | 'lint'
  | 'diff'
  | 'error'
  | 'complaint'
  | 'warning'
  | 'summary';

/** `heading` opens a list of failures, and `aside` a list of something else. `passed` is a test or a task that went well. */
export type Shape = MessageShape | 'heading' | 'aside' | 'passed' | 'frame' | 'chatter' | 'plain';

/** Any other message may be the output of something that went well. */
export const FAILS_BY_ITSELF: Shape[] = ['compiler', 'test'];

/** `a.c:1:2:`, `a.cs(1,2):`, `A.java:[1,2]`, `a.md: 1:` or `a.kt: (1, 2):`. */
const POSITION = String.raw`\S*\.[A-Za-z][\w+]*(?::\s?\d+(?:[:.-]\d+)*(?::| -|(?= \S))|:? ?\(\d+(?:, ?\d+)*\)(?:-\([\d,]+\))?:|:\[\d+(?:,\d+)?\])`;
const afterPosition = (words: RegExp): RegExp => new RegExp(`^${POSITION} *(?:${words.source})`);

/** What sbt, Maven, npm, Kotlin, xcpretty and others put before each line of a message. */
const TAG =
  /^(?:\[(?:(?<error>error|ERROR|FATAL)|(?<warning>warn|WARN|WARNING|warning)|info|INFO|javac|exec|java|junit)\]|(?:npm|gyp) (?:(?<npm>ERR!|error)|(?<npmWarning>WARN|warn))|(?<mark>e:|\w{0,2}❌)|(?<warningMark>w:|⚠️?)|\[\d\d:\d\d:\d\d\])(?:\s+|$)/;

/** The first that fits a line decides. Each is tried on the line without its tag and indent. */
const SHAPES: [Shape, RegExp][] = [
  // These sum up too, but name the cause.
  ['crash', /^The command .* exited with (?:124|137)\b/],
  ['setup', /No rule to make target|No targets specified|No matching distribution/],
  [
    'passed',
    anyOf(
      TOOL_PASSED,
      /exited with 0\.$/,
      /^(?:[✓✔√]|ok\s|PASS(?:ED)?\b|--- (?:PASS|SKIP)|\[ +(?:OK|PASSED) +\]|\[(?:ok|OK|pass|PASS|success)\]|Passed\b|OK\b|Test [Cc]ase .* passed)/,
      /(?:\.\.\. ?|: +)(?:ok|OK|[Pp]assed|SUCCESS)(?: +[([].*)?$|\s(?:PASSED|SKIPPED|XFAIL)(?: +\[.*)?$/,
    ),
  ],
  [
    'chatter',
    anyOf(
      // Echoed commands, downloads, and the probes of a configure script.
      /^(?:\$|\++) +\S|^\S+@\d\S* \S+(?: \/\S*)?$|^(?:checking|Checking for|-- (?:Looking|Performing|Check)|Download(?:ing|ed)|Fetching|Installing|Compiling|Collecting|Unpacking|Get:\d+|Using|=== RUN|\[ RUN|\[ *\d+ of \d+\]|make(?:\[\d+\])?: (?:Entering|Leaving)) /,
      /\(ignored\)$|^[.\w*]{20,}(?: +\d+ \/ \d+.*)?$|^(?:= )?(?:note|help|hint):|^# (?:tests|pass|ok|TODO|SKIP)\b|^not ok .*# (?:TODO|SKIP)/,
      afterPosition(/(?:note|remark|info):|\w+(?:Error|Exception)$/),
      // The times with which a tool signs off.
      /^(?:Total time: +[\d.:]+ ?\w*(?: \d+ \w+)?(?: \(Wall Clock\))?$|Finished at: |Final Memory: )/,
      // Advice on where to look or whom to tell.
      /^(?:\(?See |For more (?:information|details)|Re-run |(?:info )?Visit https?:|To (?:list|see|view|fix|rerun) |Try [`'\w]|To see the full|Run with |Please (?:see|refer|include|report|check)|-> \[Help|\[Help \d|\* (?:Try|Get more help)|A complete log|This is (?:probably not|most likely) a problem)/,
    ),
  ],
  [
    'heading',
    anyOf(
      /^(?:[=\-⎯_*]+ ?)?(?:FAILURES|ERRORS|Failures|Errors|Failed [Tt]ests(?: \d+)?|Failing (?:tests|[Ss]cenarios)|Tests in error|failures|FAILED TESTS|Failed|Issues|Offenses|COMPILATION ERROR) ?(?::|[=\-⎯_*]+|:-\()?$/,
      /^There (?:was|were) \d+ (?:failure|error)s?:|^\d+ failing$|^Summary of all failing tests|^\* What went wrong:|^✖ failing tests:|^Summarizing \d+ Failure|^Testing failed:/,
    ),
  ],
  [
    'aside',
    /^=+ (?:warnings summary|slowest|short test summary)|^Failed examples:|^There (?:was|were) \d+ (?:skipped|incomplete|risky)|^Pending:|^(?:Remaining|Legacy|Other|Unsilenced) .*deprecation notices/,
  ],
  [
    'summary',
    anyOf(
      TOOL_FAILED,
      // Runners
      /The command "|^The command .*(?:exited with|failed)|" (?:failed and )?exited with \d|Process completed with exit code|^ERROR: Job failed|script returned exit code|^Done\. Your build|^Your build has been stopped|^Finished: |marked build as/,
      // Build tools
      /^(?:\S*make|ninja|scons)(?:\.exe)?(?:\[\d+\])?: (?:\*\*\* .*(?:Error \d+|Waiting for)|build stopped|Target .* not remade)|recipe for target .* failed|^rake aborted|^(?:\*\* )?(?:BUILD|TEST|Build|Tests?) (?:FAILED|FAILURES?|failed)\b|^FAILURE: Build|^Task :.* FAILED|^Execution failed for task/,
      /^Failed to execute goal .*(?:There are test failures|Compilation failure)|Compilation failed|^error: (?:aborting due|[Cc]ould not compile|build failed|test failed|process didn't exit)|^compilation terminated|ld returned \d+ exit|linker command failed|failed in phase|^Execution halted|^Aborted due to warnings|^The following build commands failed/,
      /^(?:[Ee]rror:? |ERROR: )?(?:Command|Process|Script) .*(?:failed|exited|returned) with (?:exit |error )?(?:code|status)|^exit status \d|non-zero (?:exit )?(?:code|status)|^Process exited with|InvocationError|commands failed$|ELIFECYCLE|did not complete successfully|^'.*' errored after|exited with (?:code )?\d+\.?$/,
      /^Total time: .* completed|^Could not resolve all |Tests unsuccessful|^Test suite \S+: FAIL|^Status: \d|^Some tests?\b.*failed|^(?:\S+: )?(?:[\w-]+ ){0,2}(?:[Tt]ests?|[Bb]uild|[Cc]hecks?|[Ll]int(?:ing)?|suites?|[Jj]ob|[Tt]ask|[Rr]un) (?:has |have )?failed[.!]?$|had test failures|There were failing tests|[Ss]ee (?:the \w+ \w+ output|above|the report)/,
      // Counts of failures
      /^\W*\d+ (?:out )?of \d+ .*\bfailed|^\(\d+ failures?\)|^(?:TOTAL|FAILED): +\d+ |^Failed \d+\/\d+ |^Dubious, test returned|^# Looks like you failed|\(Wstat: |^Failed tests?: +\d|Interrupted: \d|^\d+ (?:\w+ ){0,2}(?:FAILED|failed)\b|^(?:Total|Linting): \d|^Done linting! Found/,
      /^(?:FAILURES!|ERRORS!|FAILED(?: \(.*\))?|FAIL)$|^FAIL\t\S+(?:\t| \[)|^test result: |^(?:Tests?(?: run| Suites| Files)?|Failed|Results?):? +\d|^# fail +\d|^\W*(?:Found )?(?:\d+|one|two|three|four) (?:errors?|problems?)\b|(?:^|[,=] )\d+ (?:tests? )?(?:failed|failures?|errors?)\b|with \d+ failures?|Executed \d+ of \d+|^failed \d+\b/,
    ),
  ],
  [
    'warning',
    anyOf(
      afterPosition(/[Ww]arning\b/),
      /^(?:\S+: )?(?:[Ww]arning|WARN(?:ING)?|W:|DEPRECAT)|^\d+:\d+ +warning |\w(?:Warning| Warning| Deprecated):|^(?:Overfull|Underfull) /,
    ),
  ],
  [
    'compiler',
    anyOf(
      afterPosition(/(?:fatal |parse |syntax |\(\w+\) )?(?:error|Error|ERROR)\b/),
      /^error(?:\[\w+\]| [A-Z]+\d+):|: error [A-Z]+\d+:|^ERROR in [^\s(]|Unable to compile|^-- [A-Z ]+ -{3,}|^-- (?:\[E\d+\] )?[\w ]*Error: |^\*\* \(\w*(?:Compile|Syntax|TokenMissing)Error\)|^(?:PHP )?(?:Parse|Fatal) error:|^CMake Error|^! (?:LaTeX Error|Package \S+ Error|Undefined control|Missing|Extra|Misplaced|Paragraph ended)|^Error found:|^Error \d+ of \d+/,
      /undefined reference to|^Undefined symbols? for|multiple definition of|^(?:\S*ld|lld): (?:cannot find|library not found|error)|^Module not found: |syntax error at \S+ line|^\S+\.go:\d+:\d+: /,
    ),
  ],
  [
    'test',
    anyOf(
      /^(?:[✗✘✕✖×●] (?!Console)|--- FAIL: |not ok\b|\[ +FAILED +\] |\[(?:FAIL(?:ED)?|[Ff]ail(?:ed)?)\]|FAIL(?:ED)?:? +\S|Failed +\S+(?: \[|$)|X \S+ \[|\[-\] |(?:FAIL|ERROR) in \(|(?:Failure|Error) (?:→|->) |ERROR: \w+ \(\S+\)|Failure:$|Error:$|#\s+Failed test|(?:\d+\) )?(?:Test|Testset) [Ff]ailed\b|rspec \.\/)/,
      /^\d+\) \S|^_{3,} .* _{3,}$|^---- \S+ stdout ----|^[─-]+ (?:\d+\. )?(?:Failure|Error)\b.*[(:]|<<< (?:FAILURE|ERROR)!|\*\*\* FAILED \*\*\*|\S\s+(?:FAILED|FAIL|\*{3}Failed.*)(?: +[([].*)?$|^Test [Cc]ase .* failed|^Test \S+ failed|failed on line \d|^\S+:\d+: Failure$/,
    ),
  ],
  [
    'assertion',
    anyOf(
      /^E {2,}\S|Assertion(?:Failed)?(?:Error|Failure)\b|^Failed asserting|[Aa]ssert(?:ion|\w*)\b.* (?:failed|Failure)|^Failure\/Error:|^Error:\s{2,}\S|^expect\(|^[Ee]xpected\b|, (?:but )?(?:got|want|was)\b|\bdid not (?:equal|match)|^Reason: |^error: ['"]|^\S+_test\.go:\d+: /,
    ),
  ],
  [
    'crash',
    /^panic: |^fatal error: |panicked at|Segmentation fault|core dumped|Access violation|Sanitizer: |^terminate called|\bKilled(?: |$)|[Oo]ut of memory|No space left on device|^No output has been received|exceeded the maximum|has timed out|^Timed out/,
  ],
  [
    'setup',
    anyOf(
      // Shells, git and system packages
      /: (?:command )?not found$|is not recognized as an? |currently not installed|^\S+: (?:line \d+: )?.*: (?:No such file or directory|Permission denied)$|^fatal: |^E: |^configure: error|^curl: \(\d+\)|^No \w+ found|Don't know how to build|Error response from daemon|unmet dependencies/,
      // Package managers
      /Could not (?:find|resolve|GET|transfer)|No matching version|ResolutionImpossible|ERESOLVE|^notarget |^404 |[Mm]issing script|[Uu]nresolved dependency|cannot find (?:package|module)|no required module|failed to select a version|^- .*(?:requires|requested (?:package|PHP))|but not available|is not available|no package called|version solving failed|is incompatible with|requires (?:Ruby|Python) |^Can't locate /,
    ),
  ],
  [
    'lint',
    anyOf(
      afterPosition(/(?!in [`'<\w]\S*$)\S/),
      /^(?:\d+:\d+|\d+|Line \d+:\d+:) +(?:\| )?(?:error|ERROR|✖) |^In \S+ line \d+:|^[Ww]ould reformat|^\* +(?:External link|internally linking|linking to|internal (?:image|script))|^ERROR: \S+(?::\d+|\[\d+)|^(?:\d+\. )?(?:\[\w+\] )?\[?[45]\d\d\]? +https?:/,
    ),
  ],
  ['diff', /^Diff in |^diff (?:--git|-u) |^--- (?:\S+\.\w+|[Ee]xpected|Original)(?:\s|$)/],
  [
    'error',
    /^(?:\S+: ){0,2}(?:[Ee]rror|ERROR|[Ff]atal|FATAL)\b|\bERROR\b|^\*\* \(|^! \S|treated as error|\b[A-Z]\w+ (?:Exception|Error): |^\W*(?:Failure|Failed)\b/,
  ],
];

/** The rest of what npm says after a script has failed. */
const NPM_EPILOGUE =
  /^(?:code|errno|path|command|syscall|argv|node|npm|Exit status|Failed at|Make sure|If you do|not with|Tell the author|You can get|Or if that|There is likely|Test failed|Lifecycle|Linux|Darwin|Windows_NT|System|cwd|not ok|workspace|location|in workspace|at location)\b|^\S+@\S+ \S+: `|^\//;

/** What kind of line a tool printed, and its words without the tool's tag. */
export function shapeOf(line: string): { shape: Shape; words: string } {
  const tag = TAG.exec(line.trimStart());
  const words = line.trimStart().slice(tag?.[0].length).trimEnd();
  const { error, mark, npm, warning, npmWarning, warningMark } = tag?.groups ?? {};
  const as = (shape: Shape): { shape: Shape; words: string } => ({ shape, words });
  if (!/\p{L}{2}/u.test(words)) return as('chatter');
  if (warning ?? npmWarning ?? warningMark) return as('warning');
  if (npm && NPM_EPILOGUE.test(words)) return as('summary');
  if (isFrame(words)) return as('frame');
  const shape = SHAPES.find(([, pattern]) => pattern.test(words))?.[0];
  const isError = (error ?? mark ?? npm) !== undefined;
  if (shape && shape !== 'error') return as(shape === 'lint' && isError ? 'compiler' : shape);
  if (namesException(words)) return as('exception');
  if (shape || isError) return as('error');
  return as(soundsLikeFailure(words) ? 'complaint' : 'plain');
}
