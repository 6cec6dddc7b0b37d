import type { Pen } from '../../../../kit/art/art';
import type { Point } from '../../../../kit/iso';
import type { Segment } from '../../model/geometry';
import type { Placing } from '../layout';

/** Paints in room units about a placing. */
export function within(pen: Pen, { x, y, scale }: Placing, paint: () => void): void {
  pen.save();
  pen.transform(scale, 0, 0, scale, x, y);
  pen.lineCap = 'round';
  pen.lineJoin = 'round';
  paint();
  pen.restore();
}

export function outline(pen: Pen, corners: readonly Point[]): void {
  pen.beginPath();
  for (const { x, y } of corners) pen.lineTo(x, y);
  pen.closePath();
}

export function fillShape(pen: Pen, corners: readonly Point[], colour: string): void {
  outline(pen, corners);
  pen.fillStyle = colour;
  pen.fill();
}

export interface Stroke {
  width: number;
  colour: string;
  /** Down the screen. */
  drop?: number;
  dash?: number[];
}

/** As one path, so that where lines cross they merge. */
export function strokeLines(pen: Pen, lines: readonly Segment[], { width, colour, drop = 0, dash = [] }: Stroke): void {
  pen.beginPath();
  for (const [from, to] of lines) {
    pen.moveTo(from.x, from.y + drop);
    pen.lineTo(to.x, to.y + drop);
  }
  pen.lineWidth = width;
  pen.strokeStyle = colour;
  pen.setLineDash(dash);
  pen.stroke();
  pen.setLineDash([]);
}

/** A circle, or with a `squash` of 0.5 one that lies on the floor. */
export function disc(pen: Pen, { x, y }: Point, radius: number, colour: string, squash: number = 1): void {
  pen.beginPath();
  pen.ellipse(x, y, radius, radius * squash, 0, 0, 2 * Math.PI);
  pen.fillStyle = colour;
  pen.fill();
}

export function plate(pen: Pen, centre: Point, width: number, height: number, radius: number, colour: string): void {
  pen.beginPath();
  pen.roundRect(centre.x - width / 2, centre.y - height / 2, width, height, radius);
  pen.fillStyle = colour;
  pen.fill();
}

/** Centred on a point. */
export function write(pen: Pen, text: string, { x, y }: Point, size: number, colour: string): void {
  pen.font = `800 ${size}px Inter, system-ui, sans-serif`;
  pen.textAlign = 'center';
  pen.fillStyle = colour;
  pen.fillText(text, x, y + 0.36 * size);
}
