import { memo } from '../../../../kit/art/art';
import { FACING_ANGLE, type Point } from '../../../../kit/iso';
import type { Tile } from '../../model/format/level-schema';
import type { Plant } from '../../model/plant';
import { blockedTiles } from '../../model/routes';
import { middleOf } from '../layout/frame';

const STEPS: Tile[] = [
  [1, 0],
  [0, 1],
  [-1, 0],
  [0, -1],
];
const ALL_ROUND: Tile[] = [...STEPS, [1, 1], [-1, 1], [-1, -1], [1, -1]];
/** Enough for the largest crowd that a level may hold, standing apart. */
const MOST_TILES = 2500;
const ROW_STRIDE = 1024;

function keyOf(x: number, y: number): number {
  return Math.floor(y) * ROW_STRIDE + Math.floor(x);
}

/** Hands out tiles round each place, so that those whom the model keeps on one tile can all be seen. */
export class Parking {
  private readonly blocked: number[][];
  private readonly held = new Map<object, number>();
  private readonly taken = new Set<number>();
  private readonly tilesNear = memo((place: number) => this.flood(this.plant.routes.places[place]));

  constructor(private readonly plant: Plant) {
    this.blocked = blockedTiles(plant.level);
  }

  /** The free tile nearest to a place. People leave the door itself to the trolleys. */
  claim(holder: object, place: number, isEquipment: boolean): Point {
    this.release(holder);
    const tiles = this.tilesNear(place);
    const free = ([x, y]: Tile, index: number): boolean => (isEquipment || index > 0) && !this.taken.has(keyOf(x, y));
    const clearOf = (neighbours: Tile[]): Tile | undefined =>
      tiles.find(
        (tile, index) =>
          free(tile, index) && neighbours.every(([dx, dy]) => !this.taken.has(keyOf(tile[0] + dx, tile[1] + dy))),
      );
    const tile = clearOf(ALL_ROUND) ?? clearOf(STEPS) ?? clearOf([]);
    if (!tile) return middleOf(tiles[0]);
    this.held.set(holder, keyOf(...tile));
    this.taken.add(keyOf(...tile));
    return middleOf(tile);
  }

  release(holder: object): void {
    const key = this.held.get(holder);
    if (key !== undefined) this.taken.delete(key);
    this.held.delete(holder);
  }

  /** An angle for equipment on a spot that leaves its worker a tile to stand on behind it. */
  angleAt({ x, y }: Point): number {
    const roomy = STEPS.findIndex(([dx, dy]) => this.isOpen(Math.floor(x) - dx, Math.floor(y) - dy));
    return Math.max(0, roomy) * 2 * FACING_ANGLE;
  }

  private isOpen(x: number, y: number): boolean {
    return this.blocked[y]?.[x] === 0;
  }

  /** Open tiles, nearest first. */
  private flood(start: Tile): Tile[] {
    const tiles = [start];
    const met = new Set([keyOf(...start)]);
    for (let index = 0; index < tiles.length && tiles.length < MOST_TILES; index++) {
      for (const [dx, dy] of STEPS) {
        const [x, y] = [tiles[index][0] + dx, tiles[index][1] + dy];
        if (!this.isOpen(x, y) || met.has(keyOf(x, y))) continue;
        met.add(keyOf(x, y));
        tiles.push([x, y]);
      }
    }
    return tiles;
  }
}
