import { FACING_ANGLE, RISE, boundsOf, grown, screenX, screenY, type Point, type Rect } from '../iso';
import type { Solid, Vec3 } from './solids';

/** Where the shadow of a point one tile up falls, in tiles: the light is high on the viewer's left. */
const SHADOW_X = 0.3;
const SHADOW_Y = -0.06;

/** Shows a model at one facing and size. */
export class Lens {
  /** The way to the viewer, in the model's own axes. */
  readonly toViewer: Vec3;
  private readonly cos: number;
  private readonly sin: number;

  /** `unit` is in pixels. */
  constructor(
    facing: number,
    readonly unit: number,
  ) {
    this.cos = Math.cos(facing * FACING_ANGLE);
    this.sin = Math.sin(facing * FACING_ANGLE);
    this.toViewer = [this.cos + this.sin, this.cos - this.sin, 1 / RISE];
  }

  project([x, y, z]: Vec3): Point {
    return this.pixel(x * this.cos - y * this.sin, x * this.sin + y * this.cos, z);
  }

  shadowOf([x, y, z]: Vec3): Point {
    return this.pixel(x * this.cos - y * this.sin + z * SHADOW_X, x * this.sin + y * this.cos + z * SHADOW_Y, 0);
  }

  /** Pixels for a length that lies across the view. */
  across(tiles: number): number {
    return tiles * Math.SQRT2 * this.unit;
  }

  sees([x, y, z]: Vec3): boolean {
    return x * this.toViewer[0] + y * this.toViewer[1] + z * this.toViewer[2] > 1e-6;
  }

  /** How much to lighten a face: tops are light, left faces keep their colour and right faces are dark. */
  light([x, y, z]: Vec3): number {
    const rightward = x * this.cos - y * this.sin;
    return 0.2 * z - (rightward > 0 ? 0.25 : 0.12) * rightward;
  }

  bounds(solid: Solid): Rect {
    if (solid.kind === 'prism') return boundsOf(keyPoints(solid).map((point) => this.project(point)));
    return grown(boundsOf(keyPoints(solid).map((point) => this.project(point))), this.across(solid.radius));
  }

  private pixel(x: number, y: number, z: number): Point {
    return { x: screenX(x, y) * this.unit, y: screenY(x, y, z) * this.unit };
  }
}

/** A prism's corners, a rod's ends or a ball's centre. */
export function keyPoints(solid: Solid): Vec3[] {
  if (solid.kind === 'prism') return solid.faces.slice(-2).flatMap((cap) => cap.points);
  return solid.kind === 'rod' ? [solid.from, solid.to] : [solid.centre];
}
