import type { Rolldown } from 'vite';
import { importGroup } from './import-group.ts';

const WORKSPACE = 'src/ui/screens/triage/workspace.tsx';

/** What the workspace shares with other screens is one chunk. Left alone it is twenty files, and a paste waits for each. */
export function pageChunks(): Rolldown.CodeSplittingOptions {
  return {
    groups: [
      { name: 'first-screen', tags: ['$initial'], priority: 1 },
      { ...importGroup('shared', [WORKSPACE]), minShareCount: 2 },
    ],
  };
}
