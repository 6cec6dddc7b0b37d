import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { format, resolveConfig } from 'prettier';
import { expect, test } from 'vitest';
import { exactMoney, figure, money, percent } from '../../src/kit/format';
import { TABLES, beans, coverOf, lamps, lineOf, lotsOf, pans, robots, stepsOf } from './key-tables';

const SHEETS = ['bottleneck', 'inventory', 'kanban'];
const pathOf = (name: string) => fileURLToPath(new URL(`../../docs/worksheets/${name}.md`, import.meta.url));
const page = (name: string) => readFileSync(pathOf(name), 'utf8');
const total = (text: string, pattern: RegExp) => [...text.matchAll(pattern)].reduce((sum, [, n]) => sum + Number(n), 0);

function expectPhrases(name: string, phrases: string[]) {
  const text = page(name).replace(/\s+/g, ' ');
  expect(phrases.filter((phrase) => !text.includes(phrase))).toEqual([]);
}

test.each(SHEETS)('%s takes 50 minutes, and its key gives 10 marks', (name) => {
  expect(total(page(name), /^## .*\((\d+) minutes\)$/gm)).toBe(50);
  expect(total(page(`${name}-key`).split('## Marking')[1].split('\n## ')[0], /\| (\d+) +\|$/gm)).toBe(10);
});

test.each(SHEETS)("the tables in the %s key are the levels' own", async (name) => {
  const path = pathOf(`${name}-key`);
  const blocks = /<!-- from the level: (.*?) -->.*?<!-- end -->/gs;
  expect(page(`${name}-key`)).toMatch(blocks);
  const fresh = page(`${name}-key`).replace(
    blocks,
    (_, block: string) => `<!-- from the level: ${block} -->\n\n${TABLES[block]()}\n\n<!-- end -->`,
  );
  await expect(await format(fresh, { ...(await resolveConfig(path)), filepath: path })).toMatchFileSnapshot(path);
});

test("the bottleneck key's sentences agree with the level", () => {
  const steps = stepsOf(pans);
  const [press, oven] = steps;
  const { price, depreciation } = pans.level.machines[0];
  expectPhrases('bottleneck-key', [
    `Demand is ${figure(oven.rate * oven.workload)} pans an hour`,
    `at most ${figure(oven.capacity)} pans an hour`,
    `${percent(depreciation)} of ${money(price)} = ${money(price * depreciation)}`,
    `workloads become ${steps.map(({ workload }) => figure(1.5 * workload)).join(', ')}`,
    `rounds ${figure(oven.workload)} ovens`,
    `${figure(press.rate)} an hour`,
  ]);
});

test("the inventory key's sentences agree with the levels", () => {
  const { demand, lots, eoq } = lotsOf(beans);
  const [, best, largest] = lots;
  const saved = demand * (best.price - largest.price);
  const { customers, supplier, punctual, safety, cycle, lead, d } = coverOf(lamps);
  expectPhrases('inventory-key', [
    `The cheapest lot is ${best.quantity} sacks`,
    `From ${best.quantity} to ${largest.quantity} sacks, the price saves ${exactMoney(saved)} an hour`,
    `add ${exactMoney(largest.cost - best.cost + saved)}`,
    `An EOQ of ${figure(2 * eoq)}`,
    `${Math.round(customers)} from the customers and ${Math.round(supplier)} from the supplier`,
    `= ${figure(punctual)} bulbs, against ${figure(safety)}`,
    `A reorder point of ${Math.ceil(cycle)}`,
    `A reorder point near ${Math.round(cycle + punctual)}`,
    `L = ${figure(lead.mean)}`,
    `σd = ${figure(d.sd)}`,
  ]);
});

test("the kanban key's sentences agree with the level", () => {
  const { worst, runs, critical, rate, rawTime } = lineOf(robots);
  const [, b, c] = runs;
  const gain = worst(c) / worst(b);
  expectPhrases('kanban-key', [
    `throughput rises by ${percent(gain - 1)} and flow time by ${percent(2 / gain - 1)}`,
    `W0 = ${figure(critical)}, so ${Math.ceil(critical)} cards give the full ${figure(rate)} an hour`,
    `W0 of ${Math.round(60 * rawTime * rate)}`,
  ]);
});
