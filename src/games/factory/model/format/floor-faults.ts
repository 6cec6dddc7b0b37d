import { quoted, type Fault } from '../../../../kit/reading/fault';
import { UNREACHABLE, blockedTiles, stepsFrom } from '../routes';
import type { Level, Tile } from './level-schema';
import { titleOf } from './names';

interface Area {
  at: Tile;
  size: Tile;
}

const shown = ([x, y]: Tile): string => `[${x}, ${y}]`;

function overlap(a: Area, b: Area): boolean {
  return [0, 1].every((axis) => a.at[axis] < b.at[axis] + b.size[axis] && b.at[axis] < a.at[axis] + a.size[axis]);
}

export function* floorFaults(level: Level): Generator<Fault> {
  const { floor, stations } = level;
  const inside = ({ at, size }: Area): boolean => at[0] + size[0] <= floor.width && at[1] + size[1] <= floor.height;
  const outside = `lies outside the ${floor.width} × ${floor.height} floor. Move it, or enlarge the floor.`;

  function tileFault(at: Tile, what: string): Omit<Fault, 'place'> | undefined {
    const tile: Area = { at, size: [1, 1] };
    if (!inside(tile)) return { message: `${shown(at)} ${outside}`, plain: `${what} ${outside}` };
    const station = stations.find((other) => overlap(other, tile));
    if (station)
      return {
        message: `${shown(at)} is blocked by the station ${quoted(station.id)}. Choose a free tile beside it.`,
        plain: `${what} is blocked by ${titleOf(station)}. Move it to a free tile.`,
      };
    const wall = floor.walls.findIndex((other) => overlap(other, tile));
    if (wall < 0) return undefined;
    return {
      message: `${shown(at)} is blocked by floor.walls[${wall}]. Choose a free tile.`,
      plain: `${what} is blocked by a wall. Move it to a free tile, or move the wall.`,
    };
  }

  for (const [index, wall] of floor.walls.entries()) {
    if (!inside(wall))
      yield { place: `floor.walls[${index}]`, message: `part of this wall ${outside}`, plain: `part of it ${outside}` };
  }
  const entranceFault = tileFault(floor.entrance, 'it');
  if (entranceFault !== undefined) yield { place: 'floor.entrance', ...entranceFault };
  const steps = entranceFault === undefined ? stepsFrom(blockedTiles(level), floor.entrance) : undefined;
  const sealed = stations.length > 1 && stations.every(({ door: [x, y] }) => steps?.[y]?.[x] === UNREACHABLE);
  if (sealed) {
    const remedy = 'Open a way from it, or move it.';
    const message = `the stations cannot be reached from ${shown(floor.entrance)}. ${remedy}`;
    yield {
      place: 'floor.entrance',
      message,
      plain: `it is walled in: nobody can walk from it to any station. ${remedy}`,
    };
  }

  for (const [index, station] of stations.entries()) {
    const place = `stations[${index}]`;
    if (!inside(station))
      yield {
        place: `${place}.at`,
        message: `part of ${quoted(station.id)} ${outside}`,
        plain: `part of it ${outside}`,
      };
    const other = stations.slice(0, index).findIndex((earlier) => overlap(earlier, station));
    if (other >= 0) {
      const message = `${quoted(station.id)} overlaps ${quoted(stations[other].id)} (stations[${other}]). Move or shrink one.`;
      yield { place: `${place}.at`, message, plain: `it overlaps ${titleOf(stations[other])}. Move or shrink one.` };
    }
    const [x, y] = station.door;
    const doorFault = tileFault(station.door, 'its door');
    if (doorFault !== undefined) {
      yield { place: `${place}.door`, ...doorFault };
    } else if (!sealed && steps?.[y][x] === UNREACHABLE) {
      const message = `${shown(station.door)} cannot be reached from the entrance. Open a way to it, or move the door.`;
      yield {
        place: `${place}.door`,
        message,
        plain: 'its door is walled in: nobody can walk there from the entrance. Open a way to it, or move the door.',
      };
    }
  }
}
