/** What each worker and asset is doing, or why nothing. */
import type { Obstacle } from '../../model/obstacle';
import type { Activity, AssetType, Bin } from '../../model/plant';
import { NONE, type Asset, type Factory, type Job } from '../../model/state';
import { assetTypeOf, fillersOf } from '../flows';

/** Where several reasons for standing idle apply, the earliest here is given. */
export const DOINGS = [
  'working',
  'walking',
  'broken',
  'service',
  'waiting',
  'blocked',
  'starved',
  'no-demand',
  'unused',
] as const;

export type Doing = (typeof DOINGS)[number];

/** By id. `undefined` for one who has gone. */
export interface Doings {
  workers: (Doing | undefined)[];
  assets: (Doing | undefined)[];
}

const IDLE_FOR: Record<Obstacle['kind'], Doing> = {
  'no-asset': 'waiting',
  'no-worker': 'waiting',
  'no-bay': 'waiting',
  'no-room': 'blocked',
  'at-cap': 'blocked',
  'no-card': 'blocked',
  'no-stock': 'starved',
  'no-cash': 'starved',
  'no-order': 'no-demand',
  'not-needed': 'no-demand',
  off: 'unused',
};

/** Whether the bin is empty only because the line is at its cap. */
function lacksCard({ plant, state }: Factory, obstacles: (Obstacle | undefined)[], bin: Bin): boolean {
  const held = fillersOf(plant, bin).some(({ index }) => obstacles[index]?.kind === 'no-card');
  return held && state.stocks[bin.index].incoming === 0;
}

function idleReason(
  factory: Factory,
  obstacles: (Obstacle | undefined)[],
  activity: Activity,
  obstacle: Obstacle,
): Doing {
  const reason = IDLE_FOR[obstacle.kind];
  // A transport whose source is empty, or whose destination is stocked, simply has nothing to move.
  if (activity.kind === 'transport') return reason === 'blocked' || reason === 'starved' ? 'no-demand' : reason;
  return obstacle.kind === 'no-stock' && lacksCard(factory, obstacles, obstacle.bin) ? 'blocked' : reason;
}

function earlier(one: Doing, other: Doing): Doing {
  return DOINGS.indexOf(one) < DOINGS.indexOf(other) ? one : other;
}

/** Whether one of the type is out of action, and why. */
export function outageOf({ agenda }: Factory, type: AssetType): 'broken' | 'service' | undefined {
  const fleet = agenda.fleets[type.index];
  if (fleet.some(({ status }) => status === 'broken')) return 'broken';
  return fleet.some(({ status }) => status === 'service') ? 'service' : undefined;
}

function onJob({ step, suspended }: Job): Doing {
  if (suspended) return 'broken';
  return step === 'fetch' || step === 'walk' || step === 'bring' ? 'walking' : 'working';
}

function assetDoing({ status }: Asset, idleFor: Doing): Doing | undefined {
  if (status === 'sold') return undefined;
  if (status === 'claimed') return 'waiting';
  return status === 'idle' ? idleFor : status;
}

/** `obstacles` are by activity. */
export function doingsOf(factory: Factory, obstacles: (Obstacle | undefined)[]): Doings {
  const { plant, state, agenda } = factory;
  const workers = state.workers.map(({ status }): Doing | undefined => (status === 'gone' ? undefined : 'unused'));
  const types = plant.assetTypes.map((): Doing => 'unused');
  for (const activity of plant.activities) {
    const type = assetTypeOf(activity);
    const obstacle = obstacles[activity.index];
    if (!type || !obstacle) continue;
    const reason = idleReason(factory, obstacles, activity, obstacle);
    types[type.index] = earlier(types[type.index], reason);
    const crewReason = (obstacle.kind === 'no-asset' && outageOf(factory, type)) || reason;
    for (const { id, status } of agenda.crews[activity.index]) {
      if (status === 'idle') workers[id] = earlier(workers[id] ?? 'unused', crewReason);
    }
  }
  const assets = state.assets.map((asset) => assetDoing(asset, types[asset.type]));
  for (const job of state.calendar) {
    if (job.worker === NONE) continue;
    workers[job.worker] = onJob(job);
    if (job.step === 'bring') assets[job.asset] = onJob(job);
  }
  return { workers, assets };
}
