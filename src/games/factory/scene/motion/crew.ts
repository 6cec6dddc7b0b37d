/** Where each worker is. The model knows only doors; the steps to a machine, a handle or a place to wait are added here. */
import { FACING_ANGLE, facingOf, type Point } from '../../../../kit/iso';
import { stepProgress } from '../../model/jobs';
import type { Plant } from '../../model/plant';
import { NONE, type Factory, type Job, type Step, type Worker } from '../../model/state';
import { MINUTE } from '../../model/time';
import { VEHICLES } from '../art/equipment';
import type { Action } from '../art/people';
import type { Subject } from '../floor-view';
import { middleOf } from '../layout/frame';
import type { Fleet, Unit } from './fleet';
import type { Parking } from './parking';
import type { Roster } from './roster';
import { Trip, distanceBetween, joined, type Placement } from './trip';

/** Added steps take at most this share of the step that they belong to. */
const SETTLING_SHARE = 0.25;
/** Tiles. */
const BARELY_A_STEP = 0.3;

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

function gripOf(unit: Unit, into: Point): Point {
  const behind = unit.type.kind === 'equipment' ? VEHICLES[unit.type.look].workerBehind : 0;
  // Equipment is drawn at the nearest facing, and its handle or seat is there too.
  const angle = facingOf(unit.angle) * FACING_ANGLE;
  into.x = unit.x - behind * Math.cos(angle);
  into.y = unit.y - behind * Math.sin(angle);
  return into;
}

function isTravel(job: Job | undefined): boolean {
  return job?.step === 'walk' || job?.step === 'fetch';
}

function newcomer({ id }: Worker): Person {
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

function actionOf(job: Job | undefined, unit: Unit | undefined): Action {
  if (!job) return 'stand';
  if (unit?.type.kind === 'equipment' && VEHICLES[unit.type.look].cab) return 'drive';
  if (job.suspended) return 'stand';
  if (job.step === 'work') return 'work';
  return job.step === 'load' || job.step === 'unload' ? 'load' : 'push';
}

const grip: Point = { x: 0, y: 0 };

/** The trip led to where the handle was; this adds how far the handle has moved since. */
function keepUp(person: Person, unit: Unit): void {
  gripOf(unit, grip);
  person.x += grip.x - person.trip.end.x;
  person.y += grip.y - person.trip.end.y;
}

/** The points of a machine's approach that someone at `here` has passed, latest first. */
function retrace(approach: Point[], here: Point): Point[] {
  const stand = approach[approach.length - 1];
  return approach.filter((point) => distanceBetween(point, stand) > distanceBetween(here, stand)).reverse();
}

export class Crew {
  /** By worker id; none for those who have gone. */
  readonly people: (Person | undefined)[] = [];
  private seenAt = 0;

  constructor(
    private readonly plant: Plant,
    private readonly parking: Parking,
    private readonly fleet: Fleet,
  ) {}

  /** Call after the fleet's update. */
  update({ state }: Factory, roster: Roster): void {
    for (const worker of state.workers) {
      if (worker.status === 'gone') {
        this.remove(worker.id);
        continue;
      }
      const job = roster.workerJobs[worker.id];
      const person = (this.people[worker.id] ??= newcomer(worker));
      const inTheWay = !job && person.unit?.spot && roster.assetJobs[person.unit.subject.index];
      if (person.job !== job || person.step !== job?.step || person.place !== (job?.to ?? worker.place) || inTheWay) {
        this.setOff(person, worker, job, Boolean(inTheWay));
      }
      this.move(person, job, state.now);
    }
    this.seenAt = state.now;
  }

  private remove(id: number): void {
    const person = this.people[id];
    if (person) this.parking.release(person);
    this.people[id] = undefined;
  }

  private setOff(person: Person, worker: Worker, job: Job | undefined, inTheWay: boolean): void {
    const [from, to] = job ? [job.from, job.to] : [worker.place, worker.place];
    // When whole steps passed between two frames, nobody saw the way here.
    const followed = person.place === from;
    const staysAtMachine = !job && followed && !inTheWay && person.unit?.spot;
    const unit = job ? this.fleet.units[job.asset] : staysAtMachine ? person.unit : undefined;

    this.parking.release(person);
    const wayIn = unit
      ? (unit.spot?.approach ?? [gripOf(unit, { x: 0, y: 0 })])
      : [this.parking.claim(person, to, false)];
    // Someone with a trolley follows its path, and needs none of their own.
    const path = this.plant.routes.path(from, isTravel(job) ? to : from).map(middleOf);
    person.trip = new Trip(this.route(person, followed, path, unit, wayIn));
    person.setOffAt = followed ? Math.max(this.seenAt, job?.stepStartedAt ?? 0) : -Infinity;
    person.place = to;
    person.job = job;
    person.step = job?.step;
    person.unit = unit;
  }

  private route(person: Person, followed: boolean, path: Point[], unit: Unit | undefined, wayIn: Point[]): Point[] {
    const end = wayIn[wayIn.length - 1];
    if (!followed) return [...joined(path[0], path, wayIn[0]), ...wayIn];

    const here = isTravel(person.job) ? person.trip.end : { x: person.x, y: person.y };
    const machine = person.unit?.spot;
    const sameStation = machine !== undefined && unit?.spot?.type.station === machine.type.station;
    if (sameStation || (unit && unit === person.unit && path.length === 1)) return [here, end];
    const wayOut = [here, ...retrace(machine?.approach ?? [here], here)];
    const between = path.length === 1 ? [] : joined(wayOut[wayOut.length - 1], path, wayIn[0]);
    return [...wayOut, ...between, ...wayIn];
  }

  private move(person: Person, job: Job | undefined, now: number): void {
    const { trip, unit } = person;
    if (job && isTravel(job)) {
      trip.place(person, trip.length * stepProgress(job, now));
      person.action = 'walk';
      return;
    }
    const walkMs = (trip.length / this.plant.level.workers.speed) * MINUTE;
    const settlingMs = Math.min(walkMs, (job?.stepMs ?? Infinity) * SETTLING_SHARE);
    const settled = settlingMs > 0 ? Math.min(1, (now - person.setOffAt) / settlingMs) : 1;
    trip.place(person, trip.length * settled);
    if (unit && !unit.spot) keepUp(person, unit);

    if (settled < 1 && trip.length > BARELY_A_STEP) {
      person.action = 'walk';
      return;
    }
    person.action = actionOf(job, unit);
    if (unit?.spot && job) person.angle = unit.spot.facing * FACING_ANGLE + Math.PI;
    else if (unit && job) person.angle = unit.angle;
    else person.angle = person.subject.index % 2 === 0 ? 0 : 2 * FACING_ANGLE;
  }
}
