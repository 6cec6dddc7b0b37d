/** Plays a script a little at a time, so that the page keeps answering however long the run. */
import { playOn, type Playback } from '../../model/replay';

/** Real milliseconds. */
const SLICE_MS = 25;
const INSTANTS_BETWEEN_CHECKS = 64;

/** True once the playback has reached `until`, or its end. */
export function playSlice(playback: Playback, until: number): boolean {
  const stopAt = performance.now() + SLICE_MS;
  while (!playOn(playback, until, INSTANTS_BETWEEN_CHECKS)) if (performance.now() > stopAt) return false;
  return true;
}

/** A message, since browsers slow a timer down when it repeats or its tab is hidden. */
export function nextTask(): Promise<void> {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(undefined);
  });
}

/** Resolves to false if `goOn`, which is asked between slices, calls it off. */
export async function playToEnd(playback: Playback, goOn: () => boolean): Promise<boolean> {
  while (!playSlice(playback, Infinity)) {
    await nextTask();
    if (!goOn()) return false;
  }
  return true;
}
