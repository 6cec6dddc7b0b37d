/** Whether a place is free, and where a moved station's door goes. */
import { clamp, contains, overlaps, type Point } from '../../../../kit/iso';
import type { Tile } from '../../model/format/level-schema';
import { areaOf, middleOf } from '../../scene/layout/frame';
import { sameThing } from '../draft/draft';
import { ringOf } from '../references/free-place';
import { blockOf, piecesOf, sameTile, type Block, type Layout, type Piece } from './layout';

export interface Placement {
  kind: 'place';
  /** One past the end of its list is a new one. */
  piece: Piece;
  block: Block;
  /** Why it cannot go there, as a sentence. */
  obstacle: string | undefined;
}

const IN_THE_WAY = {
  stations: 'A station is in the way',
  walls: 'A wall is in the way',
  entrance: 'That is the entrance',
};

export function covers(block: Block, [x, y]: Tile): boolean {
  return contains(areaOf(block), x, y);
}

function obstacleTo(layout: Layout, piece: Piece, block: Block): string | undefined {
  const area = areaOf(block);
  if ([0, 1].some((axis) => block.at[axis] < 0 || block.at[axis] + block.size[axis] > layout.size[axis])) {
    return 'The floor ends here';
  }
  for (const other of piecesOf(layout)) {
    if (sameThing(other, piece) || (other.list === 'walls' && piece.list === 'walls')) continue;
    const { door, ...place } = blockOf(layout, other)!;
    if (overlaps(area, areaOf(place))) return IN_THE_WAY[other.list];
    if (door && piece.list !== 'entrance' && covers(block, door)) return 'A door is in the way';
  }
  return undefined;
}

function opensOn(layout: Layout, piece: Piece, block: Block, door: Tile): boolean {
  const solid = (other: Piece): boolean =>
    other.list !== 'entrance' && !sameThing(other, piece) && covers(blockOf(layout, other)!, door);
  return covers({ at: [0, 0], size: layout.size }, door) && !covers(block, door) && !piecesOf(layout).some(solid);
}

/** The free tiles along a station's sides. */
export function doorways(layout: Layout, piece: Piece, block: Block): Tile[] {
  const beside = (tile: Tile): boolean =>
    [0, 1].some((axis) => tile[axis] >= block.at[axis] && tile[axis] < block.at[axis] + block.size[axis]);
  return ringOf(block.at, block.size).filter((tile) => beside(tile) && opensOn(layout, piece, block, tile));
}

export function least<T>(items: T[], cost: (item: T) => number): T | undefined {
  return items.reduce<T | undefined>(
    (best, item) => (best === undefined || cost(item) < cost(best) ? item : best),
    undefined,
  );
}

/** With its door on the free tile beside it that is nearest to a point. */
export function withDoorNear(layout: Layout, piece: Piece, block: Block, { x, y }: Point): Placement {
  const door = least(doorways(layout, piece, block), (tile) => Math.hypot(tile[0] + 0.5 - x, tile[1] + 0.5 - y));
  const obstacle = obstacleTo(layout, piece, block) ?? (door ? undefined : 'There is no room for its door');
  return { kind: 'place', piece, block: { ...block, door: door ?? block.door }, obstacle };
}

/** Stops at the floor's edge. The door comes along, and goes round to another side if it must. */
export function moved(layout: Layout, piece: Piece, from: Block, by: Tile): Placement {
  const [dx, dy] = [0, 1].map(
    (axis) => clamp(from.at[axis] + by[axis], 0, layout.size[axis] - from.size[axis]) - from.at[axis],
  );
  const shifted = ([x, y]: Tile): Tile => [x + dx, y + dy];
  const block: Block = { at: shifted(from.at), size: from.size, ...(from.door && { door: shifted(from.door) }) };
  if (block.door && !opensOn(layout, piece, block, block.door)) {
    return withDoorNear(layout, piece, block, middleOf(block.door));
  }
  return { kind: 'place', piece, block, obstacle: obstacleTo(layout, piece, block) };
}

/** Which end of each axis: 0 is the near one, at `at`. */
export type Corner = [0 | 1, 0 | 1];

/** One corner moves, and the opposite one stays. */
export function resized(layout: Layout, piece: Piece, from: Block, corner: Corner, by: Tile): Placement {
  const [[x, width], [y, height]] = [0, 1].map((axis) => {
    const [start, end] = [from.at[axis], from.at[axis] + from.size[axis]];
    if (corner[axis] === 1) return [start, clamp(end + by[axis], start + 1, layout.size[axis]) - start];
    const begin = clamp(start + by[axis], 0, end - 1);
    return [begin, end - begin];
  });
  const block: Block = { ...from, at: [x, y], size: [width, height] };
  if (block.door && !sameTile(block.size, from.size)) return withDoorNear(layout, piece, block, middleOf(block.door));
  return { kind: 'place', piece, block, obstacle: obstacleTo(layout, piece, block) };
}
