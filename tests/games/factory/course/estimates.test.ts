/** The right answers, beside what a student gets from the printed data sheet with a calculator. */
import { describe, expect, test } from 'vitest';
import { dataSheetOf } from '../../../../src/games/factory/analysis/course/data-sheet';
import { estimateWarnings, estimatesOf, isCloseEnough } from '../../../../src/games/factory/analysis/course/estimates';
import { buildPlant } from '../../../../src/games/factory/model/build-plant';
import type { Plant } from '../../../../src/games/factory/model/plant';
import { variantOf } from '../../../../src/games/factory/model/variants';
import { campaignText, edited, plantFrom, type Json } from '../builders';

const numbersIn = (text: string) => (text.match(/\d[\d,]*(\.\d+)?/g) ?? []).map((n) => Number(n.replaceAll(',', '')));
const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);
const rounded = (value: number, decimals = 0) => Number(value.toFixed(decimals));

function printed(plant: Plant) {
  const { tables, facts, fixed } = dataSheetOf(plant);
  const table = (title: string) => tables.find((one) => one.title === title)!;
  return {
    table,
    /** The numbers in each cell of a column. */
    column: (title: string, heading: string) => {
      const { rows, columns } = table(title);
      return rows.map((row) => numbersIn(row[columns.indexOf(heading)]));
    },
    fact: (name: string) => numbersIn(facts.find(([one]) => one === name)![1]),
    crew: numbersIn(fixed.find(([name]) => name === 'Workers')?.[1] ?? ''),
  };
}

/** For each estimate: an honest answer, rounded as a student would, and then a common mistake. */
const BY_HAND: Record<string, (sheet: ReturnType<typeof printed>) => [right: number, wrong: number][]> = {
  '06-frying-pans.json'({ column }) {
    const times = column('Operations', 'Cycle time (min)').map(([mean]) => mean);
    const [demand] = column('Demand', 'Units an hour')[3];
    const rate = rounded(60 / Math.max(...times), 1);
    return [
      [rate, 60 / sum(times)],
      [rounded(demand / rate, 2), Math.ceil(demand / rate)],
    ];
  },
  '07-coffee-beans.json'({ column }) {
    const [[D], [pouches]] = column('Demand', 'Units an hour');
    const [[S], [H]] = [
      column('Suppliers', 'Order cost')[0],
      column('Parts, for each unit', 'Holding cost an hour')[0],
    ];
    const [listPrice, ...breaks] = column('Suppliers', 'Price each')[0];
    const priceOf = (Q: number) => breaks[breaks.findLastIndex((from, at) => at % 2 && from <= Q) - 1] ?? listPrice;
    const cost = (Q: number) => D * priceOf(Q) + (D * S) / Q + (H * Q) / 2;
    const lots = Array.from({ length: 300 }, (_, index) => index + 1).sort((a, b) => cost(a) - cost(b));
    return [
      [rounded(Math.sqrt((2 * D * S) / H)), Math.sqrt((2 * pouches * S) / H)],
      [lots[0], Math.sqrt((2 * D * S) / H)],
    ];
  },
  '08-desk-lamps.json'({ column }) {
    const [d, sd] = column('Demand', 'Units an hour')[0];
    const [L, sL] = column('Suppliers', 'Lead time with delays (h)')[0];
    const [promised] = column('Suppliers', 'Usual lead time (min)')[0];
    return [
      [Math.ceil(d * L), (d * promised) / 60],
      [Math.ceil(d * L + 1.65 * Math.sqrt(L * sd * sd + d * d * sL * sL)), d * L + 1.65 * Math.sqrt(L) * sd],
    ];
  },
  '09-water-bottles.json'({ column, fact }) {
    const [setup] = column('Operations', 'Setup time (min)')[0];
    const S = (setup / 60) * column('Machines and equipment', 'Cost of a working hour')[0][0];
    const [[D], [H]] = [
      column('Demand', 'Units an hour')[1],
      column('Parts, for each unit', 'Holding cost an hour')[1],
    ];
    const bottles = Math.sqrt((2 * D * rounded(S)) / H);
    return [
      [rounded(S), S + (setup / 60) * fact('Wages an hour')[2]],
      [rounded(bottles), bottles / 4],
    ];
  },
  '10-gear-wheels.json'({ column, table }) {
    const [uptime, repair, service] = ['Uptime (working min)', 'Repair (min)', 'Service (min)'].map(
      (heading) => column('Breakdowns and services', heading)[0][0],
    );
    const { columns, rows } = table('Wear: Lathe');
    const [T, F, M] = [columns, ...rows].map((cells) => cells.slice(1).map((cell) => numbersIn(cell)[0]));
    const up = M.map((worked, at) => worked / (worked + (F[at] / 100) * repair + (1 - F[at] / 100) * service));
    return [
      [rounded((100 * uptime) / (uptime + repair)), 100 * (1 - repair / uptime)],
      [T[up.indexOf(Math.max(...up))], uptime],
    ];
  },
  '11-toy-robots.json'({ column, fact, crew }) {
    const times = column('Operations', 'Cycle time (min)').map(([mean]) => mean);
    const trips = ['One way (min)', 'Extra for each unit (min)'].flatMap((part) => column('Trips', part).slice(0, 4));
    const W0 = rounded((sum(times) + sum(trips.flat())) / Math.max(...times), 1);
    const [[overhead], wages] = [fact('Overhead'), fact('Wages an hour')];
    const [H] = column('Parts, for each unit', 'Holding cost an hour')[0];
    const cards = (C: number) => rounded(Math.sqrt((C * (W0 - 1)) / H), 1);
    return [
      [W0, 4],
      [cards(overhead + crew[0] * wages[0] + crew[1] * wages[1]), cards(overhead)],
    ];
  },
  '12-chairs-and-tables.json'({ column, table }) {
    const { rows } = table('Demand in each period, in units an hour');
    const peak = ['Chairs', 'Tables']
      .map((name) => rows.find(([part]) => part === name)!)
      .map((row) => numbersIn(row[2])[0]);
    const [cycles, setups] = ['Cycle time (min)', 'Setup time (min)'].map((heading) => column('Operations', heading));
    const load = (first: number, batches: number[]) =>
      sum(peak.map((units, at) => units * (cycles[first + at][0] + setups[first + at][0] / batches[at]))) / 60;
    return [2, 0].map((first) => [rounded(load(first, [4, 2]), 2), load(first, [Infinity, Infinity])]);
  },
};

test.each(Object.keys(BY_HAND))('%s: on every variant the honest answers pass, and the mistakes fail', (file) => {
  const { level } = plantFrom(campaignText(file));
  const versions = [level, ...level.variants!.map((_, index) => variantOf(level, index + 1))].map(buildPlant);
  for (const [number, plant] of versions.entries()) {
    const [estimates, answers] = [estimatesOf(plant), BY_HAND[file](printed(plant))];
    const marks = estimates.map((estimate, at) => answers[at].map((value) => isCloseEnough(estimate, value)));
    const about = `variant ${number}: ${JSON.stringify(answers)} for ${estimates.map((one) => one.expected).join(', ')}`;
    expect(marks, about).toEqual(answers.map(() => [true, false]));
    expect(estimates.filter(({ working }) => working.length === 0)).toEqual([]);
  }
  // A classmate's right answers are all right on two other variants at most.
  const asked = versions.slice(1).map(estimatesOf);
  for (const copied of asked) {
    const served = asked.filter((own) => own.every((estimate, at) => isCloseEnough(estimate, copied[at].expected)));
    expect(served.length).toBeLessThanOrEqual(3);
  }
});

test('the tolerance is a share either way, edges included', () => {
  const passes = (expected: number, tolerance: number, values: (number | null)[]) =>
    values.filter((value) => isCloseEnough({ expected, tolerance }, value));
  expect(passes(40, 0.05, [37.9, 38, 42, 42.1, -40, null, Number.NaN, Infinity])).toEqual([38, 42]);
  expect(passes(-1.1, 0.1, [-1.22, -1.21, -0.99, 1.1])).toEqual([-1.21, -0.99]);
  expect(passes(0, 0.05, [0, 0.001, null])).toEqual([0]);
});

describe('a teacher’s own estimates', () => {
  const asking = (estimates: Json[], edit: (level: Json) => unknown = () => {}) =>
    edited((level) => {
      level.lesson = { objective: 'Ship it.', estimates: estimates.map((one) => ({ question: 'How many?', ...one })) };
      edit(level);
    });

  test('may give the answer, and another for each variant', () => {
    const variants = [{ 'lesson.estimates[0].answer': 12 }];
    const { level } = plantFrom(asking([{ answer: 9, unit: 'pegs' }], (data) => (data.variants = variants)));
    const estimate = { question: 'How many?', unit: 'pegs', tolerance: 0.05, working: [] };
    expect([level, variantOf(level, 1)].flatMap((one) => estimatesOf(buildPlant(one)))).toEqual([
      { ...estimate, expected: 9 },
      { ...estimate, expected: 12 },
    ]);
  });

  test.each<[Json[], string]>([
    [[{}], 'lesson.estimates[0]: needs either'],
    [[{ answer: 1, formula: 'eoq', of: 'buy' }], 'lesson.estimates[0]: needs either'],
    [[{ answer: 1, of: 'buy' }], 'lesson.estimates[0].of: goes with a "formula"'],
    [[{ answer: 1, tolerance: 5 }], 'lesson.estimates[0].tolerance: is above 1'],
    [[{ answer: 1, question: ' ' }], 'lesson.estimates[0].question: is empty'],
    [[{ answer: 1 }, { answer: 2 }], 'lesson.estimates[1].question: is asked twice'],
    [[{ formula: 'EOQ', of: 'buy' }], 'Did you mean "eoq"?'],
    [[{ formula: 'eoq' }], 'lesson.estimates[0].of: is missing. Add it, as the id of the purchase'],
    [[{ formula: 'eoq', of: 'saw' }], 'lesson.estimates[0].of: there is no purchase with the id "saw"'],
    [[{ formula: 'workload', of: 'saw' }], '"workload" of "saw" needs a series of orders'],
    [[{ formula: 'availability', of: 'saw' }], '"availability" of "saw" needs "failures" and "maintenance"'],
    [Array(11).fill({ answer: 1 }), 'lesson.estimates: is over the limit of 10 estimates'],
  ])('%j is refused', (estimates, message) => {
    expect(() => plantFrom(asking(estimates))).toThrow(message);
  });

  test('one with no answer on a variant is not asked there, and is warned of', () => {
    const data = JSON.parse(campaignText('10-gear-wheels.json'));
    data.variants = [{ 'machines.lathe.failures.uptime': { exponential: 300 } }];
    const { level } = plantFrom(JSON.stringify(data));
    expect(estimatesOf(buildPlant(variantOf(level, 1))).map(({ unit }) => unit)).toEqual(['%']);
    expect(estimateWarnings(level).map(({ place }) => place)).toEqual(['variant 1, lesson.estimates[1]']);
  });
});
