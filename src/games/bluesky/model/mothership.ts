/** The last fight. It attacks behind a shut shield, then lies open for a moment, and each opening allows one hit. */
import { between } from '../../../kit/chance';
import { launch } from './foes';
import { WIND_UP, aimed, bulletSpeed, fire } from './gunnery';
import { TUNINGS, type Bullet, type Mothership, type Run, type RunEvent } from './run';
import { SECOND, WIDTH, advance, type Body, type Box } from './sky';

export const HEALTH = 5;
export const HULL: Box = [105, 72];
export const CORE: Box = [20, 24];
/** From its middle. */
export const CORE_AT = -112;

const POST = 865;
const MIDDLE = 235;
/** Steps. */
const SPELLS = { arriving: 3 * SECOND, attacking: 7 * SECOND, reeling: 1.4 * SECOND, falling: 3.5 * SECOND };

interface Tactic {
  /** Steps between volleys on normal, and how hard it swings up and down. */
  every: number;
  swing: number;
  volley(ship: Mothership, run: Run): Bullet[];
}

function fan(ship: Mothership, run: Run, spreads: number[], speed: number): Bullet[] {
  return spreads.map((spread) => aimed(coreOf(ship), run.helicopter, bulletSpeed(run, speed), spread));
}

/** Spreads from the core into a wall with one gap. */
function curtain(ship: Mothership, run: Run): Bullet[] {
  const from = coreOf(ship);
  const gap = between(run.luck, 1, 8);
  const steps = Math.max(1, from.x - 200) / bulletSpeed(run, 210);
  const rows = Array.from({ length: 12 }, (_, row) => row).filter((row) => row < gap || row > gap + 2);
  return rows.map((row) => ({ ...from, dx: -bulletSpeed(run, 210), dy: (25 + 36 * row - from.y) / steps, fall: 0 }));
}

const FANS: Tactic = {
  every: 1.2 * SECOND,
  swing: 0.0004,
  volley: (ship, run) => fan(ship, run, [-0.22, 0, 0.22], 260),
};
const CURTAINS: Tactic = { every: 2 * SECOND, swing: 0.0007, volley: curtain };
const FURY: Tactic = {
  every: 0.9 * SECOND,
  swing: 0.0013,
  volley: (ship, run) =>
    ship.age < SPELLS.attacking / 2 ? fan(ship, run, [-0.4, -0.2, 0, 0.2, 0.4], 290) : curtain(ship, run),
};

function tacticOf({ health }: Mothership): Tactic {
  return health > 3 ? FANS : health > 1 ? CURTAINS : FURY;
}

/** Steps until its next volley, while it attacks. */
export function reloadOf(ship: Mothership, { difficulty }: Run): number {
  const every = Math.max(WIND_UP + 5, Math.round(tacticOf(ship).every * TUNINGS[difficulty].reload));
  return every - (ship.age % every || every);
}

export function coreOf({ x, y, dx, dy }: Mothership): Body {
  return { x: x + CORE_AT, y, dx, dy };
}

export function summon(run: Run): void {
  run.phase = 'mothership';
  run.mothership = { x: WIDTH + 170, y: MIDDLE, dx: 0, dy: 0, health: HEALTH, state: 'arriving', age: 0 };
}

function turnTo(ship: Mothership, state: Mothership['state']): void {
  ship.state = state;
  ship.age = 0;
}

export function strike(ship: Mothership): void {
  turnTo(ship, --ship.health === 0 ? 'falling' : 'reeling');
}

function fall(run: Run, ship: Mothership, events: RunEvent[]): void {
  Object.assign(ship, { dx: -0.3, dy: ship.dy * 0.9 + 0.1 });
  if (ship.age % 18 === 1) {
    const [x, y] = [ship.x + between(run.luck, -100, 90), ship.y + between(run.luck, -55, 55)];
    run.blasts.push({ x, y, dx: 0, dy: 0, large: true, age: 0 });
    events.push('blast');
  }
  if (ship.age >= SPELLS.falling) events.push((run.phase = 'won'));
}

export function moveMothership(run: Run, ship: Mothership, events: RunEvent[]): void {
  const tactic = tacticOf(ship);
  ship.age++;
  if (ship.state === 'falling') fall(run, ship, events);
  else if (ship.state === 'open') ship.dy *= 0.93;
  else {
    ship.dx = (POST - ship.x) * 0.03;
    // A spring that is fed while it swings gently, and so keeps to about 130 either way.
    const [offset, reach] = [ship.y - MIDDLE, 130];
    const energy = (offset * offset + (ship.dy * ship.dy) / tactic.swing) / (reach * reach);
    ship.dy += -tactic.swing * offset + (ship.dy < 0 ? -0.02 : 0.02) * (1 - energy);
  }
  advance(ship);

  if (ship.state === 'attacking') {
    if (reloadOf(ship, run) === 0) fire(run, tactic.volley(ship, run), events);
    if (ship.health < HEALTH && ship.age % (3 * SECOND) === 1)
      launch(run, ship.health % 2 === 0 ? 'drone' : 'jet', ship.y < MIDDLE ? 390 : 70);
    if (ship.age < SPELLS.attacking) return;
    turnTo(ship, 'open');
    events.push('opening');
  } else if (ship.state !== 'falling') {
    const spell = ship.state === 'open' ? TUNINGS[run.difficulty].opening * SECOND : SPELLS[ship.state];
    if (ship.age >= spell) turnTo(ship, 'attacking');
  }
}
