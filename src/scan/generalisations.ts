const MIN_FIXED_WORDS = 2;
const MAX_WORDS = 40;

/** A status, an errno or an exception's class tells failures apart, however many there are. */
const isTelling = (word: string, before: string): boolean =>
  /\d|(?:Error|Exception)\b|\b(?:E|SIG)[A-Z]{3,}\b/.test(word) || /^signal:?$/.test(before);

/** The pattern with each word but its first masked in turn. */
export function generalisationsOf(pattern: string): string[] {
  const words = pattern.split(' ');
  if (words.length > MAX_WORDS || words.filter((word) => !word.includes('<*>')).length <= MIN_FIXED_WORDS) return [];
  const wider: string[] = [];
  for (let i = 1, at = words[0].length + 1; i < words.length; at += words[i++].length + 1) {
    if (isTelling(words[i], words[i - 1])) continue;
    const valueStart = at + words[i].indexOf('=') + 1;
    const valueEnd = at + words[i].length - Number(',:;'.includes(words[i].at(-1) ?? ' '));
    wider.push(`${pattern.slice(0, valueStart)}<*>${pattern.slice(valueEnd)}`);
  }
  return wider;
}
