/** One flight, as plain data. Every counter is in steps. */
import { openStream, type Stream } from '../../../kit/random';
import { SECOND, type Body } from './sky';

export const MODES = ['campaign', 'survival'] as const;
export const DIFFICULTIES = ['easy', 'normal', 'hard'] as const;
export const FOE_KINDS = ['drone', 'jet', 'gunship', 'tank', 'battery'] as const;
export const PHASES = ['briefing', 'flying', 'mothership', 'won', 'lost'] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];
export type FoeKind = (typeof FOE_KINDS)[number];

export const LIVES = 5;
export const FULL = { rounds: 200, bombs: 20 };

export interface Terms {
  mode: (typeof MODES)[number];
  difficulty: Difficulty;
  /** The stage at which it began, counted from 0. */
  from: number;
}

export interface Tuning {
  /** Factors on the enemy's bullets' speed, on its time between shots, and on the time between waves. */
  bullets: number;
  reload: number;
  lull: number;
  /** Seconds: between crates, of safety after a hit, and for which the mothership lies open. */
  crateEvery: number;
  safety: number;
  opening: number;
  crate: typeof FULL;
}

export const TUNINGS: Readonly<Record<Difficulty, Tuning>> = {
  easy: {
    bullets: 0.8,
    reload: 2,
    lull: 1.15,
    crateEvery: 9,
    safety: 3,
    opening: 3.2,
    crate: { rounds: 60, bombs: 7 },
  },
  normal: {
    bullets: 1,
    reload: 1,
    lull: 0.95,
    crateEvery: 12,
    safety: 2.4,
    opening: 2.4,
    crate: { rounds: 50, bombs: 6 },
  },
  hard: {
    bullets: 1.25,
    reload: 0.65,
    lull: 0.7,
    crateEvery: 15,
    safety: 1.8,
    opening: 1.7,
    crate: { rounds: 40, bombs: 5 },
  },
};

export interface Helicopter extends Body {
  /** Nothing can hit it for this long. */
  safe: number;
  gunReload: number;
  bombReload: number;
}

export interface Foe extends Body {
  kind: FoeKind;
  age: number;
  /** The height about which it flies. */
  lane: number;
  /** Until it fires. It glows for the last part. */
  reload: number;
}

export interface Bullet extends Body {
  /** Added to `dy` in each step. */
  fall: number;
}

export interface Mothership extends Body {
  health: number;
  state: 'arriving' | 'attacking' | 'open' | 'reeling' | 'falling';
  /** In this state. */
  age: number;
}

export interface Blast extends Body {
  large: boolean;
  age: number;
}

export interface Run extends Terms {
  seed: number;
  luck: Stream;
  phase: (typeof PHASES)[number];
  steps: number;
  stage: number;
  /** Since the stage began. In survival, since the flight did. */
  clock: number;
  /** How far the ground has scrolled. */
  flown: number;
  lives: number;
  score: number;
  kills: number;
  rounds: number;
  bombsLeft: number;
  helicopter: Helicopter;
  foes: Foe[];
  /** The enemy's. The player's are shots. */
  bullets: Bullet[];
  shots: Body[];
  bombs: Body[];
  crates: Body[];
  blasts: Blast[];
  mothership?: Mothership;
  /** The names of the waves to come, and the foes of those that have begun. */
  deck: string[];
  due: { kind: FoeKind; at: number; lane: number }[];
  nextWave: number;
  nextCrate: number;
  /** Left of the pause between the last life and the end. */
  dying?: number;
}

export type RunEvent =
  | 'shot'
  | 'dry'
  | 'bomb'
  | 'enemy-shot'
  | 'pop'
  | 'blast'
  | 'hit'
  | 'pickup'
  | 'extra-life'
  | 'opening'
  | 'mothership'
  | 'cleared'
  | 'won'
  | 'lost';

/** What a stage starts from. */
export function clearSky(): Pick<
  Run,
  | 'clock'
  | 'helicopter'
  | 'foes'
  | 'bullets'
  | 'shots'
  | 'bombs'
  | 'crates'
  | 'blasts'
  | 'deck'
  | 'due'
  | 'nextWave'
  | 'nextCrate'
  | 'rounds'
  | 'bombsLeft'
> {
  return {
    clock: 0,
    helicopter: { x: 170, y: 220, dx: 0, dy: 0, safe: 0, gunReload: 0, bombReload: 0 },
    foes: [],
    bullets: [],
    shots: [],
    bombs: [],
    crates: [],
    blasts: [],
    deck: [],
    due: [],
    nextWave: 2 * SECOND,
    nextCrate: 8 * SECOND,
    rounds: FULL.rounds,
    bombsLeft: FULL.bombs,
  };
}

export function openRun({ mode, difficulty, from }: Terms, seed: number): Run {
  const stage = mode === 'campaign' ? from : 0;
  const tally = { steps: 0, flown: 0, lives: LIVES, score: 0, kills: 0 };
  return {
    mode,
    difficulty,
    from: stage,
    stage,
    seed,
    luck: openStream(seed, 'sky'),
    phase: 'briefing',
    ...tally,
    ...clearSky(),
  };
}

export function isOver({ phase }: Run): boolean {
  return phase === 'won' || phase === 'lost';
}
