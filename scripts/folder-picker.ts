import type { Page } from '@playwright/test';

/** A real drop, which gives the page the files on disk. */
export async function dropFolder(page: Page, path: string): Promise<void> {
  const session = await page.context().newCDPSession(page);
  const data = { items: [], files: [path], dragOperationsMask: 1 };
  for (const type of ['dragEnter', 'dragOver', 'drop'] as const) {
    await session.send('Input.dispatchDragEvent', { type, x: 30, y: 300, data });
  }
}

/** Runs in the page. The app sees nothing of the drag. */
function pickNextDrop(): void {
  const dragging = new AbortController();
  const folder = new Promise<FileSystemDirectoryHandle>((resolve) => {
    for (const type of ['dragenter', 'dragover', 'drop'] as const) {
      addEventListener(
        type,
        (event) => {
          event.preventDefault();
          event.stopImmediatePropagation();
          if (type !== 'drop') return;
          const item = event.dataTransfer?.items[0] as DataTransferItem & {
            getAsFileSystemHandle(): Promise<FileSystemDirectoryHandle>;
          };
          resolve(item.getAsFileSystemHandle());
          dragging.abort();
        },
        { capture: true, signal: dragging.signal },
      );
    }
  });
  window.showDirectoryPicker = () => folder;
}

/**
 * Playwright can't work the picker's dialog. A drop yields the same handle, which the picker then answers with.
 * Call it before the Sources screen opens, which takes every drop for itself.
 */
export async function answerPickerWith(page: Page, path: string): Promise<void> {
  await page.evaluate(pickNextDrop);
  await dropFolder(page, path);
}
