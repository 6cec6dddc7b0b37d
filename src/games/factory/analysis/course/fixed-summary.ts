/** What a level has decided for the player, in words. */
import { counted, figure, listed } from '../../../../kit/format';
import { chosenOffer } from '../../model/activities/purchase';
import { DUTIES, PRIORITY, isOpen } from '../../model/controls';
import { own } from '../../model/format/own';
import { ROLES } from '../../model/format/plan-schema';
import { LEVER_IDS } from '../../model/levers';
import { plannedCount } from '../../model/plan';
import type { Activity, AssetType, Plant, Station } from '../../model/plant';
import { workerName } from '../../model/worker-names';
import { SETTINGS_OF } from './plan-controls';

const SETTING_NAMES = {
  reorderPoint: 'reorder point',
  quantity: 'order quantity',
  unitLoad: 'unit load',
  cap: 'cap',
  batch: 'batch size',
};

function fixedStaff({ level }: Plant): string[] {
  return ROLES.flatMap((role) => {
    const count = level.defaultPlan.workers.filter((worker) => worker.role === role).length;
    if (count === 0 || isOpen(level, LEVER_IDS.workers(role))) return [];
    return counted(count, role === 'versatile' ? 'versatile worker' : role);
  });
}

function fixedAsset({ level }: Plant, type: AssetType): string[] {
  const count = isOpen(level, LEVER_IDS.assets(type)) ? [] : [`${figure(plannedCount(level.defaultPlan, type))} owned`];
  if (!type.spec.maintenance || isOpen(level, LEVER_IDS.interval(type))) return count;
  const minutes = own(level.defaultPlan.maintenance, type.id);
  return [...count, minutes === undefined ? 'never serviced' : `serviced every ${figure(minutes)} working minutes`];
}

function fixedSlots({ level }: Plant, station: Station): string[] {
  if (station.spec.kind !== 'storage' || isOpen(level, LEVER_IDS.slots(station))) return [];
  return [`${counted(own(level.defaultPlan.slots, station.id) ?? 0, 'slot')} rented`];
}

function fixedSettings({ level }: Plant, activity: Activity): string[] {
  const all = [...SETTINGS_OF[activity.kind]];
  const fixed = all.filter((field) => !isOpen(level, LEVER_IDS.setting(activity, field)));
  const settings = own(level.defaultPlan.activities, activity.id);
  if (!settings) return all.length > 0 && fixed.length === all.length ? ['switched off'] : [];
  return fixed.flatMap((field) => {
    if (field === 'cap' && settings.cap !== undefined && activity.kind === 'transport' && activity.capUntil)
      return counted(settings.cap, 'kanban card');
    if (field !== 'supplier')
      return settings[field] === undefined ? [] : `${SETTING_NAMES[field]} ${figure(settings[field])}`;
    return activity.kind === 'purchase' ? `from ${chosenOffer(activity, settings).supplier.name}` : [];
  });
}

/** Such as "from City Timber, order quantity 24"; empty when all of it is open. */
export function fixedAbout(plant: Plant, thing: AssetType | Station | Activity): string {
  if (!('kind' in thing)) return fixedSlots(plant, thing).join(', ');
  return ('spec' in thing ? fixedAsset(plant, thing) : fixedSettings(plant, thing)).join(', ');
}

export function fixedSummary(plant: Plant): [name: string, decided: string][] {
  const { level, assetTypes, stations, activities } = plant;
  const { workers, priority } = level.defaultPlan;
  const named = (ids: string[]): string[] => ids.map((id) => `“${activities.find((one) => one.id === id)?.name}”`);
  const duties = workers.flatMap((worker, index) =>
    worker.activities ? `${workerName(index)} does ${listed(named(worker.activities)) || 'nothing'}` : [],
  );
  const rows: [string, string][] = [
    ['Workers', fixedStaff(plant).join(', ')],
    ...[...assetTypes, ...stations, ...activities].map((thing): [string, string] => [
      thing.name,
      fixedAbout(plant, thing),
    ]),
    ['Duties', isOpen(level, DUTIES) ? '' : duties.join('; ')],
    ['Served first', isOpen(level, PRIORITY) ? '' : named(priority).join(', ')],
  ];
  return rows.filter(([, decided]) => decided !== '');
}
