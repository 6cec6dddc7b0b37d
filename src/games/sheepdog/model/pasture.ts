/** A level's land, filed so that an animal looks only at what is near it. */
import { CellGrid } from '../../../kit/cell-grid';
import { clamp, type Point } from '../../../kit/iso';
import { SHEEP_RADIUS, dogRadius, featureShape } from './bounds';
import type { Feature, Level } from './level';
import { gapTo, sweeps, type Shape } from './shapes';

const CELL = 4;
/** A sheep this near a pen has reached it. It is more than a step, and less than a fence is thick. */
export const PEN_REACH = 0.3;

export interface Solid extends Shape {
  kind: Feature['kind'] | 'hedge';
  /** Its place among the level's features. The four hedges follow them. */
  index: number;
}

export interface Pasture {
  level: Level;
  solids: Solid[];
  gates: Solid[];
  grid: CellGrid;
  dogRadius: number;
}

export function layOut(level: Level): Pasture {
  const { width, height } = level.pasture;
  const hedges = [
    [-1, -1, 0, height + 1],
    [width, -1, width + 1, height + 1],
    [-1, -1, width + 1, 0],
    [-1, height, width + 1, height + 1],
  ].map(([left, top, right, bottom]) => ({ left, top, right, bottom, radius: 0, kind: 'hedge' as const }));
  const features = level.features.map((feature) => ({ ...featureShape(feature), kind: feature.kind }));
  const solids = [...features, ...hedges].map((solid, index) => ({ ...solid, index }));
  const grid = new CellGrid(width, height, CELL);
  for (const { index, left, top, right, bottom, radius } of solids) {
    grid.add(index, left - radius, top - radius, right + radius, bottom + radius);
  }
  return { level, solids, gates: solids.filter(({ kind }) => kind === 'gate'), grid, dogRadius: dogRadius(level.dog) };
}

/** Whatever is in the way within `reach` of a point. `open` says which gates are, by their index. */
export function solidsNear(pasture: Pasture, { x, y }: Point, reach: number, open: (gate: number) => boolean): Solid[] {
  const near: Solid[] = [];
  for (const index of pasture.grid.around(x, y, reach)) {
    const solid = pasture.solids[index];
    if (gapTo(solid, x, y) <= reach && !(solid.kind === 'gate' && open(index))) near.push(solid);
  }
  return near;
}

/** The pen that a sheep here can leap into: one that it has reached, with nothing else anywhere in the leap's way. */
export function penInReach(near: Solid[], from: Point): Solid | undefined {
  return near.find((pen) => {
    if (pen.kind !== 'pen' || gapTo(pen, from.x, from.y) > SHEEP_RADIUS + PEN_REACH) return false;
    const dx = clamp(from.x, pen.left + SHEEP_RADIUS, pen.right - SHEEP_RADIUS) - from.x;
    const dy = clamp(from.y, pen.top + SHEEP_RADIUS, pen.bottom - SHEEP_RADIUS) - from.y;
    return !near.some((other) => other !== pen && sweeps(other, from, dx, dy, SHEEP_RADIUS));
  });
}
