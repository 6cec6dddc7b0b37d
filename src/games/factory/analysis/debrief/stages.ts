/** The work that a product's open orders still call for, from shipping up to wherever there is stock enough. */
import type { Obstacle } from '../../model/obstacle';
import type { Activity, Bin, Shipping } from '../../model/plant';
import type { Factory } from '../../model/state';
import { freeStock } from '../../model/stock';
import { MINUTE } from '../../model/time';
import { oneBatch, roundTrip } from '../estimates';
import { assetTypeOf, fillersOf } from '../flows';

/** The factory at one moment. */
export interface Scene {
  factory: Factory;
  /** By activity. */
  obstacles: (Obstacle | undefined)[];
  /** From `state.now` up to the next instant. */
  now: number;
}

/** An activity that the open orders still need. */
export interface Stage {
  activity: Activity;
  /** Milliseconds of work still to start, for one asset and one worker. */
  work: number;
  /** The work of all the stages that use its type of asset, shared among those owned. */
  load: number;
  /** The stage that takes what this one gives. */
  consumer: Stage | undefined;
  /** The bin from which the consumer takes it. */
  bin: Bin | undefined;
  /** Shares of what the consumer needs from that bin: all that is still to start, and the last lot, load or batch. */
  toStart: number;
  lastRound: number;
}

/** One that is under way, or else one that is switched on. */
function fillerOf({ factory: { plant, state }, obstacles }: Scene, bin: Bin, stages: Stage[]): Activity | undefined {
  const fillers = fillersOf(plant, bin).filter((filler) => !stages.some(({ activity }) => activity === filler));
  return (
    fillers.find(({ index }) => state.activities[index].running > 0) ??
    fillers.find(({ index }) => obstacles[index]?.kind !== 'off') ??
    fillers.at(0)
  );
}

function shareOutWork({ plant, agenda }: Factory, stages: Stage[]): void {
  const types = stages.map(({ activity }) => assetTypeOf(activity)?.index);
  const work = plant.assetTypes.map(() => 0);
  for (const [at, type] of types.entries()) if (type !== undefined) work[type] += stages[at].work;
  for (const [at, type] of types.entries()) {
    if (type !== undefined) stages[at].load = work[type] / Math.max(1, agenda.fleets[type].length);
  }
}

/** Shipping first, and each stage after its consumer. */
export function stagesFor(scene: Scene, shipping: Shipping, wanted: number): Stage[] {
  const { plant, state } = scene.factory;
  const stages: Stage[] = [
    { activity: shipping, work: 0, load: 0, consumer: undefined, bin: undefined, toStart: 1, lastRound: 1 },
  ];
  function follow(bin: Bin, units: number, consumer: Stage): void {
    const short = units - freeStock(state, bin);
    const activity = short > 0 && fillerOf(scene, bin, stages);
    if (!activity) return;
    const toStart = Math.max(0, short - state.stocks[bin.index].incoming);
    const stage: Stage = {
      activity,
      work: 0,
      load: 0,
      consumer,
      bin,
      toStart: toStart / units,
      lastRound: short / units,
    };
    stages.push(stage);
    const { settings } = state.activities[activity.index];
    if (!settings || (activity.kind !== 'transport' && activity.kind !== 'operation')) return;
    const { unitLoad = 1, batch = 1 } = settings;
    const size = activity.kind === 'transport' ? unitLoad : batch * activity.yield;
    const rounds = Math.ceil(toStart / size);
    stage.lastRound = Math.min(size, short) / units;
    if (rounds === 0) return;
    if (activity.kind === 'transport') {
      stage.work = rounds * roundTrip(plant, activity, Math.min(size, toStart)).minutes * MINUTE;
      // A load for dispatch is cut to fit the orders; any other must be whole.
      follow(activity.source, bin.station.spec.kind === 'dispatch' ? toStart : rounds * size, stage);
    } else {
      stage.work = rounds * oneBatch(plant, activity, batch).minutes * MINUTE;
      for (const input of activity.inputs) follow(input.bin, rounds * batch * input.units, stage);
    }
  }
  follow(shipping.source, wanted, stages[0]);
  shareOutWork(scene.factory, stages);
  return stages;
}
