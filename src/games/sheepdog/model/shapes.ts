import { clamp, type Point } from '../../../kit/iso';

/** Everything on a pasture is a box, grown by a radius: a circle has a box of no size, and a fence no radius. */
export interface Shape {
  left: number;
  top: number;
  right: number;
  bottom: number;
  radius: number;
}

/** Things that only touch do not overlap, whatever the rounding. */
export const SLACK = 1e-9;

export function circle({ x, y }: Point, radius: number): Shape {
  return { left: x, top: y, right: x, bottom: y, radius };
}

export function length(x: number, y: number): number {
  return Math.sqrt(x * x + y * y);
}

/** From a point to the shape's edge. Inside, it is 0 or less. */
export function gapTo({ left, top, right, bottom, radius }: Shape, x: number, y: number): number {
  return length(x - clamp(x, left, right), y - clamp(y, top, bottom)) - radius;
}

export function overlap(a: Shape, b: Shape): boolean {
  const across = Math.max(a.left - b.right, b.left - a.right);
  const down = Math.max(a.top - b.bottom, b.top - a.bottom);
  if (across < -SLACK && down < -SLACK) return true;
  return length(Math.max(0, across), Math.max(0, down)) < a.radius + b.radius - SLACK;
}

export function inside({ left, top, right, bottom, radius }: Shape, width: number, height: number): boolean {
  const reach = radius - SLACK;
  return left >= reach && top >= reach && right + reach <= width && bottom + reach <= height;
}

/** How near a move by `dx` and `dy` comes to a point, which is given from the start of the move. */
export function passes(x: number, y: number, dx: number, dy: number): number {
  const squared = dx * dx + dy * dy;
  const share = squared === 0 ? 0 : clamp((x * dx + y * dy) / squared, 0, 1);
  return length(x - share * dx, y - share * dy);
}

function crossesBox({ left, top, right, bottom }: Shape, x: number, y: number, dx: number, dy: number): boolean {
  if (Math.max(x, x + dx) < left || Math.min(x, x + dx) > right) return false;
  if (Math.max(y, y + dy) < top || Math.min(y, y + dy) > bottom) return false;
  const aside = Math.abs(dx * ((top + bottom) / 2 - y) - dy * ((left + right) / 2 - x));
  return aside <= (Math.abs(dx) * (bottom - top) + Math.abs(dy) * (right - left)) / 2;
}

/** Whether a circle would overlap the shape anywhere along a move, however long that is. */
export function sweeps(shape: Shape, { x, y }: Point, dx: number, dy: number, radius: number): boolean {
  const { left, top, right, bottom } = shape;
  const reach = radius + shape.radius - SLACK;
  if (Math.min(x, x + dx) - right >= reach || left - Math.max(x, x + dx) >= reach) return false;
  if (Math.min(y, y + dy) - bottom >= reach || top - Math.max(y, y + dy) >= reach) return false;
  return (
    gapTo(shape, x + dx, y + dy) < radius - SLACK ||
    gapTo(shape, x, y) < radius - SLACK ||
    crossesBox(shape, x, y, dx, dy) ||
    passes(left - x, top - y, dx, dy) < reach ||
    passes(right - x, top - y, dx, dy) < reach ||
    passes(left - x, bottom - y, dx, dy) < reach ||
    passes(right - x, bottom - y, dx, dy) < reach
  );
}
