// A classic script with no imports. The build puts `BUILD` before it: see scripts/build/offline-plugin.ts.
declare const BUILD: { version: string; files: string[] };

// TypeScript can't load the types of a service worker beside those of the DOM.
interface WorkerEvent {
  data: unknown;
  ports: MessagePort[];
  request: Request;
  waitUntil: (work: Promise<unknown>) => void;
  respondWith: (response: Promise<Response>) => void;
}
const worker = self as unknown as {
  addEventListener: (type: string, listener: (event: WorkerEvent) => void) => void;
  registration: ServiceWorkerRegistration;
  clients: { claim: () => Promise<void> };
  skipWaiting: () => Promise<void>;
};

const FOLDER = worker.registration.scope;
/** Several copies of the app may share a host. */
const CACHE_PREFIX = `faultline ${FOLDER} `;
const CACHE = CACHE_PREFIX + BUILD.version;
/**
 * Names the cache of the version that the user has accepted, until its worker is active. The browser may take
 * minutes over that if requests keep the old worker busy, so the old one serves the accepted files meanwhile.
 */
const ACCEPTED = `faultline-accepted ${FOLDER}`;
const CONFIG = 'config.json';
const CONFIG_WAIT_MS = 2000;
/** The two before this one stay, since a tab that has not been reloaded still loads their code on demand. */
const KEPT_VERSIONS = 3;

async function keep(path: string, options: RequestInit): Promise<Response> {
  const response = await fetch(FOLDER + path.split('/').map(encodeURIComponent).join('/'), {
    cache: 'no-cache',
    ...options,
  });
  // A host that is halfway through an update may answer for a missing file with its index.html.
  const isPage = response.headers.get('Content-Type')?.startsWith('text/html') && !path.endsWith('.html');
  if (response.ok && !isPage) {
    // Some hosts redirect index.html to the folder, and a browser won't navigate to a copy that remembers that.
    // Other files keep their address, without which Chromium caches no compiled code for them.
    const copy = response.redirected ? new Response(response.clone().body, response) : response.clone();
    await (await caches.open(CACHE)).put(FOLDER + path, copy);
  } else if (path !== CONFIG) throw new Error(`${path} is missing (HTTP ${response.status}).`);
  return response;
}

/** All or nothing: a version that lacks a file never takes over. */
async function install(): Promise<void> {
  const results = await Promise.allSettled([...BUILD.files, CONFIG].map((path) => keep(path, { priority: 'low' })));
  const failure = results.find((result) => result.status === 'rejected');
  if (!failure) return;
  await caches.delete(CACHE);
  throw failure.reason;
}

async function activate(): Promise<void> {
  const others = (await caches.keys()).filter((name) => name.startsWith(CACHE_PREFIX) && name !== CACHE);
  await Promise.all(others.slice(0, 1 - KEPT_VERSIONS).map((name) => caches.delete(name)));
  await caches.delete(ACCEPTED);
  await worker.clients.claim();
}

async function acceptedCache(): Promise<string | undefined> {
  return (await caches.match(FOLDER, { cacheName: ACCEPTED }))?.text();
}

/** Answers each message of a page with whether the user has accepted this version. */
async function answer({ data, ports }: WorkerEvent): Promise<void> {
  if (data === 'take-over') {
    // With storage full the note is lost, and the browser's own hand-over has to do.
    await caches
      .open(ACCEPTED)
      .then((note) => note.put(FOLDER, new Response(CACHE)))
      .catch(() => undefined);
    void worker.skipWaiting();
  }
  ports[0]?.postMessage((await acceptedCache()) === CACHE);
}

async function kept(path: string): Promise<Response | undefined> {
  const accepted = worker.registration.waiting && (await acceptedCache());
  return caches.match(FOLDER + path, { cacheName: accepted ?? CACHE });
}

async function fromCache(path: string, request: Request): Promise<Response> {
  return (await kept(path)) ?? (await caches.match(FOLDER + path)) ?? fetch(request);
}

/** Prefers the host's current copy, but a network that hangs must not hold up the app. */
async function freshConfig(request: Request): Promise<Response> {
  const fresh = await keep(CONFIG, { signal: AbortSignal.timeout(CONFIG_WAIT_MS) }).catch(() => null);
  return fresh && fresh.status < 500 ? fresh : ((await kept(CONFIG)) ?? fetch(request));
}

worker.addEventListener('install', (event) => event.waitUntil(install()));
worker.addEventListener('activate', (event) => event.waitUntil(activate()));
worker.addEventListener('message', (event) => event.waitUntil(answer(event)));

// Only the app's own files are answered here. Datasets live in IndexedDB, and a handed-over log is never cached.
worker.addEventListener('fetch', (event) => {
  const { request } = event;
  if (request.method !== 'GET' || !request.url.startsWith(FOLDER)) return;
  const path = request.url.slice(FOLDER.length).split(/[?#]/)[0] || 'index.html';
  if (path === CONFIG) event.respondWith(freshConfig(request));
  else if (BUILD.files.includes(path) || path.startsWith('assets/')) event.respondWith(fromCache(path, request));
});
