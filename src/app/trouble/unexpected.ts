/** Errors that nothing of ours has caught. */
import { Subject, config } from 'rxjs';
import { SETTINGS_FILE } from '../../cloud/school-settings';
import { messageOf } from '../../kit/message-of';
import { FOLDER } from '../offline/site';

export const unexpected$ = new Subject<unknown>();

const EXTENSION = /-extension:|webkit-masked-url:/;
/** A request that failed, as each engine words it, or that was called off. */
const NETWORK =
  /^(AbortError|FirebaseError)|Failed to fetch|NetworkError|Load failed|dynamically imported|Importing a module|Unable to preload/;

/** From where it was thrown, and its stack. */
function isOurs(trace: string): boolean {
  const ours = ['assets/', 'shopfloor.js', 'src/'].some((place) => trace.includes(FOLDER + place));
  return ours && !EXTENSION.test(trace) && !trace.startsWith(FOLDER + SETTINGS_FILE);
}

export function watchForErrors(): void {
  // A page opened from a file, or in a sandbox, is told no more of its classic script's errors than "Script error".
  const muted = window.origin === 'null' || location.protocol === 'file:';
  window.addEventListener('error', ({ error, filename, message }: ErrorEvent) => {
    const trace = `${filename} ${(error as Error | null)?.stack}`;
    if (isOurs(trace) || (muted && message.startsWith('Script error'))) unexpected$.next(error ?? message);
  });

  // Work in the background may fail in the same way again and again, and play can go on beside it.
  const told = new Set<string>();
  window.addEventListener('unhandledrejection', ({ reason }) => {
    if (!(reason instanceof Error) || NETWORK.test(String(reason)) || told.has(messageOf(reason))) return;
    // The browser's own errors often have no stack.
    if (reason.stack?.includes('://') && !isOurs(reason.stack)) return;
    told.add(messageOf(reason));
    unexpected$.next(reason);
  });

  config.onUnhandledError = (error: unknown) => {
    unexpected$.next(error);
    console.error(error);
  };
}
