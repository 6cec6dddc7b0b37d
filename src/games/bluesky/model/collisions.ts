/** What has met what in a step, and what that costs or scores. */
import { CellGrid } from '../../../kit/cell-grid';
import { KINDS } from './foes';
import { BULLET } from './gunnery';
import { CABIN, REACH } from './helicopter';
import { CORE, HULL, coreOf, strike } from './mothership';
import { FULL, TUNINGS, type Foe, type Run, type RunEvent } from './run';
import { GROUND, HEIGHT, SECOND, WIDTH, met, type Body, type Box } from './sky';
import { scrollOf } from './stages';

export const POINTS = { kill: 40, bullet: 10, life: 1000 };

const SHOT: Box = [9, 5];
const BOMB: Box = [8, 8];
const BOMB_BLAST: Box = [42, 30];
const CRATE: Box = [14, 20];
/** The share of an aircraft's box that counts in a collision. */
const SOLID = 0.65;
const DYING = 1.6 * SECOND;

/** Refilled in each step, so all runs can share it. */
const grid = new CellGrid(WIDTH, HEIGHT, 64);

/** The box that a body has swept in the last step. */
function swept({ x, y, dx, dy }: Body, [across, down]: Box): [number, number, number, number] {
  return [
    Math.min(x, x - dx) - across,
    Math.min(y, y - dy) - down,
    Math.max(x, x - dx) + across,
    Math.max(y, y - dy) + down,
  ];
}

const isFoe = (body: Body): body is Foe => 'kind' in body;
const boxOf = (body: Body): Box => (isFoe(body) ? KINDS[body.kind].box : BULLET);

class Meetings {
  readonly gone = new Set<Body>();
  private readonly targets: Body[];

  constructor(
    private readonly run: Run,
    private readonly events: RunEvent[],
  ) {
    this.targets = [...run.foes, ...run.bullets];
    grid.clear();
    this.targets.forEach((target, index) => grid.add(index, ...swept(target, boxOf(target))));
  }

  shoot(shot: Body): void {
    const [target] = this.touching(shot, SHOT).filter(
      (one) => one.x < WIDTH + 10 && (!isFoe(one) || KINDS[one.kind].flies),
    );
    const ship = this.run.mothership;
    if (target) this.down(target);
    else if (ship?.state === 'open' && met(shot, SHOT, coreOf(ship), CORE)) {
      strike(ship);
      this.burst(coreOf(ship), true);
      if (ship.health === 0) this.rout();
    } else if (ship && met(shot, SHOT, ship, HULL)) this.burst(shot, false);
    else return;
    this.gone.add(shot);
  }

  drop(bomb: Body): void {
    const ship = this.run.mothership;
    const stopped = bomb.y >= GROUND - BOMB[1] || (ship && met(bomb, BOMB, ship, HULL));
    if (!stopped && !this.touching(bomb, BOMB).some(isFoe)) return;
    for (const foe of this.touching(bomb, BOMB_BLAST).filter(isFoe)) this.down(foe);
    this.gone.add(bomb);
    this.burst(bomb, true);
  }

  /** Ramming downs an aircraft too, but scores nothing. */
  endanger(): void {
    const { run } = this;
    const { helicopter, mothership: ship } = run;
    if (helicopter.safe > 0 || ship?.state === 'falling') return;
    const threat = this.touching(helicopter, CABIN).find((one) => {
      const [across, down] = boxOf(one);
      return !isFoe(one) || met(helicopter, CABIN, one, [SOLID * across, SOLID * down]);
    });
    if (!threat && !(ship && met(helicopter, CABIN, ship, HULL))) return;
    if (threat) this.gone.add(threat);
    this.burst(helicopter, true);
    this.events.push('hit');
    helicopter.safe = Math.round(TUNINGS[run.difficulty].safety * SECOND);
    if (--run.lives === 0) run.dying = DYING;
  }

  collect(crate: Body): void {
    const { run } = this;
    if (!met(run.helicopter, REACH, crate, CRATE)) return;
    const { rounds, bombs } = TUNINGS[run.difficulty].crate;
    run.rounds = Math.min(FULL.rounds, run.rounds + rounds);
    run.bombsLeft = Math.min(FULL.bombs, run.bombsLeft + bombs);
    this.gone.add(crate);
    this.events.push('pickup');
  }

  /** The one that it reached first comes first. */
  private touching(body: Body, box: Box): Body[] {
    const near = grid.near(...swept(body, box)).map((index) => this.targets[index]);
    return near.filter((one) => !this.gone.has(one) && met(body, box, one, boxOf(one))).sort((a, b) => a.x - b.x);
  }

  private down(target: Body): void {
    this.gone.add(target);
    this.burst(target, isFoe(target));
    this.award(isFoe(target));
  }

  /** The mothership's end takes its bullets and its escort with it. */
  private rout(): void {
    for (const target of this.targets.filter((one) => !this.gone.has(one))) {
      this.gone.add(target);
      this.burst(target, isFoe(target));
    }
    this.award(true);
  }

  private award(kill: boolean): void {
    const { run } = this;
    const before = Math.floor(run.score / POINTS.life);
    run.score += kill ? POINTS.kill : POINTS.bullet;
    if (kill) run.kills++;
    if (Math.floor(run.score / POINTS.life) === before || run.lives === 0) return;
    run.lives++;
    this.events.push('extra-life');
  }

  private burst({ x, y }: Body, large: boolean): void {
    this.run.blasts.push({ x, y, dx: -scrollOf(this.run), dy: 0, large, age: 0 });
    this.events.push(large ? 'blast' : 'pop');
  }
}

export function collide(run: Run, events: RunEvent[]): void {
  const meetings = new Meetings(run, events);
  for (const shot of run.shots) meetings.shoot(shot);
  for (const bomb of run.bombs) meetings.drop(bomb);
  if (run.lives > 0) {
    for (const crate of run.crates) meetings.collect(crate);
    meetings.endanger();
  }
  if (meetings.gone.size === 0) return;
  for (const list of ['foes', 'bullets', 'shots', 'bombs', 'crates'] as const) {
    Object.assign(run, { [list]: run[list].filter((body) => !meetings.gone.has(body)) });
  }
}
