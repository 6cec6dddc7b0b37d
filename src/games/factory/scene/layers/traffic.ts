import { FACING_ANGLE, clamp, type Point } from '../../../../kit/iso';
import { PLINTH, ROLLER_DOOR, WALL_THICKNESS } from '../art/building';
import { TRUCK_LENGTH, customerTruck, supplierTruck } from '../art/trucks';
import type { Subject } from '../floor-view';
import type { Dock } from '../layout/docks';
import type { Site } from '../layout/site';
import { remoteness, type Visit } from '../motion/yard';
import { highlight } from './highlight';
import { isSelected, type Layer, type Scene } from './layer';
import { DOOR_BIAS, inward, isFar } from './scenery';

/** Tiles from the dock at which a truck has faded from sight. */
const ROAD_IN_SIGHT = 30;
const FADING_SHARE = 0.15;
/** A door rolls up over this last share of a truck's way. */
const OPENING_SHARE = 0.04;

interface Bay extends Point {
  dock: Dock;
  lane: number;
  subject: Subject;
}

const spare: Point = { x: 0, y: 0 };

/** Trucks, and the roller doors that open for them. */
export class Traffic implements Layer {
  private readonly bays: Bay[];

  constructor({ docks }: Site) {
    this.bays = docks.flatMap((dock) =>
      dock.lanes.map((along, lane): Bay => ({
        dock,
        lane,
        subject: { kind: 'station', index: dock.station.index },
        ...dock.edge.point(along, 0),
      })),
    );
  }

  draw(scene: Scene): void {
    const { stage, motion } = scene;
    for (const bay of this.bays) {
      let nearest = 1;
      for (const visit of motion.yard.visits) {
        if (visit.dock !== bay.dock || visit.lane !== bay.lane) continue;
        nearest = remoteness(visit, motion.factory.state.now);
        if (nearest < 1) this.drawTruck(scene, bay, visit, nearest);
      }
      if (!isFar(bay.dock.edge, stage.camera.turns)) continue;
      const door = ROLLER_DOOR[Math.round(clamp(1 - nearest / OPENING_SHARE, 0, 1) * (ROLLER_DOOR.length - 1))];
      stage.put(door, bay, 0, inward(bay.dock.edge), bay.subject, DOOR_BIAS);
    }
  }

  private drawTruck(scene: Scene, bay: Bay, { subject }: Visit, remote: number): void {
    const { facing } = bay.dock.edge;
    const out = WALL_THICKNESS + 0.05 + TRUCK_LENGTH / 2 + remote * ROAD_IN_SIGHT;
    spare.x = bay.x + out * Math.cos(facing * FACING_ANGLE);
    spare.y = bay.y + out * Math.sin(facing * FACING_ANGLE);
    const art = subject.kind === 'supplier' ? supplierTruck(subject.index) : customerTruck();
    scene.stage.put(art, spare, -PLINTH, facing, subject, 0, Math.min(1, (1 - remote) / FADING_SHARE));
    if (isSelected(scene, subject)) highlight(scene, spare, 2.1, art.height, -PLINTH);
  }
}
