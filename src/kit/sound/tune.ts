import type { Note, Tune } from './note';

const QUAVER_SECONDS = 0.32;

/** The bass note, then the three that are picked above it. */
const C = [48, 60, 64, 67];
const AM = [45, 60, 64, 69];
const F = [41, 60, 65, 69];
const G = [43, 59, 62, 67];
const DM = [50, 62, 65, 69];
const EM = [52, 59, 64, 67];

/** Each bar's chord and its eight quavers of melody, with 0 for a rest. */
const SCORE: readonly (readonly [number[], number[]])[] = [
  [C, [76, 0, 79, 76, 0, 74, 72, 0]],
  [AM, [76, 0, 0, 72, 69, 0, 0, 0]],
  [F, [69, 72, 0, 77, 0, 76, 72, 0]],
  [G, [74, 0, 0, 0, 0, 0, 72, 74]],
  [C, [76, 0, 79, 76, 0, 81, 79, 0]],
  [AM, [84, 0, 0, 81, 76, 0, 0, 0]],
  [DM, [77, 76, 0, 74, 0, 69, 71, 0]],
  [C, [72, 0, 0, 0, 0, 0, 0, 0]],
  [F, [0, 0, 81, 0, 79, 77, 0, 72]],
  [EM, [79, 0, 0, 76, 0, 0, 71, 0]],
  [DM, [0, 0, 77, 0, 76, 74, 0, 69]],
  [AM, [76, 0, 0, 72, 0, 0, 0, 0]],
  [F, [69, 0, 72, 0, 77, 0, 81, 0]],
  [C, [79, 0, 0, 76, 0, 0, 72, 0]],
  [DM, [74, 0, 77, 0, 0, 76, 74, 0]],
  [G, [71, 0, 0, 0, 67, 0, 0, 0]],
];

function note(quaver: number, pitch: number, voice: Omit<Note, 'at' | 'pitch'>): Note {
  // Off-beats come a little late, which makes the tune amble.
  return { ...voice, pitch, at: (quaver + (quaver % 2) * 0.16) * QUAVER_SECONDS };
}

function bar(index: number): Note[] {
  const [[bass, ...chord], melody] = SCORE[index % SCORE.length];
  return [
    note(0, bass, { wave: 'triangle', seconds: 1.4, level: 0.24 }),
    note(4, bass + 7, { wave: 'triangle', seconds: 1.1, level: 0.17 }),
    ...[2, 6].flatMap((quaver) =>
      chord.map((pitch) => note(quaver, pitch, { wave: 'sine', seconds: 0.7, level: 0.05 })),
    ),
    ...melody.flatMap((pitch, quaver) =>
      pitch ? [note(quaver, pitch, { wave: 'sine', seconds: 1.2, level: 0.18 })] : [],
    ),
  ];
}

export const HOUSE_TUNE: Tune = { barSeconds: 8 * QUAVER_SECONDS, bar };
