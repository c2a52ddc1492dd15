import { expect, test } from 'vitest';
import { parseRecord } from '../../src/catalogue/parse-record.ts';
import { toIndexRow } from '../../src/catalogue/record.ts';
import { at, engineOver, triage } from '../support/engine.ts';

const MESSAGE = 'ledger "{name}" does not exist';
const STEPS = ['Run the restore.'];
const rowOf = (repo, fields) => toIndexRow(parseRecord({ repo, errorMessage: MESSAGE, ...fields }).record);
const starter = { kind: 'starter', name: 'Starter', rows: [rowOf('vendor/ledgers', { solutions: STEPS })] };
const file = (fields) => ({ kind: 'files', name: 'team.yaml', rows: [rowOf('acme/shop', fields)] });
const runbook = file({ writtenBy: 'team', solutions: STEPS });

async function chosenRepo(sources, work) {
  const { findings } = await triage(engineOver(...sources), at('ERROR', 'ledger "east" does not exist'), { work });
  return findings[0].record.repo;
}

test("a team's steps are shown before the starter's", async () => {
  expect(await chosenRepo([starter, runbook])).toBe('acme/shop');
});

test("the starter's record leads one without steps, or one that no team wrote", async () => {
  expect(await chosenRepo([starter, file({ writtenBy: 'team' })])).toBe('vendor/ledgers');
  expect(await chosenRepo([starter, file({ solutions: STEPS })])).toBe('vendor/ledgers');
});

test("ticks and the user's own record outweigh a team's steps", async () => {
  expect(await chosenRepo([starter, runbook], { tickedIds: [starter.rows[0].id] })).toBe('vendor/ledgers');
  const own = { kind: 'own', name: 'Your records', rows: [rowOf('acme/mine', { writtenBy: 'team' })] };
  expect(await chosenRepo([own, starter, runbook])).toBe('acme/mine');
});
