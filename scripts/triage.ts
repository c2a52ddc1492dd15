import { basename } from 'node:path';
import { parseArgs } from 'node:util';
import { compileLibrary } from '../src/catalogue/compile-library.ts';
import { messageOf } from '../src/catalogue/fault.ts';
import type { Library } from '../src/catalogue/library.ts';
import { toIndexRow } from '../src/catalogue/record.ts';
import { readCatalogue } from '../src/cli/local-catalogue.ts';
import { localEngines } from '../src/cli/local-engine.ts';
import { openFile } from '../src/cli/open-file.ts';
import { UsageError } from '../src/cli/options.ts';
import { warn } from '../src/cli/terminal.ts';
import type { Engine } from '../src/engine/engine.ts';
import { openLogs } from '../src/input/open-logs.ts';
import { readStarter } from './starter/read-starter.ts';

const USAGE = `usage: npm run -s triage -- [--dataset PATH]... LOG...
Prints one JSON report a line, in the order of the logs. An archive gives one for each log in it.
  --dataset  a file of records, or a folder with a manifest.json; with none, the starter is used
  LOG        a file, or - for standard input`;

async function catalogueAt(paths: string[]): Promise<Library> {
  if (paths.length > 0) return (await readCatalogue(paths)).library;
  return compileLibrary([{ kind: 'starter', name: 'Starter', rows: readStarter().map(toIndexRow) }]);
}

async function report(path: string, newEngine: () => Engine): Promise<void> {
  const onNote = (note: string): void => warn(`${path}: ${note}`);
  const { data, close } = await openFile(path);
  try {
    for await (const { name, chunks } of openLogs(data, basename(path), { onNote })) {
      const engine = newEngine();
      await engine.addLog(name, name, chunks);
      await engine.settled();
      console.log(JSON.stringify(engine.report(name)));
    }
  } finally {
    await close();
  }
}

function complain(error: unknown): void {
  console.error(messageOf(error));
  process.exitCode = 1;
}

async function main(): Promise<void> {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: { dataset: { type: 'string', multiple: true, default: [] }, help: { type: 'boolean', short: 'h' } },
  });
  if (values.help) return console.log(USAGE);
  if (positionals.length === 0) throw new Error(USAGE);
  const newEngine = localEngines(await catalogueAt(values.dataset));
  for (const path of positionals) {
    await report(path, newEngine).catch((error) =>
      complain(error instanceof UsageError ? error : `${path}: ${messageOf(error)}`),
    );
  }
}

await main().catch(complain);
