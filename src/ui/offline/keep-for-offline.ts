import { atom } from 'nanostores';
import type { CatalogueState } from '../../catalogue/sources/catalogue-state.ts';
import { cacheCompiledEngine } from '../data/incident/log-worker-client.ts';
import { toast } from '../kit/toast.tsx';
import type { PendingUpdate } from './updates.ts';
import { registerServiceWorker } from './updates.ts';

/** Copying the app must not compete with the first screen. Until it is done, though, the page needs its server. */
const COPY_AFTER_MS = 1000;
/** Nor with the loading of records, up to a point: a command that is stopping waits only 10 seconds for a request. */
const COPY_AT_LATEST_MS = 8000;

function untilCopyIsDue(catalogue: CatalogueState): Promise<void> {
  return new Promise((resolve) => {
    const check = (): void => {
      if (!catalogue.get().isLoading) resolve();
    };
    setTimeout(resolve, COPY_AT_LATEST_MS);
    setTimeout(() => {
      check();
      catalogue.listen(check);
    }, COPY_AFTER_MS);
  });
}

function keepInServiceWorker(update: PendingUpdate): Promise<void> {
  const { serviceWorker } = navigator;
  // A later change of controller brings another version, whose engine is not this page's.
  if (!serviceWorker.controller)
    serviceWorker.addEventListener('controllerchange', () => cacheCompiledEngine().catch(() => undefined), {
      once: true,
    });
  return registerServiceWorker(update);
}

/** The browser's ordinary cache can't open the app offline, but it can serve this page what it loads on demand. */
async function fillHttpCache(): Promise<void> {
  const paths: string[] = await (await fetch('./app-files.json')).json();
  const code = paths.filter((path) => path.startsWith('assets/'));
  await Promise.all(code.map(async (path) => (await fetch(path, { priority: 'low' })).arrayBuffer()));
}

/** The browser's own error names only a file. */
function explainMissingCode(): void {
  const advice = 'Start the faultline command again, or wait for the host, and then reload.';
  toast(`Part of Faultline could not be loaded from ${location.host}. ${advice}`, { tone: 'error' });
}

/** Copies the app to the device. Over plain http, browsers have no service workers. */
export function keepForOffline(catalogue: CatalogueState): PendingUpdate {
  const update: PendingUpdate = atom(null);
  if (!import.meta.env.PROD) return update;
  window.addEventListener('vite:preloadError', explainMissingCode);
  const copy = 'serviceWorker' in navigator ? keepInServiceWorker : fillHttpCache;
  untilCopyIsDue(catalogue)
    .then(() => copy(update))
    .catch(() => undefined);
  return update;
}
