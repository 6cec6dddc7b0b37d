import { expect, test } from 'vitest';
import { estimatesOf } from '../../../../src/games/factory/analysis/course/estimates';
import { findProblems } from '../../../../src/games/factory/analysis/problems/find-problems';
import { textbookAnswer } from '../../../../src/games/factory/analysis/textbook/textbook';
import { Refusal, type Entries } from '../../../../src/games/factory/editor/templates/template';
import { TEMPLATES, workOut } from '../../../../src/games/factory/editor/templates/templates';
import type { Plant } from '../../../../src/games/factory/model/plant';
import { CAPACITIES, LOTS, POINTS, bestOf, formFor, plantFor, recordAt, withEach } from './textbook-problems';

/** It has nothing to warn of, the lab's formula gives the book's answer, and the default wins with few stars. */
function expectFit(plant: Plant, answer: number[], runs: number) {
  const { lesson, defaultPlan } = plant.level;
  expect(findProblems(plant.level)).toEqual([]);
  expect(lesson!.controls!.map((id) => textbookAnswer(plant, defaultPlan, id)?.value)).toEqual(answer);
  expect(estimatesOf(plant)).toHaveLength(2);
  expect(recordAt(plant, [], runs)).toMatchObject({ won: 1, threeStars: 0 });
}

test.each(LOTS.slice(0, 5))('the best lot is the book’s: $name', (problem) => {
  const [plant, [book]] = [plantFor(problem), problem.answer];
  expectFit(plant, [book], 1);
  const sweep = [0.5, 0.8, 1, 1.25, 2].map((times) => [times * book]);
  expect(bestOf(plant, sweep, 10)).toEqual([book]);
  const stars = [0.5, 1, 2].map((times) => recordAt(plant, [times * book], 10).threeStars);
  expect(stars.map(Math.round)).toEqual([0, 1, 0]);
});

test('a lead time sets the reorder point, and leaves the best lot as it was', () => {
  const values = { demand: '1,200', orderCost: '50', holding: '3', price: '20', lead: '25' };
  const plant = plantFor({
    name: 'Lead time',
    id: 'order-quantity',
    form: formFor('order-quantity', values),
    answer: [200],
  });
  expect(findProblems(plant.level)).toEqual([]);
  // 1,200 × 25 ÷ 250 = 120
  expect(estimatesOf(plant).map(({ expected }) => expected)).toEqual([200, 600, 120]);
  expect(bestOf(plant, [[100], [160], [200], [250], [400]], 10)).toEqual([200]);
  expect(recordAt(plant, [200], 10)).toMatchObject({ won: 1, threeStars: 1 });
  expect(recordAt(plant, [], 3)).toMatchObject({ won: 1, threeStars: 0 });
});

test('the price breaks’ example asks for the book’s $24,725 a year', () => {
  expect(estimatesOf(plantFor(LOTS[3])).map(({ expected }) => expected)).toEqual([1000, 24_725]);
});

test.each([
  { problem: POINTS[1], mean: 30 },
  { problem: POINTS[2], mean: 60 },
])('the book’s safety stock beats half of it and double it: $problem.name', ({ problem, mean }) => {
  const [plant, [book]] = [plantFor(problem), problem.answer];
  expectFit(plant, [book], 5);
  const [half, right, double] = [0.5, 1, 2].map((times) => recordAt(plant, [mean + times * (book - mean)], 30));
  expect(right.score).toBeGreaterThan(Math.max(half.score, double.score));
  expect(right.threeStars).toBeGreaterThan(0.7);
  expect(Math.max(half.threeStars, double.threeStars)).toBeLessThan(0.5);
});

test.each(CAPACITIES.slice(0, 3))('only the book’s machines earn three stars: $name', (problem) => {
  const [plant, book] = [plantFor(problem), problem.answer];
  expectFit(plant, book, 1);
  expect(recordAt(plant, book, 1).threeStars).toBe(1);
  const others = [-1, 1].flatMap((by) => withEach(book, (count) => count + by));
  expect(others.filter((counts) => recordAt(plant, counts, 1).threeStars > 0)).toEqual([]);
});

function said(id: string, values: Entries, rows?: Entries[]) {
  const worked = workOut(
    TEMPLATES.find((template) => template.id === id)!,
    formFor(id, values, rows),
  );
  return worked instanceof Refusal ? worked.message : worked.answer;
}

test('a lead time in weeks is turned into days of demand', () => {
  const values = { demand: '20', demandSd: '4', lead: '2', leadIn: 'weeks', leadSd: '', days: '5', service: '95%' };
  // 200 + 1.645 × 4 × √10 = 220.8
  expect(said('safety-stock', values)).toBe('Reorder at 221 batteries.');
});

const steps = (...times: string[]) => times.map((time, index) => ({ name: `Step ${index}`, time }));

test.each<[string, Entries, Entries[] | undefined, string]>([
  ['order-quantity', { demand: '' }, undefined, 'Demand, D: Fill this in.'],
  ['order-quantity', { demand: 'lots' }, undefined, 'Type one number'],
  ['order-quantity', { lead: '200' }, undefined, 'Shorten the lead time'],
  ['order-quantity', { holding: '0' }, undefined, 'above 0'],
  ['order-quantity', { demand: '0.1' }, undefined, 'only 2'],
  ['order-quantity', { demand: '900,000,000', orderCost: '500' }, undefined, 'Count in boxes'],
  ['order-quantity', {}, [{ from: '100', price: '11' }], 'row 1: Give less than $10'],
  ['safety-stock', { demandSd: '0', leadSd: '0' }, undefined, 'no safety stock is needed'],
  ['safety-stock', { service: '100' }, undefined, 'Give 99.5 or less'],
  ['safety-stock', { leadSd: '4' }, undefined, 'negative demand'],
  ['line', { demand: '4' }, undefined, 'no bottleneck'],
  ['line', { timeIn: 'hours' }, undefined, 'Cutting would need 50 machines'],
  ['line', {}, [...steps('3'), {}], 'at least two steps'],
  ['line', {}, [...steps('3'), ...steps('4')], 'Another row has this name'],
  ['assembly', {}, [{ name: 'a', each: '1.5', time: '1' }, { name: 'b' }], 'whole number'],
])('%s refuses %j %j', (id, values, rows, why) => {
  expect(said(id, values, rows)).toContain(why);
});

test('a load a hair above a whole machine still needs one more, as in the book', () => {
  const form = formFor('line', { demand: '12', demandPer: 'an hour' }, steps('3', '10.001'));
  const plant = plantFor({ id: 'line', form });
  expect([2, 3].map((count) => recordAt(plant, [1, count], 1).threeStars)).toEqual([0, 1]);
});
