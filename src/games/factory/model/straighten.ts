import type { Tile } from './format/level-schema';

/** The tiles after `from`, up to `to`, going first along one axis and then along the other. */
function elbow(from: Tile, to: Tile, firstAxis: number): Tile[] {
  const tiles: Tile[] = [];
  const here: Tile = [...from];
  for (const axis of [firstAxis, 1 - firstAxis]) {
    while (here[axis] !== to[axis]) {
      here[axis] += Math.sign(to[axis] - here[axis]);
      tiles.push([...here]);
    }
  }
  return tiles;
}

/** A* picks any of the shortest paths, mostly a staircase. This gives one as long that turns as people would. */
export function straighten(path: Tile[], isFree: (tile: Tile) => boolean): Tile[] {
  const straight = path.slice(0, 1);
  while (straight.length < path.length) {
    const done = straight.length - 1;
    const from = path[done];
    for (let end = path.length - 1; end > done && straight.length === done + 1; end--) {
      const [across, down] = [Math.abs(path[end][0] - from[0]), Math.abs(path[end][1] - from[1])];
      if (across + down !== end - done) continue;
      const longAxis = across >= down ? 0 : 1;
      const ways = [elbow(from, path[end], longAxis), elbow(from, path[end], 1 - longAxis)];
      straight.push(...(ways.find((way) => way.every(isFree)) ?? []));
    }
  }
  return straight;
}
