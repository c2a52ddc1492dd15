import { resolve } from 'node:path';
import { normalizePath, type Rolldown } from 'vite';

function importsOf(paths: string[], context: Rolldown.ChunkingContext): Set<string> {
  const found = new Set(paths.map((path) => normalizePath(resolve(path))));
  for (const id of found) for (const imported of context.getModuleInfo(id)?.importedIds ?? []) found.add(imported);
  return found;
}

/** A chunk of some source files, and of all that they import statically. */
export function importGroup(name: string, paths: string[]): Rolldown.CodeSplittingGroup {
  let members: Set<string> | undefined;
  const chunkOf = (id: string, context: Rolldown.ChunkingContext): string | null => {
    members ??= importsOf(paths, context);
    return members.has(id) ? name : null;
  };
  return { name: chunkOf, debugName: name };
}
