import { FACING_ANGLE, facingOf, type Point } from '../../../../kit/iso';
import { NONE, type Job, type Step, type Worker } from '../../model/state';
import { VEHICLES, type Vehicle } from '../art/equipment';
import type { Action } from '../art/people';
import type { Subject } from '../floor-view';
import type { Unit } from './fleet';
import { Trip, type Placement } from './trip';

/** A worker as the floor shows them. */
export interface Person extends Placement {
  subject: Subject;
  action: Action;
  /** The place that `trip` leads to, and the step that it is for; no job when idle. */
  place: number;
  trip: Trip;
  job: Job | undefined;
  step: Step | undefined;
  setOffAt: number;
  /** The machine or equipment that they are at, or making for. */
  unit: Unit | undefined;
}

export function vehicleOf(unit: Unit | undefined): Vehicle | undefined {
  return unit?.type.kind === 'equipment' ? VEHICLES[unit.type.look] : undefined;
}

export function gripOf(unit: Unit, into: Point): Point {
  const vehicle = vehicleOf(unit);
  const behind = vehicle?.workerBehind ?? 0;
  // A cab is drawn at the nearest facing, and its driver must sit in it.
  const angle = vehicle?.cab ? facingOf(unit.angle) * FACING_ANGLE : unit.angle;
  into.x = unit.x - behind * Math.cos(angle);
  into.y = unit.y - behind * Math.sin(angle);
  return into;
}

export function isTravel(job: Job | undefined): boolean {
  return job?.step === 'walk' || job?.step === 'fetch';
}

export function newcomer({ id }: Worker): Person {
  const trip = new Trip([{ x: 0, y: 0 }]);
  const subject: Subject = { kind: 'worker', index: id };
  return {
    subject,
    x: 0,
    y: 0,
    angle: 0,
    action: 'stand',
    place: NONE,
    trip,
    job: undefined,
    step: undefined,
    setOffAt: 0,
    unit: undefined,
  };
}

export function actionOf(job: Job | undefined, unit: Unit | undefined): Action {
  if (!job) return 'stand';
  if (vehicleOf(unit)?.cab) return 'drive';
  if (job.suspended) return 'stand';
  if (job.step === 'work') return 'work';
  return job.step === 'load' || job.step === 'unload' ? 'load' : 'push';
}

const grip: Point = { x: 0, y: 0 };

/** The trip led to where the handle was; this adds how far the handle has moved since. */
export function keepUp(person: Person, unit: Unit): void {
  gripOf(unit, grip);
  person.x += grip.x - person.trip.end.x;
  person.y += grip.y - person.trip.end.y;
}
