// Made-up logs of three services: a proxy, an oven that bakes loaves, and the store that it writes to.

const START = Date.UTC(2026, 0, 5, 10);
export const BROKEN_AT = START + 60_000;

/** What the oven and the store log for a request that fails, and what the first lead must say. */
export const FAULTS = {
  diskFull: {
    cause: /No space left on device/,
    store: 'ERROR cannot append to the journal: No space left on device',
    oven: 'ERROR baking failed: cannot append to the journal: No space left on device',
  },
  storeKilled: {
    cause: /connection refused/,
    oven: 'ERROR baking failed: dial tcp 10.0.0.2:7001: connect: connection refused',
    isStoreDown: true,
  },
  badRelease: {
    cause: /KeyError: 'crust'/,
    oven: "ERROR baking failed: KeyError: 'crust'",
    change: 'INFO deploying release 2.1',
  },
  slowStore: {
    cause: /slow write/,
    store: 'WARN slow write to the journal',
    oven: 'ERROR baking failed: context deadline exceeded',
  },
};

/** Two minutes of entries, with `fault` from the second minute on, and `earlierMs` of healthy ones before them. */
export function bakery(fault, { seed = 1, recoversAfterMs = Infinity, earlierMs = 0 } = {}) {
  const start = START - earlierMs;
  let state = seed + 1;
  const draw = (below) => {
    state = (state * 48_271) % 2_147_483_647;
    return state % below;
  };
  const { store, oven, change, isStoreDown } = FAULTS[fault] ?? {};
  const entries = [
    { time: start, service: 'proxy', text: 'INFO listening on :8080' },
    { time: start, service: 'oven', text: 'INFO listening on :8081' },
    { time: start, service: 'store', text: 'INFO listening on 10.0.0.2:7001' },
    { time: start + 9000, service: 'oven', text: 'FATAL out of memory in the label printer' },
    ...(change ? [{ time: BROKEN_AT - 4000, service: 'oven', text: change }] : []),
  ];
  const isBroken = (time) => fault && time >= BROKEN_AT && time < BROKEN_AT + recoversAfterMs;
  for (let time = start + 1000; time < START + 120_000; time += 300 + draw(1500)) {
    const id = `request_id=r${100_000 + draw(900_000)}`;
    const isBaking = draw(3) > 0;
    const fails = isBaking && isBroken(time);
    if (isBaking && (!fails || store))
      entries.push({ time, service: 'store', text: fails ? store : 'INFO appended to the journal' });
    if (fails) entries.push({ time: time + 5, service: 'oven', text: `${oven} ${id}` });
    entries.push({
      time: time + 10,
      service: 'proxy',
      text: `INFO ${isBaking ? 'POST' : 'GET'} /loaves -> ${fails ? 500 : 200} ${id}`,
    });
  }
  for (let time = start + 3000; time < START + 120_000; time += 7000) {
    if (!(isStoreDown && isBroken(time)))
      entries.push({ time, service: 'store', text: 'FATAL password authentication failed for user "stats"' });
  }
  return entries.sort((a, b) => a.time - b.time);
}

/** One log for each service. */
export function textsOf(entries) {
  const logs = {};
  for (const { time, service, text } of entries)
    logs[service] = `${logs[service] ?? ''}${new Date(time).toJSON()} ${text}\n`;
  return logs;
}
