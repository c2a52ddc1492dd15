import { resolve } from 'node:path';
import { messageOf } from '../../catalogue/fault.ts';
import type { Engine } from '../../engine/engine.ts';
import { NO_USER_WORK } from '../../findings/finding.ts';
import type { IncidentLog } from '../../incident/incident.ts';
import { filesAt, type InputFile, type InputFiles } from '../input-files.ts';
import { openFile } from '../open-file.ts';

/** How a file is refused for what it is, as in `It is binary`, and not for a limit that it passes. */
const NOT_A_LOG = /^It (?:is|holds no log) /;

export interface LoadedIncident {
  engine: Engine;
  logs: IncidentLog[];
  /** Why an input could not be read. */
  errors: string[];
  /** What was passed over in a folder or an archive. */
  notes: string[];
}

async function addFile(loaded: LoadedIncident, files: InputFiles, file: InputFile, isBaseline: boolean): Promise<void> {
  const { engine, logs, errors, notes } = loaded;
  const { path, name, isInFolder } = file;
  const opened = await files.openFile(path).catch((error) => void errors.push(messageOf(error)));
  if (!opened) return;
  const { data, close } = opened;
  const fileId = String(logs.length);
  const [result] = await engine.read([{ id: fileId, name, data }]).finally(close);
  if ('refusal' in result) {
    // An empty error log hides nothing, and a folder may hold files that are no logs, as an archive may.
    const isHarmless = data.size === 0 || (isInFolder && NOT_A_LOG.test(result.refusal));
    (isHarmless ? notes : errors).push(`${path === '-' ? name : path}: ${result.refusal}`);
    return;
  }
  for (const log of result.logs) logs.push({ ...log, fileId, isBaseline });
  notes.push(...result.notes);
}

/** Reads and analyses all that can be read. With no log but baselines, `errors` says why. */
export async function loadIncident(
  engine: Engine,
  paths: string[],
  baselines: string[],
  files: InputFiles = { filesAt, openFile },
): Promise<LoadedIncident> {
  const loaded: LoadedIncident = { engine, logs: [], errors: [], notes: [] };
  const baselineFiles = files.filesAt(baselines);
  // A baseline may lie in the folder that is diagnosed.
  const isBaseline = ({ path }: InputFile): boolean => baselineFiles.some((it) => resolve(it.path) === resolve(path));
  for (const file of files.filesAt(paths))
    if (!file.isInFolder || !isBaseline(file)) await addFile(loaded, files, file, false);
  if (loaded.logs.length === 0) {
    const errors = [...loaded.errors, ...loaded.notes];
    return { ...loaded, notes: [], errors: errors.length > 0 ? errors : [`There is no log in ${paths.join(', ')}.`] };
  }
  for (const file of baselineFiles) await addFile(loaded, files, file, true);
  const baselineIds = loaded.logs.filter((log) => log.isBaseline).map(({ id }) => id);
  if (baselines.length > 0 && baselineIds.length === 0) loaded.errors.push('No baseline could be read.');
  engine.setUserWork({ ...NO_USER_WORK, baselineIds });
  await engine.settled();
  return loaded;
}
