import { defineConfig } from 'vite';
import { INLINED_CONSTANTS } from './inlined-constants.mjs';

/** The command with its libraries bundled in, so that the installed package needs no dependency. */
export default defineConfig({
  publicDir: false,
  logLevel: 'warn',
  ssr: { noExternal: true },
  build: {
    ssr: true,
    outDir: 'bin',
    target: 'node20',
    rolldownOptions: {
      optimization: INLINED_CONSTANTS,
      input: ['src/cli/faultline.ts', 'src/cli/scan-thread.ts'],
      output: { entryFileNames: '[name].js', chunkFileNames: '[name].js' },
    },
  },
});
