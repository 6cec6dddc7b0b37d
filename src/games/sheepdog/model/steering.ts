/** Which way a sheep would like to go. */
import { clamp, type Point } from '../../../kit/iso';
import { nextUniform } from '../../../kit/random';
import { SHEEP_RADIUS } from './bounds';
import type { Field } from './field';
import type { Solid } from './pasture';
import { HEADINGS, type Sheep } from './run';
import { gapTo, length } from './shapes';

/** Metres within which a sheep heeds others, and land. */
export const NEIGHBOURHOOD = 4;
export const OUTLOOK = 3;
/** Between middles. Any nearer, and two sheep make room. */
const ELBOW_ROOM = 1.4;

/** How much each urge counts. */
const FLEEING = { dog: 1, gather: 0.3, align: 0.25, part: 0.7, barrier: 0.6, pen: 0.7, habit: 0.3, whim: 0 };
const FOLLOWING = { ...FLEEING, dog: 0.3, gather: 0.5, align: 0.8 };
const GRAZING = { dog: 0, gather: 0.35, align: 0.1, part: 1, barrier: 2.5, pen: -2.5, habit: 0.5, whim: 0.6 };

export interface Surroundings {
  neighbours: Sheep[];
  barriers: Solid[];
}

/** Adds an urge of a given strength along a line of any length. */
function urge(wish: Point, x: number, y: number, strength: number): void {
  const size = length(x, y);
  if (size === 0) return;
  wish.x += (strength * x) / size;
  wish.y += (strength * y) / size;
}

export function wishOf({ run }: Field, sheep: Sheep, { neighbours, barriers }: Surroundings): Point {
  const { x, y } = sheep;
  const weights = sheep.fright > 0 ? FLEEING : sheep.following > 0 ? FOLLOWING : GRAZING;
  const wish = { x: 0, y: 0 };
  urge(wish, x - run.dog.x, y - run.dog.y, weights.dog);
  urge(wish, HEADINGS[sheep.heading].x, HEADINGS[sheep.heading].y, weights.habit);
  if (weights.whim > 0) urge(wish, nextUniform(run.luck) - 0.5, nextUniform(run.luck) - 0.5, weights.whim);

  const [middle, drift] = [
    { x: 0, y: 0 },
    { x: 0, y: 0 },
  ];
  for (const other of neighbours) {
    const apart = length(other.x - x, other.y - y);
    if (apart < ELBOW_ROOM)
      urge(wish, x - other.x, y - other.y, (2 * weights.part * (ELBOW_ROOM - apart)) / ELBOW_ROOM);
    else urge(middle, other.x - x, other.y - y, 1);
    urge(drift, other.dx, other.dy, other.fright > 0 ? 1 : 0.2);
  }
  urge(wish, middle.x, middle.y, weights.gather);
  urge(wish, drift.x, drift.y, weights.align);

  for (const solid of barriers) {
    const nearness = 1 - (gapTo(solid, x, y) - SHEEP_RADIUS) / (OUTLOOK - SHEEP_RADIUS);
    const strength = solid.kind === 'pen' ? -weights.pen * nearness : weights.barrier * nearness * nearness;
    urge(wish, x - clamp(x, solid.left, solid.right), y - clamp(y, solid.top, solid.bottom), strength);
  }
  return wish;
}

export function along(heading: number, { x, y }: Point): number {
  return HEADINGS[heading].x * x + HEADINGS[heading].y * y;
}

/** The heading nearest to a wish among those that `will do`. */
export function bestHeading(wish: Point, willDo: (heading: number) => boolean): number | undefined {
  const scores = HEADINGS.map((_, heading) => along(heading, wish));
  for (let tries = 0; tries < scores.length; tries++) {
    const best = scores.indexOf(Math.max(...scores));
    if (willDo(best)) return best;
    scores[best] = -Infinity;
  }
  return undefined;
}
