/** Lengths and angles are as the player sees them, since it is the eye that must tell tracks apart. */
import type { Point } from '../../../kit/iso';

export type Segment = readonly [Point, Point];

export function distance(a: Point, b: Point): number {
  return Math.sqrt((a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y));
}

/** The point a share of the way along. */
export function along([a, b]: Segment, share: number): Point {
  return { x: a.x + (b.x - a.x) * share, y: a.y + (b.y - a.y) * share };
}

function dot([a, b]: Segment, [c, d]: Segment): number {
  return (b.x - a.x) * (d.x - c.x) + (b.y - a.y) * (d.y - c.y);
}

function cross([a, b]: Segment, [c, d]: Segment): number {
  return (b.x - a.x) * (d.y - c.y) - (b.y - a.y) * (d.x - c.x);
}

export function distanceFrom(segment: Segment, point: Point): number {
  const share = dot(segment, [segment[0], point]) / dot(segment, segment);
  return distance(point, along(segment, Math.max(0, Math.min(1, share))));
}

/** The sine of the angle between two segments: 0 when they are parallel. */
export function divergence(one: Segment, other: Segment): number {
  return Math.abs(cross(one, other)) / (distance(...one) * distance(...other));
}

/** Where two segments cross or touch, unless they are parallel. */
export function crossing(one: Segment, other: Segment): Point | undefined {
  const turn = cross(one, other);
  if (turn === 0) return undefined;
  const gap: Segment = [one[0], other[0]];
  const [onOne, onOther] = [cross(gap, other) / turn, cross(gap, one) / turn];
  return onOne >= 0 && onOne <= 1 && onOther >= 0 && onOther <= 1 ? along(one, onOne) : undefined;
}
