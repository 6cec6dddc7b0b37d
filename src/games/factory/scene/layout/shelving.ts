import { times } from '../../../../kit/art/solids';
import { NONE } from '../../model/state';

export interface Slot {
  rented: boolean;
  part: number;
  /** As a share of the slot, from 0 to 1. */
  fill: number;
}

/** Which slot holds what. The model only counts slots; here stock stays in its slot while other parts come and go. */
export class Shelving {
  readonly slots: Slot[];

  constructor(
    drawnSlots: number,
    private readonly unitsPerSlot: number,
  ) {
    this.slots = times(drawnSlots, () => ({ rented: false, part: NONE, fill: 0 }));
  }

  /** `holdings` are units, by part. */
  arrange(rented: number, holdings: Map<number, number>): void {
    const realPerDrawn = Math.max(1, Math.ceil(rented / this.slots.length));
    const capacity = this.unitsPerSlot * realPerDrawn;
    const unshelved = new Map(holdings);
    const shelve = (slot: Slot, part: number): void => {
      const left = unshelved.get(part) ?? 0;
      const units = slot.rented ? Math.min(capacity, left) : 0;
      slot.part = units > 0 ? part : NONE;
      slot.fill = units / capacity;
      unshelved.set(part, left - units);
    };

    this.slots.forEach((slot, index) => {
      slot.rented = index * realPerDrawn < rented;
      shelve(slot, slot.part);
    });
    for (const part of holdings.keys()) {
      for (const slot of this.slots) if (slot.part === NONE) shelve(slot, part);
    }
  }
}
