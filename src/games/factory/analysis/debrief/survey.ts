/** A look round the factory, which holds until something in it changes. */
import { purchasesOf } from '../../model/controls';
import { obstacleOf } from '../../model/dispatcher';
import { NONE, type Factory } from '../../model/state';
import { slotsInUse } from '../../model/stock';
import { keyOf } from './causes';
import { DOINGS, doingsOf, type Doing } from './doings';
import { IN_HAND } from './material';
import type { RunRecord } from './record';
import type { Scene } from './stages';
import { hasRunOut } from './stores';
import { openChannels } from './tally';
import { traceCause } from './trace';

export interface Survey {
  /** The tally's channels that are growing, and by how much a millisecond. */
  channels: number[];
  rates: number[];
  /** Parts with open orders, and the key of what is holding each up. */
  holdUps: { part: number; key: number }[];
  /** Activities that lack only a worker. */
  unstaffed: number[];
  /** Purchases with a lot on order, whose stock has run out. */
  dry: number[];
  /** When a lot on order becomes overdue, which is no event but changes what is to blame. */
  expires: number;
}

export function sceneOf(factory: Factory, now: number): Scene {
  return { factory, now, obstacles: factory.plant.activities.map((activity) => obstacleOf(factory, activity)) };
}

export function takeSurvey(record: RunRecord, now: number): Survey {
  const { factory, tally, channels, peakSlots } = record;
  const { plant, state } = factory;
  const scene = sceneOf(factory, now);
  const survey: Survey = { channels: [], rates: [], holdUps: [], unstaffed: [], dry: [], expires: Infinity };
  function grow(channel: number, rate: number): void {
    if (rate === 0) return;
    survey.channels.push(channel);
    survey.rates.push(rate);
  }
  function clockIn(firsts: number[], doings: (Doing | undefined)[]): void {
    while (firsts.length < doings.length) firsts.push(openChannels(tally, DOINGS.length));
    for (const [id, doing] of doings.entries()) if (doing) grow(firsts[id] + DOINGS.indexOf(doing), 1);
  }

  const { workers, assets } = doingsOf(factory, scene.obstacles);
  clockIn(channels.workers, workers);
  clockIn(channels.assets, assets);
  for (const { index } of plant.bins) grow(channels.stock + index, state.stocks[index].units);
  for (const job of state.calendar) {
    if (job.activity !== NONE && IN_HAND.has(job.step)) grow(channels.inHand + job.activity, job.units);
    if (job.step === 'supply' && job.promisedAt > now) survey.expires = Math.min(survey.expires, job.promisedAt);
  }
  for (const [index, obstacle] of scene.obstacles.entries()) {
    if (obstacle?.kind === 'no-worker') survey.unstaffed.push(index);
  }
  for (const purchase of purchasesOf(plant)) {
    const { index } = purchase;
    grow(channels.reorderPoints + index, state.activities[index].settings?.reorderPoint ?? 0);
    const awaited = record.buying[index].lots > state.activities[index].completed;
    if (awaited && hasRunOut(factory, purchase, scene.obstacles)) survey.dry.push(index);
  }
  for (const part of plant.parts) {
    const wanted = state.book.demand[part.index];
    const cause = wanted > 0 ? traceCause(scene, part, wanted) : undefined;
    if (cause) survey.holdUps.push({ part: part.index, key: keyOf(cause) });
  }
  for (const station of plant.stations) {
    peakSlots[station.index] = Math.max(peakSlots[station.index], slotsInUse(state, station));
  }
  return survey;
}
