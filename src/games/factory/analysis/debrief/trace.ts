/**
 * Finds what is holding up a product's open orders now. It walks upstream from shipping, as far as the stock falls
 * short of the orders, and of all that stands in the way picks what would take longest to get past.
 */
import { meanOf } from '../../model/dist-shape';
import type { Activity, Bin, Operation, Part, Purchase, Transport } from '../../model/plant';
import type { Factory, Job, Worker } from '../../model/state';
import { freeStock } from '../../model/stock';
import { MINUTE } from '../../model/time';
import type { Cause, CauseKind } from './causes';
import { outageOf } from './doings';
import { stagesFor, type Scene, type Stage } from './stages';

/** Loads are estimates, and count as equal down to this share. */
const NEARLY = 0.85;

interface Suspect extends Cause {
  /** Milliseconds for which it alone would hold the orders up. */
  delay: number;
  /** The delay at the stage that it is starving, if that is more. */
  weight: number;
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

/** Whether one more like them would find a machine or a load ready. */
function shortHanded({ factory, obstacles }: Scene, crew: Worker[]): boolean {
  const { crews } = factory.agenda;
  return obstacles.some(
    (obstacle, index) => obstacle?.kind === 'no-worker' && crews[index].some((one) => crew.includes(one)),
  );
}

type Accuse = (kind: CauseKind, delay: number) => void;

function examinePurchase(scene: Scene, purchase: Purchase, starving: boolean, accuse: Accuse): void {
  const obstacle = scene.obstacles[purchase.index];
  const lot = nextJob(scene.factory, purchase);
  if (lot) accuse(lot.promisedAt <= scene.now ? 'late-supplier' : 'lead-time', lot.at - scene.now);
  else if (!obstacle) accuse('lead-time', 0);
  else if (obstacle.kind === 'no-cash') accuse('cash', starving ? Infinity : 0);
  else if (obstacle.kind === 'no-room' && starving) accuse('no-room', Infinity);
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
  // With nothing in its way it is about to start, as at the opening of a run.
  if (!job && !kind) return accuse('under-way', 0);
  if (!job && kind !== 'no-asset' && kind !== 'no-worker') return;
  const left = timeLeft(scene, activity);
  const outage = outageOf(factory, type);
  const allInUse = ({ status }: { status: string }): boolean => status !== 'idle';
  if (job?.suspended || fleet.every(allInUse)) {
    const why = outage === 'broken' ? 'breakdown' : (outage ?? 'asset');
    accuse(why, stage.load + left);
  }
  if (stage.toStart > 0 && !job?.suspended && crew.every(allInUse) && shortHanded(scene, crew)) {
    accuse('workers', crewDelay(scene, stages, stage) + left);
  }
  if (job) accuse('under-way', left);
}

/** Whether the stage's consumer cannot start for want of what it gives. */
function starves({ obstacles }: Scene, { consumer, bin }: Stage): boolean {
  const obstacle = consumer && obstacles[consumer.activity.index];
  return obstacle?.kind === 'no-stock' && obstacle.bin === bin;
}

/** Whether the stage's consumer stands idle for want of what it gives. */
function idles(scene: Scene, stage: Stage): boolean {
  return starves(scene, stage) && scene.factory.state.activities[stage.consumer!.activity.index].running === 0;
}

/** The heaviest load among the stages just below, as far down as each stands idle for want of the one above. */
function starvedLoad(scene: Scene, start: Stage): number {
  let heaviest = 0;
  for (let stage = start; stage.consumer && idles(scene, stage); stage = stage.consumer) {
    heaviest = Math.max(heaviest, stage.consumer.load);
  }
  return heaviest;
}

/** A cap on a whole line is to blame while it leaves one of the line's busiest stages with nothing to do. */
function capsTheLine(scene: Scene, start: Stage): boolean {
  if (scene.obstacles[start.activity.index]?.kind !== 'no-card') return false;
  let [heaviest, heaviestIdle] = [0, 0];
  for (let stage = start; stage.consumer; stage = stage.consumer) {
    heaviest = Math.max(heaviest, stage.consumer.load);
    if (idles(scene, stage)) heaviestIdle = Math.max(heaviestIdle, stage.consumer.load);
  }
  return heaviestIdle > NEARLY * heaviest;
}

/** How long the stage's last round would then take at the slowest stage below it. */
function tailOf(start: Stage): number {
  let longest = 0;
  let share = start.lastRound;
  for (let stage = start.consumer; stage; stage = stage.consumer) {
    longest = Math.max(longest, share * stage.load);
    share *= stage.toStart;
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
  const accuse: Accuse = (kind, own) => {
    const delay = own > 0 ? own + tailOf(stage) : 0;
    suspects.push({ kind, activity, delay, weight: Math.max(delay, starvedLoad(scene, stage)) });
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
  const stages = stagesFor(scene, shipping, wanted);
  let chief: Suspect | undefined;
  for (const stage of stages) {
    for (const suspect of suspectsAt(scene, stages, stage)) if (!chief || outweighs(suspect, chief)) chief = suspect;
  }
  const capped = stages.find((stage) => capsTheLine(scene, stage));
  const stopped = chief && (chief.delay === Infinity || chief.kind === 'breakdown' || chief.kind === 'service');
  if (capped && !stopped) return { kind: 'cap', activity: capped.activity };
  return chief ?? lastStarved(scene, stages);
}
