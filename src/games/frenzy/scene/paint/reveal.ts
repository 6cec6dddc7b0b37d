/** A room after an answer: where the figure was or what it lacked, and what the bots did. */
import type { Pen } from '../../../../kit/art/art';
import { PALETTE, shade } from '../../../../kit/palette';
import type { Works } from '../../model/bots';
import { linesOf, type Figure } from '../../model/figure';
import { along, type Segment } from '../../model/geometry';
import { segmentOf, type Room } from '../../model/room';
import { disc, strokeLines } from './pen';
import { paintRails, paintTracks } from './rails';

const { alarm, purple, warning, white } = PALETTE;

export const FIGURE_GLOW = { width: 10, colour: shade(warning, 0.2) };

/** Dashed, and crossed out. */
export function paintMissing(pen: Pen, line: Segment, ground: string, colour: string = alarm): void {
  strokeLines(pen, [line], { width: 4.4, colour: ground });
  strokeLines(pen, [line], { width: 2.6, colour, dash: [3, 5] });
  const { x, y } = along(line, 0.5);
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
  if (figure.missing !== null) paintMissing(pen, lines([figure.missing])[0], white);
}
