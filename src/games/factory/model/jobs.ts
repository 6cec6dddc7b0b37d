/** Timing a job's steps, with the breakdowns that interrupt them. */
import { draw } from './dist';
import { enqueue, isEmpty } from './queue';
import { NONE, type ActivityState, type Factory, type FactoryState, type Job, type Step } from './state';
import { toMs } from './time';
import { earliestAt, insert } from './timeline';
import { renew, setAssetStatus, uptimeLeft } from './wear';

/**
 * Its times are NaN until its first step begins. Were they 0, V8 would lay jobs out for small integers, and make them
 * several times more slowly once a long run's times had outgrown those.
 */
export function newJob(activity: number, units: number, place: number): Job {
  return {
    at: NaN,
    key: 0,
    activity,
    step: 'service',
    units,
    worker: NONE,
    asset: NONE,
    order: NONE,
    supplier: NONE,
    from: place,
    to: place,
    stepStartedAt: NaN,
    stepMs: NaN,
    leftMs: NaN,
    suspended: false,
    promisedAt: 0,
    delayed: false,
  };
}

function schedule({ state, dueNow }: Factory, job: Job, ms: number): void {
  job.at = state.now + ms;
  job.key = state.scheduled++;
  if (ms === 0) enqueue(dueNow, job);
  else insert(state.calendar, job);
}

export function stepIsDue({ state, dueNow }: Factory): boolean {
  return !isEmpty(dueNow) || earliestAt(state.calendar) <= state.now;
}

function enterStep(state: FactoryState, job: Job, step: Step, minutes: number): void {
  job.step = step;
  job.stepStartedAt = state.now;
  job.stepMs = toMs(minutes);
  job.leftMs = 0;
}

/** Begins a step that wears nothing. */
export function beginStep(factory: Factory, job: Job, step: Step, minutes: number): void {
  enterStep(factory.state, job, step, minutes);
  schedule(factory, job, job.stepMs);
}

/** Begins a step during which the job's asset works. */
export function beginWork(factory: Factory, job: Job, step: Step, minutes: number): void {
  enterStep(factory.state, job, step, minutes);
  job.leftMs = job.stepMs;
  workOn(factory, job);
}

/**
 * The same, except that a step of no length which would be the very next to finish is over at once.
 * Returns whether it was, and the caller then goes on to the next step.
 */
export function workThrough(factory: Factory, progress: ActivityState, job: Job, step: Step, minutes: number): boolean {
  const { state } = factory;
  if (minutes > 0 || stepIsDue(factory)) {
    beginWork(factory, job, step, minutes);
    return false;
  }
  state.steps++;
  progress.steps++;
  return true;
}

/** Works until the step ends or the asset's uptime does, whichever is first. */
function workOn(factory: Factory, job: Job): void {
  const { state } = factory;
  const asset = state.assets[job.asset];
  if (asset.status !== 'working') setAssetStatus(factory, asset, 'working');
  const stretch = asset.failsAtWork === null ? job.leftMs : Math.min(job.leftMs, uptimeLeft(asset, state.now));
  job.leftMs -= stretch;
  schedule(factory, job, stretch);
}

/** For a job that is due with work left: its asset has just broken, or has just been repaired. */
export function breakOrResume(factory: Factory, job: Job): void {
  const { state, plant } = factory;
  const asset = state.assets[job.asset];
  if (job.suspended) {
    job.suspended = false;
    renew(factory, asset);
    factory.onEvent?.({ at: state.now, kind: 'repaired', asset: asset.id });
    workOn(factory, job);
    return;
  }
  setAssetStatus(factory, asset, 'broken');
  asset.breakdowns++;
  job.suspended = true;
  const repair = plant.assetTypes[asset.type].spec.failures?.repair ?? 0;
  schedule(factory, job, toMs(draw(repair, asset.streams.repair)));
  factory.onEvent?.({ at: state.now, kind: 'broke-down', asset: asset.id });
}

/** How far a job is through its step, from 0 to 1. It stands still during a repair. */
export function stepProgress(job: Job, now: number): number {
  if (job.stepMs === 0) return 1;
  return 1 - (job.leftMs + (job.suspended ? 0 : job.at - now)) / job.stepMs;
}
