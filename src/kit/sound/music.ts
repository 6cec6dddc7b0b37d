import { playNote } from './note';
import { bar, BAR_SECONDS } from './tune';

const LOOK_AHEAD_SECONDS = 1.5;

/** Plays the tune into `output` until the returned function is called. */
export function startMusic(output: AudioNode): () => void {
  const { context } = output;
  const sounding = new Set<OscillatorNode>();
  let index = 0;
  let nextAt = 0;
  const schedule = (): void => {
    if (nextAt > context.currentTime + LOOK_AHEAD_SECONDS) return;
    // After a stall, carry on from now and do not crowd in the bars that were missed.
    nextAt = Math.max(nextAt, context.currentTime + 0.05);
    for (const note of bar(index++)) {
      const oscillator = playNote(output, nextAt, note);
      sounding.add(oscillator);
      oscillator.addEventListener('ended', () => sounding.delete(oscillator));
    }
    nextAt += BAR_SECONDS;
  };
  schedule();
  const timer = setInterval(schedule, 500);
  return () => {
    clearInterval(timer);
    for (const oscillator of sounding) oscillator.stop();
  };
}
