/** Whole numbers do without `Intl`, whose first use on a thread takes tens of milliseconds. */
export function formatCount(count: number): string {
  return Number.isSafeInteger(count) ? String(count).replace(/\B(?=(?:\d{3})+$)/g, ',') : count.toLocaleString('en');
}

/** As in `1 record` and `2,500 records`. */
export function counted(count: number, noun: string, plural: string = `${noun}s`): string {
  return `${formatCount(count)} ${count === 1 ? noun : plural}`;
}

export const howOften = (count: number): string => (count === 1 ? 'once' : `${formatCount(count)} times`);

/** In the decimal units that downloads are stated in. */
export function formatBytes(bytes: number): string {
  return bytes < 1e6 ? `${Math.ceil(bytes / 1e3)} kB` : `${(bytes / 1e6).toFixed(1)} MB`;
}

/** In the binary units that limits are set in. */
export function formatByteLimit(bytes: number): string {
  return bytes >= 2 ** 30 ? `${bytes / 2 ** 30} GiB` : `${bytes / 2 ** 20} MiB`;
}

/** Roughly, in the one unit that suits: `40 ms`, `3 s`, `12 min`, `5 h`, `2 days`. */
export function formatDuration(ms: number): string {
  const units: [name: string, ms: number][] = [
    ['days', 86_400_000],
    ['h', 3_600_000],
    ['min', 60_000],
  ];
  const [name, unitMs] = units.find(([, size]) => ms >= 2 * size) ?? (ms >= 1000 ? ['s', 1000] : ['ms', 1]);
  return `${formatCount(Math.round(ms / unitMs))} ${name}`;
}

/** `UTC`, `UTC+09:00`, `UTC-03:30` */
export function offsetName(minutes: number): string {
  const clock = new Date(Math.abs(minutes) * 60_000).toISOString().slice(11, 16);
  return minutes === 0 ? 'UTC' : `UTC${minutes < 0 ? '-' : '+'}${clock}`;
}

const MONTHS = 'Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec'.split(' ');

/** In the device's zone, as in `09:30`. */
export function formatTimeOfDay(at: number): string {
  const date = new Date(at);
  return [date.getHours(), date.getMinutes()].map((part) => String(part).padStart(2, '0')).join(':');
}

/** In the device's zone, as in `5 Mar 2026, 09:30`. A paste waits for it, so it too does without `Intl`. */
export function formatMoment(at: number): string {
  const date = new Date(at);
  return `${date.getDate()} ${MONTHS[date.getMonth()]} ${date.getFullYear()}, ${formatTimeOfDay(at)}`;
}
