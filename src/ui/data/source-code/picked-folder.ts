import { isWantedFile, isWantedFolder } from '../../../authoring/extract/source-paths.ts';
import type { ChosenFile } from '../../../catalogue/files/zipped-files.ts';

/** The files that are to be read, by their paths from the picked folder. Vendored and built code is never listed. */
export async function wantedFilesIn(
  folder: FileSystemDirectoryHandle,
  signal: AbortSignal,
  above: string = '',
): Promise<ChosenFile[]> {
  const filesAt = async (entry: FileSystemFileHandle | FileSystemDirectoryHandle): Promise<ChosenFile[]> => {
    const path = above + entry.name;
    if (entry.kind === 'file') return isWantedFile(path) ? [{ path, data: await entry.getFile() }] : [];
    return isWantedFolder(path) ? wantedFilesIn(entry, signal, `${path}/`) : [];
  };
  const found: Promise<ChosenFile[]>[] = [];
  for await (const entry of folder.values()) {
    signal.throwIfAborted();
    // What is closed to the user, such as a container's volume, is passed over, as a file input does.
    found.push(filesAt(entry).catch(() => []));
  }
  return (await Promise.all(found)).flat();
}
