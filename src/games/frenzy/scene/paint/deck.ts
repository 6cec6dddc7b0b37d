/** The hall, and the decks and walls of its rooms. Their patterns are faint, so that no line can be taken for a track. */
import type { Pen } from '../../../../kit/art/art';
import type { Point } from '../../../../kit/iso';
import { PALETTE, faded, mix, shade } from '../../../../kit/palette';
import { along, type Segment } from '../../model/geometry';
import { DECK, TILE } from '../layout';
import { fillShape, outline, plate, write } from './pen';

const { concrete, glass, ink, kerb, navy, plaster, white, yellow } = PALETTE;

const HALL = mix(ink, navy, 0.3);

/** Every other tile of an isometric floor, out to so many half tiles each way. */
function chequer(pen: Pen, across: number, down: number, half: number, colour: string): void {
  pen.beginPath();
  for (let y = -Math.ceil(down / half) * half; y <= down + half; y += half) {
    for (let x = -Math.ceil(across / half / 2) * 2 * half; x <= across + half; x += 2 * half) {
      pen.moveTo(x - half, y);
      pen.lineTo(x, y - half / 2);
      pen.lineTo(x + half, y);
      pen.lineTo(x, y + half / 2);
    }
  }
  pen.fillStyle = colour;
  pen.fill();
}

/** In pixels. */
export function paintHall(pen: Pen, width: number, height: number): void {
  pen.fillStyle = HALL;
  pen.fillRect(0, 0, width, height);
  pen.save();
  pen.translate(width / 2, height / 2);
  chequer(pen, width / 2, height / 2, Math.max(width, height) / 16, shade(HALL, 0.025));
  pen.restore();
}

/** Clockwise from the left. */
const CORNERS: Point[] = [
  { x: -DECK.across, y: 0 },
  { x: -DECK.back, y: -DECK.deep },
  { x: DECK.back, y: -DECK.deep },
  { x: DECK.across, y: 0 },
  { x: DECK.back, y: DECK.deep },
  { x: -DECK.back, y: DECK.deep },
];

function edge(index: number): Segment {
  return [CORNERS[index], CORNERS[(index + 1) % CORNERS.length]];
}

/** An upright face on part of an edge, between two heights. */
function upright(side: Segment, from: number, to: number, low: number, high: number): Point[] {
  const [left, right] = [along(side, from), along(side, to)];
  return [
    { x: left.x, y: left.y - low },
    { x: right.x, y: right.y - low },
    { x: right.x, y: right.y - high },
    { x: left.x, y: left.y - high },
  ];
}

export function paintDeck(pen: Pen): void {
  const shadow = CORNERS.map(({ x, y }) => ({ x: x + 5, y: y + DECK.thickness + 4 }));
  fillShape(pen, shadow, faded('#0b1220', 0.4));
  for (const [side, tone] of [-0.4, -0.22, -0.05].entries())
    fillShape(pen, upright(edge(3 + side), 0, 1, -DECK.thickness, 1), shade(kerb, tone));
  fillShape(pen, CORNERS, shade(concrete, 0.35));
  pen.save();
  pen.clip();
  chequer(pen, DECK.across, DECK.deep, 2 * TILE, shade(concrete, 0.12));
  outline(pen, CORNERS);
  Object.assign(pen, { lineWidth: 6, strokeStyle: yellow });
  pen.stroke();
  pen.restore();
}

/** The side walls stop short of the corners, where the line comes in and goes out. */
export function paintWalls(pen: Pen, name: string): void {
  const walls = [
    { from: 0.2, to: 1, tone: -0.16, windows: [0.3, 0.64] },
    { from: 0, to: 1, tone: 0, windows: [] },
    { from: 0, to: 0.8, tone: 0.3, windows: [0.1, 0.44] },
  ];
  for (const [side, { from, to, tone, windows }] of walls.entries()) {
    const band = (start: number, end: number, low: number, high: number, colour: string): void =>
      fillShape(pen, upright(edge(side), start, end, low, high), shade(colour, tone));
    band(from, to, 0, DECK.wall, plaster);
    band(from, to, 0, 6, navy);
    band(from, to, DECK.wall - 1.5, DECK.wall + 1, kerb);
    for (const start of windows) band(start, start + 0.26, 11, 22, glass);
  }
  const sign = { x: 0, y: -DECK.deep - 15.5 };
  plate(pen, sign, 62, 14, 3, ink);
  write(pen, name.toUpperCase(), sign, 9.5, white);
}
