/** Parts that are made side by side and put together, by a bill of materials. */
import { capitalised, counted, figure, listed } from '../../../../kit/format';
import type { MachineLook, PartColour, PartShape } from '../../model/format/looks';
import { DEMAND_FIELDS, TIME_UNIT, USUAL_CALENDAR, capacityAnswer, capacityBook, demandIn } from './capacity';
import { capacityLevel, capacityScale } from './capacity-level';
import { readerOf, refuseTwins, rowReaders } from './entries';
import { Refusal, type Field, type Form, type Table, type Template, type Worked } from './template';
import type { Recipe } from './workshops';

const MOST_IN_A_PRODUCT = 20;
const LOOKS: [MachineLook, PartShape, PartColour][] = [
  ['saw', 'plank', 'wood'],
  ['lathe', 'bar', 'blue'],
  ['press', 'plate', 'red'],
  ['moulder', 'gear', 'purple'],
];

const FIELDS: Field[] = [...DEMAND_FIELDS, { key: 'assembly', label: 'Time to assemble one', choices: [TIME_UNIT] }];

const PARTS: Table = {
  title: 'Bill of materials',
  row: 'part',
  least: 2,
  most: LOOKS.length,
  columns: [
    { key: 'name', label: 'Part', words: true },
    { key: 'each', label: 'Number in a product' },
    { key: 'time', label: 'Time for one (same unit)' },
  ],
};

function work({ values, rows }: Form): Worked {
  const read = readerOf(FIELDS, values);
  const [demand, time] = [demandIn(read, values), read.number('assembly')];
  const readers = rowReaders(PARTS.columns, rows);
  if (readers.length < PARTS.least) throw new Refusal('An assembly needs at least two parts.');
  refuseTwins(readers, 'name');
  const parts = readers.map((row) => ({
    part: row.part('name'),
    each: row.number('each', { whole: true, most: MOST_IN_A_PRODUCT }),
    time: row.number('time'),
  }));
  const making = parts.map(({ part, ...step }) => ({ name: `${capitalised(part.name)} shop`, ...step }));
  const book = capacityBook(demand, [...making, { name: 'Assembly', each: 1, time }]);
  const made = parts.map(({ part }, index): Recipe => {
    const [look, shape, colour] = LOOKS[index];
    const blank = { id: `blank-${index + 1}`, name: `${part.name} blank`, shape: 'sheet', colour } as const;
    return { look, inputs: [{ part: blank, units: 1 }], output: { id: `part-${index + 1}`, ...part, shape, colour } };
  });
  const joined: Recipe = {
    look: 'bench',
    inputs: made.map(({ output }, index) => ({ part: output, units: parts[index].each })),
    output: { id: 'product', ...demand.product, shape: 'box', colour: 'orange' },
  };
  const bill = (products: number): string =>
    listed(parts.map(({ part, each }) => counted(each * products, part.name, part.plural)));
  const { answer, working } = capacityAnswer(book);
  return {
    answer,
    working: [`${figure(demand.units)} ${demand.product.plural} take ${bill(demand.units)}.`, ...working],
    scale: capacityScale(book),
    make: () =>
      capacityLevel(book, {
        recipes: [...made, joined],
        north: Math.min(parts.length, 3),
        topic: 'Bills of materials and capacity',
        making: `Each is assembled from ${bill(1)}, which you make yourself.`,
      }),
  };
}

export const ASSEMBLY: Template = {
  id: 'assembly',
  title: 'An assembly',
  blurb: 'From a bill of materials to the parts that demand calls for, and the machines that make them.',
  fields: FIELDS,
  table: PARTS,
  example: {
    values: {
      product: 'stool',
      demand: '600',
      demandPer: 'a week',
      ...USUAL_CALENDAR,
      assembly: '6',
      timeIn: 'minutes',
    },
    rows: [
      { name: 'seat', each: '1', time: '3' },
      { name: 'leg', each: '4', time: '2.5' },
    ],
  },
  work,
};
