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
  /** By place: the tiles to walk from there. */
  distancesTo(place: number): Int32Array;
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

export const UNREACHABLE = -1;

/** By row and column: the tiles to walk from `start`, found by a flood fill. */
export function stepsFrom(grid: number[][], start: Tile): number[][] {
  const steps = grid.map((row) => row.map(() => UNREACHABLE));
  const reached: Tile[] = [];
  function reach(x: number, y: number, count: number): void {
    if (x < 0 || y < 0 || grid[y]?.[x] !== FREE || steps[y][x] !== UNREACHABLE) return;
    steps[y][x] = count;
    reached.push([x, y]);
  }
  reach(start[0], start[1], 0);
  for (const [x, y] of reached) {
    const count = steps[y][x] + 1;
    reach(x + 1, y, count);
    reach(x - 1, y, count);
    reach(x, y + 1, count);
    reach(x, y - 1, count);
  }
  return steps;
}

/** Each path, and each place's distances, are found when first needed, and once. */
export function planRoutes(level: Level): Routes {
  const places: Tile[] = [level.floor.entrance, ...level.stations.map((station) => station.door)];
  const finder = new EasyStar.js();
  const grid = blockedTiles(level);
  finder.setGrid(grid);
  finder.setAcceptableTiles([FREE]);
  finder.enableSync();
  const paths = new Map<number, Tile[]>();
  const distances = places.map((): Int32Array | undefined => undefined);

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

  function measure(place: number): Int32Array {
    const steps = stepsFrom(grid, places[place]);
    return Int32Array.from(places, ([x, y]) => steps[y][x]);
  }

  const distancesTo = (place: number): Int32Array => (distances[place] ??= measure(place));
  return { places, distance: (from, to) => distancesTo(to)[from], distancesTo, path };
}
