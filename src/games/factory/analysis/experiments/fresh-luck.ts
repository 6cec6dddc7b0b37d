/**
 * A copy of a run with the same past and another future. A state holds draws that the player cannot see yet: each is
 * made again, given only how long it is known to have lasted.
 */
import { nextUniform, openStream, type Stream } from '../../../../kit/random';
import { chosenOffer } from '../../model/activities/purchase';
import { draw } from '../../model/dist';
import { resumeFactory } from '../../model/open-factory';
import type { Plant, Purchase } from '../../model/plant';
import { NONE, type Asset, type Factory, type FactoryState, type Job } from '../../model/state';
import { toMs } from '../../model/time';
import { insert, type Timed } from '../../model/timeline';
import { uptimeLeft, wearMs } from '../../model/wear';
import { drawStepTime } from './step-time';

/** A wait outlasts this many tries about once in as many forks, and is then taken to be all but over. */
const MOST_TRIES = 10_000;

/** Milliseconds drawn again and again until they reach `leastMs`, which gives the conditional distribution. */
function drawAtLeast(leastMs: number, drawMinutes: () => number): number {
  for (let tries = 0; tries < MOST_TRIES; tries++) {
    const ms = toMs(drawMinutes());
    if (ms >= leastMs) return ms;
  }
  return leastMs;
}

/** When something that began at `since`, and is not over at `now`, ends. */
function drawEnd(since: number, now: number, drawMinutes: () => number): number {
  return since + drawAtLeast(now - since + 1, drawMinutes);
}

function reopenStreams({ plant, state }: Factory, seed: number): void {
  const reopen = (streams: Record<string, Stream>, ...source: (string | number)[]): void => {
    for (const field of Object.keys(streams)) streams[field] = openStream(seed, ...source, field);
  };
  // Assets bought later take their streams from this.
  state.seed = seed;
  for (const { id, index } of plant.activities) reopen(state.activities[index].streams, 'activity', id);
  for (const [index, { streams }] of state.book.series.entries()) reopen(streams, 'orders', index);
  for (const { type, unit, streams } of state.assets) {
    reopen(streams, plant.assetTypes[type].kind, plant.assetTypes[type].id, unit);
  }
}

/** Goes by key, since even the order of a heap's entries tells of their times. */
function retime<Entry extends Timed>(timeline: Entry[], redraw: (entry: Entry) => void): void {
  for (const entry of timeline.splice(0).sort((a, b) => a.key - b.key)) {
    redraw(entry);
    insert(timeline, entry);
  }
}

function redrawArrivals({ plant, state }: Factory, stream: Stream): void {
  const lastArrivals = new Map(state.book.orders.map(({ series, arrivedAt }) => [series, arrivedAt]));
  retime(state.book.arrivals, (arrival) => {
    const since = lastArrivals.get(arrival.key);
    const { every = 0 } = plant.level.orders[arrival.key];
    // The level itself says when a series begins.
    if (since !== undefined) arrival.at = drawEnd(since, state.now, () => draw(every, stream));
  });
}

function redrawUptime({ plant, state }: Factory, asset: Asset, stream: Stream): void {
  const { failures } = plant.assetTypes[asset.type].spec;
  if (!failures) return;
  const worn = wearMs(asset, state.now);
  // The others draw a new uptime before they work again.
  const inUse = asset.status === 'idle' || asset.status === 'claimed' || asset.status === 'working';
  const uptime = inUse ? drawAtLeast(Math.max(1, worn), () => draw(failures.uptime, stream)) : worn;
  asset.failsAtWork = asset.renewedAtWork + uptime;
}

/** The promised time is on show. Whether the lot will keep it is not, until that time has passed. */
function redrawDelay({ plant, state }: Factory, purchase: Purchase, job: Job, stream: Stream): void {
  const { serviceLevel, delay = 0 } = chosenOffer(purchase, { supplier: plant.suppliers[job.supplier].id });
  job.delayed = state.now >= job.promisedAt || nextUniform(stream) >= serviceLevel;
  job.at = job.delayed ? drawEnd(job.promisedAt, state.now, () => draw(delay, stream)) : job.promisedAt;
  job.stepMs = job.at - job.stepStartedAt;
}

function redrawStep(factory: Factory, job: Job, stream: Stream): void {
  const { plant, state } = factory;
  const { now } = state;
  const doneMs = job.stepMs - job.leftMs - (job.suspended ? 0 : job.at - now);
  job.stepMs = drawAtLeast(doneMs + 1, () => drawStepTime(factory, job, stream));
  const toDoMs = job.stepMs - doneMs;
  const asset = job.asset === NONE ? undefined : state.assets[job.asset];
  if (asset?.status === 'broken') {
    const repair = plant.assetTypes[asset.type].spec.failures?.repair ?? 0;
    job.at = drawEnd(asset.since, now, () => draw(repair, stream));
    job.leftMs = toDoMs;
  } else {
    const stretch = asset?.status === 'working' ? Math.min(toDoMs, uptimeLeft(asset, now)) : toDoMs;
    job.at = now + stretch;
    job.leftMs = toDoMs - stretch;
  }
}

/** `moment` is left as it is. The fork depends on `seed` and on what the player can see of the moment, and no more. */
export function forkWithFreshLuck(plant: Plant, moment: FactoryState, seed: number): Factory {
  const factory = resumeFactory(plant, structuredClone(moment));
  const { state } = factory;
  const stream = openStream(seed, 'fork');
  reopenStreams(factory, seed);
  redrawArrivals(factory, stream);
  for (const asset of state.assets) redrawUptime(factory, asset, stream);
  retime(state.calendar, (job) => {
    const activity = job.activity === NONE ? undefined : plant.activities[job.activity];
    if (activity?.kind === 'purchase') redrawDelay(factory, activity, job, stream);
    else redrawStep(factory, job, stream);
  });
  return resumeFactory(plant, state);
}
