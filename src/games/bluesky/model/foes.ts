/** The five kinds of enemy: how each moves, and what it fires. */
import { clamp } from '../../../kit/iso';
import { nextUniform } from '../../../kit/random';
import { WIND_UP, aimed, bulletSpeed, fire, inFullView } from './gunnery';
import { TUNINGS, type Bullet, type Foe, type FoeKind, type Run, type RunEvent } from './run';
import { GROUND, SECOND, WIDTH, advance, type Box } from './sky';
import { paceOf, pressureOf, scrollOf } from './stages';

interface Kind {
  /** For the player's fire. A collision needs a closer meeting. */
  box: Box;
  flies: boolean;
  /** Seconds between volleys, on normal. */
  reload: number;
  /** Sets its move for this step. */
  steer(foe: Foe, run: Run, pace: number): void;
  volley(foe: Foe, run: Run): Bullet[];
}

const ENTRY = WIDTH + 50;
const GUNSHIP = { post: 850, stay: 7 * SECOND };
const SHELL_FALL = 170 / SECOND / SECOND;

export const KINDS: Readonly<Record<FoeKind, Kind>> = {
  /** Weaves about its lane, and fires straight ahead. */
  drone: {
    box: [22, 15],
    flies: true,
    reload: 3.2,
    steer(foe, _run, pace) {
      foe.dx = (-150 * pace) / SECOND;
      foe.dy += (foe.lane - foe.y) * 0.003;
    },
    volley: ({ x, y }, run) => [aimed({ x: x - 18, y }, { x: -1000, y }, bulletSpeed(run, 330))],
  },
  /** Swoops to the helicopter's height, then commits to its line and fires a pair. */
  jet: {
    box: [32, 13],
    flies: true,
    reload: 1.6,
    steer(foe, { helicopter }, pace) {
      foe.dx = (-270 * pace) / SECOND;
      const wanted = foe.x - helicopter.x > 380 ? clamp((helicopter.y - foe.y) * 0.04, -3, 3) : 0;
      foe.dy += (wanted - foe.dy) * 0.1;
    },
    volley: ({ x, y }, run) =>
      [-0.06, 0.06].map((spread) => aimed({ x: x - 30, y }, { x: -1000, y }, bulletSpeed(run, 480), spread)),
  },
  /** Hangs back, drifts up and down, and takes aim. In time it gives up and climbs away. */
  gunship: {
    box: [42, 22],
    flies: true,
    reload: 1.7,
    steer(foe) {
      foe.dx = Math.max(-3, (GUNSHIP.post - foe.x) * 0.04);
      foe.dy += foe.age > GUNSHIP.stay ? -0.06 : (foe.lane - foe.y) * 0.0008;
    },
    volley: ({ x, y }, run) => [aimed({ x: x - 26, y: y + 20 }, run.helicopter, bulletSpeed(run, 270))],
  },
  /** Drives in spurts, and lobs a shell at where the helicopter is. */
  tank: {
    box: [28, 16],
    flies: false,
    reload: 2.8,
    steer(foe, run) {
      foe.dx = -scrollOf(run) - (foe.age % (2 * SECOND) < SECOND ? 55 / SECOND : 0);
    },
    volley({ x, y }, run) {
      const [across, down] = [run.helicopter.x - x + 16, run.helicopter.y - y + 24];
      const steps = Math.max(1.4 * SECOND, (Math.abs(across) + Math.abs(down) / 2) / bulletSpeed(run, 300));
      return [
        { x: x - 16, y: y - 24, dx: across / steps, dy: down / steps - (SHELL_FALL * steps) / 2, fall: SHELL_FALL },
      ];
    },
  },
  /** Stands still, and fires a fan of three. */
  battery: {
    box: [26, 18],
    flies: false,
    reload: 3,
    steer(foe, run) {
      foe.dx = -scrollOf(run);
    },
    volley: ({ x, y }, run) =>
      [-0.3, 0, 0.3].map((spread) => aimed({ x, y: y - 22 }, run.helicopter, bulletSpeed(run, 210), spread)),
  },
};

function reloadSteps(run: Run, kind: FoeKind): number {
  const seconds = (KINDS[kind].reload * TUNINGS[run.difficulty].reload) / Math.sqrt(pressureOf(run));
  return Math.max(WIND_UP + 5, Math.round(seconds * SECOND));
}

export function launch(run: Run, kind: FoeKind, lane: number): void {
  const { flies, box } = KINDS[kind];
  const first = WIND_UP + Math.round(0.6 * nextUniform(run.luck) * reloadSteps(run, kind));
  const dy = kind === 'drone' ? 1.9 : kind === 'gunship' ? 1.1 : 0;
  run.foes.push({ kind, x: ENTRY, y: flies ? lane : GROUND - box[1], dx: 0, dy, lane, age: 0, reload: first });
}

export function moveFoes(run: Run, events: RunEvent[]): void {
  const pace = paceOf(run);
  for (const foe of run.foes) {
    const kind = KINDS[foe.kind];
    foe.age++;
    kind.steer(foe, run, pace);
    advance(foe);
    // Out of sight it does not even load, so that its glow is always seen first. Once past, an aircraft holds its fire.
    if (!inFullView(foe) || (kind.flies && foe.x < run.helicopter.x)) foe.reload = Math.max(foe.reload, WIND_UP + 1);
    else if (--foe.reload === 0) {
      fire(run, kind.volley(foe, run), events);
      foe.reload = reloadSteps(run, foe.kind);
    }
  }
}
