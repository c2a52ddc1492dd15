import './load-progress.css';
import { useStore } from '@nanostores/react';
import { FileArchive, FolderCode } from 'lucide-react';
import { type ReactNode, useEffect, useRef } from 'react';
import { useApp } from '../data/app.ts';
import { chosenFileOf } from '../data/catalogue-files.ts';
import { addSourceCode } from '../data/source-code/add-source-code.ts';
import type { CodeReading } from '../data/source-code/code-reading.ts';
import { FileButton } from '../kit/file-button.tsx';
import { inertText } from '../kit/inert-text.ts';
import { Notice } from '../kit/notice.tsx';
import { SourceFolderButton } from './source-folder-button.tsx';

function ReadingNotice({ reading }: { reading: CodeReading }): ReactNode {
  const { codeReadings } = useApp();
  if (reading.status === 'failed') {
    return (
      <Notice tone="error" onDismiss={() => codeReadings.set(codeReadings.get().filter((it) => it !== reading))}>
        {inertText(reading.message)}
      </Notice>
    );
  }
  const title = `Reading ${inertText(reading.name)}`;
  return (
    <Notice title={title} buttons={{ Cancel: reading.cancel }}>
      <span className="load-progress">
        <progress aria-label={title} value={reading.progress.share} />
        {/* The notice is a live region, which would read out every step. */}
        <span aria-live="off">{reading.progress.text}</span>
      </span>
    </Notice>
  );
}

export function AddCode(): ReactNode {
  const app = useApp();
  const readings = useStore(app.codeReadings);
  const add = (files: File[]): void => void addSourceCode(app, files.map(chosenFileOf));
  const row = useRef<HTMLDivElement>(null);
  const isBusy = readings.length > 0;
  // A drop, or a source's "Read again", may be far from here.
  useEffect(() => {
    if (isBusy) row.current?.scrollIntoView({ block: 'nearest' });
  }, [isBusy]);
  return (
    <div className="source-way" ref={row}>
      <div>
        <h3>From your source code</h3>
        <p className="muted">
          Go, Python, Java, JavaScript, TypeScript, Rust, PHP, C or C++. Each error that it raises or logs gets a
          record, so that a line opens the code that printed it. The code stays on this device.
        </p>
      </div>
      <div className="source-way-controls cluster">
        <SourceFolderButton icon={FolderCode}>Read a source folder</SourceFolderButton>
        <FileButton icon={FileArchive} onFiles={add}>
          Read an archive
        </FileButton>
      </div>
      {readings.map((reading) => (
        <ReadingNotice key={reading.id} reading={reading} />
      ))}
    </div>
  );
}
