import type { SoundEffect } from '../ports';
import type { Note } from './note';

export interface Effect {
  notes: readonly Note[];
  /** A repeat within this many seconds is dropped, or a fast run would be one long rattle. */
  restSeconds: number;
}

/** Pitches one after another, `step` seconds apart. */
function run(pitches: number[], step: number, voice: Omit<Note, 'at' | 'pitch'>, at = 0): Note[] {
  return pitches.map((pitch, index) => ({ ...voice, pitch, at: at + index * step }));
}

const BELL = { wave: 'sine', seconds: 0.5, level: 0.3 } as const;
const MALLET = { wave: 'triangle', seconds: 0.3, level: 0.32 } as const;
const HORN = { wave: 'sawtooth', seconds: 0.26, level: 0.09 } as const;
const BUZZER = { wave: 'square', seconds: 0.16, level: 0.09 } as const;
const RUSH = { wave: 'noise', at: 0, seconds: 0.14, level: 0.3 } as const;

export const EFFECTS: Readonly<Record<SoundEffect, Effect>> = {
  click: { restSeconds: 0.04, notes: [{ ...MALLET, at: 0, pitch: 84, slideTo: 76, seconds: 0.05, level: 0.2 }] },
  refuse: { restSeconds: 0.25, notes: run([50, 47], 0.1, BUZZER) },
  start: { restSeconds: 0.5, notes: run([60, 64, 67, 72], 0.08, MALLET) },
  order: { restSeconds: 0.8, notes: run([81, 77], 0.16, BELL) },
  delivery: { restSeconds: 1, notes: [...run([55, 55], 0.2, HORN), ...run([59, 59], 0.2, HORN)] },
  made: { restSeconds: 0.4, notes: [{ ...BELL, at: 0, pitch: 67, slideTo: 76, seconds: 0.1, level: 0.16 }] },
  shipped: { restSeconds: 0.6, notes: run([79, 84, 88, 91], 0.055, { ...BELL, level: 0.2 }) },
  breakdown: {
    restSeconds: 1,
    notes: [{ ...HORN, at: 0, pitch: 57, slideTo: 31, seconds: 0.8, level: 0.18 }, ...run([41, 38, 34], 0.15, BUZZER)],
  },
  repaired: {
    restSeconds: 0.8,
    notes: [...run([86, 86, 86], 0.06, { ...BUZZER, seconds: 0.03 }), ...run([72, 79], 0.1, MALLET, 0.22)],
  },
  warning: { restSeconds: 2, notes: run([76, 70, 76, 70], 0.17, MALLET) },
  'order-lost': { restSeconds: 1, notes: run([65, 61, 56], 0.16, { ...MALLET, seconds: 0.45 }) },
  right: { restSeconds: 0.1, notes: run([76, 83], 0.07, BELL) },
  wrong: { restSeconds: 0.1, notes: run([57, 53], 0.11, MALLET) },
  'tear-out': {
    restSeconds: 0.3,
    notes: [{ ...HORN, at: 0, pitch: 62, slideTo: 40, seconds: 0.3 }, ...run([72, 76, 79], 0.06, MALLET, 0.22)],
  },
  build: { restSeconds: 0.3, notes: run([45, 45, 48, 45], 0.08, { ...BUZZER, seconds: 0.05 }) },
  dice: {
    restSeconds: 0.3,
    notes: [0, 0.07, 0.16, 0.27, 0.4, 0.5].map((at, knock) => ({
      ...MALLET,
      at,
      pitch: 81 - ((knock * 5) % 9),
      slideTo: 60,
      seconds: 0.04,
    })),
  },
  hop: { restSeconds: 0.08, notes: [{ ...MALLET, at: 0, pitch: 67, slideTo: 74, seconds: 0.08, level: 0.22 }] },
  climb: { restSeconds: 0.4, notes: run([60, 64, 67, 72, 76, 79, 84], 0.11, MALLET) },
  slide: {
    restSeconds: 0.4,
    notes: [{ ...BELL, at: 0, pitch: 86, slideTo: 48, seconds: 1.1 }, ...run([43], 0, MALLET, 0.8)],
  },
  shift: { restSeconds: 0.5, notes: run([55, 62, 57, 64, 59, 66], 0.12, { ...BELL, level: 0.14 }) },
  bleat: { restSeconds: 0.9, notes: run([66, 67, 65, 67, 65, 66, 64], 0.055, { ...HORN, seconds: 0.12, level: 0.08 }) },
  penned: {
    restSeconds: 0.1,
    notes: [{ ...MALLET, at: 0, pitch: 64, slideTo: 76, seconds: 0.15 }, ...run([84], 0, BELL, 0.14)],
  },
  panting: {
    restSeconds: 2,
    notes: [...run([96, 90, 96, 90], 0.17, RUSH), { ...BELL, at: 0.7, pitch: 83, slideTo: 71, level: 0.2 }],
  },
  gate: { restSeconds: 1, notes: [{ ...HORN, at: 0, pitch: 58, slideTo: 65, level: 0.04 }] },
  shot: { restSeconds: 0.08, notes: [{ ...BUZZER, at: 0, pitch: 86, slideTo: 66, seconds: 0.07, level: 0.05 }] },
  'enemy-shot': { restSeconds: 0.15, notes: [{ ...HORN, at: 0, pitch: 60, slideTo: 48, seconds: 0.16, level: 0.07 }] },
  bomb: { restSeconds: 0.3, notes: [{ ...BELL, at: 0, pitch: 93, slideTo: 72, seconds: 1.1, level: 0.12 }] },
  pop: { restSeconds: 0.06, notes: [{ ...RUSH, pitch: 108, slideTo: 84 }] },
  blast: {
    restSeconds: 0.12,
    notes: [
      { ...RUSH, pitch: 96, slideTo: 45, seconds: 0.8, level: 0.55 },
      { ...BELL, at: 0, pitch: 43, slideTo: 24 },
    ],
  },
  pickup: { restSeconds: 0.1, notes: run([72, 79], 0.06, { ...MALLET, seconds: 0.15 }) },
  'extra-life': { restSeconds: 1, notes: run([76, 79, 88, 84, 86, 91], 0.09, BELL) },
  victory: {
    restSeconds: 2,
    notes: [
      ...run([62, 62, 62, 67, 71, 74, 71], 0.15, { ...HORN, level: 0.12 }),
      ...run([55, 71, 74, 79], 0.03, { ...MALLET, seconds: 1.6, level: 0.17 }, 1.1),
    ],
  },
  win: {
    restSeconds: 2,
    notes: [
      ...run([67, 72, 76, 74, 79], 0.13, MALLET),
      ...run([60, 76, 79, 84], 0.02, { ...MALLET, seconds: 1.4, level: 0.17 }, 0.75),
    ],
  },
  lose: {
    restSeconds: 2,
    notes: [
      ...run([67, 63, 62], 0.3, { ...MALLET, seconds: 0.5 }),
      ...run([48, 55, 60], 0.02, { ...MALLET, seconds: 1.4, level: 0.2 }, 0.95),
    ],
  },
};
