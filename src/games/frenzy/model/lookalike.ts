/** Whether a figure can be seen anywhere among a room's tracks, and not only where it was drawn from. */
import type { Point } from '../../../kit/iso';
import { along, crossing, distance, distanceFrom, divergence, type Segment } from './geometry';

/** A line this near to a track, and this nearly parallel, could be taken for it. */
const NEAR = 8;
const NEARLY_PARALLEL = 0.17;

function liesOn(segment: Segment, shift: Point, tracks: Segment[]): boolean {
  const pieces = Math.ceil(distance(...segment) / NEAR);
  for (let piece = 0; piece <= pieces; piece++) {
    const { x, y } = along(segment, piece / pieces);
    if (!tracks.some((track) => distanceFrom(track, { x: x + shift.x, y: y + shift.y }) <= NEAR)) return false;
  }
  return true;
}

/** A figure's corner can only lie where tracks end or cross. */
function junctionsOf(tracks: Segment[]): Point[] {
  const crossings = tracks.flatMap((one, at) => tracks.slice(0, at).flatMap((other) => crossing(one, other) ?? []));
  return [...new Set(tracks.flat()), ...crossings];
}

export function hasLookalike(figure: Segment[], tracks: Segment[]): boolean {
  const parallels = figure.map((line) => tracks.filter((track) => divergence(line, track) <= NEARLY_PARALLEL));
  if (parallels.some(({ length }) => length === 0)) return false;
  const corners = [...new Set(figure.flat())];
  return junctionsOf([...new Set(parallels.flat())]).some((junction) =>
    corners.some(({ x, y }) =>
      figure.every((line, at) => liesOn(line, { x: junction.x - x, y: junction.y - y }, parallels[at])),
    ),
  );
}
