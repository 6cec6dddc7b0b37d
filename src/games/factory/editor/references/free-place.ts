/** Room on the floor for something new, with a way round it. */
import type { Tile } from '../../model/format/level-schema';
import { LIMITS } from '../../model/format/limits';
import { UNREACHABLE, blockedTiles, stepsFrom } from '../../model/routes';
import { withValue, type Draft } from '../draft/draft';

export interface Place {
  at: Tile;
  door: Tile;
}

export function ringOf([x, y]: Tile, [width, height]: Tile): Tile[] {
  const across = Array.from({ length: width + 2 }, (_, step) => x - 1 + step);
  const down = Array.from({ length: height }, (_, step) => y + step);
  return [
    ...across.flatMap((column): Tile[] => [
      [column, y - 1],
      [column, y + height],
    ]),
    ...down.flatMap((row): Tile[] => [
      [x - 1, row],
      [x + width, row],
    ]),
  ];
}

/** The middle of each side, those that face the viewer first. */
function doorsOf([x, y]: Tile, [width, height]: Tile): Tile[] {
  const [column, row] = [x + Math.floor(width / 2), y + Math.floor(height / 2)];
  return [
    [column, y + height],
    [x + width, row],
    [column, y - 1],
    [x - 1, row],
  ];
}

/** The free place nearest to `near` that leaves every door within reach. */
function freePlace(draft: Draft, size: Tile, near: Tile = [0, 0]): Place | undefined {
  const { floor, stations } = draft;
  const blockedWith = (...more: { at: Tile; size: Tile }[]): number[][] =>
    blockedTiles({
      floor: { ...floor, walls: [...(floor.walls ?? []), ...stations, ...more] },
      stations: [],
    });
  const grid = blockedWith();
  const stops = [floor.entrance, ...stations.map(({ door }) => door)];
  const reached = (steps: number[][], [x, y]: Tile): boolean => (steps[y]?.[x] ?? UNREACHABLE) !== UNREACHABLE;
  const before = stepsFrom(grid, floor.entrance);

  function isClear([x, y]: Tile): boolean {
    const covers = ([column, row]: Tile): boolean =>
      column >= x && column < x + size[0] && row >= y && row < y + size[1];
    const taken = grid.slice(y, y + size[1]).some((row) => row.slice(x, x + size[0]).includes(1));
    return !taken && !stops.some(covers) && ringOf([x, y], size).every(([column, row]) => !grid[row]?.[column]);
  }

  const corners = grid
    .flatMap((row, y) => row.map((_, x): Tile => [x, y]))
    .filter(([x, y]) => x + size[0] <= floor.width && y + size[1] <= floor.height);
  const away = ([x, y]: Tile): number => Math.abs(x - near[0]) + 2 * Math.abs(y - near[1]);
  for (const at of corners.sort((a, b) => away(a) - away(b))) {
    if (!isClear(at) || !doorsOf(at, size).some((tile) => reached(before, tile))) continue;
    const after = stepsFrom(blockedWith({ at, size }), floor.entrance);
    const door = doorsOf(at, size).find((tile) => reached(after, tile));
    if (door && stops.every((stop) => reached(after, stop) || !reached(before, stop))) return { at, door };
  }
  return undefined;
}

/** Enlarges a floor that is full. If that is no help either, the thing goes in the corner, to be moved by hand. */
export function placed(draft: Draft, size: Tile, near?: Tile): Place & { draft: Draft } {
  const { floor } = draft;
  const grown = (side: 'width' | 'height', by: number): Draft =>
    withValue(draft, ['floor', side], Math.min(LIMITS.floorSide, floor[side] + by + 2));
  const larger = [grown('width', size[0]), grown('height', size[1])];
  for (const tried of [draft, ...(floor.width > floor.height ? larger.reverse() : larger)]) {
    const place = freePlace(tried, size, near);
    if (place) return { ...place, draft: tried };
  }
  return { draft, at: [0, 0], door: [size[0], 0] };
}
