import { App, AppContext } from './data/app.ts';
import './kit/tokens.css';
import './kit/base.css';
import { QueryClientProvider } from '@tanstack/react-query';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { nextTask } from '../text/time-slices.ts';
import { LeaveDialog } from './incidents/leave-dialog.tsx';
import { acceptDeliveredLogs } from './intake/delivered-logs.ts';
import { PasteAndDrop } from './intake/paste-and-drop.tsx';
import { keepForOffline } from './offline/keep-for-offline.ts';
import { UpdateNotice } from './offline/update-notice.tsx';
import { OwnDialogs } from './own-records/own-dialogs.tsx';
import { CurrentScreen } from './screens/current-screen.tsx';
import { Shell } from './shell/shell.tsx';

const app = new App();
app.start();
acceptDeliveredLogs(app);
const update = keepForOffline(app.catalogue.state);

function render(): void {
  createRoot(document.getElementById('root') as HTMLElement).render(
    <StrictMode>
      <AppContext value={app}>
        <QueryClientProvider client={app.queries}>
          <Shell>
            <UpdateNotice update={update} />
            <CurrentScreen />
          </Shell>
          <PasteAndDrop />
          <LeaveDialog />
          <OwnDialogs />
        </QueryClientProvider>
      </AppContext>
    </StrictMode>,
  );
}

// Together with the modules' own start, it would be one long task.
void nextTask().then(render);
