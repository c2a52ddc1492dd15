import { introducesCause, introducesEffect, namesException } from './frames.ts';
import type { Level } from './levels.ts';
import { Break, type Row } from './row.ts';
import { isWorthListing, soundsLikeFailure, type Tone, toneOf } from './tone.ts';

/** A row with the rows that it was wrapped onto. */
export interface Statement {
  index: number;
  firstRow: Row;
  start: number;
  end: number;
  /** Statements of one entry share this number. */
  entry: number;
  opensEntry: boolean;
  /** Its own level, or else its entry's. */
  level: Level | null;
  tone: Tone;
  /** A failure that is worth listing if nothing explains it. */
  isListable: boolean;
  isException: boolean;
  /** How it stands to the failure before it in the entry. */
  link: 'cause' | 'effect' | null;
}

const PANIC = /^(?:thread '.*' (?:\(\d+\) )?panicked at|panic: |fatal error: )/;
const UNCAUGHT = /^(?:Traceback \(most recent call last\)|Unhandled exception\.|Exception in thread ")/;
const LEVEL_MEMBER = /^"(?:log\.)?(?:level|severity)"/;

export function groupStatements(text: string, rows: Row[]): Statement[] {
  const statements: Statement[] = [];
  let entry = -1;
  let opener: Row | null = null;
  let above: Row | null = null;
  let link: Statement['link'] = null;
  for (const row of rows) {
    const last = statements.at(-1);
    if (last && (row.message === '' || (row.breakBefore === Break.wrap && row.isFrame === last.firstRow.isFrame))) {
      if (row.message !== '') [last.end, above] = [row.end, row];
      if (row.isJoined && row.level === 'error') last.level ??= row.level;
      continue;
    }
    const isException = !row.isFrame && (namesException(row.message) || endsTraceback(row, above));
    if (introducesCause(row.message)) link = 'cause';
    else if (introducesEffect(row.message)) link = 'effect';
    const opensEntry =
      !opener ||
      !above ||
      ((link === null || row.breakBefore === Break.entry) && beginsEntry(row, above, opener, isException));
    if (opensEntry) [entry, opener] = [entry + 1, row];
    const isLinkOnly = row.isFrame || introducesEffect(row.message) || /^caused by:?$/i.test(row.message);
    statements.push({
      index: statements.length,
      firstRow: row,
      start: row.start,
      end: row.end,
      entry,
      opensEntry,
      level: ownLevel(text, row, isException),
      tone: 'neutral',
      isListable: false,
      isException,
      link: isLinkOnly ? null : link,
    });
    if (!isLinkOnly) link = null;
    above = row;
  }
  spreadLevels(statements);
  let isDebug = false;
  for (const statement of statements) {
    const { isFrame, level, status } = statement.firstRow;
    if (statement.opensEntry) isDebug = level === 'debug';
    if (isFrame) continue;
    if (isDebug || status || level === 'debug') {
      statement.tone = (status ?? 0) >= 400 ? 'suspect' : 'routine';
      continue;
    }
    statement.tone = toneOf(text.slice(statement.start, statement.end), statement.level);
    statement.isListable = isWorthListing(
      text.slice(statement.firstRow.messageStart, statement.end),
      statement.level,
      statement.tone,
    );
  }
  return statements;
}

function ownLevel(text: string, row: Row, isException: boolean): Level | null {
  if (PANIC.test(text.slice(row.start + row.indent, row.start + 300))) return 'critical';
  return row.level === 'debug' ? 'info' : (row.level ?? (isException ? 'error' : null));
}

/** Python's exceptions need not be called `…Error`. */
const endsTraceback = (row: Row, above: Row | null): boolean =>
  above?.isFrame === true && /^(?:\w+\.)*[A-Z][a-z]+[A-Z]\w*: /.test(row.message);

/** What a runtime prints as it dies has no head, but is no part of a routine line above it, or of a whole JSON object. */
function isCrashAfter(opener: Row, row: Row, isException: boolean): boolean {
  const isUncaught = UNCAUGHT.test(row.message);
  if (!isUncaught && !isException) return false;
  if (opener.message.startsWith('{"') && opener.message.endsWith('}')) return true;
  const isRoutine = opener.level === 'info' || opener.level === 'debug' || (opener.status ?? 500) < 500;
  return isUncaught && isRoutine && !opener.message.endsWith(':') && !soundsLikeFailure(opener.message);
}

function beginsEntry(row: Row, above: Row, opener: Row, isException: boolean): boolean {
  if (row.isJoined) return false;
  if (row.breakBefore === Break.entry) return true;
  if (row.opensLine && above === opener && isCrashAfter(opener, row, isException)) return true;
  if (row.isFrame) return row.message.startsWith('Traceback') && !opener.hasTime && opener.level === null;
  if (!row.opensLine || above.message.endsWith(':') || (row.isBoxed && above.isBoxed && row.level === null))
    return false;
  if (isException && row.level !== null && row.messageStart > row.start + row.indent && !above.isFrame) return true;
  if (isException)
    return above.isFrame ? !above.message.startsWith('File') && above.message.startsWith('at ') : opener.level === null;
  if (row.level !== null) return !LEVEL_MEMBER.test(row.message);
  if (row.indent > opener.indent || /^[}\]]/.test(row.message)) return false;
  // In a log whose entries have times, a line without one continues the entry above. A log service's time is not its own.
  return row.stampCount >= opener.stampCount;
}

/** An entry's level is the first that any of its statements gives: pretty-printed JSON names it on a later line. */
function spreadLevels(statements: Statement[]): void {
  const levels: (Level | null)[] = [];
  for (const { entry, level } of statements) levels[entry] ??= level;
  for (const statement of statements) statement.level ??= levels[statement.entry];
}
