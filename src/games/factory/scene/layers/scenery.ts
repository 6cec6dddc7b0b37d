/** Walls, doors and trees: all that stands still and holds no stock. */
import type { Art } from '../../../../kit/art/art';
import { times } from '../../../../kit/art/solids';
import { FACINGS, type Point } from '../../../../kit/iso';
import {
  PLINTH,
  WALL_THICKNESS,
  bollard,
  cornerPost,
  lowCorner,
  lowWall,
  outerWall,
  partition,
  staffDoor,
  type WallPiece,
} from '../art/building';
import { BUSHES, TREES } from '../art/nature';
import type { Edge } from '../layout/docks';
import { middleOf } from '../layout/frame';
import { plantGrounds } from '../layout/planting';
import type { Site } from '../layout/site';
import { DEPTH } from '../stage';

export interface Prop extends Point {
  art: Art;
  z: number;
  facing: number;
  bias: number;
}

const WALL_PATTERN: WallPiece[] = ['pier', 'window', 'window', 'window'];
const FITTINGS: WallPiece[] = ['pier', 'extinguisher', 'pier', 'clock', 'pier', 'board'];
/** Puts a door in front of the wall pieces that it spans. */
export const DOOR_BIAS = DEPTH.wall + 3;

/** The two far walls stand at full height, and the two near ones are cut away. */
export function isFar({ facing }: Edge, turns: number): boolean {
  return (facing + 2 * turns) % FACINGS >= FACINGS / 2;
}

export function inward({ facing }: Edge): number {
  return (facing + FACINGS / 2) % FACINGS;
}

function wallPiece(tile: number, { length }: Edge): WallPiece {
  if (tile === 0 || tile === length - 1) return 'plain';
  const bay = WALL_PATTERN.length;
  return tile % bay === 0 ? FITTINGS[(tile / bay) % FITTINGS.length] : WALL_PATTERN[tile % bay];
}

function wallProps(site: Site, edge: Edge, far: boolean): Prop[] {
  const docks = site.docks.filter((dock) => dock.edge === edge);
  const door = site.staffDoor?.edge === edge ? site.staffDoor.along : undefined;
  const prop = (art: Art, along: number, bias: number): Prop => ({
    art,
    ...edge.point(along, 0),
    z: 0,
    facing: inward(edge),
    bias,
  });
  const props = times(edge.length, (tile) => {
    const along = tile + 0.5;
    const opening = along === door || docks.some(({ from, to }) => along > from && along < to);
    if (far) return [prop(outerWall(opening ? 'plain' : wallPiece(tile, edge)), along, DEPTH.wall)];
    return opening ? [] : [prop(lowWall, along, 0)];
  }).flat();
  if (far && door !== undefined) props.push(prop(staffDoor, door, DOOR_BIAS));
  if (!far)
    props.push(...docks.flatMap(({ from, to }) => [prop(bollard, from + 0.1, 0.5), prop(bollard, to - 0.1, 0.5)]));
  return props;
}

function corners({ edges }: Site, turns: number): Prop[] {
  return edges.map((edge, index) => {
    const next = edges[(index + 1) % edges.length];
    const at = edge.point(edge.along(next.point(0, WALL_THICKNESS / 2)), WALL_THICKNESS / 2);
    const tall = isFar(edge, turns) && isFar(next, turns);
    return { art: tall ? cornerPost : lowCorner, ...at, z: 0, facing: 0, bias: tall ? DEPTH.wall : 0 };
  });
}

function partitions({ plant }: Site): Prop[] {
  const { width, height, walls } = plant.level.floor;
  const tiles = new Set<number>();
  for (const { at, size } of walls) {
    for (let y = at[1]; y < Math.min(height, at[1] + size[1]); y++) {
      for (let x = at[0]; x < Math.min(width, at[0] + size[0]); x++) tiles.add(y * width + x);
    }
  }
  return [...tiles].map((tile) => ({
    art: partition,
    ...middleOf([tile % width, Math.floor(tile / width)]),
    z: 0,
    facing: 0,
    bias: 0,
  }));
}

export function sceneryOf(site: Site, turns: number): Prop[] {
  const greenery = plantGrounds(site).map(({ x, y, tall, variety }): Prop => {
    const kinds = tall ? TREES : BUSHES;
    return { art: kinds[Math.floor(variety * kinds.length)], x, y, z: -PLINTH, facing: 0, bias: 0 };
  });
  const walls = site.edges.flatMap((edge) => wallProps(site, edge, isFar(edge, turns)));
  return [...greenery, ...walls, ...corners(site, turns), ...partitions(site)];
}
