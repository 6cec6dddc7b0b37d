/** What transports and operations share: a worker who walks to an asset, works with it, and lets it go. */
import { releaseAsset } from '../assets';
import { draw } from '../dist';
import { beginStep, newJob } from '../jobs';
import type { Obstacle } from '../obstacle';
import { anyIdle, nearestPool, takeNearest } from '../pool';
import { claimWorker, releaseWorker } from '../staff';
import type { Factory, FactoryState, Job } from '../state';
import type { Labour } from '../turns';
import { setAssetStatus } from '../wear';
import { complete } from './complete';

export function labourObstacle({ assets, teams, type }: Labour): Obstacle | undefined {
  if (assets.idle.length === 0) return { kind: 'no-asset', type };
  if (!anyIdle(teams)) return { kind: 'no-worker' };
  return undefined;
}

/** Drawn afresh for each step. */
export function workerPace({ pace, progress }: Labour): number {
  return typeof pace === 'number' ? pace : draw(pace, progress.streams.pace);
}

/** Claims the nearest free asset, and the free worker nearest to it, who sets off towards it. */
export function sendWorker(factory: Factory, labour: Labour, step: 'fetch' | 'walk', units: number): void {
  const { routes, level } = factory.plant;
  const asset = takeNearest(labour.assets, labour.distances);
  const distances = routes.distancesTo(asset.place);
  const { teams } = labour;
  const worker = takeNearest(teams.length > 1 ? nearestPool(teams, distances) : teams[0], distances);
  claimWorker(factory, worker);
  setAssetStatus(factory, asset, 'claimed');
  const job = newJob(labour.activity, units, worker.place);
  job.worker = worker.id;
  job.asset = asset.id;
  job.to = asset.place;
  beginStep(factory, job, step, (distances[worker.place] / level.workers.speed) * workerPace(labour));
}

/** The worker and the asset are now where the step was going. */
export function arrive(state: FactoryState, job: Job): void {
  if (job.from === job.to) return;
  job.from = job.to;
  state.workers[job.worker].place = job.to;
  state.assets[job.asset].place = job.to;
}

export function finishLabour(factory: Factory, { progress }: Labour, job: Job, kind: 'moved' | 'made'): void {
  const { state } = factory;
  const { activity, worker, asset, units } = job;
  complete(progress, units);
  factory.onEvent?.({ at: state.now, kind, activity, worker, asset, units });
  releaseWorker(factory, state.workers[worker]);
  releaseAsset(factory, state.assets[asset], units);
}
