import { existsSync, realpathSync, statSync } from 'node:fs';
import { homedir } from 'node:os';
import { isAbsolute, relative, resolve, sep } from 'node:path';
import { statOf } from '../given-logs.ts';
import { filesAt, type InputFile, type InputFiles } from '../input-files.ts';
import { type OpenFile, openFile } from '../open-file.ts';
import { UsageError } from '../options.ts';

function isUnder(folder: string, path: string): boolean {
  const way = relative(folder, path);
  return way.split(sep)[0] !== '..' && !isAbsolute(way);
}

/** Some clients start a server in `/` or the home folder, which nobody means to give away whole. */
const defaultFolders = (): string[] => (isUnder(process.cwd(), homedir()) ? [] : [process.cwd()]);

/** The files under some folders, and no others: `..` and symbolic links don't lead out of them. */
export class AllowedFolders implements InputFiles {
  readonly folders: string[];
  private readonly realFolders: string[];

  constructor(named: string[]) {
    const notFolder = named.find((path) => !statOf(path).isDirectory());
    if (notFolder) throw new UsageError(`${notFolder} is not a folder. Name the folder that holds the logs.`);
    this.folders = named.length > 0 ? named.map((path) => resolve(path)) : defaultFolders();
    this.realFolders = this.folders.map((path) => realpathSync(path));
  }

  /** Makes a path absolute. A relative one is looked for in each folder in turn. */
  locate(path: string): string {
    const tried = this.folders.map((folder) => resolve(folder, path));
    return tried.find((it) => this.isNamedInside(it) && existsSync(it)) ?? tried[0] ?? resolve(path);
  }

  filesAt(paths: readonly string[]): InputFile[] {
    for (const path of paths) this.realPathOf(path);
    return filesAt(paths);
  }

  async openFile(path: string): Promise<OpenFile> {
    const real = this.realPathOf(path);
    // A pipe or a device could keep the call waiting for ever.
    if (!statSync(real).isFile()) throw new Error(`${path} is not a regular file.`);
    return openFile(real);
  }

  /** By its name alone, so that a refusal doesn't tell what exists elsewhere. */
  private isNamedInside(path: string): boolean {
    return [...this.folders, ...this.realFolders].some((folder) => isUnder(folder, path));
  }

  private realPathOf(path: string): string {
    if (this.folders.length === 0) {
      throw new Error('No file can be read. Pass the log as `text`, or start the server as `faultline mcp FOLDER`.');
    }
    const outside = new Error(`${path} is outside the folders that may be read: ${this.folders.join(', ')}.`);
    if (!this.isNamedInside(path)) throw outside;
    statOf(path);
    const real = realpathSync(path);
    if (!this.realFolders.some((folder) => isUnder(folder, real))) throw outside;
    return real;
  }
}
