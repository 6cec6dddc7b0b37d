/** One sheep's step: take fright, choose a way, move, and leap into a pen that it has reached. */
import { between } from '../../../kit/chance';
import { SHEEP_RADIUS } from './bounds';
import { barriersNear, sheepNear, type Field } from './field';
import type { SheepPlan } from './level';
import { PEN_REACH, penInReach, type Solid } from './pasture';
import { HEADINGS, QUARTER_TURN, STEPS_A_SECOND, turned, type Sheep } from './run';
import { SLACK, gapTo, length, passes, sweeps } from './shapes';
import { NEIGHBOURHOOD, OUTLOOK, along, bestHeading, wishOf, type Surroundings } from './steering';

/** Shares of a sheep's own speed. */
const GRAZING_PACE = 0.18;
const FOLLOWING_PACE = 0.8;
/** Steps. */
const FRIGHT = 12;
const THINKING = { hurried: 3, calm: 12 };
/** Steps for which it holds a turn, so that it cannot jitter. A bolt takes it out of a corner, past the dog. */
const RESOLVE = { sidestep: 5, turn: 8, bolt: 22 };
/** Metres. */
const LOOK_AHEAD = 1.1;
const ALARM_RANGE = 2.5;
/** A calm sheep keeps this much further off than would pen or startle it, so that only the dog's work wins. */
const WARINESS = 0.4;

function hurried({ fright, following }: Sheep): boolean {
  return fright > 0 || following > 0;
}

function takeFright({ run, events }: Field, sheep: Sheep, { reaction }: SheepPlan): void {
  sheep.following = Math.max(0, sheep.following - 1);
  if (length(sheep.x - run.dog.x, sheep.y - run.dog.y) >= reaction)
    return void (sheep.fright = Math.max(0, sheep.fright - 1));
  if (!hurried(sheep)) {
    events.push('startled');
    sheep.resolve = 0;
  }
  sheep.fright = FRIGHT;
}

/** Whether a calm sheep would be going nearer than it likes to the dog or a pen. */
function shies(
  { run: { dog } }: Field,
  sheep: Sheep,
  plan: SheepPlan,
  barriers: Solid[],
  dx: number,
  dy: number,
): boolean {
  const [x, y] = [sheep.x + dx, sheep.y + dy];
  if (length(x - dog.x, y - dog.y) < Math.min(plan.reaction + WARINESS, length(sheep.x - dog.x, sheep.y - dog.y)))
    return true;
  const berth = SHEEP_RADIUS + PEN_REACH + WARINESS;
  return barriers.some((pen) => pen.kind === 'pen' && gapTo(pen, x, y) < Math.min(berth, gapTo(pen, sheep.x, sheep.y)));
}

function meetsDog({ run: { dog }, pasture }: Field, { x, y }: Sheep, dx: number, dy: number): boolean {
  return passes(dog.x - x, dog.y - y, dx, dy) < pasture.dogRadius + SHEEP_RADIUS - SLACK;
}

/** Whether it could go some way on a heading, as far as the land and the dog go. A pen is no obstacle to a running sheep. */
function inviting(field: Field, sheep: Sheep, plan: SheepPlan, { barriers }: Surroundings, way: number): boolean {
  const [dx, dy] = [HEADINGS[way].x * LOOK_AHEAD, HEADINGS[way].y * LOOK_AHEAD];
  if (barriers.some((solid) => solid.kind !== 'pen' && sweeps(solid, sheep, dx, dy, SHEEP_RADIUS))) return false;
  return !meetsDog(field, sheep, dx, dy) && (hurried(sheep) || !shies(field, sheep, plan, barriers, dx, dy));
}

function think(field: Field, sheep: Sheep, plan: SheepPlan, around: Surroundings): void {
  const { dog } = field.run;
  const heading = bestHeading(wishOf(field, sheep, around), (way) => inviting(field, sheep, plan, around, way));
  if (heading === undefined) return;
  const sharp = along(heading, HEADINGS[sheep.heading]) < SLACK && length(sheep.dx, sheep.dy) > 0;
  const cornered = sheep.fright > 0 && along(heading, { x: sheep.x - dog.x, y: sheep.y - dog.y }) < 0;
  sheep.resolve = cornered ? RESOLVE.bolt : sharp ? RESOLVE.turn : 0;
  sheep.heading = heading;
}

/** Straight on if it can, else a right angle to the side that it likes better, else any way that is free. */
function move(field: Field, sheep: Sheep, plan: SheepPlan, around: Surroundings): void {
  const share = sheep.fright > 0 ? 1 : sheep.following > 0 ? FOLLOWING_PACE : GRAZING_PACE;
  const pace = (share * plan.speed) / STEPS_A_SECOND;
  const onLand = (way: number): boolean => {
    const [dx, dy] = [HEADINGS[way].x * pace, HEADINGS[way].y * pace];
    if (around.barriers.some((solid) => sweeps(solid, sheep, dx, dy, SHEEP_RADIUS))) return false;
    return !meetsDog(field, sheep, dx, dy) && (hurried(sheep) || !shies(field, sheep, plan, around.barriers, dx, dy));
  };
  const jostles = (way: number): boolean => {
    const [dx, dy] = [HEADINGS[way].x * pace, HEADINGS[way].y * pace];
    return around.neighbours.some(({ x, y }) => passes(x - sheep.x, y - sheep.y, dx, dy) < 2 * SHEEP_RADIUS - SLACK);
  };

  const stopped = !onLand(sheep.heading);
  if (stopped || jostles(sheep.heading)) {
    // Having just turned, it gives another sheep a moment to pass.
    if (!stopped && sheep.resolve > 0) return void (sheep.resolve = Math.min(sheep.resolve, RESOLVE.sidestep));
    // A way with room for only a step or two would have it spinning on the spot.
    const free = (way: number): boolean => onLand(way) && !jostles(way) && inviting(field, sheep, plan, around, way);
    const wish = wishOf(field, sheep, around);
    const sides = [turned(sheep.heading, QUARTER_TURN), turned(sheep.heading, -QUARTER_TURN)];
    if (along(sides[1], wish) > along(sides[0], wish)) sides.reverse();
    const way = sides.find(free) ?? bestHeading(wish, free);
    if (way === undefined) return;
    sheep.resolve = stopped ? RESOLVE.turn : RESOLVE.sidestep;
    sheep.heading = way;
    // With no reason to hurry, it eats where it has been stopped, and does not mill about.
    if (!hurried(sheep)) sheep.nibbling = -1;
  }
  sheep.x += sheep.dx = HEADINGS[sheep.heading].x * pace;
  sheep.y += sheep.dy = HEADINGS[sheep.heading].y * pace;
}

/** Whether it is ambling, as against eating. */
function graze({ run }: Field, sheep: Sheep): boolean {
  if (sheep.nibbling === 1) sheep.nibbling = -between(run.luck, STEPS_A_SECOND, 3 * STEPS_A_SECOND);
  else if (sheep.nibbling === -1) sheep.nibbling = between(run.luck, STEPS_A_SECOND, 4 * STEPS_A_SECOND);
  else sheep.nibbling -= Math.sign(sheep.nibbling);
  return sheep.nibbling < 0;
}

function leapIn({ run, events }: Field, sheep: Sheep, { index: pen }: Solid): void {
  sheep.penned = { pen, stall: run.sheep.filter(({ penned }) => penned?.pen === pen).length, at: run.steps };
  events.push('penned');
}

export function moveSheep(field: Field, index: number): void {
  const { run, pasture } = field;
  const [sheep, plan] = [run.sheep[index], pasture.level.sheep[index]];
  if (sheep.penned) return;
  const wasHurried = hurried(sheep);
  takeFright(field, sheep, plan);
  sheep.resolve = Math.max(0, sheep.resolve - 1);
  const due = (run.steps + index) % (wasHurried ? THINKING.hurried : THINKING.calm) === 0;
  const ambling = !hurried(sheep) && graze(field, sheep);
  if (!hurried(sheep) && !ambling && !due) return void (sheep.dx = sheep.dy = 0);

  const around = { neighbours: sheepNear(field, sheep, NEIGHBOURHOOD), barriers: barriersNear(field, sheep, OUTLOOK) };
  const alarms = ({ x, y, fright }: Sheep): boolean => fright > 0 && length(x - sheep.x, y - sheep.y) < ALARM_RANGE;
  if (due && sheep.fright === 0 && around.neighbours.some(alarms)) sheep.following = FRIGHT;
  const moving = hurried(sheep) || ambling;
  const setsOff = hurried(sheep) ? !wasHurried : sheep.dx === 0 && sheep.dy === 0;
  if (moving && (due || setsOff) && sheep.resolve === 0) think(field, sheep, plan, around);
  sheep.dx = sheep.dy = 0;
  if (moving) move(field, sheep, plan, around);
  const pen = penInReach(around.barriers, sheep);
  if (pen) leapIn(field, sheep, pen);
}
