/** The enemy's fire, and the rule that keeps it fair. */
import type { Point } from '../../../kit/iso';
import { CABIN, TOP_SPEED, fly } from './helicopter';
import { TUNINGS, type Bullet, type Run, type RunEvent } from './run';
import { GROUND, SECOND, WIDTH, distance, met, type Body, type Box } from './sky';
import { paceOf } from './stages';

export const BULLET: Box = [4, 4];

/** Steps: for which a gun glows before it fires, that a person takes to react, and for which an escape must last. */
export const WIND_UP = 0.4 * SECOND;
export const REACTION = 0.3 * SECOND;
export const FORESIGHT = 2 * SECOND;
/** No gun fires from nearer than its bullet flies in this many steps. */
export const LEAST_FLIGHT = 0.6 * SECOND;
const EDGE = 20;

export const STICK_POSITIONS = [0, -1, 1].flatMap((across) => [0, -1, 1].map((down) => [across, down] as const));

/** Units a step, from a speed in units a second on normal. */
export function bulletSpeed(run: Run, speed: number): number {
  return (speed * TUNINGS[run.difficulty].bullets * Math.sqrt(paceOf(run))) / SECOND;
}

/** Towards a point, and turned aside by `spread`, the tangent of an angle. */
export function aimed(from: Point, to: Point, speed: number, spread: number = 0): Bullet {
  const [x, y] = [to.x - from.x, to.y - from.y];
  const [across, down] = [x - spread * y, y + spread * x];
  const scale = speed / (distance(across, down) || 1);
  return { x: from.x, y: from.y, dx: across * scale, dy: down * scale, fall: 0 };
}

/** Where the helicopter would be in each coming step, were the stick held one way after a moment to react. */
function courseOf({ helicopter }: Run, [across, down]: readonly [number, number]): Body[] {
  const body = { x: helicopter.x, y: helicopter.y, dx: helicopter.dx, dy: helicopter.dy };
  return Array.from({ length: FORESIGHT }, (_, step) => {
    fly(body, step < REACTION ? 0 : across, step < REACTION ? 0 : down);
    return { x: body.x, y: body.y, dx: body.dx, dy: body.dy };
  });
}

function crosses(course: Body[], { x, y, dx, dy, fall }: Bullet): boolean {
  const flying = { x, y, dx, dy };
  const near = CABIN[0] + BULLET[0] + TOP_SPEED + Math.abs(dx);
  for (const body of course) {
    flying.x += dx;
    flying.y += flying.dy += fall;
    if (Math.abs(flying.x - body.x) <= near && met(body, CABIN, flying, BULLET)) return true;
  }
  return false;
}

function escapes(run: Run, bullets: Bullet[], stick: readonly [number, number]): boolean {
  const course = courseOf(run, stick);
  return !bullets.some((bullet) => crosses(course, bullet));
}

export function inFullView({ x, y }: Point): boolean {
  return x > EDGE && x < WIDTH - EDGE && y > EDGE && y < GROUND;
}

/** Fires a volley, unless it would come from out of sight, from too near, or leave no escape. */
export function fire(run: Run, volley: Bullet[], events: RunEvent[]): void {
  const { helicopter, bullets } = run;
  const fair = (bullet: Bullet): boolean =>
    inFullView(bullet) &&
    distance(bullet.x - helicopter.x, bullet.y - helicopter.y) >=
      LEAST_FLIGHT * distance(bullet.dx, bullet.dy) + CABIN[0];
  if (run.lives === 0 || !volley.every(fair)) return;
  if (!STICK_POSITIONS.some((stick) => escapes(run, [...volley, ...bullets], stick))) return;
  bullets.push(...volley);
  events.push('enemy-shot');
}
