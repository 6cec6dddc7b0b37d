import { own } from '../../../model/format/own';
import type { Draft } from '../../draft/draft';
import { indexOf, type ActivityOf, type Station } from '../../references/lists';
import { nameById } from '../../references/names';
import { withPlainNames } from '../../references/rename';
import { fitted, withRooms } from '../../references/settle';
import { choice, group, number, random, type ChoiceField, type Field, type Option } from '../fields';
import { amounts, andThen, moreFields, nameField, optionsOf } from './common';
import { settingsFields } from './plan';
import { termsFields } from './supplier';

interface Form {
  draft: Draft;
  at: ['activities', number];
  /** A choice of one of the draft's things, after which the rest of the draft is made to fit. */
  pick: (field: string, label: string, options: Option[]) => ChoiceField;
}

type Fields = [common: Field[], rare: Field[]];

const settled = (index: number) => (before: Draft, after: Draft) =>
  withPlainNames(before, fitted(withRooms(before, after), index));

function stations(draft: Draft, kind?: Station['kind']): Option[] {
  return optionsOf(
    draft,
    'stations',
    draft.stations.filter((station) => station.kind === (kind ?? station.kind)),
  );
}

function purchaseFields({ draft, pick }: Form, { id, part }: ActivityOf<'purchase'>): Fields {
  const seller = indexOf(draft, 'suppliers', own(draft.defaultPlan.activities, id)?.supplier ?? '');
  const terms = (draft.suppliers?.[seller]?.offers ?? []).flatMap((offer, row) => {
    if (offer.part !== part) return [];
    const title = `Terms of ${nameById(draft, 'suppliers', draft.suppliers![seller].id)}`;
    return group('section', title, termsFields(draft, ['suppliers', seller, 'offers', row], offer));
  });
  return [
    [
      pick('part', 'Buys', optionsOf(draft, 'parts')),
      pick('to', 'Delivered to', stations(draft, 'receiving')),
      ...terms,
    ],
    [],
  ];
}

function transportFields({ draft, at, pick }: Form, transport: ActivityOf<'transport'>): Fields {
  const later = draft.activities.filter((other) => other !== transport && other.kind !== 'purchase');
  const common = [
    pick('part', 'Carries', optionsOf(draft, 'parts')),
    pick('from', 'From', stations(draft)),
    pick('to', 'To', stations(draft)),
    pick('equipment', 'With', optionsOf(draft, 'equipment')),
    number([...at, 'handling'], 'Time to load one unit', 'min', { help: 'Unloading takes as long again.' }),
  ];
  const loop = choice([...at, 'capUntil'], 'Kanban loop ends at', optionsOf(draft, 'activities', later), {
    blank: 'No loop',
    help: 'The cap then counts every unit from here until that activity has finished it (CONWIP).',
  });
  return [common, [loop]];
}

function operationFields({ draft, at, pick }: Form): Fields {
  const common = [
    pick('machine', 'On the machine', optionsOf(draft, 'machines')),
    amounts(draft, [...at, 'inputs'], 'Bill of materials', 1, {
      help: 'What one cycle uses.',
      write: andThen([...at, 'inputs'], withRooms),
    }),
    pick('output', 'Makes', optionsOf(draft, 'parts')),
    number([...at, 'yield'], 'Made in one cycle', 'units'),
    random([...at, 'time'], 'Time for one cycle', 'min'),
    random([...at, 'setup'], 'Setup time for each batch', 'min'),
  ];
  const pull = number([...at, 'reorderPoint'], 'Starts only at or below', 'units', {
    blank: 'Always',
    help: 'Counts what it has made that is still here, so that it makes only what is taken away.',
  });
  return [common, [pull]];
}

function shippingFields({ draft, at, pick }: Form, { part }: ActivityOf<'shipping'>): Fields {
  const sold = indexOf(draft, 'parts', part);
  const common = [
    pick('part', 'Ships', optionsOf(draft, 'parts')),
    pick('from', 'From', stations(draft, 'dispatch')),
    ...(sold < 0 ? [] : [number(['parts', sold, 'price'], 'Selling price', '$ each')]),
    random([...at, 'time'], 'Time to load an order', 'min'),
  ];
  return [common, [number([...at, 'bays'], 'Orders loaded at once', 'orders')]];
}

function fieldsOfKind(form: Form): Fields {
  const activity = form.draft.activities[form.at[1]];
  if (activity.kind === 'purchase') return purchaseFields(form, activity);
  if (activity.kind === 'transport') return transportFields(form, activity);
  return activity.kind === 'operation' ? operationFields(form) : shippingFields(form, activity);
}

export function activityFields(draft: Draft, index: number): Field[] {
  const at: Form['at'] = ['activities', index];
  const pick: Form['pick'] = (field, label, options) =>
    choice([...at, field], label, options, { write: andThen([...at, field], settled(index)) });
  const [common, rare] = fieldsOfKind({ draft, at, pick });
  return [
    nameField(draft, 'activities', index),
    ...common,
    ...settingsFields(draft, draft.activities[index], 'Runs in the default setup'),
    moreFields(draft, 'activities', index, rare),
  ];
}
