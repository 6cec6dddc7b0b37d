/** Where each worker is. The model knows only doors; the steps to a machine, a handle or a place to wait are added here. */
import { FACING_ANGLE, type Point } from '../../../../kit/iso';
import { stepProgress } from '../../model/jobs';
import type { Plant } from '../../model/plant';
import type { Factory, Job, Worker } from '../../model/state';
import { MINUTE } from '../../model/time';
import { middleOf } from '../layout/frame';
import type { Fleet, Unit } from './fleet';
import type { Parking } from './parking';
import { actionOf, gripOf, isTravel, keepUp, newcomer, type Person } from './person';
import type { Roster } from './roster';
import { Trip, distanceBetween, joined, laneSide } from './trip';

/** Added steps take at most this share of the step that they belong to. */
const SETTLING_SHARE = 0.25;
/** Tiles a minute. Added steps that would need more than this run on into the next step. */
const FASTEST_DASH = 15;
/** Tiles. */
const BARELY_A_STEP = 0.3;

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
    person.trip = new Trip(this.route(person, followed, path, unit, wayIn), path.length > 1 ? laneSide(worker.id) : 0);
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
    const dashMs = (trip.length / FASTEST_DASH) * MINUTE;
    const settlingMs = Math.min(walkMs, Math.max(dashMs, (job?.stepMs ?? Infinity) * SETTLING_SHARE));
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
