import MarkdownIt from 'markdown-it';
import { expect, test } from 'vitest';
import { newIncident } from '../../src/incident/incident.ts';
import { DEFAULT_REDACTION } from '../../src/share/redaction/redaction.ts';
import { leadingProse } from '../../src/share/report/markdown.ts';
import { engineOf, incidentOf } from '../support/engine.ts';
import { outageLogs } from '../support/outage-logs.ts';
import { TWO_ZONES } from '../support/two-zones.ts';
import { PASSWORD } from './sample-incident.ts';

async function reportOf(logs, { mutedKeys = [], isUnfinished = false, ...fields } = {}, engine = undefined) {
  const incident = {
    ...newIncident('Shop', 0),
    logs: Object.keys(logs).map((id) => ({ id, fileId: id, name: id, isBaseline: false })),
    ...fields,
  };
  const packer = await (engine ?? (await incidentOf(engineOf(), logs))).packer();
  const scope = { baselineIds: [], range: null, choices: [] };
  return packer.markdown({ incident, scope, mutedKeys, isUnfinished, details: [] }, DEFAULT_REDACTION).content;
}

const diagnosisIn = (report) => report.split('\n## ')[1];

test('the report opens with what broke, since when and why, and lists the cause first', async () => {
  const logs = outageLogs();
  const report = await reportOf(logs);
  const line = logs['db.log'].split('\n').findIndex((text) => text.includes('No space')) + 1;
  expect(diagnosisIn(report)).toMatch(/^Diagnosis\n\n\*\*Failing\.\*\* .* It began at 2025-05-06 10:0[45]:\d\d UTC\./);
  expect(report).toMatch(
    new RegExp(`\\*\\*Likely cause:\\*\\* \`could not extend.*\`db\\.log:${line}\`.*\n\nWhy:\n\n- `),
  );
  expect(report).toMatch(/Effects:\n\n- `POST \/orders answers 500/);
  expect(report).toMatch(/## Unexplained\n\n### 1\. `could not extend/);
  expect(report).toContain('- 60 of 360 requests (16%)');
  expect(diagnosisIn(report)).not.toContain('password authentication');
});

test('the cause that the user marked leads', async () => {
  const report = await reportOf(outageLogs(), { markedCause: { logId: 'db.log', line: 0 } });
  expect(report).toContain('**Marked as the cause:** `password authentication failed');
  expect(report).not.toContain('Likely cause');
});

test('a quiet verdict on part of the logs says so', async () => {
  const logs = { 'a.log': '2025-05-06T10:00:00Z INFO all is well' };
  expect(await reportOf(logs)).toContain('**Quiet.**');
  expect(await reportOf(logs, { isUnfinished: true })).toContain('**Quiet in the part that was analysed.**');
});

test('a headline keeps no part of a secret, wherever it is cut', async () => {
  const secret = 'Zq7'.repeat(40);
  for (let padding = 0; padding < 400; padding += 40) {
    const line = `ERROR gate/${'x'.repeat(padding)}?password=${secret}&${'y'.repeat(400 - padding)} refused`;
    const diagnosis = diagnosisIn(await reportOf({ 'a.log': line }));
    expect(diagnosis).toMatch(/Likely cause.*…/);
    expect(diagnosis).not.toMatch(/Zq|q7/);
  }
});

test("a link's diagnosis stands in for that of its few lines, redacted", async () => {
  const cause = { headline: `gate refused token=${PASSWORD}`, service: 'gate' };
  const diagnosis = {
    ...{ verdict: 'failing', summary: 'Work stopped.', onset: null, recoveredAt: null },
    ...{ cause, reasons: ['came first'], runnerUp: null, changes: [] },
  };
  const report = await reportOf({ 'a.log': 'all is well' }, { received: { via: 'link', records: [], diagnosis } });
  expect(report).toContain('**Likely cause:** `gate refused token=[redacted]` · `gate`\n\nWhy:\n\n- came first');
});

test('a status or a mute under a former key counts for the finding', async () => {
  const logs = { 'a.log': '2025-05-06T10:00:00Z ERROR parrot flew off' };
  const engine = await incidentOf(engineOf(), logs);
  const [finding] = engine.logs()[0].findings().values();
  finding.formerKeys.push('former');
  const decisions = [{ key: 'former', status: 'resolved', recordId: null }];
  const marked = await reportOf(logs, { decisions }, engine);
  expect(marked).toContain('**resolved**');
  expect(marked).not.toContain('Kept from earlier');
  expect(await reportOf(logs, { mutedKeys: ['former'] }, engine)).toContain('Left out as noise: 1 finding.');
});

test.each(['- a', '+ a', '---', '1. a', '12) a', '# a', '> a'])('a reason that starts as %j stays text', (text) => {
  expect(new MarkdownIt().render(`- ${leadingProse(text)}`)).toBe(
    `<ul>\n<li>${text.replace('>', '&gt;')}</li>\n</ul>\n`,
  );
});

test('the report says in which zone each log was read', async () => {
  const failing = (...times) => times.map((time) => `2026-01-05${time} ERROR the lease was lost`).join('\n');
  const zoned = { 'api.log': failing('T10:00:00Z', 'T10:00:20Z') };
  const east = { 'db.log': failing(' 19:00:01', ' 19:00:19') };
  const utc = { 'job.log': failing(' 10:00:02', ' 10:00:18') };
  expect(await reportOf(zoned)).not.toContain('no zone');
  expect(await reportOf({ ...zoned, ...utc })).toContain('no zone were read as UTC.');
  expect(await reportOf({ ...zoned, ...east })).toContain('no zone were read as UTC+09:00 in `db.log`.');
  expect(await reportOf({ ...zoned, ...east, ...utc })).toContain('as UTC+09:00 in `db.log`, and elsewhere as UTC.');
});

test('where one service of a log is shifted, the report names that service', async () => {
  expect(await reportOf({ 'compose.log': TWO_ZONES.join('\n') })).toContain(
    'were read as UTC+09:00 for `db-1` in `compose.log`, and elsewhere as UTC.',
  );
});

test('a log that stands for its service is named once', async () => {
  const report = await reportOf({ 'Standard input': 'ERROR the lease was lost' });
  expect(report).toContain('**Likely cause:** `the lease was lost` · `Standard input:1`');
});
