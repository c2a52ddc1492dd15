import { keyOfWording } from '../match/hit.ts';
import { parseTemplate } from '../match/template.ts';
import { patternOf } from '../match/unmatched.ts';
import { generalisationsOf } from '../scan/generalisations.ts';
import type { LogScanner } from '../scan/log-scanner.ts';
import type { KnownMessage, UnexplainedPattern } from './finding.ts';
import { digestOf } from './finding-key.ts';
import { firstReleasePatternOf } from './first-release-patterns.ts';
import { keyOfListedPattern } from './list-unexplained.ts';

/** Each costs the reading of an entry, so only the most urgent findings are looked into. */
const MAX_FINDINGS = 2000;
const ENTRIES_PER_FINDING = 3;
const STATEMENTS_WITH_HEADS = 4;

/**
 * Gives each saved key that names no finding any more to the findings that now hold its lines: a pattern may be worded
 * otherwise than when it was marked, or have gained a record, and a record may have been reworded.
 */
export function placeFormerKeys(
  findings: (KnownMessage | UnexplainedPattern)[],
  savedKeys: string[],
  scannerOf: (logId: string) => LogScanner | null | undefined,
): void {
  const lost = new Set(savedKeys);
  for (const { key } of findings) lost.delete(key);
  if (lost.size === 0) return;
  for (const finding of findings.slice(0, MAX_FINDINGS)) {
    const [[logId, lines]] = finding.linesByLog;
    const scanner = scannerOf(logId);
    if (!scanner) continue;
    const keysAt = (line: number): string[] => formerPatternsAt(scanner, line).map(keyOfListedPattern);
    // A mark on a few of its lines must not hide the rest, so every entry that is looked at has to agree.
    const sampled = Array.from(
      { length: ENTRIES_PER_FINDING },
      (_, i) => lines[Math.round((i * (lines.length - 1)) / (ENTRIES_PER_FINDING - 1))],
    );
    const [first, ...others] = new Set(sampled);
    const ofPatterns = keysAt(first).filter(
      (key) => lost.has(key) && others.every((line) => keysAt(line).includes(key)),
    );
    const wordings =
      'record' in finding
        ? [finding.record, ...finding.alternatives].flatMap(({ msg, also = [] }) => [msg, ...also])
        : [];
    const ofWordings = wordings
      .map((message) => digestOf(keyOfWording(parseTemplate(message).wording)))
      .filter((key) => lost.has(key));
    finding.formerKeys = [...new Set([...ofPatterns, ...ofWordings])];
  }
}

function formerPatternsAt(scanner: LogScanner, line: number): string[] {
  const { first, passage } = scanner.passageAround(line);
  const row = passage.rows.find((it) => it.line === line - first) ?? passage.rows[0];
  const entry = passage.entry(passage.statementAt(row.start).entry);
  const spoken = entry.statements.filter(({ firstRow }) => !firstRow.isFrame);
  const patterns = [
    patternOf(passage, entry),
    ...spoken.map(({ firstRow, end }) => firstReleasePatternOf(passage.text.slice(firstRow.messageStart, end))),
  ];
  const withHeads = spoken.slice(0, STATEMENTS_WITH_HEADS).flatMap(({ firstRow, end }) => {
    const [message] = passage.originalRanges(firstRow.messageStart, end);
    if (!message) return [];
    const head = scanner.text.line(first + message.line).slice(0, message.start);
    return unreadPartsOf(head).map((part) => part + passage.text.slice(firstRow.messageStart, end));
  });
  return [...patterns.flatMap((it) => [it, ...generalisationsOf(it)]), ...withHeads.map(firstReleasePatternOf)];
}

/** The first release knew fewer formats. It took all of some heads for the message, and the last word of others. */
function unreadPartsOf(head: string): string[] {
  return head.trim() === '' ? [] : [head, head.slice(head.trimEnd().lastIndexOf(' ') + 1)];
}
