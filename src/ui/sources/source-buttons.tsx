import { FileArchive, HardDriveDownload, RefreshCw, Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { isCodeSource, type SourceState } from '../../catalogue/sources/source.ts';
import { useApp } from '../data/app.ts';
import { addRecordFiles, chosenFileOf } from '../data/catalogue-files.ts';
import { addSourceCode } from '../data/source-code/add-source-code.ts';
import { Button } from '../kit/button.tsx';
import { FileButton } from '../kit/file-button.tsx';
import { inertText } from '../kit/inert-text.ts';
import { toast } from '../kit/toast.tsx';
import { KeptRepos } from './kept-repos.tsx';
import { SourceFolderButton } from './source-folder-button.tsx';

export function SourceButtons({ source }: { source: SourceState }): ReactNode {
  const app = useApp();
  const { catalogue } = app;
  const { key, kind, isEnabled, isFromConfig, dataset, activity, failure, keptRepos } = source;
  const [isKeeping, setKeeping] = useState(false);
  const name = inertText(source.name);
  const canRefresh = isEnabled && (kind === 'site' || (kind === 'starter' && !dataset));

  const remove = async (): Promise<void> => {
    // The button is about to go, and would take the focus with it.
    document.querySelector<HTMLElement>('.source-list')?.focus();
    toast(`Removed ${name}.`, { undo: await catalogue.actions.remove(key) });
  };
  /** A browser can't read a file again unasked, so refreshing one means choosing it anew. */
  const replace = async (files: File[]): Promise<void> => {
    const added = await addRecordFiles(app, files);
    if (added && added !== key) await remove();
  };
  const readAgain = (files: File[]): void => void addSourceCode(app, files.map(chosenFileOf), { repo: source.name });

  return (
    <>
      {kind === 'site' && isEnabled && dataset && activity !== 'loading' && (
        <Button size="small" icon={HardDriveDownload} onClick={() => setKeeping(true)}>
          Keep offline{keptRepos.length > 0 && ` (${keptRepos.length})`}
        </Button>
      )}
      {canRefresh && (
        <Button
          size="small"
          icon={activity ? undefined : RefreshCw}
          onClick={() => (activity ? catalogue.actions.cancel(key) : catalogue.actions.refresh(key))}
        >
          {activity ? 'Cancel' : failure ? 'Try again' : 'Refresh'}
        </Button>
      )}
      {isCodeSource(source) && (
        <>
          <SourceFolderButton size="small" icon={RefreshCw} repo={source.name}>
            Read again
          </SourceFolderButton>
          <FileButton size="small" icon={FileArchive} onFiles={readAgain}>
            From an archive
          </FileButton>
        </>
      )}
      {kind === 'files' && !isCodeSource(source) && (
        <FileButton size="small" icon={RefreshCw} isFolder={source.name.endsWith('/')} onFiles={replace}>
          Replace
        </FileButton>
      )}
      {(kind === 'site' || kind === 'files') && !isFromConfig && (
        <Button size="small" variant="quiet" icon={Trash2} label={`Remove ${name}`} onClick={remove} />
      )}
      {isKeeping && dataset && <KeptRepos source={source} parts={dataset.parts} onClose={() => setKeeping(false)} />}
    </>
  );
}
