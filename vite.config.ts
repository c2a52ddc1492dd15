import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';
import { INLINED_CONSTANTS } from './scripts/build/inlined-constants.mjs';
import { logWorkerPlugin } from './scripts/build/log-worker-plugin.ts';
import { offlinePlugin } from './scripts/build/offline-plugin.ts';
import { pageChunks } from './scripts/build/page-chunks.ts';
import { securityPolicyPlugin } from './scripts/build/security-policy.ts';
import { starterPlugin } from './scripts/starter/vite-plugin.ts';

export default defineConfig({
  // Relative addresses let any static host serve the build from a subfolder.
  base: './',
  plugins: [react(), starterPlugin(), securityPolicyPlugin(), offlinePlugin()],
  // The policy allows no data: addresses, and a test holds the first screen to its own budget.
  build: {
    assetsInlineLimit: 0,
    chunkSizeWarningLimit: 1200,
    // Compiling the starter takes half of the build, which the bundler would warn of at every start.
    rolldownOptions: { checks: { bundlerTimings: false }, output: { codeSplitting: pageChunks() } },
  },
  worker: { format: 'es', plugins: () => [logWorkerPlugin()], rolldownOptions: { optimization: INLINED_CONSTANTS } },
  // Found late, a worker's packages would reload the page under `npm run dev`.
  optimizeDeps: { entries: ['index.html', 'src/workers/*.worker.ts'] },
  server: { host: '127.0.0.1' },
});
