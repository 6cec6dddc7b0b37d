import type { Draft } from '../../draft/draft';
import { withDefault } from '../../references/lists';
import { choice, group, number, random, type Field } from '../fields';
import { andThen, optionsOf } from './common';

/** Minutes. */
const USUAL_GAP = 120;

export function orderFields(draft: Draft, index: number): Field[] {
  const at = ['orders', index];
  const { count = 1, every } = draft.orders![index];
  const spaced = (_: Draft, after: Draft): Draft =>
    (after.orders![index].count ?? 1) > 1 ? withDefault(after, [...at, 'every'], USUAL_GAP) : after;
  return [
    choice([...at, 'part'], 'Customers order', optionsOf(draft, 'parts')),
    random([...at, 'quantity'], 'Size of an order', 'units'),
    number([...at, 'count'], 'Number of orders', 'orders', { write: andThen([...at, 'count'], spaced) }),
    ...(count > 1 || every !== undefined ? [random([...at, 'every'], 'Time between orders', 'min')] : []),
    number([...at, 'at'], 'First order comes after', 'min'),
    random([...at, 'dueIn'], 'Time allowed for each', 'min'),
    group('fold', 'If an order is late', [
      number([...at, 'grace'], 'The customer waits', 'min'),
      number([...at, 'lateCostPerHour'], 'Cost of that wait', '$ an hour'),
      number([...at, 'penalty'], 'Penalty if it is lost', '$'),
    ]),
  ];
}
