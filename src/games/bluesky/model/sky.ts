/** The sky's measures. Lengths are in its own units, from the top left, and a body's `dx` and `dy` are its last step's move. */
export const WIDTH = 1000;
export const HEIGHT = 520;
export const GROUND = 470;

export const STEP_MS = 20;
export const SECOND = 1000 / STEP_MS;

export interface Body {
  x: number;
  y: number;
  dx: number;
  dy: number;
}

/** Half a width and half a height. */
export type Box = readonly [across: number, down: number];

export function advance(body: Body): void {
  body.x += body.dx;
  body.y += body.dy;
}

export function inSky({ x, y }: Body, margin: number): boolean {
  return x > -margin && x < WIDTH + margin && y > -margin && y < HEIGHT + margin;
}

export function distance(x: number, y: number): number {
  return Math.sqrt(x * x + y * y);
}

/** Whether two boxes met at any moment of the last step, however fast either was going. */
export function met(a: Body, boxA: Box, b: Body, boxB: Box): boolean {
  const [across, down] = [boxA[0] + boxB[0], boxA[1] + boxB[1]];
  const [dx, dy] = [(a.dx - b.dx) / 2, (a.dy - b.dy) / 2];
  const [x, y] = [a.x - b.x - dx, a.y - b.y - dy];
  if (Math.abs(x) > across + Math.abs(dx) || Math.abs(y) > down + Math.abs(dy)) return false;
  return Math.abs(x * dy - y * dx) <= across * Math.abs(dy) + down * Math.abs(dx);
}
