/** Counters, and the marks of a choice. Each is drawn about its own origin, to be baked once. */
import { fill, oval, stroke, type Pen } from '../../../../kit/art/pen';
import { PALETTE, faded, shade } from '../../../../kit/palette';
import type { Rect } from '../../../../kit/iso';
import { COUNTER_LOOKS } from '../looks';
import { rounded } from './pen';

const { ink, warning, white } = PALETTE;

/** Squares for each unit of a counter's outline. */
const SCALE = 0.0215;

export function paintCounter(pen: Pen, seat: number, unit: number): void {
  const { colour, outline } = COUNTER_LOOKS[seat];
  const shape = new Path2D(outline);
  const layer = (fall: number, tone: string, width: number, scale: number = 1): void => {
    pen.save();
    pen.scale(SCALE * unit, SCALE * unit);
    pen.translate(0, fall);
    pen.scale(scale, scale);
    pen.fillStyle = pen.strokeStyle = tone;
    pen.lineJoin = 'round';
    pen.lineWidth = width;
    pen.fill(shape);
    pen.stroke(shape);
    pen.restore();
  };
  // A white edge sets it off from any snake that it stands on.
  for (const fall of [-1.5, 0, 1.5]) layer(fall, white, 5.5);
  for (const fall of [0, 1.5]) layer(fall, shade(colour, -0.45), 2.5);
  layer(-1.5, colour, 2.5);
  layer(-1.3, shade(colour, 0.4), 2.5, 0.5);
}

export function paintShadow(pen: Pen, unit: number): void {
  oval(pen, 0.04 * unit, 0.15 * unit, 0.28 * unit, 0.17 * unit, faded(ink, 0.25));
}

/** Hangs over the counter whose turn it is. */
export function paintPointer(pen: Pen, unit: number): void {
  pen.beginPath();
  for (const [x, y] of [
    [-0.09, -0.47],
    [0.09, -0.47],
    [0, -0.34],
  ])
    pen.lineTo(x * unit, y * unit);
  pen.closePath();
  stroke(pen, ink, 0.05 * unit);
  fill(pen, warning);
}

/** Rings a square. One that costs a token is dashed. */
export function paintRing(pen: Pen, cell: Rect, strong: boolean, dashed: boolean): void {
  const unit = cell.height;
  rounded(pen, cell, 0.09 * unit, 0.02 * unit);
  if (strong) fill(pen, faded(warning, 0.28));
  const dashes = dashed ? [0.1 * unit, 0.11 * unit] : [];
  stroke(pen, ink, (strong ? 0.075 : 0.05) * unit, dashes);
  stroke(pen, warning, (strong ? 0.048 : 0.03) * unit, dashes);
}

export function paintConfetti(pen: Pen, colour: string, unit: number, angle: number): void {
  pen.rotate(angle);
  pen.fillStyle = colour;
  pen.fillRect(-0.07 * unit, -0.035 * unit, 0.14 * unit, 0.07 * unit);
}
