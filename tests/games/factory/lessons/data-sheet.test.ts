import { expect, test } from 'vitest';
import { dataSheetOf } from '../../../../src/games/factory/analysis/course/data-sheet';
import { DAY, MOST_ORDERS, demandHistory } from '../../../../src/games/factory/analysis/course/demand-history';
import { demandTotals, orderRows } from '../../../../src/games/factory/analysis/course/demand-totals';
import { formulaFor } from '../../../../src/games/factory/analysis/textbook/textbook';
import { replay } from '../../../../src/games/factory/model/replay';
import { campaignFiles, campaignText, caseNames, caseText, edited, plantFrom, type Json } from '../builders';

/** Poisson orders, two an hour, for 8 brackets each: 16 ± √128 an hour. A bar makes two brackets. */
const POISSON = { part: 'bracket', quantity: 8, count: 100, every: { exponential: 30 }, dueIn: 600 };

function aPlant(edit: (level: Json) => unknown = () => {}) {
  return plantFrom(
    edited((level) => {
      level.orders = [POISSON];
      level.parts[0].holdingCostPerHour = 0.125;
      level.stations[0].capacity.bar = 500;
      level.suppliers[0].offers[0].prices.length = 1;
      Object.assign(level.suppliers[0].offers[0], { serviceLevel: 0.8, delay: 120 });
      edit(level);
    }),
  );
}

function reader(plant: ReturnType<typeof aPlant>) {
  const { tables } = dataSheetOf(plant);
  const cell = (title: string, name: string, column: string) => {
    const { columns, rows } = tables.find((table) => table.title.startsWith(title))!;
    return rows.find(([first]) => first === name)![columns.indexOf(column)];
  };
  const numbers = (...place: Parameters<typeof cell>) =>
    cell(...place)
      .split('±')
      .map((part) => Number(part.replaceAll(/[$,%]/g, '')));
  return { cell, numbers };
}

test('rates, spreads and trips are what a hand calculation gives', () => {
  const { cell } = reader(aPlant());
  expect(cell('Demand', 'Brackets', 'Units an hour')).toBe('16 ± 11.3');
  expect(cell('Demand', 'Bars', 'Units a day')).toBe('192 ± 27.7');
  expect(cell('Parts', 'Bars', 'Holding cost an hour')).toBe('$0.125');
  // One hour, or three with a chance of a fifth.
  expect(cell('Suppliers', 'Bars', 'Lead time with delays (h)')).toBe('1.4 ± 0.8');
  expect(['Tiles', 'There and back (min)'].map((column) => cell('Trips', 'Feed', column))).toEqual(['4', '4']);
});

test('the EOQ and the reorder point worked from the sheet are those that the lab draws', () => {
  const plant = aPlant();
  const { numbers } = reader(plant);
  const [demand, demandSd] = numbers('Demand', 'Bars', 'Units an hour');
  const [lead, leadSd] = numbers('Suppliers', 'Bars', 'Lead time with delays (h)');
  const [[orderCost], [holding]] = [
    numbers('Suppliers', 'Bars', 'Order cost'),
    numbers('Parts', 'Bars', 'Holding cost an hour'),
  ];
  const answer = (field: string) => formulaFor(plant, plant.level.defaultPlan, `activities.buy.${field}`)?.value;
  expect(answer('quantity')).toBe(Math.round(Math.sqrt((2 * demand * orderCost) / holding)));
  const safety = 1.645 * Math.sqrt(lead * demandSd ** 2 + (demand * leadSd) ** 2);
  expect(answer('reorderPoint')).toBe(Math.ceil(demand * lead + safety));
});

test('the wear table follows the exponential’s closed form', () => {
  const wear = { failures: { uptime: { exponential: 100 }, repair: 60 }, maintenance: { cost: 5, time: 10 } };
  const { numbers } = reader(aPlant((level) => Object.assign(level.machines[0], wear)));
  const broken = 100 * (1 - Math.exp(-0.5));
  expect(numbers('Wear: Saw', 'Chance that it breaks first', '50')[0]).toBeCloseTo(broken, 0);
  expect(numbers('Wear: Saw', 'Mean minutes worked between stops', '50')[0]).toBeCloseTo(broken, 0);
});

const SURGE = { ...POISSON, at: 600, count: 40, every: 15 };

test('a surge has a period of its own', () => {
  const { numbers } = reader(aPlant((level) => level.orders.push(SURGE)));
  const periods = ['Hour 0 to 10', 'Hour 10 to 20', 'Hour 20 to 50'];
  expect(periods.map((period) => numbers('Demand in each', 'Brackets', period)[0])).toEqual([16, 48, 16]);
});

test.each([
  ...campaignFiles.map((file) => [file, campaignText(file)]),
  ...caseNames.map((name) => [name, caseText(name)]),
])('the sheet and the history of %s hold only real figures', (_, text) => {
  const plant = plantFrom(text);
  const history = demandHistory(plant);
  const written = JSON.stringify([dataSheetOf(plant), orderRows(history), demandTotals(history).period]);
  expect(written).not.toMatch(/NaN|undefined|null|Infinity|∞/);
  expect(history.orders.length > 150).toBe(plant.level.orders.length > 0);
});

test('the history estimates the demand that the sheet gives', () => {
  const { period, products } = demandTotals(demandHistory(aPlant()));
  const { units } = products[0];
  const mean = units.reduce((total, day) => total + day) / units.length;
  const sd = Math.sqrt(units.reduce((total, day) => total + (day - mean) ** 2, 0) / (units.length - 1));
  expect([period, units.length]).toEqual([DAY, 30]);
  // A day has 384 ± 55.4; these are three standard errors.
  expect(Math.abs(mean - 384)).toBeLessThan(31);
  expect(Math.abs(sd - 55.4)).toBeLessThan(22);
});

test('a surge comes round again in the history', () => {
  const { orders, round } = demandHistory(aPlant((level) => level.orders.push({ ...SURGE, quantity: 3 })));
  const surge = orders.filter(({ quantity }) => quantity === 3).map(({ at }) => at % round!);
  expect([round, surge.length, Math.min(...surge), Math.max(...surge)]).toEqual([3000, 200, 600, 1185]);
});

test('the history is the same for everyone, and shares no order with a run', () => {
  const plant = aPlant((level) => (level.maxFailedOrders = 100));
  const past = demandHistory(plant).orders;
  expect(orderRows(demandHistory(aPlant()))).toEqual(orderRows(demandHistory(plant)));
  const firstGaps = (times: number[]) => String(times.slice(0, 4).map(Math.round));
  const inRuns = [0, 1, 2, 3].map((seed) => {
    const { state } = replay(plant, { seed, plan: plant.level.defaultPlan, commands: [] }, 600 * 60_000);
    return firstGaps(state.book.orders.map(({ arrivedAt }) => arrivedAt / 60_000));
  });
  expect(inRuns).not.toContain(firstGaps(past.map(({ at }) => at)));
});

test.each([
  ['a million orders', [{ ...POISSON, count: 1_000_000, every: 0.01 }]],
  ['a million at one instant', [{ ...POISSON, count: 1_000_000, every: 0 }]],
  ['thousands of single orders', Array.from({ length: 4000 }, (_, at) => ({ ...POISSON, count: 1, at }))],
])('%s give a bounded history and sheet', (_, orders) => {
  const plant = aPlant((level) => (level.orders = orders));
  const history = demandHistory(plant);
  expect(history.orders).toHaveLength(MOST_ORDERS);
  expect(demandTotals(history).products[0].units.length).toBeLessThanOrEqual(60);
  expect(dataSheetOf(plant).tables.flatMap(({ rows }) => rows).length).toBeLessThan(60);
});

test('a bounded order size has its least and most, and a trip its time one way', () => {
  const { cell, numbers } = reader(
    aPlant((level) => (level.orders = [{ ...POISSON, quantity: { triangular: [4, 5, 9] } }])),
  );
  expect(cell('Customers', 'Brackets', 'Least to most')).toBe('4 to 9');
  const [[out], [both]] = ['One way (min)', 'There and back (min)'].map((column) => numbers('Trips', 'Feed', column));
  expect(2 * out).toBeCloseTo(both);
});
