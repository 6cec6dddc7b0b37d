import { playNote, type Tune } from './note';

const LOOK_AHEAD_SECONDS = 1.5;

/** Plays a tune into `output` until the returned function is called. */
export function startMusic(output: AudioNode, { bar, barSeconds }: Tune): () => void {
  const { context } = output;
  const sounding = new Set<AudioScheduledSourceNode>();
  let index = 0;
  let nextAt = 0;
  const schedule = (): void => {
    if (nextAt > context.currentTime + LOOK_AHEAD_SECONDS) return;
    // After a stall, carry on from now and do not crowd in the bars that were missed.
    nextAt = Math.max(nextAt, context.currentTime + 0.05);
    for (const note of bar(index++)) {
      const source = playNote(output, nextAt, note);
      sounding.add(source);
      source.addEventListener('ended', () => sounding.delete(source));
    }
    nextAt += barSeconds;
  };
  schedule();
  const timer = setInterval(schedule, 500);
  return () => {
    clearInterval(timer);
    for (const source of sounding) source.stop();
  };
}
