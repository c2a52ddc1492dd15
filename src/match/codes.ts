import { STRENGTH } from './weights.ts';
import { weightOfWord } from './word-weight.ts';

const CODE_LIKE = /(?<![\w-])[A-Z][A-Za-z0-9]*(?:[_-][A-Z0-9]+)*(?![\w])/g;
const ENGLISH_WITH_E =
  /^E(?:RROR|XCE[PE]|XPIRE|XIT|XISTS$|XEC|XTERN|MPTY|MERG|NABLE|NCOD|NCRYP|VENT|LSE|ACH|MAIL|NTR|NGINE|VAL|XP[OL]|DIT|LEMENT|NUM)/;
const withoutDigits = (code: string): string => code.replace(/\d+/g, '0');

/** `ECONNREFUSED`, `ERR_BAD_RESPONSE`, `ORA-00942` and `NoSuchBucket` are; `ERROR`, `404` and `NotFound` are not. */
export function isDistinctiveCode(code: string): boolean {
  if (/^[A-Z]+[-_]?\d{3,}$/.test(code)) return true;
  if (/^[A-Z]+$/.test(code)) return /^E[A-Z]{3,}$/.test(code) && !ENGLISH_WITH_E.test(code);
  const words = code.includes('_') ? code.split('_') : (code.match(/[A-Z]+(?![a-z])|[A-Z][a-z0-9]*/g) ?? []);
  if (!/^[A-Z]\w*$/.test(code) || words.length < 2) return false;
  const weight = words.reduce((sum, word) => sum + weightOfWord(word.toLowerCase()), 0);
  return code.startsWith('ERR_') || weight >= STRENGTH.distinctiveCode;
}

/** The distinctive error codes that some record has. */
export class KnownCodes {
  private readonly codes: Set<string>;
  private readonly shapes: Set<string>;
  /** Every failing line is searched, so a code is weighed once. */
  private readonly weighed = new Map<string, boolean>();

  /** Takes any codes. Weighing them all would hold up a first paste, so most are weighed when they are met. */
  constructor(codes: Iterable<string>) {
    this.codes = new Set(codes);
    const numbered = [...this.codes].filter((code) => /\d/.test(code) && isDistinctiveCode(code));
    this.shapes = new Set(numbered.map(withoutDigits));
  }

  allIn(text: string): string[] {
    return (text.match(CODE_LIKE) ?? []).filter((code) => this.has(code));
  }

  /** The first known code in a text, and whether other numbers in it could give another answer. */
  find(text: string): { found: { code: string; start: number } | null; dependsOnNumbers: boolean } {
    let dependsOnNumbers = false;
    for (const { 0: code, index } of this.codes.size > 0 ? text.matchAll(CODE_LIKE) : []) {
      dependsOnNumbers ||= /\d/.test(code) && this.shapes.has(withoutDigits(code));
      if (this.has(code)) return { found: { code, start: index }, dependsOnNumbers };
    }
    return { found: null, dependsOnNumbers };
  }

  private has(code: string): boolean {
    if (!this.codes.has(code)) return false;
    const isDistinctive = this.weighed.get(code) ?? isDistinctiveCode(code);
    this.weighed.set(code, isDistinctive);
    return isDistinctive;
  }
}
