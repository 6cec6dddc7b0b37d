/**
 * 2:1 isometric maths. On the ground, x runs to the screen's lower right and y to its lower left; z is up.
 * Lengths are in tiles. On screen they are in *units*, a unit being half of a tile's width.
 */
export interface Point {
  x: number;
  y: number;
}

export interface Rect extends Point {
  width: number;
  height: number;
}

/** Screen units for a tile of height: the ratio at which a ball looks round. */
export const RISE = Math.sqrt(1.5);

/** A facing counts eighths of a turn from +x towards +y. */
export const FACINGS = 8;
export const FACING_ANGLE = (2 * Math.PI) / FACINGS;

const QUARTER_COS = [1, 0, -1, 0];
const QUARTER_SIN = [0, 1, 0, -1];

/** `value` brought into 0 to `count`, from either side. */
export function wrap(value: number, count: number): number {
  return ((value % count) + count) % count;
}

export function clamp(value: number, low: number, high: number): number {
  return Math.max(low, Math.min(high, value));
}

export function screenX(x: number, y: number): number {
  return x - y;
}

export function screenY(x: number, y: number, z: number): number {
  return (x + y) / 2 - z * RISE;
}

/** The ground point that shows at a screen position. */
export function groundAt(across: number, down: number): Point {
  return { x: down + across / 2, y: down - across / 2 };
}

/** A point's x after 0 to 3 quarter turns about the origin. The axes are separate so that a frame allocates nothing. */
export function turnedX(x: number, y: number, turns: number): number {
  return x * QUARTER_COS[turns] - y * QUARTER_SIN[turns];
}

export function turnedY(x: number, y: number, turns: number): number {
  return x * QUARTER_SIN[turns] + y * QUARTER_COS[turns];
}

export function turned({ x, y }: Point, turns: number): Point {
  const quarter = wrap(turns, 4);
  return { x: turnedX(x, y, quarter), y: turnedY(x, y, quarter) };
}

/** The facing nearest to an angle in radians. */
export function facingOf(angle: number): number {
  return wrap(Math.round(angle / FACING_ANGLE), FACINGS);
}

export function centreOf({ x, y, width, height }: Rect): Point {
  return { x: x + width / 2, y: y + height / 2 };
}

export function cornersOf({ x, y, width, height }: Rect): Point[] {
  return [
    { x, y },
    { x: x + width, y },
    { x: x + width, y: y + height },
    { x, y: y + height },
  ];
}

export function boundsOf(points: Point[]): Rect {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const { x, y } of points) {
    left = Math.min(left, x);
    right = Math.max(right, x);
    top = Math.min(top, y);
    bottom = Math.max(bottom, y);
  }
  return { x: left, y: top, width: right - left, height: bottom - top };
}

/** A rectangle with `margin` added on every side. */
export function grown({ x, y, width, height }: Rect, margin: number): Rect {
  return { x: x - margin, y: y - margin, width: width + 2 * margin, height: height + 2 * margin };
}

export function contains(rect: Rect, x: number, y: number): boolean {
  return x >= rect.x && y >= rect.y && x < rect.x + rect.width && y < rect.y + rect.height;
}

export function overlaps(a: Rect, b: Rect): boolean {
  return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}
