/** A run on its pasture, with the lookups that a step needs. */
import { CellGrid } from '../../../kit/cell-grid';
import type { Point } from '../../../kit/iso';
import type { Level } from './level';
import { layOut, solidsNear, type Pasture, type Solid } from './pasture';
import type { Run, RunEvent, Sheep } from './run';
import { length } from './shapes';

const CELL = 3;
/** More than a sheep moves in a step, since the flock is filed only at the start of one. */
const DRIFT = 0.3;

export interface Field {
  pasture: Pasture;
  run: Run;
  flock: CellGrid;
  /** Of the step being played. */
  events: RunEvent[];
}

export function openField(level: Level, run: Run): Field {
  const { width, height } = level.pasture;
  return { pasture: layOut(level), run, flock: new CellGrid(width, height, CELL), events: [] };
}

export function fileFlock({ run, flock }: Field): void {
  flock.clear();
  run.sheep.forEach(({ x, y, penned }, index) => penned || flock.add(index, x, y));
}

/** The loose sheep whose middles are within `reach` of an animal's, other than itself. */
export function sheepNear({ run, flock }: Field, from: Point, reach: number): Sheep[] {
  const near: Sheep[] = [];
  for (const index of flock.around(from.x, from.y, reach + DRIFT)) {
    const sheep = run.sheep[index];
    if (sheep !== from && !sheep.penned && length(sheep.x - from.x, sheep.y - from.y) <= reach) near.push(sheep);
  }
  return near;
}

export function barriersNear({ pasture, run }: Field, from: Point, reach: number): Solid[] {
  return solidsNear(pasture, from, reach, (gate) => run.open[gate]);
}
