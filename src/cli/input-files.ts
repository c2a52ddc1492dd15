import { readdirSync, statSync } from 'node:fs';
import { basename, join, relative, resolve } from 'node:path';
import { groupBy } from '../text/collections.ts';
import { STANDARD_INPUT } from './given-logs.ts';
import type { OpenFile } from './open-file.ts';

export interface InputFile {
  path: string;
  name: string;
  /** It was found in a folder, and not named by the user. */
  isInFolder: boolean;
}

/** Where logs are read from. */
export interface InputFiles {
  filesAt(paths: readonly string[]): InputFile[];
  openFile(path: string): Promise<OpenFile>;
}

function kindAt(path: string): 'file' | 'folder' | 'other' {
  try {
    const stats = statSync(path);
    if (stats.isDirectory()) return 'folder';
    return stats.isFile() ? 'file' : 'other';
  } catch {
    return 'other';
  }
}

/**
 * Leaves out hidden files, pipes and links to folders, which could lead in a circle. A folder that can't be listed
 * stands for its files, so that reading it names the cause.
 */
function pathsUnder(folder: string): string[] {
  try {
    return readdirSync(folder, { withFileTypes: true })
      .filter(({ name }) => !name.startsWith('.'))
      .flatMap((entry) => {
        const path = join(folder, entry.name);
        if (entry.isDirectory()) return pathsUnder(path);
        return kindAt(path) === 'file' ? path : [];
      })
      .sort();
  } catch {
    return [folder];
  }
}

function filesOf(path: string): InputFile[] {
  if (path === '-') return [{ path, name: STANDARD_INPUT, isInFolder: false }];
  if (kindAt(path) !== 'folder') return [{ path, name: basename(path), isInFolder: false }];
  return pathsUnder(path).map((inside) => ({
    path: inside,
    name: relative(path, inside),
    isInFolder: inside !== path,
  }));
}

/** The files that paths stand for, each once. Those that would share a name are called by their paths. */
export function filesAt(paths: readonly string[]): InputFile[] {
  const files = [...new Map(paths.flatMap(filesOf).map((file) => [resolve(file.path), file])).values()];
  const byName = groupBy(files, ({ name }) => name);
  return files.map((file) => (byName.get(file.name)?.length === 1 ? file : { ...file, name: file.path }));
}
