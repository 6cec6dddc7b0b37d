/** Keeps the hosted site for offline play, and learns of a new version. */
import { BehaviorSubject, Observable, debounceTime, exhaustMap, first, fromEvent, merge, timer } from 'rxjs';
import { PAGE_FILE, WORKER_FILE, cacheName, versionIn } from './release';
import { FOLDER, VERSION } from './site';

/** Real milliseconds with nothing fetched, after which the download before play is taken to be over. */
const QUIET_MS = 5000;
const LOOK_EVERY_MS = 30 * 60_000;

/** `ready`: a reload gives a new version. `gone`: so it does, and this one's files are no longer to be had. */
export const update$ = new BehaviorSubject<'ready' | 'gone' | undefined>(undefined);

/** A game's download is under way. */
export const loading$ = new BehaviorSubject(false);

/** Call when a file has failed to load. It may have been the network, and then nothing changes. */
export async function lookForReplacement(): Promise<void> {
  if (!VERSION) return;
  const latest = await fetch(FOLDER + PAGE_FILE, { cache: 'no-store' })
    .then(async (response) => versionIn(await response.text()))
    .catch(() => undefined);
  if (latest && latest !== VERSION) update$.next('gone');
}

function whenQuiet(): Observable<unknown> {
  const fetched$ = new Observable<void>((subscriber) => {
    const observer = new PerformanceObserver((list) => {
      if (list.getEntries().some(({ name }) => name.startsWith(`${FOLDER}assets/`))) subscriber.next();
    });
    observer.observe({ type: 'resource' });
    return () => observer.disconnect();
  });
  return merge(fetched$, loading$).pipe(
    debounceTime(QUIET_MS),
    first(() => !loading$.value),
  );
}

function compareVersions({ controller }: ServiceWorkerContainer): void {
  // A site in the folder above may have a worker too.
  if (controller?.scriptURL !== FOLDER + WORKER_FILE) return;
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = ({ data }) => {
    if (update$.value !== 'gone') update$.next(data === VERSION ? undefined : 'ready');
    port1.close();
  };
  controller.postMessage(VERSION, [port2]);
}

async function install(workers: ServiceWorkerContainer): Promise<void> {
  try {
    const registration = await workers.register(FOLDER + WORKER_FILE);
    await registration.update();
  } catch {
    // Offline, or forbidden by the browser's settings. The site plays as it did.
  }
}

/** Plain http has none, and in a sandbox the mere mention of them throws. */
function serviceWorkers(): ServiceWorkerContainer | undefined {
  try {
    return navigator.serviceWorker;
  } catch {
    return undefined;
  }
}

export function watchForUpdates(): void {
  window.addEventListener('vite:preloadError', () => void lookForReplacement());
  const workers = serviceWorkers();
  if (!VERSION || !workers || window.origin === 'null') return;
  navigator.locks
    .request(cacheName(FOLDER, VERSION), { mode: 'shared' }, () => new Promise(() => undefined))
    .catch(() => undefined);
  workers.addEventListener('controllerchange', () => compareVersions(workers));
  whenQuiet().subscribe(() => {
    compareVersions(workers);
    // A lab's PC may show one page all week.
    merge(timer(0, LOOK_EVERY_MS), fromEvent(window, 'online'))
      .pipe(exhaustMap(() => install(workers)))
      .subscribe();
  });
}
