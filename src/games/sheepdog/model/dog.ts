import { SHEEP_RADIUS } from './bounds';
import { barriersNear, sheepNear, type Field } from './field';
import { HEADINGS, ORDERS, QUARTER_TURN, type Order, type Run } from './run';
import { SLACK, passes, sweeps } from './shapes';

/** Metres in a step, which is 5 a second. */
const PACE = 0.2;
/** A leap is 2 m. */
export const LEAP_STEPS = 10;
/** Shares of a step, tried in turn, so that the dog pulls up close to what stops it. */
const SHORTENINGS = [1, 0.5, 0.25];

export function command(run: Run, order: Order): void {
  const { dog } = run;
  if (order === dog.order || run.outcome || run.spentAt !== undefined) return;
  dog.order = order;
  if (order !== 'halt') dog.rotation = 90 * ORDERS.indexOf(order);
  run.orders.push([run.steps, order]);
}

/** A leap is paid for as it begins, and what is left of it is kept through a halt or a turn. */
export function moveDog(field: Field): void {
  const { run, pasture, events } = field;
  const { dog } = run;
  const radius = pasture.dogRadius;
  dog.dx = dog.dy = 0;
  if (dog.order === 'halt') return;

  const { x, y } = HEADINGS[QUARTER_TURN * ORDERS.indexOf(dog.order)];
  const barriers = barriersNear(field, dog, radius + PACE);
  const share = SHORTENINGS.find(
    (part) => !barriers.some((solid) => sweeps(solid, dog, x * PACE * part, y * PACE * part, radius)),
  );
  if (share === undefined) return void (dog.order = 'halt');
  const [dx, dy] = [x * PACE * share, y * PACE * share];
  const room = radius + SHEEP_RADIUS - SLACK;
  // A sheep will soon be gone, so the dog waits for it at no cost.
  if (sheepNear(field, dog, room + PACE).some((sheep) => passes(sheep.x - dog.x, sheep.y - dog.y, dx, dy) < room))
    return;

  if (dog.stride === 0) {
    dog.leapsLeft--;
    dog.stride = LEAP_STEPS;
  }
  Object.assign(dog, { x: dog.x + dx, y: dog.y + dy, dx, dy, stride: dog.stride - 1 });
  if (dog.stride > 0 || dog.leapsLeft > 0) return;
  dog.order = 'halt';
  run.spentAt = run.steps;
  events.push('exhausted');
}
