/** Where bought goods wait to be used. A dock that is emptied into a storage has not run out. */
import type { Obstacle } from '../../model/obstacle';
import type { Bin, Plant, Purchase } from '../../model/plant';
import type { Factory } from '../../model/state';

export function storesOf({ bins }: Plant, { dock }: Purchase): Bin[] {
  return [dock, ...bins.filter(({ part, station }) => part === dock.part && station.spec.kind === 'storage')];
}

/** The stores together have too little for a step that is waiting on one of them. */
export function hasRunOut({ plant, state }: Factory, purchase: Purchase, obstacles: (Obstacle | undefined)[]): boolean {
  return obstacles.some((obstacle) => {
    if (obstacle?.kind !== 'no-stock' || obstacle.bin.part !== purchase.dock.part) return false;
    const stores = storesOf(plant, purchase);
    let left = 0;
    for (const bin of stores) {
      const { units, reserved, incoming } = state.stocks[bin.index];
      left += units - reserved + (bin === purchase.dock ? 0 : incoming);
    }
    return stores.includes(obstacle.bin) && left < obstacle.needed;
  });
}
