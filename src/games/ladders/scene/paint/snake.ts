import { SHADOW, fill, oval, stroke, type Pen } from '../../../../kit/art/pen';
import type { Point } from '../../../../kit/iso';
import { PALETTE, faded, shade } from '../../../../kit/palette';
import { angleOf, lengthOf, spineAt, type Span } from '../curves';
import { trace } from './pen';

const { alarm, green, ink, leaf, orange, purple, teal, white, yellow } = PALETTE;

/** Skin and markings. */
const SKINS = [
  [leaf, yellow],
  [purple, shade(purple, 0.65)],
  [orange, shade(alarm, -0.2)],
  [teal, shade(teal, 0.7)],
  [green, shade(leaf, -0.35)],
];

/** In squares: half the body's width, at its thickest. */
const GIRTH = 0.115;

interface Rib extends Point {
  angle: number;
  /** Pixels from the spine to either flank. */
  reach: number;
}

function ribsOf(span: Span, unit: number, wriggle: number, perSquare: number): Rib[] {
  const count = Math.ceil((perSquare * lengthOf(span)) / unit) + 4;
  const spine = Array.from({ length: count + 1 }, (_, index) => spineAt(span, unit, index / count, wriggle));
  return spine.map((point, index) => {
    const share = index / count;
    const taper = Math.min(0.72 + 1.6 * share, 1, 0.1 + 2.1 * (1 - share));
    const angle = angleOf([spine[Math.max(0, index - 1)], spine[Math.min(count, index + 1)]]);
    return { ...point, angle, reach: GIRTH * unit * taper };
  });
}

/** `side` runs from -1 to 1 across the body. */
function flank({ x, y, angle, reach }: Rib, side: number): Point {
  return { x: x - Math.sin(angle) * reach * side, y: y + Math.cos(angle) * reach * side };
}

function traceBody(pen: Pen, ribs: Rib[]): void {
  trace(pen, [...ribs.map((rib) => flank(rib, 1)), ...ribs.map((rib) => flank(rib, -1)).reverse()]);
}

const HEAD = 'M-14-8C-8-19 6-18 15-9C21-4 21 4 15 9C6 18-8 19-14 8';
const TONGUE = 'M19 0H28L34-4M28 0L34 4';

/** Heads are drawn in hundredths of a square, facing +x. */
function atHead(pen: Pen, ribs: Rib[], unit: number, paint: () => void): void {
  pen.save();
  pen.translate(ribs[0].x, ribs[0].y);
  pen.rotate(angleOf([ribs[2], ribs[0]]));
  pen.scale(unit / 100, unit / 100);
  paint();
  pen.restore();
}

function paintHead(pen: Pen, skin: string): void {
  pen.strokeStyle = alarm;
  pen.lineWidth = 2.6;
  pen.stroke(new Path2D(TONGUE));
  const head = new Path2D(HEAD);
  pen.fillStyle = skin;
  pen.fill(head);
  pen.strokeStyle = shade(skin, -0.45);
  pen.lineWidth = 2.2;
  pen.stroke(head);
  for (const side of [-1, 1]) {
    oval(pen, 1, 8.5 * side, 6.2, 5.6, white);
    oval(pen, 2.5, 8 * side, 3.4, 2.8, ink);
    oval(pen, 14.5, 3 * side, 1.1, 1.1, shade(skin, -0.6));
  }
}

/** While it moves, `wriggle` runs from 0 to a whole number, and the body is drawn more cheaply. */
export function paintSnake(pen: Pen, span: Span, unit: number, index: number, wriggle?: number): void {
  const [skin, marking] = SKINS[index % SKINS.length];
  const resting = wriggle === undefined;
  const ribs = ribsOf(span, unit, wriggle ?? 0, resting ? 20 : 10);
  if (resting) {
    const fallen = ribs.map((rib) => ({ ...rib, x: rib.x + 0.04 * unit, y: rib.y + 0.05 * unit }));
    traceBody(pen, fallen);
    fill(pen, SHADOW);
  }
  traceBody(pen, ribs);
  fill(pen, skin);
  stroke(pen, shade(skin, -0.45), 0.022 * unit);
  const half = resting ? 2 : 1;
  pen.beginPath();
  for (let rib = 3 * half; rib + half < ribs.length - 1; rib += 2 * half) {
    const diamond = [ribs[rib - half], flank(ribs[rib], 0.6), ribs[rib + half], flank(ribs[rib], -0.6)];
    pen.moveTo(diamond[0].x, diamond[0].y);
    for (const { x, y } of diamond.slice(1)) pen.lineTo(x, y);
  }
  fill(pen, marking);
  atHead(pen, ribs, unit, () => paintHead(pen, skin));
}

/** Where a snake will lie next round. */
export function paintSnakeGhost(pen: Pen, span: Span, unit: number): void {
  const ribs = ribsOf(span, unit, 0, 20).map((rib) => ({ ...rib, reach: 0.6 * rib.reach }));
  traceBody(pen, ribs.slice(2));
  fill(pen, faded(alarm, 0.09));
  stroke(pen, faded(alarm, 0.5), Math.max(1, 0.014 * unit), [0.045 * unit, 0.045 * unit]);
  pen.setLineDash([]);
  atHead(pen, ribs, 0.8 * unit, () => {
    pen.fill(new Path2D(HEAD));
    pen.lineWidth = 2;
    pen.stroke(new Path2D(HEAD + TONGUE));
    for (const side of [-1, 1]) oval(pen, 2, 7 * side, 2.6, 2.6, faded(alarm, 0.5));
  });
}
