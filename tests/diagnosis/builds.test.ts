import { describe, expect, test } from 'vitest';
import { engineOf, incidentOf } from '../support/engine.ts';
import { FAILED_RUNS, PASSED_RUNS } from './build-outputs.ts';

const engines = engineOf('No matching distribution found for {requirement}');
const UNMARKED = { markedCause: null, noiseKeys: [] };

async function open(logs) {
  const engine = await incidentOf(engines, logs);
  return (scope = {}) => engine.diagnosis({ ...UNMARKED, ...scope });
}
const diagnosisOf = async (lines) => (await open({ build: lines }))();

const SETUP = ['warning: the cache is cold', 'ERROR: could not reach the mirror, trying the next'];
const ends = (code, passed, failed) => (code === 0 ? passed : failed);
const RUNNERS = {
  'GitHub Actions': (output, code) =>
    [
      ...['##[group]Run ./setup', '##[endgroup]', ...SETUP, '##[group]Run ./check', './check', '##[endgroup]'],
      ...output,
      ...ends(code, [], [`##[error]Process completed with exit code ${code}.`]),
      ...['Post job cleanup.', 'fatal: no submodule mapping found', 'Cleaning up orphan processes'],
    ].map((line) => `2026-01-05T10:00:00.1234567Z ${line}`),
  GitLab: (output, code) => [
    ...['Running with gitlab-runner 17.0.0', '$ ./setup', ...SETUP, '\x1b[32;1m$ ./check\x1b[0;m', ...output],
    ...['Uploading artifacts for failed job', 'ERROR: No files to upload'],
    ends(code, 'Job succeeded', `ERROR: Job failed: exit code ${code}`),
  ],
  Jenkins: (output, code) => [
    ...['[Pipeline] { (./setup)', ...SETUP, '[Pipeline] { (./check)', '[Pipeline] sh', '+ ./check', ...output],
    ...['[Pipeline] }', '[Pipeline] // stage', '[Pipeline] End of Pipeline'],
    ...ends(code, ['Finished: SUCCESS'], [`ERROR: script returned exit code ${code}`, 'Finished: FAILURE']),
  ],
  Travis: (output, code) => [
    ...['travis_time:start:0a\r\x1b[0K$ ./setup', ...SETUP, '$ ./check', ...output],
    ...[`The command "./check" exited with ${code}.`, `Done. Your build exited with ${code}.`],
  ],
};

describe.each(Object.entries(FAILED_RUNS))('%s', (_, run) => {
  const output = run.trim().replace('☞', '').split('\n');
  const telling = run
    .split('\n')
    .find((line) => line.startsWith('☞'))
    .slice(1);

  test("leads with the tool's own message, alone and under every runner", async () => {
    for (const lines of [output, ...Object.values(RUNNERS).map((wrap) => wrap(output, 1))]) {
      const diagnosis = await diagnosisOf(lines);
      expect(diagnosis.verdict, lines[0]).toBe('failing');
      expect(diagnosis.summary, lines[0]).toMatch(/^The build/);
      expect(lines[diagnosis.leads[0].at.line], lines[0]).toContain(telling);
    }
  });
});

test.each(Object.entries(PASSED_RUNS))('a run of %s that passed is quiet, whatever it printed', async (_, run) => {
  const output = run.trim().split('\n');
  for (const lines of [output, ...Object.values(RUNNERS).map((wrap) => wrap(output, 0))]) {
    const { verdict, leads } = await diagnosisOf(lines);
    expect(verdict, lines[0]).toBe('quiet');
    expect(leads.filter(({ role }) => role !== 'background')).toEqual([]);
  }
});

test('a lead has its record, and reasons that point at lines', async () => {
  const lines = RUNNERS.Travis(['Collecting glaze==9', 'ERROR: No matching distribution found for glaze==9'], 1);
  const { leads, summary } = await diagnosisOf(lines);
  expect(summary).toBe('The build failed: a step exited with 1.');
  expect(leads[0]).toMatchObject({ role: 'cause', record: { confidence: 'exact' }, findingKey: expect.any(String) });
  expect(leads[0].reasons[0]).toEqual({ text: 'in the step that failed: ./check', at: { logId: 'build', line: 3 } });
  expect(leads.find(({ headline }) => headline.includes('mirror')).role).toBe('background');
});

test('a headline holds what its tool spreads over several lines', async () => {
  const headlineOf = async (tool) =>
    (await diagnosisOf(FAILED_RUNS[tool].trim().replace('☞', '').split('\n'))).leads[0].headline;
  expect(await headlineOf('pytest')).toBe('test_cone: assert 5 == 6');
  expect(await headlineOf('GHC')).toBe('src/Kiln.hs:4:9: error: [GHC-88464]: Variable not in scope: cone');
  expect(await headlineOf('ESLint')).toBe("/app/src/kiln.js: 7:3 error 'cone' is not defined no-undef");
});

test('the times with which a tool signs off are not its last words', async () => {
  const summary = ['kiln ..... FAILURE [  8.020 s]', 'BUILD FAILURE', 'Total time:  11.502 s', 'Finished at: 10:00'];
  const { leads } = await diagnosisOf(summary.map((line) => `[INFO] ${line}`));
  expect(leads.map(({ at }) => at.line)).toEqual([0, 1]);
});

test('the script that a runner echoes is not the step’s output', async () => {
  const script = ['##[group]Run ./check || {', 'echo "error: the kiln test failed"', 'shell: bash', '##[endgroup]'];
  const { leads } = await diagnosisOf([...script, 'glaze is missing', '##[error]Process completed with exit code 1.']);
  expect(leads.map(({ headline }) => headline)).toEqual(['glaze is missing', 'Process completed with exit code 1.']);
});

test('what a step that passed says too is not the cause', async () => {
  const { leads } = await diagnosisOf(RUNNERS.Travis(['glaze is missing from the list', SETUP[1]], 1));
  expect(leads[0].headline).toBe('glaze is missing from the list');
});

test("the user's cause and noise hold", async () => {
  const diagnose = await open({
    build: RUNNERS.Travis(['a.c:1:1: error: no cone', 'b.c:2:2: error: bad glaze here'], 1),
  });
  const [first, second] = (await diagnose()).leads;
  const marked = await diagnose({ markedCause: second.at });
  expect(marked.isMarked).toBe(true);
  expect(marked.leads[0]).toMatchObject({ role: 'cause', headline: second.headline });
  const { leads } = await diagnose({ noiseKeys: [first.findingKey] });
  expect(leads[0].headline).toBe(second.headline);
  expect(leads.find(({ headline }) => headline === first.headline).role).toBe('background');
});

test('any line can be marked as the cause', async () => {
  const diagnose = await open({ build: RUNNERS.Travis(['kiln 2.0 is in use', 'a.c:1:1: error: no cone'], 1) });
  const { leads } = await diagnose({ markedCause: { logId: 'build', line: 4 } });
  expect(leads[0]).toMatchObject({ role: 'cause', headline: 'kiln 2.0 is in use' });
});

test('a build that is cut off with errors, or fails in silence, is never quiet', async () => {
  const cut = RUNNERS.Travis(['a.c:1:1: error: no cone'], 1).slice(0, -2);
  const silent = RUNNERS.Jenkins([], 1);
  const failsLater = ['Tests:       4 passed, 4 total', 'sh: 1: glaze: not found'];
  const failsEarlier = ['a.c:1:1: error: no cone', 'Tests:       4 passed, 4 total'];
  for (const lines of [cut, silent, failsLater, failsEarlier]) {
    const { verdict, leads } = await diagnosisOf(lines);
    expect([verdict, leads[0].role]).toEqual(['failing', 'cause']);
  }
});

test('where the runner names no step, the one in which a tool gave up is blamed', async () => {
  const run = RUNNERS.Travis(['a.c:1:1: error: no cone', 'make: *** [all] Error 1'], 1).slice(0, -2);
  const { leads } = await diagnosisOf([...run, '$ cat notes.txt', 'glaze is optional']);
  expect(leads[0].headline).toBe('a.c:1:1: error: no cone');
});

test('an error is found in the middle of a step too long to read whole', async () => {
  const filler = Array(20_000).fill('built one more part');
  const { leads } = await diagnosisOf(RUNNERS.Travis([...filler, 'a.c:1:1: error: no cone', ...filler], 2));
  expect(leads[0].headline).toBe('a.c:1:1: error: no cone');
});

test('of several jobs, the one that failed leads', async () => {
  const diagnose = await open({ lint: RUNNERS.GitLab([], 0), unit: RUNNERS.GitLab(['a.c:1:1: error: no cone'], 1) });
  expect((await diagnose()).leads[0]).toMatchObject({ service: 'unit', role: 'cause' });
});

test("a service's log is no build, even if a build tool started it or stands beside it", async () => {
  const service = ['2026-01-05 10:00:00 INFO ready', '2026-01-05 10:00:01 ERROR pool is exhausted'];
  for (const logs of [
    { service },
    { service: [...service, 'make: *** [Makefile:3: run] Error 1'] },
    { service: ['> Task :bootRun', 'java.net.BindException: Address already in use', 'BUILD FAILED in 4s'] },
    { service, deploy: RUNNERS.GitLab([], 0) },
  ])
    expect((await (await open(logs))()).summary).not.toContain('build');
});
