import type { Library } from '../catalogue/library.ts';
import { LARGE_LIBRARY } from '../match/weights.ts';

const SAMPLED_MESSAGES = 600;
const REPEATS = 12;
const VARIED_LINES = 20_000;
/** Every so many messages lose a word, and so are left to the search for near matches. */
const DRIFTED_EVERY = 4;

const SHORT_PASTE = `2026-01-05 10:00:00 INFO started
2026-01-05 10:00:01 ERROR save failed: dial tcp 10.0.0.7:5432: connect: connection refused
ERROR the queue lost its lease
{"level":"warn","time":"2026-01-05T10:00:02Z","msg":"slow","err":"context deadline exceeded"}
`;

type Layout = (message: string, clock: string, n: number) => string;

const LAYOUTS: Layout[] = [
  (message, clock, n): string => `2026-01-05 ${clock},${n} INFO [main] app.Task: ${message}`,
  (message, clock, n): string => `Jan  5 ${clock} host app[${n}]: ${message}`,
  (message, clock, n): string => `E0105 ${clock}.${n} 1 task.go:7] "Stopped" err=${JSON.stringify(message)}`,
  (message, clock, n): string => `{"level":"warn","ts":"2026-01-05T${clock}.${n}Z","msg":${JSON.stringify(message)}}`,
  (message, clock, n): string =>
    `2026-01-05T${clock}Z ERROR ${message}\napp.TaskError: ${message}\n\tat app.Task.run(Task.java:${n})`,
  (message, clock): string => `api-1  | time="2026-01-05T${clock}+01:00" level=error msg=${JSON.stringify(message)}`,
  (message, _, n): string =>
    `Traceback (most recent call last):\n  File "/srv/app.py", line ${n}, in run\n    step()\nValueError: ${message}`,
  // The browser compiles each pattern a second time for text beyond Latin-1.
  (message, clock): string => `[2026-01-05 ${clock}] ✗ Error: ${message}\n  → exit status 1`,
  (message, clock, n): string => `26/01/05 ${clock} WARN store.Cache: ${message} (${n} ms)`,
];

const ROUTINE_LAYOUTS: Layout[] = [
  (name, clock, n): string =>
    `10.0.0.7 - - [05/Jan/2026:${clock} +0000] "GET /v1/${name}?q=${n} HTTP/1.1" 200 0 "-" "a/1.0"`,
  (name, _, n): string => `{"level":30,"time":1767607200${n},"id":"Ab${n}-${name}","msg":"sent \\"Zoë\\" to ${name}"}`,
  (name, clock, n): string => `2026-01-05T${clock}.${n}Z \x1b[32mINFO\x1b[0m done user=${name}@example.com took=${n}ms`,
];

const clockAt = (line: number): string => new Date(36_000_000 + line * 100).toISOString().slice(11, 19);

/** A log to rehearse with: routine lines that vary, and then some of the library's own messages, again and again. */
export function practiceLog(library: Library): string {
  // A small library has so few candidates that a cold engine scans quickly enough.
  if (library.recordCount < LARGE_LIBRARY) return SHORT_PASTE;
  const { messages } = library.segments.reduce((a, b) => (b.rows.length > a.rows.length ? b : a)).rows;
  const printed = Array.from({ length: SAMPLED_MESSAGES }, (_, n) => {
    const message = messages.at(Math.floor((n * messages.length) / SAMPLED_MESSAGES)).slice(0, 200);
    return message.replace(/%\w|\{[^}]*\}/g, 'a-1').replace(n % DRIFTED_EVERY === 0 ? / \w+/ : '', '');
  });
  const routine = Array.from({ length: VARIED_LINES }, (_, n) => {
    const name = (n * 7919).toString(36).replace(/\d/g, 'q');
    return ROUTINE_LAYOUTS[n % ROUTINE_LAYOUTS.length](name, clockAt(n), 100 + (n % 900));
  });
  const failures = Array.from({ length: SAMPLED_MESSAGES * REPEATS }, (_, line) => {
    const n = line % SAMPLED_MESSAGES;
    return LAYOUTS[n % LAYOUTS.length](printed[n], clockAt(VARIED_LINES + line), 100 + (line % 900));
  });
  return `${[...routine, ...failures].join('\n')}\n`;
}
