/** Says what holds a deadlock shut, and what would open it. */
import { counted, figure, listed } from '../../../kit/format';
import type { Factory } from '../model/state';
import { inventoryPosition, roomFor } from '../model/stock';
import { CONTROLS, changeCap, rentMore, type Advice } from './advice';
import { isOpenKey } from './course/plan-controls';
import { explainObstacle } from './explain';
import { fillersOf } from './flows';
import type { Standing } from './stalls';

/** Whether the activity is kept out of a storage by other parts, while the line starves for its own. */
export function isCrowdedOut({ state }: Factory, { obstacle, deadlocked, waitsFor }: Standing): boolean {
  if (!deadlocked || obstacle?.kind !== 'no-room' || obstacle.bin.station.spec.kind !== 'storage') return false;
  const { bin } = obstacle;
  const starved = waitsFor.some((next) => next.obstacle?.kind === 'no-stock' && next.obstacle.bin === bin);
  return starved && bin.station.bins.some((other) => other !== bin && inventoryPosition(state, other) > 0);
}

/** More slots alone do not help: whatever filled the old ones would take them too. */
function crowdingAdvice({ plant, state }: Factory, { obstacle }: Standing): Advice[] {
  if (obstacle?.kind !== 'no-room' || obstacle.bin.station.spec.kind !== 'storage') return [];
  const { bin, needed } = obstacle;
  const { station } = bin;
  const { unitsPerSlot, slots: limit } = obstacle.bin.station.spec;
  const hogs = station.bins.filter((other) => other !== bin && inventoryPosition(state, other) > 0);
  const cause = `No room for ${bin.part.plural} in ${station.name}, which is full of ${listed(hogs.map(({ part }) => part.plural))}`;
  const lacking = Math.ceil((needed - roomFor(state, bin)) / unitsPerSlot);
  if (!isOpenKey(plant, CONTROLS.slots(station))) {
    return [{ text: `${cause}. Its slots are fixed, so you may have to restart and bring fewer of them in` }];
  }
  if (state.rentals[station.index].slots + lacking > limit) {
    return [{ text: `${cause}. It has too few slots left to rent, so you may have to restart with a cap on them` }];
  }
  const caps = hogs.flatMap((hog) => {
    const held = inventoryPosition(state, hog);
    const uncapped = fillersOf(plant, hog).filter(({ index, kind }) => {
      const { settings } = state.activities[index];
      return kind === 'transport' && settings !== null && (settings.cap ?? Infinity) > held;
    });
    const text = `First keep more ${hog.part.plural} out, with a cap of ${figure(held)} or less`;
    return uncapped
      .filter((filler) => isOpenKey(plant, CONTROLS.setting(filler, 'cap')))
      .map((filler): Advice => ({ text, remedy: changeCap(filler, `Cap the ${hog.part.plural}`) }));
  });
  const rent = `${caps.length > 0 ? 'Then add' : 'Add'} at least ${counted(lacking, 'slot')}`;
  return [{ text: cause }, ...caps, { text: rent, remedy: rentMore(station) }];
}

/** The cause first; empty when there is no deadlock. */
export function deadlockOf(factory: Factory, standings: Standing[]): Advice[] {
  const crowded = standings.find((standing) => isCrowdedOut(factory, standing));
  if (crowded) return crowdingAdvice(factory, crowded);
  const links = standings.flatMap((standing) => {
    if (!standing.deadlocked || !standing.obstacle) return [];
    const { text, remedy } = explainObstacle(factory, standing, standing.obstacle);
    return [{ text: `“${standing.activity.name}”: ${text}`, remedy }];
  });
  // Links that no control can mend only follow from the others.
  const mendable = links.filter(({ remedy }) => remedy);
  return mendable.length > 0 ? mendable : links;
}
