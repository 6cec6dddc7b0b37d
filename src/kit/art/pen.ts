/** Flat drawing, for the games that are seen from above or from the side. */
import { PALETTE, faded } from '../palette';

export type Pen = CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D;

export const SHADOW = faded(PALETTE.ink, 0.2);

export function fill(pen: Pen, colour: string): void {
  pen.fillStyle = colour;
  pen.fill();
}

export function stroke(pen: Pen, colour: string, width: number, dashes: number[] = []): void {
  pen.strokeStyle = colour;
  pen.lineWidth = width;
  pen.lineCap = pen.lineJoin = 'round';
  pen.setLineDash(dashes);
  pen.stroke();
}

export function oval(pen: Pen, x: number, y: number, across: number, down: number, colour: string): void {
  pen.beginPath();
  pen.ellipse(x, y, across, down, 0, 0, 2 * Math.PI);
  fill(pen, colour);
}

export function disc(pen: Pen, x: number, y: number, radius: number, colour: string): void {
  oval(pen, x, y, radius, radius, colour);
}

export function slab(pen: Pen, [x, y, width, height]: number[], colour: string, radius: number = 0): void {
  pen.beginPath();
  pen.roundRect(x, y, width, height, radius);
  fill(pen, colour);
}

/** Begins a path through points given as x, y, x, y and so on. */
export function through(pen: Pen, points: number[]): void {
  pen.beginPath();
  for (let index = 0; index < points.length; index += 2) pen.lineTo(points[index], points[index + 1]);
}

export function polygon(pen: Pen, points: number[], colour: string): void {
  through(pen, points);
  fill(pen, colour);
}

export function line(pen: Pen, points: number[], colour: string, width: number): void {
  through(pen, points);
  stroke(pen, colour, width);
}

/** Draws with the origin moved, and turned by `angle` radians. */
export function placed(pen: Pen, x: number, y: number, angle: number, draw: () => void): void {
  pen.save();
  pen.translate(x, y);
  pen.rotate(angle);
  draw();
  pen.restore();
}

/** From 0 up to 1, and always the same for the same whole numbers. It scatters scenery that is drawn piece by piece. */
export function scatter(a: number, b: number, salt: number = 0): number {
  let mixed = Math.imul(a, 0x27d4eb2d) ^ Math.imul(b, 0x165667b1) ^ Math.imul(salt + 1, 0x9e3779b1);
  mixed = Math.imul(mixed ^ (mixed >>> 15), 0x85ebca6b);
  mixed = Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35);
  return ((mixed ^ (mixed >>> 16)) >>> 0) / 2 ** 32;
}
