import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { build } from 'rolldown';
import { INLINED_CONSTANTS } from './build/inlined-constants.mjs';

// Runs `triage.ts` bundled, as the command is. Loaded module by module, the engine takes a third longer.
// In package.json, `--v8-pool-size=0` keeps a core for the scan: Node would compile on four threads, even on two cores.

const folder = mkdtempSync(join(tmpdir(), 'faultline-triage-'));
process.on('exit', () => rmSync(folder, { recursive: true, force: true }));
writeFileSync(join(folder, 'package.json'), '{ "type": "module" }');

await build({
  input: ['triage.ts', '../src/cli/scan-thread.ts'].map((path) => fileURLToPath(new URL(path, import.meta.url))),
  platform: 'node',
  // Only the ES build of jsonc-parser can be bundled.
  resolve: { mainFields: ['module', 'main'] },
  logLevel: 'silent',
  optimization: INLINED_CONSTANTS,
  plugins: [
    {
      name: 'starter-beside-its-source',
      transform: {
        filter: { id: /read-starter\.ts$/ },
        handler: (code, id) => code.replace('import.meta.url', JSON.stringify(pathToFileURL(id))),
      },
    },
  ],
  output: { dir: folder, chunkFileNames: '[name].js', topLevelVar: true },
});
await import(pathToFileURL(join(folder, 'triage.js')).href);
