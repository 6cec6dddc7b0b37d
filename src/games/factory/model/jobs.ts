/** Timing a job's steps, with the breakdowns that interrupt them. */
import { draw } from './dist';
import { enqueue, isEmpty } from './queue';
import { NONE, type Factory, type FactoryState, type Job, type Step } from './state';
import { toMs } from './time';
import { earliestAt, insert } from './timeline';
import { renew, setAssetStatus, uptimeLeft } from './wear';

/**
 * Plain data like the rest of the state. It is a class since V8 makes an object literal several times more slowly,
 * for good, once a field has outgrown the small integers, as times do in a long run.
 */
class NewJob implements Job {
  at = 0;
  key = 0;
  activity = NONE;
  step: Step = 'service';
  units = 0;
  worker = NONE;
  asset = NONE;
  order = NONE;
  supplier = NONE;
  from = 0;
  to = 0;
  stepStartedAt = 0;
  stepMs = 0;
  leftMs = 0;
  suspended = false;
  promisedAt = 0;
  delayed = false;
}

export function newJob(activity: number, units: number, place: number): Job {
  const job = new NewJob();
  job.activity = activity;
  job.units = units;
  job.from = job.to = place;
  return job;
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
