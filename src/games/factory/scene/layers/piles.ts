import { memo } from '../../../../kit/art/art';
import { clamp } from '../../../../kit/iso';
import type { Heap, Heaps } from '../art/heaps';
import { PALLET_HEIGHT, PALLET_SIDE, pallet } from '../art/storage';
import type { Subject } from '../floor-view';
import type { Site } from '../layout/site';
import { MOST_UNITS, unitsDrawn } from '../layout/stacking';
import { PILE_HEIGHT, type PileSpot } from '../layout/work-area';
import { highlight } from './highlight';
import { isSelected, type Layer, type Scene } from './layer';

/** Units that a pile is planned for, at most, for each pallet of a large one. */
const PALLET_UNITS = 60;
/** Stands in for the capacity of a storage's bin, which has none. */
const OPEN_CAPACITY = 1e6;

interface Pile extends PileSpot {
  subject: Subject;
  heap: Heap;
  capacity: number;
  /** Units on a pallet before the next is begun. */
  palletLoad: number;
}

/** The stock of the stations that keep it on pallets. */
export class Piles implements Layer {
  private readonly piles: Pile[];
  private readonly pallet = memo(pallet);

  constructor(site: Site, heaps: Heaps) {
    this.piles = site.piles.map((spot) => {
      const { bin, scale, pallets } = spot;
      const capacity = Math.min(bin.capacity, OPEN_CAPACITY);
      const planned = Math.min(capacity, Math.max(MOST_UNITS * 1.5, PALLET_UNITS * pallets.length));
      const share = Math.ceil(planned / pallets.length);
      const heap = heaps.get(
        bin.part,
        [PALLET_SIDE * scale, PALLET_SIDE * scale, PILE_HEIGHT * Math.sqrt(scale)],
        share,
      );
      return {
        ...spot,
        subject: { kind: 'part', index: bin.part.index },
        heap,
        capacity,
        palletLoad: Math.min(heap.room, share),
      };
    });
  }

  draw(scene: Scene): void {
    const { stage, motion } = scene;
    for (const { bin, pallets, facing, scale, subject, heap, capacity, palletLoad } of this.piles) {
      let left = unitsDrawn(motion.roster.units[bin.index], capacity, palletLoad * pallets.length);
      for (const at of pallets) {
        const load = heap.of(clamp(left, 0, palletLoad));
        if (left <= 0 && at !== pallets[0]) break;
        stage.put(this.pallet(scale), at, 0, facing, subject);
        if (left > 0) stage.animate(load, at, PALLET_HEIGHT * scale, facing, subject);
        if (isSelected(scene, subject)) highlight(scene, at, 0.9 * scale, load.height + 0.45);
        left -= palletLoad;
      }
    }
  }
}
