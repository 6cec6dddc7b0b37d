import { memo, type Model } from '../../../../kit/art/art';
import { FACING_ANGLE, facingOf, type Point } from '../../../../kit/iso';
import type { EquipmentType, MachineType, Operation, Part, Plant, Transport } from '../../model/plant';
import { NONE, type Asset, type AssetStatus, type Job } from '../../model/state';
import { BED_LENGTH, BED_WIDTH, VEHICLES } from '../art/equipment';
import type { Heaps } from '../art/heaps';
import { machineFrames } from '../art/machines/machines';
import { REPAIR_MARK, SERVICE_MARK, SMOKE, forSaleMark, toolbox } from '../art/marks';
import { unitsDrawn } from '../layout/stacking';
import type { MachineSpot } from '../layout/work-area';
import type { Unit } from '../motion/fleet';
import { unitsAboard } from '../motion/roster';
import { DEPTH } from '../stage';
import { highlight } from './highlight';
import { frameOf, isSelected, type Layer, type Scene } from './layer';

/** Tiles. */
const LOAD_HEIGHT = 0.95;
const MACHINE_TOP = 2.15;
const EQUIPMENT_TOP = 1.1;
const PUFFS = 4;

const spare: Point = { x: 0, y: 0 };

/** A point some tiles ahead of a unit and to its right. It is valid until the next call. */
function beside(unit: Point, angle: number, ahead: number, right: number): Point {
  spare.x = unit.x + ahead * Math.cos(angle) - right * Math.sin(angle);
  spare.y = unit.y + ahead * Math.sin(angle) + right * Math.cos(angle);
  return spare;
}

/** Tiles up to the top of a machine or a piece of equipment. */
export function topOf({ spot }: Unit): number {
  return spot ? MACHINE_TOP * spot.scale : EQUIPMENT_TOP;
}

/** What an operation is seen to work on. A tester looks at what goes in, which may come out in a box. */
function workpieceOf({ machine, inputs, output }: Operation): Part {
  return ((machine.look === 'tester' && inputs.at(0)?.bin) || output).part;
}

/** Shared by machines that look alike, and so are their sprites. */
export type MachineFrames = Map<string, (status: AssetStatus) => Model[]>;

/** Machines and equipment, with their loads and their troubles. */
export class Assets implements Layer {
  /** By machine, then by product: a shared machine is seen to make each in turn. */
  private readonly frames = new Map<MachineType, (product: Part) => (status: AssetStatus) => Model[]>();
  private readonly loadOf = memo(({ source, equipment }: Transport) =>
    this.heaps.get(source.part, [BED_LENGTH, BED_WIDTH, LOAD_HEIGHT], equipment.spec.load),
  );

  constructor(
    private readonly plant: Plant,
    private readonly heaps: Heaps,
    private readonly alike: MachineFrames = new Map(),
  ) {}

  draw(scene: Scene): void {
    const { fleet, roster, factory } = scene.motion;
    for (const unit of fleet.units) {
      if (!unit) continue;
      const asset = factory.state.assets[unit.subject.index];
      if (unit.spot) this.drawMachine(scene, unit, unit.spot, asset);
      else if (unit.type.kind === 'equipment') this.drawEquipment(scene, unit, unit.type, roster.assetJobs[asset.id]);
      this.drawCondition(scene, unit, asset);
    }
  }

  private drawMachine(scene: Scene, unit: Unit, spot: MachineSpot, { id, status }: Asset): void {
    const job = scene.motion.roster.assetJobs[id];
    const activity =
      status === 'working' && job && job.activity !== NONE ? this.plant.activities[job.activity] : undefined;
    const product = activity?.kind === 'operation' ? workpieceOf(activity) : this.plant.parts[0];
    const frames = (this.frames.get(spot.type) ?? this.framesFor(spot))(product)(status);
    scene.stage.animate(frameOf(frames, scene, 1, id), unit, 0, spot.facing, unit.subject);
  }

  private framesFor({ type, scale }: MachineSpot): (product: Part) => (status: AssetStatus) => Model[] {
    const frames = memo((product: Part) => {
      const key = [type.look, product.shape, product.colour, scale].join();
      if (!this.alike.has(key)) this.alike.set(key, machineFrames(type.look, product, scale));
      return this.alike.get(key)!;
    });
    this.frames.set(type, frames);
    return frames;
  }

  private drawEquipment({ stage, motion }: Scene, unit: Unit, type: EquipmentType, job: Job | undefined): void {
    const { bed, upright, cab, workerBehind } = VEHICLES[type.look];
    const facing = facingOf(unit.angle);
    const angle = facing * FACING_ANGLE;
    stage.put(bed, unit, 0, facing, unit.subject);
    stage.put(upright, beside(unit, angle, -0.5, 0), bed.height, facing, unit.subject, 0.01);

    const activity = job && job.activity !== NONE ? this.plant.activities[job.activity] : undefined;
    if (job && activity?.kind === 'transport') {
      const heap = this.loadOf(activity);
      const units = unitsDrawn(unitsAboard(job, motion.factory.state.now), type.spec.load, heap.room);
      if (units > 0) stage.animate(heap.of(units), unit, bed.height, facing, unit.subject);
    }
    if (!cab) return;
    const seat = beside(unit, angle, -workerBehind, 0);
    stage.put(cab.body, seat, 0, facing, unit.subject, -0.02);
    stage.put(cab.guard, seat, 0, facing, unit.subject, 0.02);
  }

  private drawCondition(scene: Scene, unit: Unit, { id, status, leaving }: Asset): void {
    const { stage } = scene;
    const top = topOf(unit);
    const scale = unit.spot?.scale ?? 0.7;
    const angle = unit.spot ? unit.spot.facing * FACING_ANGLE : unit.angle;
    if (isSelected(scene, unit.subject)) highlight(scene, unit, 1.1 * scale, top + 0.1);
    if (leaving)
      stage.put(forSaleMark, beside(unit, angle, 0, -0.5 * scale), top * 0.6, 0, unit.subject, DEPTH.overhead);
    if (status !== 'broken' && status !== 'service') return;

    const mark = frameOf(status === 'broken' ? REPAIR_MARK : SERVICE_MARK, scene, 1.5, id);
    stage.put(toolbox, beside(unit, angle, 0.9 * scale, -0.55 * scale), 0, facingOf(angle), unit.subject);
    stage.put(mark, beside(unit, angle, 0.2 * scale, 0.75 * scale), top * 0.6, 0, unit.subject, DEPTH.overhead);
    if (status === 'broken') this.drawSmoke(scene, unit, top * 0.75);
  }

  private drawSmoke({ stage, motion, calm }: Scene, unit: Unit, base: number): void {
    for (let puff = 0; puff < PUFFS; puff++) {
      const age = ((calm ? 0 : motion.beat * 0.5) + (puff + 0.5) / PUFFS) % 1;
      const at = beside(unit, puff * 2.4, 0.3 * age, 0);
      stage.put(SMOKE[Math.floor(age * SMOKE.length)], at, base + 1.6 * age, 0, undefined, 1.5, 0.9 * (1 - age * age));
    }
  }
}
