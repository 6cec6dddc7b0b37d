/** The decisions that a lesson can open, focus on or guide, named from the draft so that an unsound one has them too. */
import { SETTINGS_OF } from '../../../analysis/course/plan-controls';
import { DUTIES, PRIORITY } from '../../../model/controls';
import { ROLES } from '../../../model/format/plan-schema';
import type { Draft } from '../../draft/draft';
import { shownName } from '../../references/names';

export interface Decision {
  value: string;
  label: string;
  isNumber: boolean;
}

const SETTING_WORDS = {
  supplier: 'supplier',
  reorderPoint: 'reorder point',
  quantity: 'order quantity',
  unitLoad: 'unit load',
  cap: 'cap or kanban cards',
  batch: 'batch size',
};

export function decisionsOf(draft: Draft): Decision[] {
  const found = new Map<string, Decision>();
  const add = (value: string, label: string, isNumber: boolean = true): void =>
    void found.set(value, { value, label, isNumber });
  for (const role of ROLES) add(`workers.${role}`, `How many ${role === 'versatile' ? 'versatile worker' : role}s`);
  for (const list of ['machines', 'equipment'] as const) {
    for (const asset of draft[list] ?? []) {
      add(`${list}.${asset.id}`, `${shownName(list, asset)}: how many`);
      if (asset.maintenance) add(`maintenance.${asset.id}`, `${shownName(list, asset)}: service interval`);
    }
  }
  for (const station of draft.stations) {
    if (station.kind === 'storage') add(`slots.${station.id}`, `${shownName('stations', station)}: slots rented`);
  }
  for (const activity of draft.activities) {
    for (const setting of SETTINGS_OF[activity.kind]) {
      const label = `${shownName('activities', activity)}: ${SETTING_WORDS[setting]}`;
      add(`activities.${activity.id}.${setting}`, label, setting !== 'supplier');
    }
  }
  add(DUTIES, 'Who does which job', false);
  add(PRIORITY, 'Priorities', false);
  return [...found.values()];
}
