import type { LucideIcon } from 'lucide-react';
import type { MouseEvent, ReactNode } from 'react';
import { messageOf } from '../../catalogue/fault.ts';
import { useApp } from '../data/app.ts';
import { chosenFileOf } from '../data/catalogue-files.ts';
import { addSourceCode, addSourceFolder } from '../data/source-code/add-source-code.ts';
import { FileButton } from '../kit/file-button.tsx';
import { toast } from '../kit/toast.tsx';

declare global {
  interface Window {
    /** Only Chromium has it, and only on a secure origin. */
    showDirectoryPicker?: () => Promise<FileSystemDirectoryHandle>;
  }
}

interface SourceFolderButtonProps {
  icon: LucideIcon;
  size?: 'small';
  /** The repo of the source that is to be read again. */
  repo?: string;
  children: string;
}

function tellRefusal(error: unknown): void {
  if (error instanceof DOMException && error.name === 'AbortError') return;
  toast(`The browser would not open a folder. Drop it on this page instead. ${messageOf(error)}`, { tone: 'error' });
}

/** A file input freezes the page while it lists all of a checkout, `node_modules` too, so the picker comes first. */
export function SourceFolderButton({ repo, ...look }: SourceFolderButtonProps): ReactNode {
  const app = useApp();
  const pick = (event: MouseEvent): void => {
    if (!window.showDirectoryPicker) return;
    event.preventDefault();
    window.showDirectoryPicker().then((folder) => addSourceFolder(app, folder, { repo }), tellRefusal);
  };
  const add = (files: File[]): void => void addSourceCode(app, files.map(chosenFileOf), { repo });
  return <FileButton {...look} isFolder onClick={pick} onFiles={add} />;
}
