import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { sendersDiagnosis } from '../../src/incident/incident.ts';
import { readLink } from '../../src/share/link/link-format.ts';
import { packPayload, unpackPayload } from '../../src/share/link/payload.ts';
import { DEFAULT_REDACTION } from '../../src/share/redaction/redaction.ts';
import { unpackIncident } from '../../src/share/unpack-incident.ts';
import { TWO_ZONES } from '../support/two-zones.ts';
import { sampleIncident, textsOf } from './sample-incident.ts';

const BANK = [
  '2025-05-06T10:01:00Z INFO login with password=Sesame12345',
  '2025-05-06T10:02:00Z INFO a line that was hidden',
  '2025-05-06T10:03:00Z ERROR vault north refuses to swing open',
];
const WEB = ['2025-05-06T10:00:00Z INFO ready', '2025-05-06T10:02:30Z INFO sent Sesame12345 on'];
const SENT = [
  `${BANK[0].replace('Sesame12345', '[redacted]')}\n${BANK[2]}`,
  WEB[1].replace('Sesame12345', '[redacted]'),
];

const { packer, incident } = await sampleIncident({ logs: { 'bank.log': BANK.join('\n'), 'web.log': WEB.join('\n') } });
const places = [
  { logId: 'log-0', line: 0 },
  { logId: 'log-1', line: 1 },
  { logId: 'log-0', line: 2 },
];
const marked = { ...incident, markedCause: places[2] };
const linkOf = (room) =>
  packer.link({ incident: marked, places, first: 0, last: 2, records: [], redaction: DEFAULT_REDACTION }, room);
const { payload } = linkOf(2000).link;

test('a link carries just the chosen lines of each log, redacted, and the marked line keeps its mark', async () => {
  const delivery = readLink('1', payload);
  expect(await textsOf(delivery)).toEqual(SENT);
  expect(delivery.shared).toMatchObject({
    logs: [{ name: 'bank.log, 2 lines' }, { name: 'web.log, line 2' }],
    markedCause: { log: 0, line: 1 },
    omittedLogs: null,
  });
  const diagnosis = { summary: 'It broke.' } as never;
  const received = unpackIncident({ ...delivery, shared: { ...delivery.shared, diagnosis } }, 'link', 0).incident;
  expect(sendersDiagnosis(received)).toBe(diagnosis);
});

test('where it is too long, the lines around the selected finding are offered', () => {
  expect(linkOf(payload.length - 1).fewer).toMatchObject({ last: 2 });
});

test('to the first release it is a link of one log that lacks another', () => {
  expect(JSON.parse(unpackPayload(payload))).toMatchObject({ incident: { logs: [{}], omittedLogs: 1 }, text: SENT[0] });
});

test.each([[7], [{ log: { name: 'a' } }], [{ log: 7, text: 'a' }]])('it is damaged if another log is %j', (other) => {
  const damaged = packPayload(JSON.stringify({ ...JSON.parse(unpackPayload(payload)), others: [other] }));
  expect(() => readLink('1', damaged)).toThrow('It is damaged');
});

test('a link of two logs, as they were first written, opens', async () => {
  const link = readFileSync(new URL('fixtures/link-1-two-logs.txt', import.meta.url), 'utf8');
  expect(await textsOf(readLink('1', link.trim().split('/').at(-1)))).toEqual(SENT);
});

test.each([
  ['a shifted service', 2, 3, 540],
  ['a service in UTC', 4, 5, 0],
  ['both', 2, 5, null],
])('lines of %s carry no offset but their own', async (_, first, last, offsetMinutes) => {
  const sender = await sampleIncident({ logs: { 'compose.log': TWO_ZONES.join('\n') } });
  const request = { incident: sender.incident, logId: 'log-0', first, last, records: [], redaction: DEFAULT_REDACTION };
  const { shared } = readLink('1', sender.packer.link(request, 2000).link.payload);
  expect(shared.logs[0].offsetMinutes ?? null).toBe(offsetMinutes);
});
