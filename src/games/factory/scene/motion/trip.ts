import { clamp, type Point } from '../../../../kit/iso';

/** Tiles either side of a corner over which it is rounded. */
const CORNER = 0.6;
const LANE_SHIFT = 0.25;

/** `angle` is in radians from +x towards +y. */
export interface Placement extends Point {
  angle: number;
}

const behind: Point = { x: 0, y: 0 };
const ahead: Point = { x: 0, y: 0 };

export function distanceBetween(a: Point, b: Point): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}

/** Turns the shorter way round, by `most` radians at most. */
export function turnTowards(from: number, to: number, most: number): number {
  return from + clamp(Math.atan2(Math.sin(to - from), Math.cos(to - from)), -most, most);
}

/** A path from `start` to `end`, without the steps at either end that would only be walked back. */
export function joined(start: Point, path: Point[], end: Point): Point[] {
  let [first, last] = [0, path.length - 1];
  while (first < last && distanceBetween(start, path[first + 1]) <= distanceBetween(start, path[first])) first++;
  while (last > first && distanceBetween(end, path[last - 1]) <= distanceBetween(end, path[last])) last--;
  return [start, ...path.slice(first, last + 1), end];
}

/** The side of the lane that a worker or a piece of equipment keeps to. */
export function laneSide(id: number): number {
  return ((id % 3) - 1) * LANE_SHIFT;
}

/** A line through some points, to be followed by distance. */
export class Trip {
  readonly length: number;
  readonly end: Point;
  private readonly milestones: number[] = [0];

  /** `aside` is tiles to keep to the right of the line, so that two on one path do not hide each other. */
  constructor(
    private readonly points: Point[],
    private readonly aside: number = 0,
  ) {
    for (let index = 1; index < points.length; index++) {
      this.milestones.push(this.milestones[index - 1] + distanceBetween(points[index - 1], points[index]));
    }
    this.length = this.milestones[points.length - 1];
    this.end = points[points.length - 1];
  }

  /** Moves something to a distance along the way. On a trip of no length it keeps its angle. */
  place(thing: Placement, distance: number): void {
    const covered = clamp(distance, 0, this.length);
    const rounding = Math.min(CORNER, covered, this.length - covered);
    this.locate(behind, covered - rounding);
    this.locate(ahead, covered + rounding);
    thing.x = (behind.x + ahead.x) / 2;
    thing.y = (behind.y + ahead.y) / 2;
    this.locate(behind, covered - CORNER);
    this.locate(ahead, covered + CORNER);
    const chord = distanceBetween(behind, ahead);
    if (chord > 1e-6) thing.angle = Math.atan2(ahead.y - behind.y, ahead.x - behind.x);
    // Where the way doubles back the chord vanishes, so changing sides is no jump.
    const offset = (this.aside * Math.min(rounding, chord / 2)) / CORNER;
    thing.x -= offset * Math.sin(thing.angle);
    thing.y += offset * Math.cos(thing.angle);
  }

  private locate(point: Point, distance: number): void {
    const { points, milestones } = this;
    let next = 0;
    while (next < points.length - 1 && milestones[next] < distance) next++;
    const previous = Math.max(0, next - 1);
    const stretch = milestones[next] - milestones[previous];
    const share = stretch > 0 ? clamp((distance - milestones[previous]) / stretch, 0, 1) : 1;
    point.x = points[previous].x + (points[next].x - points[previous].x) * share;
    point.y = points[previous].y + (points[next].y - points[previous].y) * share;
  }
}
