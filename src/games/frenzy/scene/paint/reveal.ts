/** A room after an answer: where the figure was or what it lacked, and what the bots did. */
import type { Pen } from '../../../../kit/art/art';
import { PALETTE, shade } from '../../../../kit/palette';
import type { Works } from '../../model/bots';
import { linesOf, type Figure } from '../../model/figure';
import { along, distanceFrom, type Segment } from '../../model/geometry';
import { segmentOf, standingLines, type Room } from '../../model/room';
import { disc, strokeLines } from './pen';
import { paintRails, paintTracks } from './rails';

const { alarm, purple, warning, white } = PALETTE;

const CROSS_ROOM = 9;

export const FIGURE_GLOW = { width: 10, colour: shade(warning, 0.2) };

/** The share of the way along a missing track that is furthest from the other lines, so that its cross marks it alone. */
export function crossAt(room: Room, missing: number): number {
  const line = segmentOf(room, room.tracks[missing]);
  const others = standingLines(room);
  const space = (share: number): number =>
    Math.min(CROSS_ROOM, ...others.map((other) => distanceFrom(other, along(line, share))));
  return [0.5, 0.4, 0.6, 0.3, 0.7, 0.2, 0.8].reduce((best, share) => (space(share) > space(best) ? share : best));
}

/** Dashed, and crossed out a share of the way along. */
export function paintMissing(pen: Pen, line: Segment, share: number, ground: string, colour: string = alarm): void {
  strokeLines(pen, [line], { width: 4.4, colour: ground });
  strokeLines(pen, [line], { width: 2.6, colour, dash: [3, 5] });
  const { x, y } = along(line, share);
  disc(pen, { x, y }, 6.6, white);
  disc(pen, { x, y }, 5.6, alarm);
  const cross = [-2.2, 2.2].map((side): Segment => [
    { x: x - 2.2, y: y - side },
    { x: x + 2.2, y: y + side },
  ]);
  strokeLines(pen, cross, { width: 1.5, colour: white });
}

export function paintReveal(pen: Pen, room: Room, figure: Figure, { torn, lit, added }: Works): void {
  const lines = (indices: number[]): Segment[] => indices.map((index) => segmentOf(room, room.tracks[index]));
  const picked = new Set([...figure.tracks, ...lit]);
  const tracks = (wanted: boolean): Room['tracks'] =>
    room.tracks.filter((_, index) => picked.has(index) === wanted && !added.includes(index));
  pen.globalAlpha = 0.3;
  paintTracks(pen, room, tracks(false));
  pen.globalAlpha = 1;
  strokeLines(pen, linesOf(room, figure), FIGURE_GLOW);
  paintRails(pen, lines(added), purple);
  strokeLines(pen, lines(torn), { width: 1.3, colour: shade(warning, -0.6), dash: [0.1, 3.6] });
  paintTracks(pen, room, tracks(true));
  if (figure.missing !== null) paintMissing(pen, lines([figure.missing])[0], crossAt(room, figure.missing), white);
}
