// Chromium caches the compiled code of what a worker imports dynamically, but not of its script or static imports.

/** Messages that come before the API listens would be lost. */
const early: MessageEvent[] = [];
const hold = (message: MessageEvent): void => void early.push(message);

addEventListener('message', hold);
import('./log-api.ts').then(
  () => {
    removeEventListener('message', hold);
    for (const message of early.splice(0)) dispatchEvent(message);
  },
  (cause: unknown) => reportError(new Error('its script could not be loaded.', { cause })),
);
