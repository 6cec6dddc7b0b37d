import { withinControls } from '../../model/controls';
import { openingSlots } from '../../model/format/plan-faults';
import type { Plan } from '../../model/format/plan-schema';
import { emptyPlan } from '../../model/plan';
import type { Plant } from '../../model/plant';

/** Nothing decided, but for what the level fixes and the slots that the opening stock must have. */
export function blankPlan(plant: Plant): Plan {
  const stocked = plant.stations.filter((station) => openingSlots(station) > 0);
  const slots = Object.fromEntries(stocked.map((station) => [station.id, openingSlots(station)]));
  return withinControls(plant, { ...emptyPlan(), slots });
}
