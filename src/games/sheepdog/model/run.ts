/** One play of a level, as plain data. */
import { between } from '../../../kit/chance';
import type { Point } from '../../../kit/iso';
import { openStream, type Stream } from '../../../kit/random';
import type { Level } from './level';

export const STEP_MS = 40;
export const STEPS_A_SECOND = 1000 / STEP_MS;

export const ORDERS = ['east', 'south', 'west', 'north', 'halt'] as const;
export type Order = (typeof ORDERS)[number];

const [NARROW, HALF, WIDE] = [Math.sqrt(2 - Math.SQRT2) / 2, Math.SQRT2 / 2, Math.sqrt(2 + Math.SQRT2) / 2];
const SINES = [0, NARROW, HALF, WIDE, 1, WIDE, HALF, NARROW, 0, -NARROW, -HALF, -WIDE, -1, -WIDE, -HALF, -NARROW];
export const QUARTER_TURN = 4;
/** The sixteen ways that a sheep can go, clockwise from east. */
export const HEADINGS: readonly Point[] = SINES.map((y, index) => ({ x: SINES[(index + QUARTER_TURN) % 16], y }));

export function turned(heading: number, by: number): number {
  return (heading + by + HEADINGS.length) % HEADINGS.length;
}

export interface Animal extends Point {
  /** Its move in the last step. */
  dx: number;
  dy: number;
}

/** Its counters are in steps. */
export interface Sheep extends Animal {
  heading: number;
  /** It goes on fleeing for this long. */
  fright: number;
  /** It goes on running with a frightened neighbour for this long. */
  following: number;
  /** It keeps to its heading for this long. */
  resolve: number;
  /** A calm sheep stands and eats while this is above 0, and ambles while it is below. */
  nibbling: number;
  /** Set as it leaps. `stall` is how many were in that pen before it. */
  penned?: { pen: number; stall: number; at: number };
}

export interface Dog extends Animal {
  order: Order;
  /** Degrees. */
  rotation: number;
  leapsLeft: number;
  /** Steps of running left in the leap that has been paid for. */
  stride: number;
}

export interface Run {
  seed: number;
  luck: Stream;
  steps: number;
  dog: Dog;
  sheep: Sheep[];
  /** By feature. */
  open: boolean[];
  /** Each order, with the number of steps played before it. With the level and the seed, they give the run. */
  orders: [number, Order][];
  /** The step in which the dog's last leap ended. */
  spentAt?: number;
  outcome?: 'won' | 'lost';
}

export type RunEvent = 'startled' | 'penned' | 'gate' | 'exhausted' | 'won' | 'lost';

export function openRun(level: Level, seed: number): Run {
  const luck = openStream(seed, 'flock');
  const { dog } = level;
  return {
    seed,
    luck,
    steps: 0,
    dog: {
      x: dog.x,
      y: dog.y,
      dx: 0,
      dy: 0,
      order: 'halt',
      rotation: dog.rotation,
      leapsLeft: dog.endurance,
      stride: 0,
    },
    sheep: level.sheep.map(({ x, y }) => {
      const [heading, nibbling] = [between(luck, 0, HEADINGS.length - 1), between(luck, 1, 3 * STEPS_A_SECOND)];
      return { x, y, dx: 0, dy: 0, heading, fright: 0, following: 0, resolve: 0, nibbling };
    }),
    open: level.features.map(() => false),
    orders: [],
  };
}

export function pennedIn({ sheep }: Run): number {
  return sheep.reduce((count, { penned }) => count + (penned ? 1 : 0), 0);
}
