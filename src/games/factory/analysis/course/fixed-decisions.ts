/** Keeps the player's decisions to the controls that the level leaves open. */
import { chosenOffer } from '../../model/activities/purchase';
import type { Decision } from '../../model/commands';
import { DUTIES, PRIORITY, isOpen } from '../../model/controls';
import type { Settings } from '../../model/format/plan-schema';
import { LEVER_IDS } from '../../model/levers';
import { findAssetType } from '../../model/lookup';
import type { Activity } from '../../model/plant';
import type { Factory } from '../../model/state';
import { SETTINGS_OF } from './plan-controls';

function changedSettings(activity: Activity, before: Settings, after: Settings): string[] {
  const differs = (field: keyof Settings): boolean =>
    field === 'supplier' && activity.kind === 'purchase'
      ? chosenOffer(activity, before) !== chosenOffer(activity, after)
      : before[field] !== after[field];
  return [...SETTINGS_OF[activity.kind]].filter(differs).map((field) => LEVER_IDS.setting(activity, field));
}

/** None for a decision about something that is not there: the model refuses that in its own words. */
function controlsMoved({ plant, state }: Factory, decision: Decision): string[] {
  switch (decision.kind) {
    case 'hire':
      return [LEVER_IDS.workers(decision.role)];
    case 'fire':
    case 'assign': {
      const role = state.workers.at(decision.worker)?.role;
      if (role === undefined) return [];
      if (decision.kind === 'fire') return [LEVER_IDS.workers(role)];
      const counts = role === decision.role ? [] : [role, decision.role].map(LEVER_IDS.workers);
      return [DUTIES, ...counts];
    }
    case 'rent':
      return plant.stations.filter(({ id }) => id === decision.station).map(LEVER_IDS.slots);
    case 'prioritise':
      return [PRIORITY];
    case 'configure': {
      const activity = plant.activities.find(({ id }) => id === decision.activity);
      if (!activity) return [];
      return changedSettings(activity, state.activities[activity.index].settings ?? {}, decision.settings ?? {});
    }
    default: {
      const index = findAssetType(plant, 'type' in decision ? decision.type : decision.asset);
      const counted = decision.kind === 'buy' || decision.kind === 'sell';
      return index < 0 ? [] : [(counted ? LEVER_IDS.assets : LEVER_IDS.interval)(plant.assetTypes[index])];
    }
  }
}

/** Whether the level leaves this decision to the player. A service by hand goes with the service interval. */
export function mayDecide(factory: Factory, decision: Decision): boolean {
  return controlsMoved(factory, decision).every((control) => isOpen(factory.plant.level, control));
}

export function fixedRefusal(factory: Factory, decision: Decision): string | undefined {
  return mayDecide(factory, decision) ? undefined : 'This level has already decided that for you.';
}
