/** Where each machine stands, and where each piece of equipment is. */
import type { Point } from '../../../../kit/iso';
import { stepProgress } from '../../model/jobs';
import type { AssetType } from '../../model/plant';
import { NONE, type Asset, type Factory, type Job, type Step } from '../../model/state';
import { MINUTE } from '../../model/time';
import type { Subject } from '../floor-view';
import { middleOf } from '../layout/frame';
import type { Site } from '../layout/site';
import type { MachineSpot } from '../layout/work-area';
import type { Parking } from './parking';
import type { Roster } from './roster';
import { Trip, joined, laneSide, turnTowards, type Placement } from './trip';

/** Radians that equipment can swing round for each tile that it moves. */
const TURN_A_TILE = 2.5;
/** Radians a minute. A fast trolley that swung as sharply would fling its worker round. */
const FASTEST_TURN = 24;

export interface Unit extends Placement {
  subject: Subject;
  type: AssetType;
  /** A machine's place in its station. */
  spot: MachineSpot | undefined;
  /** The place that `trip` leads to, and the step that it is for. */
  place: number;
  trip: Trip;
  job: Job | undefined;
  step: Step | undefined;
  /** Tiles of the trip done. */
  covered: number;
}

export class Fleet {
  /** By asset id; none for those sold. */
  readonly units: (Unit | undefined)[] = [];

  constructor(
    private readonly site: Site,
    private readonly parking: Parking,
  ) {}

  update({ state }: Factory, roster: Roster): void {
    for (const asset of state.assets) {
      if (asset.status === 'sold') {
        this.remove(asset.id);
        continue;
      }
      const unit = (this.units[asset.id] ??= this.install(asset));
      if (!unit.spot) this.move(unit, asset, roster.assetJobs[asset.id], state.now);
    }
  }

  private remove(id: number): void {
    const unit = this.units[id];
    if (unit) this.parking.release(unit);
    this.units[id] = undefined;
  }

  private install({ id, type: index }: Asset): Unit {
    const type = this.site.plant.assetTypes[index];
    const spots = this.site.machineSpots.filter((spot) => spot.type === type);
    const spot = spots.find((free) => !this.units.some((unit) => unit?.spot === free)) ?? spots.at(-1);
    const { x, y } = spot ?? { x: 0, y: 0 };
    const subject: Subject = { kind: 'asset', index: id };
    return {
      subject,
      type,
      spot,
      x,
      y,
      angle: 0,
      covered: 0,
      place: NONE,
      trip: new Trip([{ x, y }]),
      job: undefined,
      step: undefined,
    };
  }

  private move(unit: Unit, asset: Asset, job: Job | undefined, now: number): void {
    if (job && (job.step === 'bring' || job.step === 'haul') && job.from !== job.to) {
      if (unit.job !== job || unit.step !== job.step) this.setOff(unit, job);
      const sharpest = (FASTEST_TURN * job.stepMs) / MINUTE / Math.max(1, unit.trip.length);
      this.follow(unit, unit.trip.length * stepProgress(job, now), Math.min(TURN_A_TILE, sharpest));
      return;
    }
    if (unit.place !== asset.place) this.park(unit, asset.place);
    this.follow(unit, unit.trip.length);
  }

  private follow(unit: Unit, distance: number, turnATile: number = TURN_A_TILE): void {
    const { angle, covered } = unit;
    unit.trip.place(unit, distance);
    unit.angle = turnTowards(angle, unit.angle, Math.abs(distance - covered) * turnATile);
    unit.covered = distance;
  }

  /** For equipment that is new, or that made a whole trip between two frames. */
  private park(unit: Unit, place: number): void {
    const spot = this.parking.claim(unit, place, true);
    unit.place = place;
    unit.trip = new Trip([spot]);
    unit.angle = this.parking.angleAt(spot);
  }

  private setOff(unit: Unit, job: Job): void {
    const path = this.site.plant.routes.path(job.from, job.to).map(middleOf);
    const start: Point = unit.place === job.from ? unit.trip.end : path[0];
    unit.trip = new Trip(joined(start, path, this.parking.claim(unit, job.to, true)), laneSide(job.asset));
    unit.covered = 0;
    unit.place = job.to;
    unit.job = job;
    unit.step = job.step;
  }
}
