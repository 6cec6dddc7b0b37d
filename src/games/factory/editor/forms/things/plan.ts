/** The default setup. The game's own controls need a sound plant, which a draft often is not. */
import { capitalised } from '../../../../../kit/format';
import { own } from '../../../model/format/own';
import { ROLES, type Role } from '../../../model/format/plan-schema';
import { roleCovers } from '../../../model/roles';
import { withValue, type Draft, type Path } from '../../draft/draft';
import { listAt, type Activity, type Named } from '../../references/lists';
import { shownName } from '../../references/names';
import { sellersOf, startingSettings } from '../../references/settle';
import { choice, group, number, type Field, type NumberField } from '../fields';
import { optionsOf, rows } from './common';

export function ownedField(list: 'machines' | 'equipment', { id }: Named, label: string): NumberField {
  return number(['defaultPlan', list, id], label, '', { blank: '0' });
}

export function intervalField({ id }: Named, label: string): NumberField {
  return number(['defaultPlan', 'maintenance', id], label, 'min', { blank: 'Never' });
}

export function slotsField({ id }: Named, label: string): NumberField {
  return number(['defaultPlan', 'slots', id], label, 'slots', { blank: '0' });
}

function settingsOf(draft: Draft, activity: Activity, at: Path): Field[] {
  if (activity.kind === 'purchase') {
    return [
      choice([...at, 'supplier'], 'Supplier', optionsOf(draft, 'suppliers', sellersOf(draft, activity.part))),
      number([...at, 'reorderPoint'], 'Reorder point', 'units'),
      number([...at, 'quantity'], 'Order quantity', 'units'),
    ];
  }
  if (activity.kind !== 'transport') return [number([...at, 'batch'], 'Batch size', 'cycles')];
  const [cap, unit] = activity.capUntil === undefined ? ['Cap at its destination', 'units'] : ['Kanban cards', 'cards'];
  return [number([...at, 'unitLoad'], 'Unit load', 'units'), number([...at, 'cap'], cap, unit, { blank: 'None' })];
}

export function settingsFields(draft: Draft, activity: Activity, label: string): Field[] {
  if (activity.kind === 'shipping') return [];
  const path = ['defaultPlan', 'activities', activity.id];
  const fields = own(draft.defaultPlan.activities, activity.id) ? settingsOf(draft, activity, path) : [];
  return [{ kind: 'switch', path, label, start: startingSettings(draft, activity), fields }];
}

function workerFields(draft: Draft, at: Path, index: number): Field[] {
  const { role, activities } = draft.defaultPlan.workers[index];
  const jobsOf = (whose: Role): Activity[] => draft.activities.filter(({ kind }) => roleCovers(whose, kind));
  const path = [...at, 'activities'];
  const roles = ROLES.map((value) => ({ value, label: capitalised(value) }));
  function withRole(before: Draft, chosen: unknown): Draft {
    const kept = activities?.filter((id) => jobsOf(chosen as Role).some((job) => job.id === id));
    return withValue(withValue(before, [...at, 'role'], chosen), path, kept);
  }
  return [
    choice([...at, 'role'], 'Role', roles, { write: withRole }),
    {
      kind: 'switch',
      path,
      label: 'Does only some jobs',
      start: jobsOf(role).map(({ id }) => id),
      fields: activities
        ? [{ kind: 'ticks', path, label: 'Jobs', options: optionsOf(draft, 'activities', jobsOf(role)) }]
        : [],
    },
  ];
}

function resourceFields(draft: Draft): Field[] {
  const assets = (['machines', 'equipment'] as const).flatMap((list) =>
    (draft[list] ?? []).flatMap((asset) => {
      const name = shownName(list, asset);
      return [
        ownedField(list, asset, name),
        ...(asset.maintenance ? [intervalField(asset, `${name}: service every`)] : []),
      ];
    }),
  );
  const stores = draft.stations.filter(({ kind }) => kind === 'storage');
  return [...assets, ...stores.map((store) => slotsField(store, shownName('stations', store)))];
}

export function planFields(draft: Draft): Field[] {
  const activities = optionsOf(draft, 'activities');
  const priority = ['defaultPlan', 'priority'];
  const unranked = draft.activities.find(({ id }) => !listAt(draft, priority).includes(id));
  const workers = {
    path: ['defaultPlan', 'workers'],
    label: 'Hired at the start',
    noun: 'worker',
    start: { role: 'versatile' },
  };
  const ranks = {
    path: priority,
    label: 'First call on workers',
    noun: 'priority',
    start: unranked?.id,
    ordered: true,
  };
  return [
    group('fold', 'Workers', [rows(draft, workers, (at, index) => workerFields(draft, at, index))]),
    group('fold', 'Machines, equipment and slots', resourceFields(draft)),
    group(
      'fold',
      'Buying, loads and batches',
      draft.activities.flatMap((activity) => settingsFields(draft, activity, shownName('activities', activity))),
      'An activity with no tick does not run.',
    ),
    group(
      'fold',
      'Priorities',
      [rows(draft, ranks, (at, index) => [choice(at, `Priority ${index + 1}`, activities)])],
      'Activities that are not listed come after these, in the level’s order.',
    ),
  ];
}
