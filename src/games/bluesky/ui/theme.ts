/** Blue Sky's own tune: a quick march in D minor. */
import type { Note, Tune } from '../../../kit/sound/note';

const QUAVER_SECONDS = 0.21;

/** Each bar's bass note and its eight quavers of melody, with 0 for a rest. */
const SCORE: readonly (readonly [number, number[]])[] = [
  [38, [69, 0, 0, 74, 0, 76, 77, 0]],
  [38, [81, 0, 0, 0, 77, 0, 74, 0]],
  [34, [82, 0, 0, 81, 0, 77, 74, 0]],
  [36, [79, 0, 0, 0, 0, 0, 72, 76]],
  [38, [77, 0, 0, 74, 0, 77, 81, 0]],
  [41, [84, 0, 0, 0, 81, 0, 77, 0]],
  [43, [79, 0, 82, 0, 81, 0, 79, 77]],
  [45, [76, 0, 0, 0, 73, 0, 0, 0]],
  [34, [74, 77, 0, 82, 0, 0, 81, 82]],
  [36, [84, 0, 0, 79, 0, 0, 76, 0]],
  [41, [77, 81, 0, 84, 0, 0, 86, 84]],
  [38, [81, 0, 0, 0, 0, 0, 77, 79]],
  [43, [82, 0, 0, 79, 0, 74, 79, 0]],
  [45, [81, 0, 0, 76, 0, 73, 76, 0]],
  [38, [74, 0, 0, 0, 69, 0, 74, 0]],
  [38, [74, 0, 0, 0, 0, 0, 0, 0]],
];

function bar(index: number): Note[] {
  const [bass, melody] = SCORE[index % SCORE.length];
  return melody.flatMap((pitch, quaver): Note[] => {
    const at = quaver * QUAVER_SECONDS;
    const notes: Note[] = [
      { at, pitch: bass + (quaver % 4 === 3 ? 12 : 0), wave: 'triangle', seconds: 0.2, level: 0.22 },
    ];
    if (quaver % 4 === 2) notes.push({ at, pitch: 115, wave: 'noise', seconds: 0.08, level: 0.05 });
    if (pitch) notes.push({ at, pitch, wave: 'triangle', seconds: 0.7, level: 0.17 });
    return notes;
  });
}

export const THEME: Tune = { barSeconds: 8 * QUAVER_SECONDS, bar };
