/** The Trackalizer 2000, about the centre of its screen. */
import type { Pen } from '../../../../kit/art/art';
import { boundsOf, centreOf } from '../../../../kit/iso';
import { PALETTE, faded, mix, shade } from '../../../../kit/palette';
import type { Segment } from '../../model/geometry';
import { CASE, SCREEN } from '../layout';
import { disc, plate, strokeLines, write } from './pen';
import { RAIL_WIDTH } from './rails';

const { black, glass, go, ink, red, steel, teal, warning, white } = PALETTE;

export const SCREEN_COLOUR = mix('#0b1220', teal, 0.14);
const TRACE = mix(glass, white, 0.4);

export function paintCase(pen: Pen): void {
  const [top, bottom] = [-SCREEN.height / 2 - 25, CASE.below - 8];
  const [height, y] = [bottom - top, (top + bottom) / 2];
  for (const side of [-1, 1]) {
    const tip = { x: -52 + side * 13, y: 4 - CASE.above };
    strokeLines(pen, [[{ x: -52, y: top }, tip]], { width: 1.4, colour: steel });
    disc(pen, tip, 2.4, side < 0 ? red : warning);
    plate(pen, { x: side * 62, y: bottom + 3 }, 26, 10, 2, black);
  }
  disc(pen, { x: -52, y: top - 2 }, 7, steel, 0.6);
  plate(pen, { x: 4, y: y + 7 }, CASE.width - 4, height, 10, faded('#0b1220', 0.4));
  plate(pen, { x: 2, y: y + 2 }, CASE.width - 4, height, 10, shade(teal, -0.45));
  plate(pen, { x: 0, y: y - 2.5 }, CASE.width - 4, height, 10, shade(teal, 0.4));
  plate(pen, { x: 0, y }, CASE.width - 4, height, 10, teal);
  plate(pen, { x: 0, y: top + 11.5 }, 124, 14, 3, ink);
  write(pen, 'TRACKALIZER 2000', { x: 0, y: top + 11.5 }, 10, warning);

  const row = bottom - 12;
  for (const [index, colour] of [red, warning, go].entries()) {
    disc(pen, { x: -72 + 13 * index, y: row }, 4.6, ink);
    disc(pen, { x: -72 + 13 * index, y: row }, 3.3, colour);
  }
  for (let slot = 0; slot < 9; slot++) plate(pen, { x: -24 + 6 * slot, y: row }, 2.4, 11, 1.2, shade(teal, -0.5));
  for (const x of [50, 70]) {
    disc(pen, { x, y: row + 1 }, 6.4, ink);
    disc(pen, { x, y: row }, 6, steel);
    disc(pen, { x: x + (x - 60) / 4, y: row - 2.4 }, 1.3, ink);
  }
  plate(pen, { x: 0, y: 0 }, SCREEN.width + 5, SCREEN.height + 5, 8, shade(teal, -0.6));
  plate(pen, { x: 0, y: 0 }, SCREEN.width, SCREEN.height, 6, SCREEN_COLOUR);
}

/** The same lines about their own centre, so that the screen does not tell where in the room they lie. */
export function centred(lines: readonly Segment[]): Segment[] {
  const centre = centreOf(boundsOf(lines.flat()));
  return lines.map(([from, to]) => [
    { x: from.x - centre.x, y: from.y - centre.y },
    { x: to.x - centre.x, y: to.y - centre.y },
  ]);
}

export function paintTrace(pen: Pen, lines: readonly Segment[]): void {
  strokeLines(pen, lines, { width: 7, colour: faded(teal, 0.3) });
  strokeLines(pen, lines, { width: RAIL_WIDTH, colour: TRACE });
  for (const corner of lines.flat()) disc(pen, corner, 4.6, TRACE, 0.62);
}
