import type { Point, Rect } from '../../../../kit/iso';
import { PALETTE, faded } from '../../../../kit/palette';

/** The board is baked, but painted straight on the screen while it shifts. */
export type Pen = CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D;

export const SHADOW = faded(PALETTE.ink, 0.2);

/** Begins a path. A negative `inset` grows the box. */
export function rounded(pen: Pen, { x, y, width, height }: Rect, radius: number, inset: number = 0): void {
  pen.beginPath();
  pen.roundRect(x + inset, y + inset, width - 2 * inset, height - 2 * inset, radius);
}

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

export function trace(pen: Pen, points: readonly Point[]): void {
  pen.beginPath();
  for (const { x, y } of points) pen.lineTo(x, y);
}

export interface Plate {
  /** Pixels. */
  size: number;
  ink: string;
  ground: string;
  /** Of the square. */
  corner: 'top right' | 'bottom left' | 'bottom right';
}

/** Words on a solid ground of their own, so that they can be read over anything. It leaves its outline as the path. */
export function plate(pen: Pen, text: string, cell: Rect, { size, ink, ground, corner }: Plate): void {
  pen.font = `700 ${size}px Inter, sans-serif`;
  const [width, height, gap] = [pen.measureText(text).width + 0.5 * size, 1.2 * size, 0.05 * cell.height];
  const x = corner.endsWith('left') ? cell.x + gap : cell.x + cell.width - gap - width;
  const y = corner.startsWith('top') ? cell.y + gap : cell.y + cell.height - gap - height;
  rounded(pen, { x, y, width, height }, 0.35 * size);
  fill(pen, ground);
  pen.fillStyle = ink;
  pen.textAlign = 'center';
  pen.fillText(text, x + width / 2, y + 0.96 * size);
}
