export interface Note {
  /** Seconds after the phrase begins. */
  at: number;
  seconds: number;
  /** A MIDI number: 60 is middle C, and 12 make an octave. */
  pitch: number;
  slideTo?: number;
  /** For noise, the pitch is where it is muffled. */
  wave: 'sine' | 'triangle' | 'square' | 'sawtooth' | 'noise';
  /** Peak amplitude, from 0 to 1. */
  level: number;
}

export interface Tune {
  barSeconds: number;
  /** The notes of any bar, counted from 0. A tune goes round for ever. */
  bar: (index: number) => Note[];
}

const ATTACK_SECONDS = 0.008;

function hertz(pitch: number): number {
  return 440 * 2 ** ((pitch - 69) / 12);
}

interface Voice {
  source: AudioScheduledSourceNode;
  /** What the pitch sets, and where the sound comes out. */
  tuned: OscillatorNode | BiquadFilterNode;
}

let hiss: AudioBuffer | undefined;

function voiceOf(context: BaseAudioContext, wave: Note['wave']): Voice {
  if (wave !== 'noise') {
    const oscillator = Object.assign(context.createOscillator(), { type: wave });
    return { source: oscillator, tuned: oscillator };
  }
  if (!hiss) {
    hiss = context.createBuffer(1, context.sampleRate, context.sampleRate);
    const samples = hiss.getChannelData(0);
    samples.set(samples.map(() => 2 * Math.random() - 1));
  }
  const source = Object.assign(context.createBufferSource(), { buffer: hiss, loop: true });
  const tuned = context.createBiquadFilter();
  source.connect(tuned);
  return { source, tuned };
}

/** Schedules a struck note that dies away. `start` is on the context's clock. */
export function playNote(output: AudioNode, start: number, note: Note): AudioScheduledSourceNode {
  const from = start + note.at;
  const to = from + note.seconds;
  const { source, tuned } = voiceOf(output.context, note.wave);
  tuned.frequency.setValueAtTime(hertz(note.pitch), from);
  if (note.slideTo !== undefined) tuned.frequency.exponentialRampToValueAtTime(hertz(note.slideTo), to);
  const envelope = output.context.createGain();
  envelope.gain.setValueAtTime(0, from);
  envelope.gain.linearRampToValueAtTime(note.level, from + ATTACK_SECONDS);
  envelope.gain.exponentialRampToValueAtTime(note.level / 100, to);
  tuned.connect(envelope).connect(output);
  source.onended = (): void => envelope.disconnect();
  source.start(from);
  source.stop(to);
  return source;
}

export function phraseSeconds(notes: readonly Note[]): number {
  return Math.max(...notes.map((note) => note.at + note.seconds));
}
