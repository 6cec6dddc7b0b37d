import { group, memo, type Group, type Member } from '../../../../kit/art/art';
import { pair } from '../../../../kit/art/solids';
import { NONE } from '../../model/state';
import type { Heaps } from '../art/heaps';
import { pointerMark } from '../art/marks';
import { SHELF_THICKNESS, rackKit } from '../art/storage';
import type { Subject } from '../floor-view';
import { RACK_DEPTH, SHELF_PITCH, type Racking } from '../layout/racking';
import { Shelving, type Slot } from '../layout/shelving';
import type { Site } from '../layout/site';
import { DEPTH } from '../stage';
import type { Layer, Scene } from './layer';

/** Tiles. */
const LOWEST_SHELF = 0.08;
const HEADROOM = 0.17;
/** More than this in a slot would be too small to make out. */
const MOST_IN_A_SLOT = 16;

interface Rack extends Racking {
  subject: Subject;
  unitsPerSlot: number;
  shelving: Shelving;
  /** The rented slots, then each bin's units, as last arranged. */
  arranged: number[];
  /** By bay. */
  art: Group[];
  contents: string[];
}

/** The storages. Each bay is one sprite, stamped again only when what it holds changes. */
export class Racks implements Layer {
  private readonly racks: Rack[];
  private readonly kit = memo((width: number) => rackKit(RACK_DEPTH, width, SHELF_PITCH));

  constructor(
    private readonly site: Site,
    private readonly heaps: Heaps,
  ) {
    this.racks = site.racks.map((racking) => {
      const { spec, index } = racking.station;
      const unitsPerSlot = spec.kind === 'storage' ? spec.unitsPerSlot : 1;
      const shelving = new Shelving(racking.slots, unitsPerSlot);
      return {
        ...racking,
        subject: { kind: 'station', index },
        unitsPerSlot,
        shelving,
        arranged: [],
        art: [],
        contents: [],
      };
    });
  }

  draw(scene: Scene): void {
    const { stage, selected } = scene;
    for (const rack of this.racks) {
      if (this.hasChanged(rack, scene)) this.restock(rack, scene);
      for (let bay = 0; bay < rack.bays.length; bay++)
        stage.put(rack.art[bay], rack.bays[bay], 0, rack.facing, rack.subject);
      if (selected?.kind === 'part') this.pointOut(rack, selected.index, scene);
    }
  }

  private pointOut({ shelving, bays, levels }: Rack, part: number, { stage }: Scene): void {
    let marked = NONE;
    for (let slot = 0; slot < shelving.slots.length; slot++) {
      const bay = Math.floor(slot / levels);
      if (shelving.slots[slot].part !== part || bay === marked) continue;
      stage.put(pointerMark, bays[bay], levels * SHELF_PITCH + 0.1, 0, undefined, DEPTH.overhead);
      marked = bay;
    }
  }

  private hasChanged({ station, arranged }: Rack, { motion }: Scene): boolean {
    let changed = arranged[0] !== motion.factory.state.rentals[station.index].slots;
    for (let bin = 0; bin < station.bins.length; bin++)
      changed ||= arranged[bin + 1] !== motion.roster.units[station.bins[bin].index];
    return changed;
  }

  private restock(rack: Rack, { motion, stage }: Scene): void {
    const { station, shelving, levels } = rack;
    const rented = motion.factory.state.rentals[station.index].slots;
    const holdings = new Map(station.bins.map((bin) => [bin.part.index, motion.roster.units[bin.index]]));
    rack.arranged = [rented, ...holdings.values()];
    shelving.arrange(rented, holdings);
    for (let bay = 0; bay < rack.bays.length; bay++) {
      // A bay fills from the top, where stock is easiest to see.
      const slots = shelving.slots.slice(bay * levels, (bay + 1) * levels).reverse();
      const contents = JSON.stringify(slots);
      if (contents === rack.contents[bay]) continue;
      if (bay < rack.art.length) stage.oven.discard(rack.art[bay]);
      rack.contents[bay] = contents;
      rack.art[bay] = this.bay(rack, slots);
    }
  }

  private bay(rack: Rack, slots: Slot[]): Group {
    const kit = this.kit(rack.slotWidth);
    const corners = pair((end) =>
      pair((side) => ({ x: (end * RACK_DEPTH) / 2, y: (side * rack.slotWidth) / 2 })),
    ).flat();
    const members = slots.flatMap((slot, level): Member[] => {
      const z = LOWEST_SHELF + level * SHELF_PITCH;
      const top = level === slots.length - 1;
      const posts = slot.rented ? kit.posts : kit.idlePosts;
      const above = z + SHELF_THICKNESS;
      return [
        { art: slot.rented ? kit.rented : kit.unrented, x: 0, y: 0, z },
        ...corners.map((corner) => ({ art: top ? posts.short : posts.tall, ...corner, z: above })),
        ...(slot.part === NONE ? [] : [{ art: this.goods(rack, slot), x: 0, y: 0, z: above }]),
      ];
    });
    return group([{ art: kit.feet, x: 0, y: 0, z: 0 }, ...members]);
  }

  private goods({ slotWidth, unitsPerSlot }: Rack, { part, fill }: Slot): Group {
    const full = Math.min(unitsPerSlot, MOST_IN_A_SLOT);
    const heap = this.heaps.get(
      this.site.plant.parts[part],
      [RACK_DEPTH, slotWidth - 0.08, SHELF_PITCH - HEADROOM],
      full,
    );
    return heap.of(Math.ceil(fill * Math.min(full, heap.room) - 1e-9));
  }
}
