const OPENING = ' But look at the critical ';

/** What a quiet verdict's summary ends with. */
export const criticalWarning = (count: number): string =>
  count === 0 ? '' : `${OPENING}${count > 1 ? 'failures' : 'failure'}.`;

/** Such a verdict is never shown as an all-clear. It is told from the summary, since a link carries no more. */
export const hasCriticalWarning = (summary: string): boolean => summary.includes(OPENING);
