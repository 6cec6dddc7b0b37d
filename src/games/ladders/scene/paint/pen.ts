import { fill, type Pen } from '../../../../kit/art/pen';
import type { Point, Rect } from '../../../../kit/iso';

/** Begins a path. A negative `inset` grows the box. */
export function rounded(pen: Pen, { x, y, width, height }: Rect, radius: number, inset: number = 0): void {
  pen.beginPath();
  pen.roundRect(x + inset, y + inset, width - 2 * inset, height - 2 * inset, radius);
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
