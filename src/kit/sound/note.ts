export interface Note {
  /** Seconds after the phrase begins. */
  at: number;
  seconds: number;
  /** A MIDI number: 60 is middle C, and 12 make an octave. */
  pitch: number;
  slideTo?: number;
  wave: 'sine' | 'triangle' | 'square' | 'sawtooth';
  /** Peak amplitude, from 0 to 1. */
  level: number;
}

const ATTACK_SECONDS = 0.008;

function hertz(pitch: number): number {
  return 440 * 2 ** ((pitch - 69) / 12);
}

/** Schedules a struck note that dies away. `start` is on the context's clock. */
export function playNote(output: AudioNode, start: number, note: Note): OscillatorNode {
  const from = start + note.at;
  const to = from + note.seconds;
  const oscillator = output.context.createOscillator();
  oscillator.type = note.wave;
  oscillator.frequency.setValueAtTime(hertz(note.pitch), from);
  if (note.slideTo !== undefined) oscillator.frequency.exponentialRampToValueAtTime(hertz(note.slideTo), to);
  const envelope = output.context.createGain();
  envelope.gain.setValueAtTime(0, from);
  envelope.gain.linearRampToValueAtTime(note.level, from + ATTACK_SECONDS);
  envelope.gain.exponentialRampToValueAtTime(note.level / 100, to);
  oscillator.connect(envelope).connect(output);
  oscillator.onended = (): void => envelope.disconnect();
  oscillator.start(from);
  oscillator.stop(to);
  return oscillator;
}

export function phraseSeconds(notes: readonly Note[]): number {
  return Math.max(...notes.map((note) => note.at + note.seconds));
}
