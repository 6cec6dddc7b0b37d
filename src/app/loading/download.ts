/** Fetches a game's files ahead of `import()`, which tells of no progress and, once it has failed, never tries again. */
import { FOLDER } from '../offline/site';
import { loading$, lookForReplacement } from '../offline/updates';

/** The `script` element in which the hosted build lists, for each room, its files in `assets/` and their sizes. */
export const FILES_ELEMENT = 'room-files';
/** Real milliseconds without a byte, after which the download is given up. */
const STALL_MS = 30_000;

const fetched = new Set<string>();

function filesOf(room: string): [name: string, bytes: number][] {
  const rooms = JSON.parse(document.getElementById(FILES_ELEMENT)?.textContent ?? '{}') as Record<string, object>;
  return Object.entries(rooms[room] ?? {});
}

/** Those that the page itself has loaded are not listed. `onShare` gets the share of the bytes that have come. */
export async function downloadRoom(room: string, onShare: (share: number) => void): Promise<void> {
  const files = filesOf(room).filter(([name]) => !fetched.has(name));
  const total = files.reduce((sum, [, bytes]) => sum + bytes, 0);
  if (total === 0) return;
  const stop = new AbortController();
  let [received, stall] = [0, 0];

  function note(bytes: number): void {
    if (stop.signal.aborted) return;
    clearTimeout(stall);
    stall = window.setTimeout(() => stop.abort(new Error('The download has stalled.')), STALL_MS);
    onShare(Math.min(1, (received += bytes) / total));
  }

  async function download([name]: [string, number]): Promise<void> {
    const { ok, status, headers, body } = await fetch(`${FOLDER}assets/${name}`, { signal: stop.signal });
    // Some hosts answer for a missing file with a page of their own.
    if (!ok || headers.get('Content-Type')?.includes('html')) throw new Error(`${name} is missing (${status}).`);
    const reader = body!.getReader();
    for (let piece; (piece = (await reader.read()).value);) note(piece.length);
    fetched.add(name);
  }

  loading$.next(true);
  note(0);
  try {
    await Promise.all(files.map(download));
  } catch (error) {
    stop.abort();
    void lookForReplacement();
    throw error;
  } finally {
    clearTimeout(stall);
    loading$.next(false);
  }
}
