/** The order of a step, the gates, and how a run ends and is scored. */
import { SHEEP_RADIUS } from './bounds';
import { command, moveDog } from './dog';
import { fileFlock, openField, type Field } from './field';
import type { Feature, Level } from './level';
import { STEPS_A_SECOND, openRun, type Run, type RunEvent } from './run';
import { gapTo } from './shapes';
import { moveSheep } from './sheep';

/** Changes whenever the same level, seed and orders would give another run. */
export const RULES_VERSION = 1;

/** A sheep is in the air for this many steps. */
export const PENNING_STEPS = 14;
/** Steps after the last leap in which running sheep may still get home. */
const GRACE = 3 * STEPS_A_SECOND;
/** Shares of the dog's endurance that must be left for each star. */
export const STAR_SHARES = [0, 0.25, 0.5];

/** A gate starts shut. `left` is the share of this spell that is still to come. */
export function gateTimer({ shut, open }: Feature & { kind: 'gate' }, steps: number): { open: boolean; left: number } {
  const seconds = (steps / STEPS_A_SECOND) % (shut + open);
  return seconds < shut ? { open: false, left: 1 - seconds / shut } : { open: true, left: 1 - (seconds - shut) / open };
}

/** One that is due to shut waits for whoever is in it. */
function swingGates({ pasture, run, events }: Field): void {
  for (const gate of pasture.gates) {
    const feature = pasture.level.features[gate.index];
    if (feature.kind !== 'gate' || gateTimer(feature, run.steps).open === run.open[gate.index]) continue;
    const occupied =
      gapTo(gate, run.dog.x, run.dog.y) < pasture.dogRadius ||
      run.sheep.some(({ x, y, penned }) => !penned && gapTo(gate, x, y) < SHEEP_RADIUS);
    if (run.open[gate.index] && occupied) continue;
    run.open[gate.index] = !run.open[gate.index];
    events.push('gate');
  }
}

function outcomeOf({ sheep, steps, spentAt }: Run): Run['outcome'] {
  if (!sheep.every(({ penned }) => penned))
    return spentAt !== undefined && steps >= spentAt + GRACE ? 'lost' : undefined;
  return sheep.every(({ penned }) => steps >= penned!.at + PENNING_STEPS) ? 'won' : undefined;
}

export function step(field: Field): RunEvent[] {
  const { run } = field;
  field.events = [];
  if (run.outcome) return field.events;
  run.steps++;
  fileFlock(field);
  swingGates(field);
  // Once all are in, no more leaps are wasted.
  if (run.sheep.every(({ penned }) => penned)) run.dog.order = 'halt';
  moveDog(field);
  for (let index = 0; index < run.sheep.length; index++) moveSheep(field, index);
  const outcome = outcomeOf(run);
  if (outcome) field.events.push((run.outcome = outcome));
  return field.events;
}

/** Plays recorded orders until the run ends, or `steps` have passed. */
export function replay(level: Level, { seed, orders, steps }: Pick<Run, 'seed' | 'orders' | 'steps'>): Run {
  const field = openField(level, openRun(level, seed));
  const { run } = field;
  for (let next = 0; !run.outcome && run.steps < steps; step(field)) {
    while (orders[next]?.[0] === run.steps) command(run, orders[next++][1]);
  }
  return run;
}

export function scoreOf({ difficulty }: Level, { outcome, dog }: Run): number {
  return outcome === 'won' ? difficulty * (100 + dog.leapsLeft) : 0;
}

/** The leaps that must be left for each star. */
export function starLeaps({ dog }: Level): number[] {
  return STAR_SHARES.map((share) => Math.ceil(share * dog.endurance));
}

export function starsOf(level: Level, { outcome, dog }: Run): number {
  return outcome === 'won' ? starLeaps(level).filter((leaps) => dog.leapsLeft >= leaps).length : 0;
}
