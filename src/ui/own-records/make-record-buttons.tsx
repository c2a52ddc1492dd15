import { useStore } from '@nanostores/react';
import { BookPlus } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import type { Seed } from '../../authoring/drafter.ts';
import { messageOf } from '../../catalogue/fault.ts';
import { type TextSpan, wholeLines } from '../../view/original-text.ts';
import type { App } from '../data/app.ts';
import { useApp } from '../data/app.ts';
import { firstAndLast } from '../data/incident/chosen-lines.ts';
import { useShortcut } from '../data/shortcuts.ts';
import { Button } from '../kit/button.tsx';
import { toast } from '../kit/toast.tsx';

async function makeRecord({ logWorker, ownDialog }: App, seed: Seed): Promise<void> {
  try {
    const start = await logWorker.askDrafter((drafter) => drafter.propose(seed));
    if (!start) throw new Error('The log is being read again. Try once more.');
    ownDialog.set({ before: null, start, isFromLog: true });
  } catch (error) {
    toast(`No template could be proposed. ${messageOf(error)}`, { tone: 'error' });
  }
}

/** For an unexplained pattern. */
export function RecordFromPattern({ findingKey }: { findingKey: string }): ReactNode {
  const app = useApp();
  const make = (): Promise<void> => makeRecord(app, { key: findingKey });
  useShortcut({ keys: ['a'], description: 'Make a record of this unexplained pattern', group: 'Findings' }, make);
  return (
    <Button variant="primary" icon={BookPlus} aria-haspopup="dialog" aria-keyshortcuts="a" onClick={make}>
      Make a record
    </Button>
  );
}

/** Waits for the end of a drag: the button may wrap its bar, and move the lines under the pointer. */
function followSelection(onChange: () => void): () => void {
  const gone = new AbortController();
  const { signal } = gone;
  document.addEventListener('selectionchange', () => document.querySelector('.log-lines:active') ?? onChange(), {
    signal,
  });
  document.addEventListener('pointerup', onChange, { signal });
  return () => gone.abort();
}

interface RecordFromLogProps {
  /** Reads the ends of the text that is selected in the log. */
  selectedSpan: () => (TextSpan & { logId: string }) | null;
}

/** For the text that is selected in the log, or else the chosen lines. */
export function RecordFromLog({ selectedSpan }: RecordFromLogProps): ReactNode {
  const app = useApp();
  // Reading the selection makes the browser lay the page out, so it is not read at each render.
  const [hasSelection, setHasSelection] = useState(false);
  useEffect(() => followSelection(() => setHasSelection(selectedSpan() !== null)), [selectedSpan]);
  const chosen = useStore(app.chosenLines);
  const lines = chosen && { logId: chosen.logId, ...wholeLines(...firstAndLast(chosen)) };
  const make = (): void => {
    const stretch = selectedSpan() ?? lines;
    if (stretch) void makeRecord(app, stretch);
  };
  useShortcut({ keys: ['A'], description: 'Make a record of the selected text or line', group: 'Log' }, make);
  if (!hasSelection && !lines) return null;
  return (
    <Button
      variant={hasSelection ? 'primary' : 'quiet'}
      size="small"
      icon={BookPlus}
      label={`Make a record of ${lines && !hasSelection ? `line ${lines.from.line + 1}` : 'the selected text'}`}
      aria-haspopup="dialog"
      // A press would clear the selection, and this button with it.
      onPointerDown={(event) => event.preventDefault()}
      onClick={make}
    >
      {hasSelection ? 'Make a record' : undefined}
    </Button>
  );
}
