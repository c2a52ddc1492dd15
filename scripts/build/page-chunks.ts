import type { Rolldown } from 'vite';
import { importsOf } from './imports-of.ts';

const WORKSPACE = 'src/ui/screens/triage/workspace.tsx';

/** What the workspace shares with other screens is one chunk. Left alone it is twenty files, and a paste waits for each. */
export function pageChunks(): Rolldown.CodeSplittingOptions {
  let ofWorkspace: Set<string> | undefined;
  const sharedChunkOf = (id: string, context: Rolldown.ChunkingContext): string | null => {
    ofWorkspace ??= importsOf([WORKSPACE], context);
    return ofWorkspace.has(id) ? 'shared' : null;
  };
  return {
    groups: [
      { name: 'first-screen', tags: ['$initial'], priority: 1 },
      { name: sharedChunkOf, debugName: 'shared', minShareCount: 2 },
    ],
  };
}
