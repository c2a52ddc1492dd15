import { stripVTControlCharacters } from 'node:util';
import { expect, test } from 'vitest';
import { fillStep } from '../../catalogue/steps/fill-step.ts';
import { criticalWarning } from '../../text/critical-warning.ts';
import { inColour, withoutColour } from '../terminal.ts';
import { diagnosisText } from './diagnosis-text.ts';
import { jsonLine, unreadableDiagnosis } from './printed-diagnosis.ts';

const lead = (role, headline, fields = {}) => ({
  ...{ role, headline, log: 'bank.log', line: 7, service: 'bank', count: 1, severity: 'error' },
  ...{ ownFrame: null, reasons: [], evidence: [], record: null, ...fields },
});
const recordWith = (steps, vault = 'north wing') => ({
  ...{ repo: 'acme/bank', message: 'vault {vault} is stuck', confidence: 'exact', strategy: 'retry' },
  steps: steps.map((step) => fillStep(step, [{ name: 'vault', text: vault }])),
});
const diagnosisOf = (fields) => ({
  ...unreadableDiagnosis([]),
  ...{ verdict: 'failing', summary: '9 of 12 requests failed.', logs: [{ name: 'bank.log', lines: 40 }], ...fields },
});
const print = (fields, options = {}) =>
  diagnosisText(diagnosisOf(fields), { paint: withoutColour, columns: Infinity, rows: Infinity, ...options });

const OUTAGE = {
  onset: '2025-05-06T10:03:00Z',
  recoveredAt: '2025-05-06T10:08:00Z',
  runnerUp: 2,
  changes: [{ kind: 'deploy', headline: 'released v2', log: 'ci.log', line: 3, time: '2025-05-06T10:02:50Z' }],
  leads: [
    lead('cause', 'vault north wing is stuck', {
      ...{ count: 9, severity: 'critical', ownFrame: 'vault.py:12' },
      ...{ reasons: ['began 1 s before the first 500'], evidence: [{ log: 'web.log', line: 20 }] },
      record: recordWith(['Run `vaultctl oil --all-hinges <vault> <user>`.', 'Can lose data: use force.']),
    }),
    lead('effect', 'GET /gold answers 500 · 9 of 12', { count: 9 }),
    lead('other', 'parrot flew off'),
    lead('background', 'wrong password'),
  ],
};

test('the overview comes first, then each lead with its steps filled and quoted', () => {
  expect(print(OUTAGE)).toBe(`FAILING       9 of 12 requests failed.
Began         2025-05-06 10:03:00 UTC
Recovered     2025-05-06 10:08:00 UTC, after 5 min

Likely cause  [1] vault north wing is stuck
              bank · ×9 · bank.log:7
              - began 1 s before the first 500 · web.log:20
  Effects     └ [2] GET /gold answers 500 · 9 of 12 · bank.log:7

Close call    Nearly as likely: [3] parrot flew off · bank.log:7
Changed       10:02:50 deploy: released v2 · ci.log:3
Also failing  [3] parrot flew off · bank.log:7
Background    1 kind of failure (--explain lists them all)
Read          40 lines in 1 log

[1] vault north wing is stuck
    bank.log:7 · likely cause · critical · retry · acme/bank
    In your code: vault.py:12
    1. Run \`vaultctl oil --all-hinges 'north wing' <user>\`.
    2. Can lose data: use force.

[2] GET /gold answers 500 · 9 of 12
    bank.log:7 · effect · error

[3] parrot flew off
    bank.log:7 · other failure · error
`);
});

test('a small terminal wraps all but commands, and ends on the cause', () => {
  const lines = stripVTControlCharacters(print(OUTAGE, { paint: inColour, columns: 44, rows: 24 })).split('\n');
  expect(lines.filter(({ length }) => length > 44)).toEqual([
    "       `vaultctl oil --all-hinges 'north wing' <user>`.",
  ]);
  expect(lines.at(-3)).toMatch(/^Start at \[1\] {2}vault north wing is stuck/);
});

test('a quiet verdict lists the background, and owns up to input that was not read', () => {
  const text = print({ verdict: 'quiet', errors: ['db.log does not exist.'], leads: OUTAGE.leads.slice(3) });
  expect(text).toMatch(/^QUIET.*\nIncomplete +1 input could not be read.*- wrong password · bank\.log:7/s);
  expect(text).not.toContain('Likely cause');
});

test('a quiet verdict that warns of a critical failure is not green, and names it', () => {
  const summary = `The work goes on.${criticalWarning(1)}`;
  const diagnosis = { verdict: 'quiet', summary, runnerUp: null, leads: [lead('other', 'a disk has failed')] };
  expect(print(diagnosis)).toMatch(/^QUIET.*\nLook at +\[1\] a disk has failed/s);
  const labelOf = (it) => print(it, { paint: inColour }).split('QUIET')[0];
  expect(labelOf(diagnosis)).not.toBe(labelOf({ ...diagnosis, summary: 'The work goes on.' }));
});

test('leads past the eighth are counted, until an explanation is asked for', () => {
  const points = [{ label: 'came first', points: 1.5 }];
  const leads = Array.from({ length: 11 }, (_, i) => lead(i ? 'other' : 'cause', `fault ${i + 1}`));
  expect(print({ leads, unlisted: 2 })).toContain('Not shown     5 more failures');
  expect(print({ leads })).not.toContain('fault 9');
  const explained = print({ leads: leads.map((it) => ({ ...it, points })) }, { explains: true });
  expect(explained).toMatch(/\[11\] fault 11\n.*\n +Weighs 1\.50:\n +\+1\.50 {2}came first\n$/);
});

test.each(['\u001b[2J', '\u001b]0;title\u0007', '\u009b31m', '\r', '\b', '\u007f', '\u202e'])(
  'the control in %j reaches no terminal, wherever it stands',
  (control) => {
    const text = `a${control}b`;
    const place = { log: text, line: 1 };
    const record = {
      ...recordWith([`${text} \`ls ${text} <vault>\``], text),
      repo: text,
      message: text,
      reasons: [text],
    };
    const cause = { ...place, service: text, ownFrame: text, reasons: [text], evidence: [place], record };
    const fields = {
      summary: text,
      leads: [lead('cause', text, { ...cause, points: [{ label: text, points: 1 }] })],
      changes: [{ ...place, kind: 'deploy', headline: text, time: null }],
    };
    const json = jsonLine(diagnosisOf(fields));
    expect(print(fields, { explains: true, title: text }) + json).not.toMatch(/[^\P{Cc}\n]|\p{Cf}/u);
    expect(JSON.parse(json).leads[0].headline).toBe(text);
  },
);

test('a value keeps its spaces and backticks in a command', () => {
  const fields = { leads: [lead('cause', 'stuck', { record: recordWith(['Run `ls <vault>`'], 'a  `id`') })] };
  expect(stripVTControlCharacters(print(fields, { paint: inColour }))).toContain("1. Run `` ls 'a  `id`' ``\n");
  expect(JSON.parse(jsonLine(diagnosisOf(fields))).leads[0].record.steps).toEqual(["Run `` ls 'a  `id`' ``"]);
});

test('steps are repeated only where their values differ', () => {
  const leads = ['north', 'north', 'south'].map((vault, i) =>
    lead(i ? 'effect' : 'cause', 'stuck', { record: recordWith(['Run `oil <vault>`'], vault) }),
  );
  expect(print({ leads })).toMatch(/`oil north`.*The same steps as for \[1\]\..*`oil south`/s);
});

test('a log that stands for its service is named once', () => {
  const piped = lead('cause', 'vault is stuck', { log: 'Standard input', service: 'Standard input' });
  expect(print({ leads: [piped] })).toMatch(/^ +Standard input:7$/m);
  expect(print({ leads: [piped] })).not.toContain('Standard input · Standard input');
});
