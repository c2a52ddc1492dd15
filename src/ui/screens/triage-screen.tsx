import { useStore } from '@nanostores/react';
import { lazy, type ReactNode, useDeferredValue, useLayoutEffect } from 'react';
import { type App, useApp, useIncident } from '../data/app.ts';
import { useListedLogs } from '../data/incident/listed-logs.ts';
import { ArrivalNotices } from '../hand-over/arrival-notices.tsx';
import { ExportButton } from '../hand-over/hand-over-buttons.tsx';
import { SavedIncidents } from '../incidents/saved-incidents-section.tsx';
import { TroubleNotices } from '../incidents/trouble-notices.tsx';
import { RefusalNotices } from '../intake/refusal-notices.tsx';
import { Welcome } from '../intake/welcome.tsx';
import { useDocumentTitle } from '../kit/document-title.ts';
import { Spinner } from '../kit/spinner.tsx';
import { OwnNotice } from '../own-records/own-notice.tsx';
import type { RouteOf } from '../routing/route.ts';
import { CatalogueNotices } from '../sources/catalogue-notices.tsx';
import type { Workspace as WorkspaceScreen } from './triage/workspace.tsx';

const loadWorkspace = async (): Promise<{ default: typeof WorkspaceScreen }> => ({
  default: (await import('./triage/workspace.tsx')).Workspace,
});
const Workspace = lazy(loadWorkspace);

/** The first screen can do without it, and a paste must not wait for it: so it is fetched at the first sign of a user. */
function preloadWorkspace({ logWorker }: App): () => void {
  const listening = new AbortController();
  const preload = (): void => {
    listening.abort();
    // A failure is met again, and told, when the code is used.
    void Promise.allSettled([loadWorkspace(), logWorker.expectLog()]);
  };
  for (const type of ['pointermove', 'pointerdown', 'keydown', 'focus', 'dragenter', 'paste', 'change']) {
    window.addEventListener(type, preload, { capture: true, signal: listening.signal });
  }
  // On a later visit it is on the device already.
  if (navigator.serviceWorker?.controller) preload();
  return () => listening.abort();
}

export function TriageScreen({ route }: { route: RouteOf<'triage'> }): ReactNode {
  const app = useApp();
  const { arrivingFiles, isRestoring } = app.incidents;
  useDocumentTitle(null);
  const incident = useIncident();
  const logs = useListedLogs();
  const isArriving = useStore(arrivingFiles).length > 0;
  useLayoutEffect(() => preloadWorkspace(app), [app]);

  const hasWork =
    incident !== null &&
    logs.length +
      incident.notes.length +
      incident.ticks.length +
      incident.decisions.filter(({ status }) => status).length >
      0;
  const idle = useStore(isRestoring) ? 'restoring' : 'welcome';
  // Rendered in the background, in slices: at once, it would be a long task.
  const deferred = useDeferredValue(hasWork ? 'workspace' : idle);
  const stage = hasWork ? deferred : idle;
  if (stage === 'restoring') return <Spinner>Opening the incident…</Spinner>;

  const notices = (
    <>
      <RefusalNotices />
      <ArrivalNotices />
      <TroubleNotices rescue={<ExportButton />} />
      <OwnNotice />
      <CatalogueNotices />
    </>
  );
  if (incident && stage === 'workspace') {
    return <Workspace key={incident.id} incident={incident} logs={logs} filters={route.filters} notices={notices} />;
  }
  return (
    <Welcome notices={notices}>
      {isArriving && <Spinner>Opening…</Spinner>}
      <SavedIncidents title="Saved incidents" />
    </Welcome>
  );
}
