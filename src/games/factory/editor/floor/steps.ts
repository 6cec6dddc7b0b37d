/** What an arrow key or button does, in place of a drag. */
import type { Tile } from '../../model/format/level-schema';
import { sameBlock, type Block, type Layout, type Piece } from './layout';
import { doorways, least, moved, resized, type Placement } from './placing';

export type Tool = 'move' | 'size' | 'door';

/** Hops over whatever is in the way, as a drag can. */
function hop(layout: Layout, piece: Piece, from: Block, [dx, dy]: Tile): Placement {
  const first = moved(layout, piece, from, [dx, dy]);
  for (let tiles = 2, tried = first; tiles <= Math.max(...layout.size); tiles++) {
    if (tried.obstacle === undefined) return tried;
    tried = moved(layout, piece, from, [dx * tiles, dy * tiles]);
  }
  return first;
}

/** Along a side, round a corner, or across the station. */
function nextDoor(layout: Layout, piece: Piece, from: Block, [dx, dy]: Tile): Placement {
  const [x, y] = from.door ?? from.at;
  const ahead = (tile: Tile): number => (tile[0] - x) * dx + (tile[1] - y) * dy;
  const aside = (tile: Tile): number => Math.abs((tile[0] - x) * dy + (tile[1] - y) * dx);
  const onward = doorways(layout, piece, from).filter((tile) => ahead(tile) > 0);
  const door = least(onward, (tile) => ahead(tile) + 1.5 * aside(tile)) ?? from.door;
  return { kind: 'place', piece, block: { ...from, door }, obstacle: undefined };
}

export function stepped(layout: Layout, piece: Piece, from: Block, tool: Tool, by: Tile): Placement {
  const placement =
    tool === 'size'
      ? resized(layout, piece, from, [1, 1], by)
      : (tool === 'door' ? nextDoor : hop)(layout, piece, from, by);
  return sameBlock(placement.block, from) ? { ...placement, obstacle: 'It can go no further that way' } : placement;
}

export function toolsFor({ list }: Piece): Tool[] {
  return list === 'stations' ? ['move', 'size', 'door'] : list === 'walls' ? ['move', 'size'] : ['move'];
}
