import {
  type ChosenProject,
  isArchivePath,
  localRepoOf,
  looksLikeCode,
  projectsAmong,
} from '../../../authoring/extract/chosen-projects.ts';
import { repoOf } from '../../../authoring/extract/git-origin.ts';
import type { ReadBatch } from '../../../authoring/extract/jobs.ts';
import { noCodeIn } from '../../../authoring/extract/source-paths.ts';
import type { Dataset } from '../../../catalogue/dataset/dataset.ts';
import { Fault, isFault, messageOf } from '../../../catalogue/fault.ts';
import type { ChosenFile } from '../../../catalogue/files/zipped-files.ts';
import { codeSettings } from '../../../catalogue/sources/source.ts';
import { counted, formatCount } from '../../../text/amounts.ts';
import { inertText } from '../../kit/inert-text.ts';
import { toast } from '../../kit/toast.tsx';
import type { App } from '../app.ts';
import { addRecordFiles } from '../catalogue-files.ts';
import type { CodeProgress, CodeReading } from './code-reading.ts';
import { CodeWorkers } from './code-workers.ts';
import { wantedFilesIn } from './picked-folder.ts';

/** A folder from the picker has yet to be listed. */
type Choice = ChosenProject | FileSystemDirectoryHandle;

interface ReadOptions {
  /** The repo of the source that is being read again. */
  repo?: string;
  /** Called in place of a refusal. */
  onNoCode?: () => void;
}

async function readProject(
  workers: CodeWorkers,
  choice: Choice,
  knownRepo: string | undefined,
  tell: (progress: CodeProgress) => void,
  signal: AbortSignal,
): Promise<{ repo: string; dataset: Dataset; summary: string }> {
  const chosen = 'kind' in choice ? { name: choice.name, files: await wantedFilesIn(choice, signal) } : choice;
  const { files, origin } = await workers.open(chosen, (share) => tell({ share, text: 'unpacking…' }));
  if (files.length === 0) throw new Fault('missing', noCodeIn(chosen.name));
  let [fileCount, lineCount] = [0, 0];
  const count = (batch?: ReadBatch): void => {
    fileCount += batch?.fileCount ?? 0;
    lineCount += batch?.lineCount ?? 0;
    const text = `${formatCount(fileCount)} of ${counted(files.length, 'file')} · ${counted(lineCount, 'line')}`;
    tell({ share: fileCount / files.length, text: fileCount < files.length ? text : `${text} · indexing…` });
  };
  count();
  const batches = await workers.read(files, count);
  // A record's id holds its repo, so a source keeps its name for the user's steps to stay.
  const repo = knownRepo ?? (origin ? repoOf(origin) : localRepoOf(chosen.name));
  const { dataset, summary } = await workers.compile(batches, repo, origin);
  if (!dataset) throw new Fault('malformed', `No errors were found in ${chosen.name}: ${summary}.`);
  return { repo, dataset, summary };
}

async function store({ catalogue }: App, repo: string, dataset: Dataset, summary: string): Promise<void> {
  const settings = codeSettings(repo);
  const before = catalogue.state.source(settings.key)?.dataset;
  await catalogue.actions.put(settings, dataset);
  if (!before) toast(`Added ${inertText(repo)}: ${summary}.`);
  else toast(`Read ${inertText(repo)} again: ${summary}.`, { undo: () => catalogue.actions.put(settings, before) });
}

/** Resolves to false if the user cancelled. */
async function addProject(app: App, chosen: Choice, { repo, onNoCode }: ReadOptions): Promise<boolean> {
  const { codeReadings, router } = app;
  const { name } = chosen;
  const id = Math.max(0, ...codeReadings.get().map((it) => it.id)) + 1;
  const workers = new CodeWorkers();
  const cancelling = new AbortController();
  let isOver = false;
  const show = (reading: CodeReading | null): void => {
    const others = codeReadings.get().filter((it) => it.id !== id);
    codeReadings.set(reading ? [...others, reading].sort((a, b) => a.id - b.id) : others);
  };
  const cancel = (): void => {
    cancelling.abort();
    workers.end();
  };
  const tell = (progress: CodeProgress): void => {
    if (!isOver) show({ id, name, status: 'reading', progress, cancel });
  };
  tell({ share: 0, text: 'looking for code…' });
  try {
    const read = await readProject(workers, chosen, repo, tell, cancelling.signal).finally(() => {
      isOver = true;
      workers.end();
      show(null);
    });
    await store(app, read.repo, read.dataset, read.summary);
  } catch (error) {
    if (cancelling.signal.aborted) return false;
    if (onNoCode && isFault(error, 'missing')) onNoCode();
    else if (router.route.get().screen === 'sources') show({ id, name, status: 'failed', message: messageOf(error) });
    else toast(inertText(messageOf(error)), { tone: 'error' });
  }
  return true;
}

function dismissFailures({ codeReadings }: App): void {
  codeReadings.set(codeReadings.get().filter(({ status }) => status !== 'failed'));
}

/** Makes a source of each folder or archive, and tells the user how it went. */
export async function addSourceCode(app: App, files: readonly ChosenFile[], options: ReadOptions = {}): Promise<void> {
  dismissFailures(app);
  for (const project of projectsAmong(files)) if (!(await addProject(app, project, options))) return;
}

export async function addSourceFolder(
  app: App,
  folder: FileSystemDirectoryHandle,
  options: ReadOptions,
): Promise<void> {
  dismissFailures(app);
  await addProject(app, folder, options);
}

/** For a drop that may be either. What an archive holds is known only once it is opened. */
export async function addCodeOrRecords(app: App, files: readonly ChosenFile[]): Promise<void> {
  const asRecords = (some: readonly ChosenFile[]): void => void addRecordFiles(app, some);
  if (looksLikeCode(files)) return addSourceCode(app, files);
  if (files.length === 0 || !files.every(({ path }) => isArchivePath(path))) return asRecords(files);
  for (const file of files) await addSourceCode(app, [file], { onNoCode: () => asRecords([file]) });
}

/** For a folder that was dropped where logs are expected. True if it is being read as code instead. */
export function takesAsCode(app: App, files: readonly ChosenFile[]): boolean {
  const hasLogs = files.some(({ path }) => /\.log\b/.test(path) && !/\/(?:test\w*|vendor|fixtures)\//.test(path));
  if (hasLogs || !looksLikeCode(files)) return false;
  app.router.navigate({ screen: 'sources' });
  void addSourceCode(app, files);
  return true;
}
