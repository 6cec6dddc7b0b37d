/** Draws solids and their shadow with plain canvas paths. */
import type { Point } from '../iso';
import { PALETTE, faded, shade } from '../palette';
import { memo, type Pen } from './art';
import type { Lens } from './lens';
import { convexHull } from './shadow';
import type { Ball, Face, Prism, Rod, Solid } from './solids';

const TONE_STEPS = 40;
const SHADOW = faded(PALETTE.ink, 0.065);
/** Tiles over which a shadow's edge fades. */
export const PENUMBRA = 0.09;

const tonesOf = memo((colour: string) => memo((step: number) => shade(colour, step / TONE_STEPS)));

function tone(colour: string, light: number): string {
  return tonesOf(colour)(Math.round(light * TONE_STEPS));
}

export function trace(pen: CanvasPath & Pick<Pen, 'beginPath'>, outline: Point[]): void {
  pen.beginPath();
  for (const { x, y } of outline) pen.lineTo(x, y);
  pen.closePath();
}

export function fillOutline(pen: Pen, outline: Point[], colour: string): void {
  trace(pen, outline);
  pen.fillStyle = colour;
  pen.fill();
}

export function fillDisc(pen: Pen, x: number, y: number, radius: number, colour: string): void {
  pen.beginPath();
  pen.arc(x, y, radius, 0, 2 * Math.PI);
  pen.fillStyle = colour;
  pen.fill();
}

function paintPrism(pen: Pen, { faces, decals, colour }: Prism, lens: Lens, seamless: boolean): void {
  const outline = (face: Face): Point[] => face.points.map((point) => lens.project(point));
  // An undercoat keeps the background from showing in the hairlines between faces, but would outline a join.
  if (!seamless) fillOutline(pen, convexHull(faces.slice(-2).flatMap(outline)), colour);
  for (const face of [...faces, ...decals]) {
    if (lens.sees(face.normal)) fillOutline(pen, outline(face), tone(face.colour, lens.light(face.normal)));
  }
}

function paintBall(pen: Pen, { centre, radius, dome, colour }: Ball, lens: Lens): void {
  const { x, y } = lens.project(centre);
  const size = lens.across(radius);
  if (dome) {
    pen.beginPath();
    pen.arc(x, y, size, Math.PI, 0);
    pen.ellipse(x, y, size, size / 2, 0, 0, Math.PI);
    pen.fillStyle = tone(colour, -0.14);
    pen.fill();
    fillDisc(pen, x - size * 0.16, y - size * 0.28, size * 0.68, colour);
  } else {
    fillDisc(pen, x, y, size, tone(colour, -0.2));
    fillDisc(pen, x - size * 0.11, y - size * 0.1, size * 0.85, colour);
  }
  fillDisc(pen, x - size * 0.28, y - size * 0.42, size * 0.42, tone(colour, 0.16));
}

function paintRod(pen: Pen, { from, to, radius, colour }: Rod, lens: Lens): void {
  const [a, b] = [lens.project(from), lens.project(to)];
  const width = 2 * lens.across(radius);
  const stroke = (shift: number, share: number, light: number): void => {
    pen.beginPath();
    pen.moveTo(a.x - shift, a.y - shift);
    pen.lineTo(b.x - shift, b.y - shift);
    pen.lineWidth = width * share;
    pen.strokeStyle = tone(colour, light);
    pen.stroke();
  };
  pen.lineCap = 'round';
  stroke(0, 1, -0.18);
  stroke(width * 0.12, 0.62, 0.06);
}

export function paintSolid(pen: Pen, solid: Solid, lens: Lens, seamless: boolean): void {
  if (solid.kind === 'prism') paintPrism(pen, solid, lens, seamless);
  else if (solid.kind === 'ball') paintBall(pen, solid, lens);
  else paintRod(pen, solid, lens);
}

/** Three faint coats, each a little smaller: far cheaper than a blur without a GPU. */
export function paintShadow(pen: Pen, outline: Point[], lens: Lens): void {
  const spread = lens.across(PENUMBRA);
  for (const radius of [spread, spread * 0.55, spread * 0.1]) {
    pen.beginPath();
    outline.forEach((point, index) => {
      const [before, after] = [outline.at(index - 1) ?? point, outline[(index + 1) % outline.length]];
      const arriving = Math.atan2(before.x - point.x, (point.y - before.y) / 2);
      const leaving = Math.atan2(point.x - after.x, (after.y - point.y) / 2);
      const sweep = (leaving - arriving + 2 * Math.PI) % (2 * Math.PI);
      const end = arriving + (sweep > Math.PI ? 0 : sweep);
      pen.ellipse(point.x, point.y, radius, radius / 2, 0, arriving, end);
    });
    pen.fillStyle = SHADOW;
    pen.fill();
  }
}
