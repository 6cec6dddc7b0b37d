import type { Point, Rect } from '../../../../kit/iso';
import type { Tile } from '../../model/format/level-schema';

export function areaOf({ at, size }: { at: Tile; size: Tile }): Rect {
  return { x: at[0], y: at[1], width: size[0], height: size[1] };
}

export function middleOf([x, y]: Tile): Point {
  return { x: x + 0.5, y: y + 0.5 };
}

/** A footprint seen from its front, which is always a side that the first view shows. */
export interface Frame {
  length: number;
  depth: number;
  /** Towards the front. */
  facing: number;
  /** The floor's point that is `along` the front and `out` from the back. */
  point(along: number, out: number): Point;
  local(point: Point): { along: number; out: number };
}

export function frameOf({ x, y, width, height }: Rect, frontAlongX: boolean): Frame {
  if (frontAlongX) {
    return {
      length: width,
      depth: height,
      facing: 2,
      point: (along, out) => ({ x: x + along, y: y + out }),
      local: (point) => ({ along: point.x - x, out: point.y - y }),
    };
  }
  return {
    length: height,
    depth: width,
    facing: 0,
    point: (along, out) => ({ x: x + out, y: y + along }),
    local: (point) => ({ along: point.y - y, out: point.x - x }),
  };
}

const LARGEST_SCALE = 1.15;

export interface Grid {
  columns: number;
  rows: number;
  /** The size of each cell's contents, against their usual one. */
  scale: number;
}

/** The grid that keeps `count` cells of a given size largest in an area, with the fewest rows. */
export function fitGrid(count: number, [cellLength, cellDepth]: Tile, length: number, depth: number): Grid {
  let best: Grid = { columns: 1, rows: 1, scale: count === 0 ? 1 : 0 };
  for (let rows = 1; rows <= count; rows++) {
    const columns = Math.ceil(count / rows);
    const scale = Math.min(LARGEST_SCALE, length / columns / cellLength, depth / rows / cellDepth);
    if (scale > best.scale) best = { columns, rows, scale };
  }
  return best;
}
