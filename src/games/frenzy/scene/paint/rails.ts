/** Monorail: a beam with a lit top, a dark side and a shadow on the deck. */
import type { Pen } from '../../../../kit/art/art';
import { PALETTE, faded, shade } from '../../../../kit/palette';
import { along, distance, type Segment } from '../../model/geometry';
import { PROCESSORS, segmentOf, type Room, type Track } from '../../model/room';
import { PROCESSOR_COLOURS } from '../art/processors';
import { disc, strokeLines } from './pen';

const { ink, slate, success, steel, white } = PALETTE;

export const RAIL_WIDTH = 2.8;
const RAIL_HEIGHT = 3.6;
const CHEVRON_GAP = 13;

export function paintRails(
  pen: Pen,
  lines: readonly Segment[],
  colour: string = slate,
  width: number = RAIL_WIDTH,
): void {
  strokeLines(pen, lines, { width, colour: faded(ink, 0.1), drop: RAIL_HEIGHT });
  strokeLines(pen, lines, { width, colour: shade(colour, -0.55), drop: 1 });
  strokeLines(pen, lines, { width, colour });
}

function chevronsOn(line: Segment): Segment[] {
  const length = distance(...line);
  const [dx, dy] = [(line[1].x - line[0].x) / length, (line[1].y - line[0].y) / length];
  const count = Math.max(2, Math.round(length / CHEVRON_GAP));
  return Array.from({ length: count - 1 }, (_, index) => along(line, (index + 1) / count)).flatMap((tip) =>
    [-1.1, 1.1].map((side): Segment => [tip, { x: tip.x - 1.8 * dx + side * dy, y: tip.y - 1.8 * dy - side * dx }]),
  );
}

/** Arrows show the way, so that the green does not have to. */
export function paintOneWay(pen: Pen, lines: readonly Segment[]): void {
  paintRails(pen, lines, shade(success, 0.08), RAIL_WIDTH + 0.8);
  strokeLines(pen, lines.flatMap(chevronsOn), { width: 0.9, colour: white });
}

/** Those of `tracks` that are built. */
export function paintTracks(pen: Pen, room: Room, tracks: readonly Track[]): void {
  const linesOf = (lit: boolean): Segment[] =>
    tracks.filter((track) => track.built && track.lit === lit).map((track) => segmentOf(room, track));
  paintRails(pen, linesOf(false));
  paintOneWay(pen, linesOf(true));
}

/** A turntable on a pylon at each vertex. */
export function paintVertices(pen: Pen, { vertices }: Room): void {
  for (const [index, { x, y }] of vertices.entries()) {
    const [radius, colour] = index < PROCESSORS ? [6.2, PROCESSOR_COLOURS[index]] : [4.6, steel];
    disc(pen, { x, y: y + 1.8 }, radius, shade(colour, -0.6), 0.62);
    disc(pen, { x, y }, radius, shade(colour, -0.25), 0.62);
    disc(pen, { x, y }, radius - 1.2, shade(colour, 0.4), 0.62);
  }
}
