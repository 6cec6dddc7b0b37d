/** What transports and operations share: a worker who walks to an asset, works with it, and lets it go. */
import { firstIdleAsset, releaseAsset } from '../assets';
import { draw } from '../dist';
import { beginStep, newJob } from '../jobs';
import type { Obstacle } from '../obstacle';
import type { Activity, AssetType } from '../plant';
import { claimWorker, hasFreeWorker, releaseWorker } from '../staff';
import type { Asset, Factory, Job } from '../state';
import { setAssetStatus } from '../wear';
import { complete } from './complete';

export function labourObstacle(factory: Factory, activity: Activity, type: AssetType): Obstacle | undefined {
  if (!firstIdleAsset(factory, type)) return { kind: 'no-asset', type };
  if (!hasFreeWorker(factory, activity)) return { kind: 'no-worker' };
  return undefined;
}

/** Drawn afresh for each step. */
export function workerPace({ plant, state }: Factory, job: Job): number {
  return draw(plant.level.workers.pace, state.activities[job.activity].streams.pace);
}

/** Claims the asset and the nearest free worker, and sets that worker walking to it. */
export function sendWorker(factory: Factory, activity: Activity, asset: Asset, units: number): void {
  const { routes, level } = factory.plant;
  const worker = claimWorker(factory, activity, asset.place);
  setAssetStatus(factory, asset, 'claimed');
  const job = newJob(activity.index, units, worker.place);
  job.worker = worker.id;
  job.asset = asset.id;
  job.to = asset.place;
  const minutes = (routes.distance(job.from, job.to) / level.workers.speed) * workerPace(factory, job);
  beginStep(factory, job, activity.kind === 'transport' ? 'fetch' : 'walk', minutes);
}

/** The worker and the asset are now where the step was going. */
export function arrive({ state }: Factory, job: Job): void {
  job.from = job.to;
  state.workers[job.worker].place = job.to;
  state.assets[job.asset].place = job.to;
}

export function finishLabour(factory: Factory, job: Job, kind: 'moved' | 'made'): void {
  const { state } = factory;
  const { activity, worker, asset, units } = job;
  complete(state, job, units);
  factory.onEvent?.({ at: state.now, kind, activity, worker, asset, units });
  releaseWorker(factory, state.workers[worker]);
  releaseAsset(factory, state.assets[asset], units);
}
