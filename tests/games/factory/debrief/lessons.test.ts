/** The findings on the course's own levels. */
import { describe, expect, test } from 'vitest';
import { busiestStep } from '../../../../src/games/factory/analysis/debrief/busiest-step';
import { describeCause } from '../../../../src/games/factory/analysis/debrief/cause-words';
import { delayCosts } from '../../../../src/games/factory/analysis/debrief/delay-costs';
import { findingsOf, wastesOf } from '../../../../src/games/factory/analysis/debrief/findings';
import type { RunRecord } from '../../../../src/games/factory/analysis/debrief/record';
import { recordRun } from '../../../../src/games/factory/analysis/debrief/recorder';
import { resourceGroups, shareOf, timeSpent } from '../../../../src/games/factory/analysis/debrief/shares';
import { sceneOf } from '../../../../src/games/factory/analysis/debrief/survey';
import { traceCause } from '../../../../src/games/factory/analysis/debrief/trace';
import { endingCause } from '../../../../src/games/factory/analysis/ending';
import type { Plan } from '../../../../src/games/factory/model/format/plan-schema';
import { leversOf, withLever } from '../../../../src/games/factory/model/levers';
import { openFactory } from '../../../../src/games/factory/model/open-factory';
import type { Plant } from '../../../../src/games/factory/model/plant';
import { reportOn } from '../../../../src/games/factory/model/report';
import { campaignText, plantFrom } from '../builders';
import { solved, solvedFiles, solvedVariants } from '../course/best-plans';

const fileOf = (id: string) => solvedFiles.find((file) => file.includes(id))!;
const leverOf = (plant: Plant, id: string) => leversOf(plant).find((lever) => lever.id === id)!;

function run(plant: Plant, start: Plan, changes: Record<string, number>, seed = 1) {
  const plan = Object.entries(changes).reduce((so, [id, value]) => withLever(so, leverOf(plant, id), value), start);
  return recordRun(plant, { seed, plan, commands: [] });
}

/** The best known plan, with some levers moved. */
function bestBut(id: string, changes: Record<string, number>, seed = 1) {
  const { plant, best } = solved(fileOf(id));
  return run(plant, best, changes, seed);
}

function byDefault(id: string, seed = 1) {
  const { plant, level } = solved(fileOf(id));
  return run(plant, level.defaultPlan, {}, seed);
}

const kinds = (record: RunRecord) => findingsOf(record).map(({ kind }) => kind);
const remedies = (record: RunRecord) => [...new Set(findingsOf(record).flatMap((finding) => finding.remedies))];
const score = (record: RunRecord) => reportOn(record.factory).score;

describe.each<[string, string, number[]]>([
  ['frying-pans', 'machines.oven', [2, 4]],
  ['coffee-beans', 'activities.buy-beans.quantity', [40, 90, 300]],
  ['desk-lamps', 'activities.buy-bulbs.reorderPoint', [50, 110]],
  ['water-bottles', 'activities.mould.batch', [10, 42, 80]],
  ['water-bottles', 'activities.bottles-to-dispatch.unitLoad', [7, 26]],
  ['gear-wheels', 'maintenance.lathe', [90, 363]],
  ['toy-robots', 'activities.release.cap', [5, 22]],
  ['chairs-and-tables', 'machines.bench', [2, 4]],
])('%s, with %s', (id, control, values) => {
  const { plant, best } = solved(fileOf(id));

  test.each(values)('at %d is pointed to the best plan, and never away from it', (value) => {
    const way = value < leverOf(plant, control).valueIn(best)! ? 'up' : 'down';
    const records = [1, 2, 3].map((seed) => run(plant, best, { [control]: value }, seed));
    for (const record of records) {
      const steps = new Set(findingsOf(record).flatMap(({ steps }) => steps.map((one) => `${one.control} ${one.way}`)));
      // Luck can earn three stars, and then nothing need be said.
      if (reportOn(record.factory).stars === 3) steps.add(`${control} ${way}`);
      expect([...steps]).toEqual([`${control} ${way}`]);
    }
  });
});

test('the largest lot is not told to grow, though it made orders late', () => {
  const record = bestBut('coffee-beans', { 'activities.buy-beans.quantity': 300 }, 2540318786);
  expect(kinds(record)).toEqual(['waste-holding', 'orders-late']);
  expect(remedies(record)).toEqual(['a smaller order quantity for sacks of beans']);
});

test('a line that keeps up still has its busiest step named', () => {
  const { plant, best } = solvedVariants(fileOf('frying-pans'))[2];
  const record = run(plant, best, { 'machines.press': 1, 'machines.oven': 4, 'machines.packer': 1 });
  expect(kinds(record)).toEqual([]);
  expect(busiestStep(record)).toMatch(/^The busiest step was the oven, tied up 9\d% of the time\. Next came/);
});

test('a three-star run’s wait for cards is called a trade-off, as more cards win little of its cost back', () => {
  const { plant, best } = solvedVariants(fileOf('toy-robots'))[1];
  const [few, textbook, more] = [4, 8, 10].map((cards) => run(plant, best, { 'activities.release.cap': cards }));
  const late = (record: RunRecord) => findingsOf(record).find(({ kind }) => kind.startsWith('orders'))?.text;
  expect(late(textbook)).toContain('need not be a mistake');
  expect(score(more) - score(textbook)).toBeLessThan(delayCosts(textbook).total / 4);
  expect(late(few)).not.toContain('need not be');
});

describe('lost time', () => {
  test('costs no overhead where the orders set the length of the run', () => {
    const record = byDefault('chairs-and-tables', 3703358627);
    expect(delayCosts(record).overrun).toBe(0);
    expect(kinds(record)).toContain('waste-missed-discount');
    expect(remedies(record).join()).not.toContain('servicing');
  });

  test.each([
    ['gear-wheels', 'maintenance.lathe', 40],
    ['toy-robots', 'activities.release.cap', 4],
  ])('in %s is priced within a fifth of what the best plan gains', (id, control, value) => {
    const record = bestBut(id, { [control]: value });
    const gain = score(bestBut(id, {})) - score(record);
    expect(Math.abs(wastesOf(record)[0].dollars / gain - 1)).toBeLessThan(0.2);
  });

  test('is a finding even when no order is late', () => {
    const level = JSON.parse(campaignText(fileOf('toy-robots')));
    level.orders[0].dueIn = 6000;
    const plant = plantFrom(JSON.stringify(level));
    expect(findingsOf(run(plant, plant.level.defaultPlan, { 'activities.release.cap': 4 }))).toMatchObject([
      { kind: 'waste-lateness', remedies: [expect.stringContaining('more kanban cards')] },
    ]);
  });
});

test('spare machines are added up, at $720 each', () => {
  const record = bestBut('frying-pans', { 'machines.press': 3, 'machines.oven': 5, 'machines.packer': 2 });
  expect(findingsOf(record)).toMatchObject([
    { title: 'About $3,600 went on spare machines', remedies: ['2 presses fewer', '2 ovens fewer', '1 packer fewer'] },
  ]);
});

test('the cost of lateness is told with the late orders, which leaves room for the spare press', () => {
  const record = byDefault('frying-pans');
  expect(kinds(record)).toEqual(['bottleneck-machine', 'orders-late', 'waste-idle-assets']);
  expect(findingsOf(record)[1].text).toContain('in late fees');
  expect(wastesOf(record)[0].kind).toBe('waste-lateness');
});

describe('frying pans with an open crew', () => {
  const level = JSON.parse(campaignText(fileOf('frying-pans')));
  delete level.lesson.controls;
  delete level.defaultPlan.priority;
  const plant = plantFrom(JSON.stringify(level));
  const crewOf = (operators: number, ovens = 3) =>
    run(plant, plant.level.defaultPlan, { 'machines.press': 1, 'machines.oven': ovens, 'workers.operator': operators });

  test.each([2, 4])('blames %d operators, and not the packer that waits for them', (operators) => {
    const findings = findingsOf(crewOf(operators));
    expect(findings[0]).toMatchObject({ kind: 'bottleneck-workers', remedies: ['another operator'] });
    expect(JSON.stringify(findings)).not.toContain('packer');
  });

  test('does not shed the operator whom another oven would need', () => {
    const record = crewOf(5, 2);
    expect(remedies(record)).toContain('another oven');
    expect(wastesOf(record).flatMap((waste) => waste.remedies)).not.toContain('fewer operators');
  });

  test('ends with no step named that the findings do not blame', () => {
    expect(endingCause(crewOf(2).factory)).toEqual(['3 customers gave up waiting, and this level allows only 2.']);
  });
});

test('chairs made ahead of the festival are not called a waste', () => {
  const record = bestBut('chairs-and-tables', { 'machines.bench': 4 });
  expect(
    wastesOf(record)
      .map(({ text }) => text)
      .join(),
  ).not.toContain('chairs');
});

test('a machine that lacks a card is blocked, and a handler with nothing to move is neither blocked nor starved', () => {
  const record = bestBut('toy-robots', { 'activities.release.cap': 4 });
  const spent = (name: string) =>
    timeSpent(
      record,
      resourceGroups(record).find((group) => group.name === name)!,
    );
  expect(spent('Soldering rig').blocked).toBeGreaterThan(3 * spent('Soldering rig').starved);
  for (const name of ['Handlers', 'Trolley']) expect(shareOf(spent(name), 'blocked', 'starved')).toBe(0);
});

test('an order at the opening waits for work that is about to start', () => {
  const { plant, best } = solved(fileOf('toy-robots'));
  const cause = traceCause(sceneOf(openFactory(plant, best, 1), 0), plant.orderedParts[0], 10)!;
  expect(describeCause(cause)).toMatch(/on their way|on order/);
});
