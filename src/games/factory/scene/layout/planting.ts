import { contains, grown, type Point } from '../../../../kit/iso';
import { stripOf } from './docks';
import type { Site } from './site';

/** Tiles. Trees keep back so that they hide nothing indoors or on a road, in any view. */
const PLOT = 3;
const BUSH_CLEARANCE = 1.2;
const TREE_CLEARANCE = 3;
const GARDEN = 21;

export interface Planted extends Point {
  tall: boolean;
  /** From 0 to 1, to choose among the kinds. */
  variety: number;
}

/** A fixed number from 0 to 1 for each whole-numbered point, so that the grounds look the same every time. */
export function scatter(x: number, y: number, salt: number): number {
  let bits = Math.imul(x, 374761393) + Math.imul(y, 668265263) + Math.imul(salt, 1274126177);
  bits = Math.imul(bits ^ (bits >>> 13), 1103515245);
  return ((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32;
}

export function plantGrounds({ floor, docks, staffDoor }: Site): Planted[] {
  const garden = grown(floor, GARDEN);
  const paved = [floor, ...docks.map((dock) => stripOf(dock, 0, 2 * GARDEN))];
  const keptClear = paved.map((area) => grown(area, BUSH_CLEARANCE));
  const keptLow = paved.map((area) => grown(area, TREE_CLEARANCE));
  if (staffDoor) keptClear.push(grown({ ...staffDoor.edge.point(staffDoor.along, 1.5), width: 0, height: 0 }, 2));
  const planted: Planted[] = [];
  for (let row = garden.y; row < garden.y + garden.height; row += PLOT) {
    for (let column = garden.x; column < garden.x + garden.width; column += PLOT) {
      const [x, y] = [column + 2 * scatter(column, row, 1), row + 2 * scatter(column, row, 2)];
      const density = contains(grown(floor, 6), x, y) ? 0.4 : 0.16;
      if (scatter(column, row, 3) > density || keptClear.some((area) => contains(area, x, y))) continue;
      const tall = !keptLow.some((area) => contains(area, x, y)) && scatter(column, row, 4) < 0.85;
      planted.push({ x, y, tall, variety: scatter(column, row, 5) });
    }
  }
  return planted;
}
