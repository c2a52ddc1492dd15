/** A Compose log in which `api` names its zone, `db` writes the time of UTC+09:00, and `job` that of UTC. */
export const TWO_ZONES = [
  'api-1  | 2026-01-05T10:00:00Z INFO listening',
  'api-1  | 2026-01-05T10:00:20Z ERROR the order was lost',
  'db-1   | 2026-01-05 19:00:01 INFO ready',
  'db-1   | 2026-01-05 19:00:19 ERROR the lease was lost',
  'job-1  | 2026-01-05 10:00:02 INFO started',
  'job-1  | 2026-01-05 10:00:18 ERROR the batch was lost',
];
