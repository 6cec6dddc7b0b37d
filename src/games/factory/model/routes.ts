import EasyStar from 'easystarjs';
import type { Level, Tile } from './format/level-schema';
import { straighten } from './straighten';

const FREE = 0;
const BLOCKED = 1;

/** People only ever stop at places: the entrance and the stations' doors. */
export const ENTRANCE = 0;

export interface Routes {
  /** The tile of each place. */
  places: Tile[];
  /** Tiles to walk between two places. */
  distance(from: number, to: number): number;
  /** Every tile on the way, both ends included. */
  path(from: number, to: number): Tile[];
}

/** The floor as rows of tiles, 1 where a wall or a station stands. */
export function blockedTiles({ floor, stations }: Pick<Level, 'floor' | 'stations'>): number[][] {
  const grid = Array.from({ length: floor.height }, () => Array.from({ length: floor.width }, () => FREE));
  for (const { at, size } of [...floor.walls, ...stations]) {
    for (const row of grid.slice(at[1], at[1] + size[1])) row.fill(BLOCKED, at[0], at[0] + size[0]);
  }
  return grid;
}

/** Each path is found when first needed, and once. */
export function planRoutes(level: Level): Routes {
  const places: Tile[] = [level.floor.entrance, ...level.stations.map((station) => station.door)];
  const finder = new EasyStar.js();
  const grid = blockedTiles(level);
  finder.setGrid(grid);
  finder.setAcceptableTiles([FREE]);
  finder.enableSync();
  const paths = new Map<number, Tile[]>();
  const distances = new Int32Array(places.length * places.length).fill(-1);

  function search([fromX, fromY]: Tile, [toX, toY]: Tile): Tile[] {
    let tiles: Tile[] | undefined;
    finder.findPath(fromX, fromY, toX, toY, (found: { x: number; y: number }[] | null) => {
      if (found) tiles = found.length === 0 ? [[fromX, fromY]] : found.map(({ x, y }) => [x, y]);
    });
    finder.calculate();
    if (!tiles) throw new Error(`No path leads from [${fromX}, ${fromY}] to [${toX}, ${toY}].`);
    return straighten(tiles, ([x, y]) => grid[y][x] === FREE);
  }

  function path(from: number, to: number): Tile[] {
    const key = from * places.length + to;
    let tiles = paths.get(key);
    if (!tiles) {
      tiles = from <= to ? search(places[from], places[to]) : [...path(to, from)].reverse();
      paths.set(key, tiles);
    }
    return tiles;
  }

  function distance(from: number, to: number): number {
    const key = from * places.length + to;
    if (distances[key] < 0) distances[key] = path(from, to).length - 1;
    return distances[key];
  }

  return { places, distance, path };
}
