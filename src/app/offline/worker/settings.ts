/** A school changes its Firebase settings with no rebuild, so they belong to no version. */
import { SETTINGS_FILE } from '../../../cloud/school-settings';
import { cacheName } from '../release';
import { FOLDER, type LastingEvent } from './scope';

/** The page cannot start without them, so this is as long as a silent network may hold it up. */
const PATIENCE_MS = 2500;

export const SETTINGS_URL = FOLDER + SETTINGS_FILE;
export const SETTINGS_CACHE = cacheName(FOLDER, 'settings');

/** Rejects unless the site itself has given the whole file, or has said that there is none. */
export async function refreshSettings(): Promise<Response> {
  const response = await fetch(SETTINGS_URL, { cache: 'no-cache' });
  const isFile = response.ok && !response.headers.get('Content-Type')?.includes('html');
  if (!isFile && response.status !== 404) throw new Error(`${SETTINGS_FILE} was not in the answer.`);
  const whole = new Response(await response.blob(), { status: response.status });
  await caches
    .open(SETTINGS_CACHE)
    .then((cache) => cache.put(SETTINGS_URL, whole.clone()))
    // A full disk must not hide a change.
    .catch(() => undefined);
  return whole;
}

export async function settingsFor(event: LastingEvent): Promise<Response> {
  const fresh = refreshSettings();
  // An answer that comes too late for this page serves the next.
  event.waitUntil(fresh.catch(() => undefined));
  const kept = await caches.match(SETTINGS_URL, { cacheName: SETTINGS_CACHE });
  if (!kept) return fresh;
  const late = new Promise<Response>((resolve) => setTimeout(resolve, PATIENCE_MS, kept));
  return Promise.race([fresh.catch(() => kept), late]);
}
