/**
 * Finds what is holding up a product's open orders now. It walks upstream from shipping, as far as the stock falls
 * short of the orders, and of all that stands in the way picks what would take longest to get past.
 */
import { meanOf } from '../../model/dist-shape';
import type { Obstacle } from '../../model/obstacle';
import type { Activity, Bin, Operation, Part, Purchase, Transport } from '../../model/plant';
import type { Factory, Job } from '../../model/state';
import { freeStock } from '../../model/stock';
import { MINUTE } from '../../model/time';
import { oneBatch, roundTrip } from '../estimates';
import { assetTypeOf, fillersOf } from '../flows';
import type { Cause, CauseKind } from './causes';
import { outageOf } from './doings';

/** The factory at one moment. */
export interface Scene {
  factory: Factory;
  /** By activity. */
  obstacles: (Obstacle | undefined)[];
  /** From `state.now` up to the next instant. */
  now: number;
}

/** An activity that the open orders still need. */
interface Stage {
  activity: Activity;
  /** Milliseconds of work still to start, for one asset and one worker. */
  work: number;
  /** The stage that takes what this one gives. */
  consumer: Stage | undefined;
  /** The bin from which the consumer takes it. */
  bin: Bin | undefined;
  /** What is under way is all that is needed. */
  covered: boolean;
}

interface Suspect extends Cause {
  /** Milliseconds for which it alone would hold the orders up. */
  delay: number;
  /** The delay at the stage that it is starving, if that is more. */
  weight: number;
}

function stagesFor({ factory, obstacles }: Scene, shipping: Activity, source: Bin, wanted: number): Stage[] {
  const { plant, state } = factory;
  const stages: Stage[] = [{ activity: shipping, work: 0, consumer: undefined, bin: undefined, covered: false }];
  function follow(bin: Bin, units: number, consumer: Stage): void {
    const short = units - freeStock(state, bin);
    if (short <= 0) return;
    const fillers = fillersOf(plant, bin).filter((filler) => !stages.some(({ activity }) => activity === filler));
    const activity =
      fillers.find(({ index }) => state.activities[index].running > 0) ??
      fillers.find(({ index }) => obstacles[index]?.kind !== 'off') ??
      fillers.at(0);
    if (!activity) return;
    const toStart = short - state.stocks[bin.index].incoming;
    const stage: Stage = { activity, work: 0, consumer, bin, covered: toStart <= 0 };
    stages.push(stage);
    const { settings } = state.activities[activity.index];
    if (stage.covered || !settings) return;
    if (activity.kind === 'transport') {
      // A load for dispatch is cut to fit the orders; any other must be whole.
      const { unitLoad = 1 } = settings;
      const trips = Math.ceil(toStart / unitLoad);
      stage.work = trips * roundTrip(plant, activity, Math.min(unitLoad, toStart)).minutes * MINUTE;
      follow(activity.source, bin.station.spec.kind === 'dispatch' ? toStart : trips * unitLoad, stage);
    } else if (activity.kind === 'operation') {
      const { batch = 1 } = settings;
      const batches = Math.ceil(toStart / (batch * activity.yield));
      stage.work = batches * oneBatch(plant, activity, batch).minutes * MINUTE;
      for (const input of activity.inputs) follow(input.bin, batches * batch * input.units, stage);
    }
  }
  follow(source, wanted, stages[0]);
  return stages;
}

/** The activity's job that is due next. */
function nextJob({ state }: Factory, { index }: Activity): Job | undefined {
  let next: Job | undefined;
  for (const job of state.calendar) if (job.activity === index && (!next || job.at < next.at)) next = job;
  return next;
}

function timeLeft({ factory, now }: Scene, activity: Activity): number {
  const job = nextJob(factory, activity);
  return job ? job.at - now + job.leftMs : 0;
}

/** The work waiting for the stage's machines or equipment, shared among them. */
function assetDelay({ factory }: Scene, stages: Stage[], { activity }: Stage): number {
  const type = assetTypeOf(activity);
  if (!type) return 0;
  const work = stages.reduce((total, other) => total + (assetTypeOf(other.activity) === type ? other.work : 0), 0);
  return work / Math.max(1, factory.agenda.fleets[type.index].length);
}

function crewDelay({ factory }: Scene, stages: Stage[], { activity }: Stage): number {
  const { crews } = factory.agenda;
  const crew = crews[activity.index];
  let work = 0;
  for (const other of stages) {
    const others = crews[other.activity.index];
    if (others.length > 0) work += (other.work * others.filter((one) => crew.includes(one)).length) / others.length;
  }
  return work / crew.length;
}

type Accuse = (kind: CauseKind, delay: number) => void;

function examinePurchase(scene: Scene, purchase: Purchase, starving: boolean, accuse: Accuse): void {
  const obstacle = scene.obstacles[purchase.index];
  const lot = nextJob(scene.factory, purchase);
  if (lot) accuse(lot.promisedAt <= scene.now ? 'late-supplier' : 'lead-time', lot.at - scene.now);
  else if (obstacle?.kind === 'no-cash') accuse('cash', starving ? Infinity : 0);
  else if (obstacle?.kind === 'no-room' && starving) accuse('no-room', Infinity);
}

function examineLabour(
  scene: Scene,
  stages: Stage[],
  stage: Stage,
  activity: Transport | Operation,
  accuse: Accuse,
): void {
  const { factory } = scene;
  const type = activity.kind === 'transport' ? activity.equipment : activity.machine;
  const [fleet, crew] = [factory.agenda.fleets[type.index], factory.agenda.crews[activity.index]];
  const job = nextJob(factory, activity);
  const kind = scene.obstacles[activity.index]?.kind;
  if (!job && fleet.length === 0) return accuse('no-asset', Infinity);
  if (!job && crew.length === 0) return accuse('no-worker', Infinity);
  if (!job && kind !== 'no-asset' && kind !== 'no-worker') return;
  const left = timeLeft(scene, activity);
  const outage = outageOf(factory, type);
  const allInUse = ({ status }: { status: string }): boolean => status !== 'idle';
  if (job?.suspended || fleet.every(allInUse)) {
    const why = outage === 'broken' ? 'breakdown' : (outage ?? 'asset');
    accuse(why, assetDelay(scene, stages, stage) + left);
  }
  if (!stage.covered && !job?.suspended && crew.length > 0 && crew.every(allInUse)) {
    accuse('workers', crewDelay(scene, stages, stage) + left);
  }
  if (job) accuse('under-way', left);
}

/** Whether the stage's consumer cannot start for want of what it gives. */
function starves({ obstacles }: Scene, { consumer, bin }: Stage): boolean {
  const obstacle = consumer && obstacles[consumer.activity.index];
  return obstacle?.kind === 'no-stock' && obstacle.bin === bin;
}

/** The longest delay at a stage that stands idle for want of what this one gives, or with `all`, anywhere below it. */
function starvedDelay(scene: Scene, stages: Stage[], start: Stage, all: boolean): number {
  const { state } = scene.factory;
  let longest = 0;
  for (let stage = start; stage.consumer; stage = stage.consumer) {
    const idle = starves(scene, stage) && state.activities[stage.consumer.activity.index].running === 0;
    if (idle) longest = Math.max(longest, assetDelay(scene, stages, stage.consumer));
    else if (!all) break;
  }
  return longest;
}

function suspectsAt(scene: Scene, stages: Stage[], stage: Stage): Suspect[] {
  const { activity } = stage;
  const { state } = scene.factory;
  const obstacle = scene.obstacles[activity.index];
  const starving = starves(scene, stage);
  const idle = state.activities[activity.index].running === 0;
  const suspects: Suspect[] = [];
  const accuse: Accuse = (kind, delay) => {
    suspects.push({ kind, activity, delay, weight: Math.max(delay, starvedDelay(scene, stages, stage, false)) });
  };
  if (activity.kind === 'shipping') {
    const { book } = state;
    const queued = Math.min(book.queues[activity.source.part.index].length, book.demand[activity.source.part.index]);
    if (obstacle?.kind === 'no-bay') accuse('bay', (queued * meanOf(activity.time) * MINUTE) / activity.bays);
  } else if (obstacle?.kind === 'off' && idle) accuse('off', starving ? Infinity : 0);
  else if (activity.kind === 'purchase') examinePurchase(scene, activity, starving, accuse);
  else {
    examineLabour(scene, stages, stage, activity, accuse);
    if (idle && starving && obstacle?.kind === 'no-room') accuse('no-room', Infinity);
    if (idle && starving && obstacle?.kind === 'at-cap') accuse('cap', Infinity);
    // A cap on a whole line is to blame while it leaves the line's busiest stage with nothing to do.
    const weight = obstacle?.kind === 'no-card' ? starvedDelay(scene, stages, stage, true) : 0;
    if (weight > 0) suspects.push({ kind: 'cap', activity, delay: Infinity, weight });
  }
  return suspects;
}

/** With nothing moving and nothing in the way, the furthest stage that lacks stock is where the flow stops. */
function lastStarved({ factory, obstacles }: Scene, stages: Stage[]): Cause {
  for (const { activity } of [...stages].reverse()) {
    const obstacle = obstacles[activity.index];
    if (obstacle?.kind !== 'no-stock') continue;
    return { kind: freeStock(factory.state, obstacle.bin) > 0 ? 'part-load' : 'no-source', activity };
  }
  return { kind: 'bay', activity: stages[0].activity };
}

/** Of two as heavy, the slower; of two as slow, the first, which is the asset and not its worker. */
function outweighs(one: Suspect, other: Suspect): boolean {
  return one.weight === other.weight ? one.delay > other.delay + 1 : one.weight > other.weight;
}

/** `undefined` only for a part that nothing ships. */
export function traceCause(scene: Scene, part: Part, wanted: number): Cause | undefined {
  const { plant, state } = scene.factory;
  const bays = plant.activities.filter((one) => one.kind === 'shipping').filter(({ source }) => source.part === part);
  const stocked = ({ source }: { source: Bin }): number =>
    freeStock(state, source) + state.stocks[source.index].incoming;
  const shipping = bays.sort((a, b) => stocked(b) - stocked(a)).at(0);
  if (!shipping) return undefined;
  const stages = stagesFor(scene, shipping, shipping.source, wanted);
  let chief: Suspect | undefined;
  for (const stage of stages) {
    for (const suspect of suspectsAt(scene, stages, stage)) if (!chief || outweighs(suspect, chief)) chief = suspect;
  }
  return chief ?? lastStarved(scene, stages);
}
