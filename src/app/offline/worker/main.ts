/**
 * The service worker. Each version has a cache of its own, which is complete before it is used and is kept while a page
 * of that version is open. So a new worker can take over at once, and no page ever gets another version's code.
 */
import { PrecacheController } from 'workbox-precaching';
import { registerRoute } from 'workbox-routing';
import { PAGE_FILE, cacheName, versionIn } from '../release';
import { FOLDER, worker, type LastingEvent } from './scope';
import { SETTINGS_CACHE, SETTINGS_URL, refreshSettings, settingsFor } from './settings';

const { version, files } = worker.release;
const CACHE = cacheName(FOLDER, version);
const PAGE_URL = FOLDER + PAGE_FILE;

/** Other files are checked by their hashes. Some hosts add to a page, so it need only be whole, and this version's. */
async function ifSound({ request, response }: { request: Request; response: Response }): Promise<Response | null> {
  if (!response.ok) return null;
  if (request.url !== PAGE_URL) return response;
  const html = await response.clone().text();
  return versionIn(html) === version && html.includes('</html>') ? response : null;
}

const precache = new PrecacheController({ cacheName: CACHE, plugins: [{ cacheWillUpdate: ifSound }] });
precache.addToCacheList(files);

/** Fetches each file that the cache lacks, one at a time. Workbox does that only for an event called "install". */
async function fill(event: LastingEvent): Promise<void> {
  const waitUntil = (work: Promise<unknown>): void => event.waitUntil(work);
  await precache.install(Object.assign(new Event('install'), { waitUntil }));
}

async function ourCaches(): Promise<string[]> {
  return (await caches.keys()).filter((name) => name.startsWith(cacheName(FOLDER, '')));
}

async function dropUnusedVersions(): Promise<void> {
  const { held = [] } = await navigator.locks.query();
  const inUse = [CACHE, SETTINGS_CACHE, ...held.map(({ name }) => name)];
  for (const name of await ourCaches()) {
    const { installing, waiting } = worker.registration;
    if (!installing && !waiting && !inUse.includes(name)) await caches.delete(name);
  }
}

/** A name in `assets/` carries a hash of its content, so whichever version holds it has the right file. */
async function kept(url: string): Promise<Response | undefined> {
  const key = precache.getCacheKeyForURL(url) ?? url;
  for (const name of await ourCaches()) {
    const response = await caches.match(key, { cacheName: name, ignoreVary: true });
    if (response) return response;
  }
  return undefined;
}

/** Without its query, where an LMS may have added one. */
function fileAt({ origin, pathname }: URL): string {
  return origin + pathname === FOLDER ? PAGE_URL : origin + pathname;
}

// Whatever these leave goes to the network untouched: Firebase, the portable copy, and any site in a folder below.
registerRoute(
  ({ url }) => fileAt(url) === SETTINGS_URL,
  ({ event }) => settingsFor(event as LastingEvent),
);
registerRoute(
  ({ url, request }) =>
    request.cache !== 'no-store' &&
    (precache.getCacheKeyForURL(fileAt(url)) !== undefined || url.href.startsWith(`${FOLDER}assets/`)),
  async ({ url, request }) => (await kept(fileAt(url)).catch(() => undefined)) ?? fetch(request),
);

worker.addEventListener('install', (event) => {
  event.waitUntil(
    Promise.all([fill(event), refreshSettings().catch(() => undefined)]).then(() => worker.skipWaiting()),
  );
});

worker.addEventListener('activate', (event) => event.waitUntil(worker.clients.claim()));

// A page sends its version once it is idle, and is told ours.
worker.addEventListener('message', (event) => {
  event.ports[0].postMessage(version);
  // Not on taking over, when a page of the last version may be starting and hold no lock yet.
  if (event.data !== version) return;
  // Another site on this origin may have emptied the cache.
  event.waitUntil(dropUnusedVersions().then(() => fill(event)));
});
