/** Geometry written apart from the game's, to check it by. A line is two points, and nothing more is known of it. */
import type { Point } from '../../../src/kit/iso';
import type { Room, Track } from '../../../src/games/frenzy/model/room';

export type Line = readonly [Point, Point];

export const lineOf = ({ vertices }: Room, { from, to }: Track): Line => [vertices[from], vertices[to]];
export const standing = (room: Room) => room.tracks.filter(({ built }) => built).map((track) => lineOf(room, track));
export const lengthOf = ([a, b]: Line) => Math.hypot(b.x - a.x, b.y - a.y);

export function gapBetween([a, b]: Line, point: Point) {
  const length = lengthOf([a, b]);
  const ahead = ((point.x - a.x) * (b.x - a.x) + (point.y - a.y) * (b.y - a.y)) / length;
  if (ahead <= 0 || ahead >= length) return lengthOf([ahead <= 0 ? a : b, point]);
  return Math.abs((point.x - a.x) * (b.y - a.y) - (point.y - a.y) * (b.x - a.x)) / length;
}

/** From 0 to 90. */
export function degreesBetween(one: Line, other: Line) {
  const bearing = ([a, b]: Line) => (Math.atan2(b.y - a.y, b.x - a.x) * 180) / Math.PI;
  const turn = Math.abs(bearing(one) - bearing(other)) % 180;
  return Math.min(turn, 180 - turn);
}

export function meeting([a, b]: Line, [c, d]: Line): Point | undefined {
  const side = (point: Point) => (point.x - c.x) * (d.y - c.y) - (point.y - c.y) * (d.x - c.x);
  const share = side(a) / (side(a) - side(b));
  const point = { x: a.x + share * (b.x - a.x), y: a.y + share * (b.y - a.y) };
  return share >= 0 && share <= 1 && gapBetween([c, d], point) < 1e-6 ? point : undefined;
}

/** Slides the figure so that a corner sits on each end and crossing of the tracks, and looks for a track under every line. */
export function canBeSeen(figure: Line[], tracks: Line[], slack: number) {
  const spots = [
    ...new Set(tracks.flat()),
    ...tracks.flatMap((one, at) => tracks.slice(at + 1).flatMap((other) => meeting(one, other) ?? [])),
  ];
  const ends = figure.flat();
  const corner = ends.find((end, at) => ends.indexOf(end) < at) ?? ends[0];
  return spots.some((spot) => {
    const slid = ({ x, y }: Point) => ({ x: x + spot.x - corner.x, y: y + spot.y - corner.y });
    return figure.every((line) => tracks.some((track) => line.every((end) => gapBetween(track, slid(end)) <= slack)));
  });
}

export function isConnected(figure: Line[]) {
  const reached = new Set([figure[0][0]]);
  for (const point of reached) for (const line of figure) if (line.includes(point)) reached.add(line[0]).add(line[1]);
  return reached.size === new Set(figure.flat()).size;
}
