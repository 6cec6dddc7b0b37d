/** What a drag would do if it ended here. Points are on the ground, in tiles. */
import type { Point } from '../../../../kit/iso';
import type { Tile } from '../../model/format/level-schema';
import type { Fitting } from './commands';
import { blockOf, type Layout, type Piece } from './layout';
import { covers, moved, resized, withDoorNear, type Corner, type Placement } from './placing';

export type Handle = { piece: Piece } & (
  { kind: 'move' | 'door' } | { kind: 'size'; corner: Corner } | { kind: 'new'; fitting: Fitting; size: Tile }
);

/** A station that is dropped on another sends parts to it. */
export interface Connection {
  kind: 'connect';
  from: number;
  to: number;
}

export type Proposal = Placement | Connection;

export function tileAt({ x, y }: Point): Tile {
  return [Math.floor(x), Math.floor(y)];
}

function arriving(layout: Layout, piece: Piece, size: Tile, { x, y }: Point): Placement {
  const by: Tile = [Math.round(x - size[0] / 2), Math.round(y - size[1] / 2)];
  const placement = moved(layout, piece, { at: [0, 0], size }, by);
  if (piece.list !== 'stations') return placement;
  const { at } = placement.block;
  return withDoorNear(layout, piece, placement.block, { x: at[0] + size[0] / 2, y: at[1] + size[1] });
}

export function proposalFor(layout: Layout, handle: Handle, start: Point, now: Point): Proposal | undefined {
  const { piece } = handle;
  if (handle.kind === 'new') return arriving(layout, piece, handle.size, now);
  const block = blockOf(layout, piece);
  if (!block) return undefined;
  // A door may be what is wrong with a station that overlaps another, and must still move.
  if (handle.kind === 'door') return { ...withDoorNear(layout, piece, block, now), obstacle: undefined };
  const by: Tile = [Math.round(now.x - start.x), Math.round(now.y - start.y)];
  if (handle.kind === 'size') return resized(layout, piece, block, handle.corner, by);
  const to = layout.stations.findIndex((station) => station !== block && covers(station, tileAt(now)));
  if (piece.list === 'stations' && to >= 0) return { kind: 'connect', from: piece.index, to };
  return moved(layout, piece, block, by);
}
