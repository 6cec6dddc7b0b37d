import { expect, test } from 'vitest';
import {
  MOST_BYTES,
  MOST_ROWS,
  NOT_TEXT,
  TOO_LARGE,
  readOrders,
} from '../../../../../src/games/factory/editor/orders/read-orders';
import { withOrders } from '../../../../../src/games/factory/editor/orders/take-orders';
import { variantOf } from '../../../../../src/games/factory/model/variants';
import { levelOf, trimmed } from '../forms/drafts';

const furniture = trimmed('12');
const read = (text: string, draft = furniture, unit: 'minutes' | 'days' = 'minutes') =>
  readOrders(draft, text, { unit, dueIn: 360 });
const seriesIn = (...given: Parameters<typeof read>) => {
  const { orders, faults } = read(...given);
  return faults.length > 0 ? faults : orders.map(({ series }) => series);
};

test.each([
  ['a clean file', 'part,quantity,at,dueIn\nchair,1200,0,90\ntable,5,1440,480\n'],
  ['pasted cells with no headings', 'Chairs\t1,200\t0\t1.5 h\nTABLE\t5\t1 day\t8:00'],
  ['the quantity first, after an empty column', '\t1200\tchair\t0\t90\n\t5\ttables\t1440\t480'],
  [
    'a title, empty rows and a total',
    '\uFEFFOrders, week 3,,,\r\n,,,\r\n QTY ,Product,Due In,Arrival\r\n"1,200",Chair,90,0\r\n,,,\r\n5,Table,480,1440\r\nTotal,,,\r\n',
  ],
  [
    'semicolons and decimal commas',
    'Orders\nPart;Quantity;Arrives (days);Due in (hours)\nchair;1.200;0;1,5\ntable;5;1;8',
  ],
  ['no headings, and a unit in every cell', 'chair,1200 units,0 days,90 min\ntable,5 units,1 day,8 hours'],
  ['a separator that is named', 'sep=|\npart|qty|at|due in\nchair|1 200|0|90 min\ntable|5 units|24h|8 hours'],
  [
    'due times, and a column that is no use',
    'Order no,Customer,Item,Units,Day,Due (h)\n1,"Hill, Ann",chair,1200,0,1.5\n2,Li,table,5,1,32',
  ],
])('%s gives the same orders', (_, text) => {
  expect(seriesIn(text)).toEqual([
    { part: 'chair', quantity: 1200, at: 0, dueIn: 90 },
    { part: 'table', quantity: 5, at: 1440, dueIn: 480 },
  ]);
});

test('a series has its repeats and its costs, and bare times count in the unit that was chosen', () => {
  const text =
    'Part;Qty;Due in;Number of orders;Every;Grace;Late cost per hour;Penalty\nchair;4;2;10;0,5;30 min;12,50 €;$1.000,00';
  expect(seriesIn(text, furniture, 'days')).toEqual([
    { part: 'chair', quantity: 4, dueIn: 2880, count: 10, every: 720, grace: 30, lateCostPerHour: 12.5, penalty: 1000 },
  ]);
});

test('a level with one product needs no column for it, and says what it assumed', () => {
  const { orders, notes } = read('Week,Demand\n0,12\n1,15', trimmed('06'));
  expect(orders.map(({ series }) => series)).toEqual([
    { part: 'pan', quantity: 12, at: 0, dueIn: 360 },
    { part: 'pan', quantity: 15, at: 10_080, dueIn: 360 },
  ]);
  expect(notes).toEqual(['No column says when they are due, so each is allowed 6 h.']);
});

test.each([
  ['Title\n\npart,qty\nchair,4\n\nstool,4', /^Row 6, part "stool": The level has no such part/],
  ['part,qty\nchair,4.5', /^Row 2, quantity "4.5": An order is a whole number/],
  ['part,qty\nchair,1o', /^Row 2, quantity "1o": Type one number/],
  ['part,qty\nchair,1,200', /^Row 2, "200": it is under no heading/],
  ['part;qty\nchair;1.200', /^Row 2, quantity "1.200": It could be 1200 or 1.2/],
  ['part;qty;at\nchair;4;1.250', /^Row 2, arrives at "1.250": It could be 1250 or 1.25/],
  ['part,qty,date\nchair,4,01/02/2027', /^Row 2, arrives at "01\/02\/2027": A run has no dates/],
  ['part,qty,at,due\nchair,4,90,60', /^Row 2: it is due before it arrives/],
  ['part,qty,due in\nchair,4,', /^Row 2: it does not say when it is due/],
  ['part,qty,count\nchair,4,3', /^Row 2: it repeats/],
  ['part,qty,penalty\nchair,4,-3', /^Row 2, penalty "-3": It is negative/],
  ['qty,at\n4,0', /^Row 2: it names no part/],
  ['part,qty,units\nchair,4,4', /^Row 1: "qty" and "units" could each be “Quantity”/],
  ['part,at\nchair,4', /^Row 1: no column is headed “Quantity”/],
  ['Teil;Menge\nchair;4', /^Row 1: these headings are not known/],
  ['part,qty\n"chair,4\ntable,5', /^Row 2: a quotation mark is never closed/],
  ['part,qty\n', /no orders under them/],
  ['PK\x03\x04\0\0', NOT_TEXT],
])('%j is refused', (text, message) => {
  expect(read(text).faults[0]).toMatch(message);
});

test('the most rows are read, and one more row or too many bytes are not', () => {
  expect(read('chair,4\n'.repeat(MOST_ROWS)).orders).toHaveLength(MOST_ROWS);
  expect(read('chair,4\n'.repeat(MOST_ROWS + 1)).faults).toEqual([TOO_LARGE]);
  expect(read('qty,'.repeat(100_000)).faults[0]).toMatch(/over 200 columns/);
  expect(read(`chair,1${' '.repeat(400_000)}x 1`).faults[0]).toMatch(/Type one number/);
  expect(read('x'.repeat(MOST_BYTES + 1)).faults).toEqual([TOO_LARGE]);
});

test('added or in place of the old ones, orders get room at the bay and leave the variants sound', () => {
  const large = { part: 'chair', quantity: 500, dueIn: 90, count: 2, every: 60 };
  const added = levelOf(withOrders(furniture, [large], 'add'));
  expect(variantOf(added, 1).orders).toMatchObject([...variantOf(levelOf(furniture), 1).orders, large]);
  expect(variantOf(levelOf(withOrders(furniture, [large], 'replace')), 1).orders).toMatchObject([large]);
});
