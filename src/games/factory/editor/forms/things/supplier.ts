import { withValue, type Draft, type Path } from '../../draft/draft';
import { newOffer } from '../../references/figures';
import { withDefault, type Entry } from '../../references/lists';
import { choice, group, number, random, type Field } from '../fields';
import { tidied } from '../typed';
import { moreFields, nameField, optionsOf, rows } from './common';

type Offer = Entry<'suppliers'>['offers'][number];

/** Minutes. */
const USUAL_DELAY = 60;

/** What a supplier asks for one part, which a purchase's form shows too. */
export function termsFields(draft: Draft, at: Path, { prices }: Offer): Field[] {
  const last = prices.at(-1);
  const start = last ? { from: Math.max(10, 2 * last.from), price: tidied(0.9 * last.price) } : { from: 1, price: 1 };
  const help = 'A lot that reaches a price break pays that price for every unit.';
  const onTime = [...at, 'serviceLevel'];
  return [
    rows(draft, { path: [...at, 'prices'], label: 'Prices', noun: 'price break', start, help }, (row) => [
      group('line', '', [number([...row, 'from'], 'From', 'units'), number([...row, 'price'], 'Price', '$ each')]),
    ]),
    number([...at, 'orderCost'], 'Cost to place an order', '$'),
    random([...at, 'leadTime'], 'Lead time', 'min'),
    group('fold', 'Delays and defects', [
      number(onTime, 'Lots on time', '%', {
        write(before, share) {
          const after = withValue(before, onTime, share);
          return Number(share) < 1 ? withDefault(after, [...at, 'delay'], USUAL_DELAY) : after;
        },
      }),
      random([...at, 'delay'], 'A late lot is delayed by', 'min', { blank: 'None' }),
      number([...at, 'quality'], 'Good units', '%'),
    ]),
  ];
}

export function supplierFields(draft: Draft, index: number): Field[] {
  const { offers } = draft.suppliers![index];
  const unsold = draft.parts.find(({ id }) => !offers.some(({ part }) => part === id));
  const path = ['suppliers', index, 'offers'];
  return [
    nameField(draft, 'suppliers', index),
    rows(draft, { path, label: 'What it sells', noun: 'offer', start: unsold && newOffer(unsold.id) }, (at, row) => [
      choice([...at, 'part'], 'Part', optionsOf(draft, 'parts')),
      ...termsFields(draft, at, offers[row]),
    ]),
    moreFields(draft, 'suppliers', index),
  ];
}
