/** How the helicopter flies and fires. */
import { clamp } from '../../../kit/iso';
import type { Run, RunEvent } from './run';
import { GROUND, SECOND, WIDTH, distance, type Body, type Box } from './sky';

export interface Controls {
  /** Each from -1 to 1. */
  across: number;
  down: number;
  fire: boolean;
  bomb: boolean;
}

export const HANDS_OFF: Controls = { across: 0, down: 0, fire: false, bomb: false };

/** Only the cabin can be hit, though the picture is 84 by 44. Crates are caught with room to spare. */
export const CABIN: Box = [16, 9];
export const REACH: Box = [44, 28];

export const TOP_SPEED = 330 / SECOND;
/** The share of the gap to the wanted speed that is closed in a step, which gives it a little weight. */
const RESPONSE = 0.17;
export const BOUNDS = { left: 55, right: WIDTH - 100, top: 34, bottom: GROUND - 52 };

const SHOT_SPEED = 900 / SECOND;
export const BOMB_FALL = 620 / SECOND / SECOND;
const RELOADS = { gun: 9, bomb: 22, dry: 25 };

export function fly(body: Body, across: number, down: number): void {
  const power = TOP_SPEED / Math.max(1, distance(across, down));
  const x = clamp(body.x + body.dx + (across * power - body.dx) * RESPONSE, BOUNDS.left, BOUNDS.right);
  const y = clamp(body.y + body.dy + (down * power - body.dy) * RESPONSE, BOUNDS.top, BOUNDS.bottom);
  body.dx = x - body.x;
  body.dy = y - body.y;
  body.x = x;
  body.y = y;
}

export function pilot(run: Run, { across, down, fire, bomb }: Controls, events: RunEvent[]): void {
  const { helicopter } = run;
  fly(helicopter, across, down);
  const { x, y, dx, dy } = helicopter;
  for (const counter of ['safe', 'gunReload', 'bombReload'] as const)
    helicopter[counter] = Math.max(0, helicopter[counter] - 1);
  if (fire && helicopter.gunReload === 0) {
    const loaded = run.rounds > 0;
    helicopter.gunReload = loaded ? RELOADS.gun : RELOADS.dry;
    events.push(loaded ? 'shot' : 'dry');
    if (loaded) run.rounds--;
    if (loaded) run.shots.push({ x: x + 20, y: y + 6, dx: SHOT_SPEED, dy: 0 });
  }
  if (bomb && helicopter.bombReload === 0) {
    const loaded = run.bombsLeft > 0;
    helicopter.bombReload = RELOADS.bomb;
    events.push(loaded ? 'bomb' : 'dry');
    if (loaded) run.bombsLeft--;
    if (loaded) run.bombs.push(bombFrom({ x, y, dx, dy }));
  }
}

/** It is tossed forward, and keeps some of the helicopter's speed. */
export function bombFrom({ x, y, dx, dy }: Body): Body {
  return { x, y: y + 18, dx: 70 / SECOND + 0.3 * dx, dy: 60 / SECOND + 0.3 * Math.max(0, dy) };
}
