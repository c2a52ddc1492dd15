import { resolve } from 'node:path';
import { normalizePath, type Rolldown } from 'vite';

/** The ids of some source files, and of all that they import statically. */
export function importsOf(paths: string[], context: Rolldown.ChunkingContext): Set<string> {
  const found = new Set(paths.map((path) => normalizePath(resolve(path))));
  for (const id of found) for (const imported of context.getModuleInfo(id)?.importedIds ?? []) found.add(imported);
  return found;
}
