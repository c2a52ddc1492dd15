/** `api` for `var/log/api.log.2.gz`, and for a link's `api.log, lines 5–9`. */
export function withoutFolderAndEndings(logName: string): string {
  return logName
    .replace(/, (?:lines? [\d–]+|[\d,]+ lines)$/, '')
    .replace(/^.*\/|(?:\.(?:log|txt|out|jsonl?|csv|gz|\d+))+$/gi, '');
}
