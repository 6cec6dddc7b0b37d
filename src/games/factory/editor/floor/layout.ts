/** Where things stand in a draft, in whole tiles, however unsound its figures are. */
import { clamp } from '../../../../kit/iso';
import type { Tile } from '../../model/format/level-schema';
import { LIMITS } from '../../model/format/limits';
import { pathOf, withValue, type Draft, type Thing } from '../draft/draft';

export interface Block {
  at: Tile;
  size: Tile;
  /** A station's. */
  door?: Tile;
}

/** A thing that stands on the floor. */
export type Piece = { list: 'stations' | 'walls'; index: number } | { list: 'entrance' };

/** The transports from one station to another, by their places in the draft's lists. */
export interface Link {
  from: number;
  to: number;
  transports: number[];
}

export interface Layout {
  size: Tile;
  entrance: Tile;
  stations: Required<Block>[];
  walls: Block[];
  links: Link[];
}

function tiles([x, y]: readonly number[], least: number): Tile {
  const whole = (value: number): number => clamp(Math.round(value) || 0, least, LIMITS.floorSide);
  return [whole(x), whole(y)];
}

export function stationIndex({ stations }: Draft, id: string | undefined): number {
  return stations.findIndex((station) => station.id === id);
}

function linksOf(draft: Draft): Link[] {
  const links = new Map<string, Link>();
  for (const [index, activity] of draft.activities.entries()) {
    if (activity.kind !== 'transport') continue;
    const [from, to] = [stationIndex(draft, activity.from), stationIndex(draft, activity.to)];
    if (from < 0 || to < 0 || from === to) continue;
    const link = links.get(`${from} ${to}`) ?? { from, to, transports: [] };
    link.transports.push(index);
    links.set(`${from} ${to}`, link);
  }
  return [...links.values()];
}

export function layoutOf(draft: Draft): Layout {
  const { width, height, entrance, walls = [] } = draft.floor;
  const block = ({ at, size }: Block): Block => ({ at: tiles(at, 0), size: tiles(size, 1) });
  return {
    size: tiles([width, height], 1),
    entrance: tiles(entrance, 0),
    stations: draft.stations.map((station) => ({ ...block(station), door: tiles(station.door, 0) })),
    walls: walls.map(block),
    links: linksOf(draft),
  };
}

export function asPiece(thing: Thing | undefined): Piece | undefined {
  if (thing?.list === 'stations' || thing?.list === 'walls') return { list: thing.list, index: thing.index };
  return thing?.list === 'entrance' ? { list: 'entrance' } : undefined;
}

export function piecesOf({ stations, walls }: Layout): Piece[] {
  return [
    ...stations.map((_, index): Piece => ({ list: 'stations', index })),
    ...walls.map((_, index): Piece => ({ list: 'walls', index })),
    { list: 'entrance' },
  ];
}

export function blockOf(layout: Layout, piece: Piece): Block | undefined {
  return piece.list === 'entrance' ? { at: layout.entrance, size: [1, 1] } : layout[piece.list].at(piece.index);
}

export function sameTile(a: Tile | undefined, b: Tile | undefined): boolean {
  return a?.[0] === b?.[0] && a?.[1] === b?.[1];
}

export function sameBlock(a: Block, b: Block | undefined): boolean {
  return sameTile(a.at, b?.at) && sameTile(a.size, b?.size) && sameTile(a.door, b?.door);
}

export function withBlock(draft: Draft, piece: Piece, block: Block): Draft {
  if (piece.list === 'entrance') return withValue(draft, pathOf(piece), block.at);
  return Object.entries(block).reduce((so, [field, tile]) => withValue(so, [...pathOf(piece), field], tile), draft);
}
