import type { Point } from '../iso';
import { keyPoints, type Lens } from './lens';
import { circle, type Solid, type Vec3 } from './solids';

function turnsLeft(a: Point, b: Point, c: Point): boolean {
  return (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x) > 0;
}

function halfHull(points: Point[]): Point[] {
  const chain: Point[] = [];
  for (const point of points) {
    while (chain.length > 1 && !turnsLeft(chain[chain.length - 2], chain[chain.length - 1], point)) chain.pop();
    chain.push(point);
  }
  return chain.slice(0, -1);
}

/** The smallest convex outline round some points (Andrew's monotone chain). */
export function convexHull(points: Point[]): Point[] {
  const sorted = [...points].sort((a, b) => a.x - b.x || a.y - b.y);
  return [...halfHull(sorted), ...halfHull(sorted.reverse())];
}

function castingPoints(solid: Solid): Vec3[] {
  if (solid.kind !== 'ball') return keyPoints(solid);
  const [x, y, z] = solid.centre;
  return circle([x, y], solid.radius).map(([a, b]) => [a, b, z]);
}

/** The outline of the shadow that some solids cast on the ground, in pixels. */
export function shadowOutline(solids: Solid[], lens: Lens): Point[] {
  return convexHull(solids.flatMap(castingPoints).map((point) => lens.shadowOf(point)));
}
