/** Steps in a row, of which one is the bottleneck. */
import { capitalised, listed } from '../../../../kit/format';
import type { MachineLook, PartColour } from '../../model/format/looks';
import { DEMAND_FIELDS, TIME_UNIT, USUAL_CALENDAR, capacityAnswer, capacityBook, demandIn } from './capacity';
import { capacityLevel, capacityScale } from './capacity-level';
import { readerOf, refuseTwins, rowReaders } from './entries';
import { Refusal, type Form, type Table, type Template, type Worked } from './template';
import type { Recipe } from './workshops';

const LOOKS: MachineLook[] = ['saw', 'press', 'booth', 'lathe', 'welder', 'oven'];
const COLOURS: PartColour[] = ['steel', 'blue', 'purple', 'red', 'yellow', 'teal'];

const STEPS: Table = {
  title: 'Steps, in order',
  row: 'step',
  least: 2,
  most: 6,
  columns: [
    { key: 'name', label: 'Step', words: true },
    { key: 'time', label: 'Time for one', choices: [TIME_UNIT] },
  ],
};

function work({ values, rows }: Form): Worked {
  const demand = demandIn(readerOf(DEMAND_FIELDS, values), values);
  const readers = rowReaders(STEPS.columns, rows);
  if (readers.length < STEPS.least) throw new Refusal('A line needs at least two steps.');
  refuseTwins(readers, 'name');
  const book = capacityBook(
    demand,
    readers.map((row) => ({ name: capitalised(row.name('name')), each: 1, time: row.number('time') })),
  );
  const { steps, product } = book;
  const parts = [
    { id: 'blank', name: 'blank', shape: 'sheet', colour: 'wood' } as const,
    ...steps.slice(0, -1).map(({ name }, index) => ({
      id: `after-${index + 1}`,
      name: `${product.name} from ${name}`,
      plural: `${product.plural} from ${name}`,
      shape: 'plate' as const,
      colour: COLOURS[index],
    })),
    { id: 'product', ...product, shape: 'box', colour: 'orange' } as const,
  ];
  const recipes = steps.map((_, index): Recipe => ({
    look: index === steps.length - 1 ? 'packer' : LOOKS[index],
    inputs: [{ part: parts[index], units: 1 }],
    output: parts[index + 1],
  }));
  const making = `Each goes through ${listed(steps.map(({ name }) => name))}, in that order.`;
  return {
    ...capacityAnswer(book),
    scale: capacityScale(book),
    make: () => capacityLevel(book, { recipes, north: Math.ceil(steps.length / 2), topic: 'The bottleneck', making }),
  };
}

export const LINE: Template = {
  id: 'line',
  title: 'A line with a bottleneck',
  blurb: 'Which step limits a line, and how many machines each step needs to meet demand.',
  fields: DEMAND_FIELDS,
  table: STEPS,
  example: {
    values: { product: 'tray', demand: '400', demandPer: 'a day', ...USUAL_CALENDAR, timeIn: 'minutes' },
    rows: [
      { name: 'Cutting', time: '1' },
      { name: 'Pressing', time: '3' },
      { name: 'Painting', time: '2' },
      { name: 'Packing', time: '0.8' },
    ],
  },
  work,
};
