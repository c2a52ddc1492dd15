// Chromium caches the compiled code of what a worker imports dynamically, but not of its script or static imports.

const early: unknown[] = [];

/** Holds messages back until the API has loaded, so that it gets each once and in its turn. */
function hold(message: MessageEvent): void {
  message.stopImmediatePropagation();
  early.push(message.data);
}

addEventListener('message', hold);
import('./log-api.ts').then(
  () => {
    removeEventListener('message', hold);
    for (const data of early.splice(0)) dispatchEvent(new MessageEvent('message', { data }));
  },
  (cause: unknown) => reportError(new Error('its script could not be loaded.', { cause })),
);
