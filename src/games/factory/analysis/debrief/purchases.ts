/** What the student's purchases cost, and how often their stock ran out. */
import { isOpen, purchasesOf } from '../../model/controls';
import { LEVER_IDS } from '../../model/levers';
import type { Plant, Purchase } from '../../model/plant';
import { HOUR } from '../../model/time';
import type { RunRecord } from './record';
import { heldIn } from './series';
import { storesOf } from './stores';

/** Dollars: the three costs that an order quantity trades off. Holding is at the dock and in storage. */
export interface LotCosts {
  buying: number;
  ordering: number;
  holding: number;
}

export interface Cover {
  leadTimes: number;
  stockOuts: number;
}

export interface PurchaseMeasures {
  purchase: Purchase;
  lots: number;
  units: number;
  /** Where the order quantity is the student's to set. */
  costs: LotCosts | undefined;
  /** Where the reorder point is. */
  cover: Cover | undefined;
}

/** The purchase whose reorder point the lesson is about. */
export function reorderLesson(plant: Plant): Purchase | undefined {
  const focus = plant.level.lesson?.focus ?? [];
  return purchasesOf(plant).find((purchase) => focus.includes(LEVER_IDS.setting(purchase, 'reorderPoint')));
}

/** A lot still on its way counts only if the stock has already run out. */
export function coverOf({ buying, factory }: RunRecord, { index, dock }: Purchase): Cover {
  const { leadTimes, stockOuts, dry } = buying[index];
  const everStocked = factory.state.activities[index].completed > 0 || Boolean(dock.station.spec.stock?.[dock.part.id]);
  const unfinished = Number(dry && everStocked);
  return { leadTimes: leadTimes + unfinished, stockOuts: stockOuts + unfinished };
}

/** For each purchase that was made, and has an open quantity or reorder point. */
export function purchaseMeasures(record: RunRecord): PurchaseMeasures[] {
  const { plant } = record.factory;
  return purchasesOf(plant).flatMap((purchase) => {
    const { lots, units, dollars, ordering } = record.buying[purchase.index];
    const open = (field: 'quantity' | 'reorderPoint'): boolean =>
      isOpen(plant.level, LEVER_IDS.setting(purchase, field));
    const holding = (heldIn(record, storesOf(plant, purchase)) / HOUR) * purchase.dock.part.holdingCostPerHour;
    const costs = open('quantity') ? { buying: dollars - ordering, ordering, holding } : undefined;
    const cover = open('reorderPoint') ? coverOf(record, purchase) : undefined;
    return lots > 0 && (costs || cover) ? { purchase, lots, units, costs, cover } : [];
  });
}
