import { describe, expect, test } from 'vitest';
import { blameFor, missesOf } from '../../../../src/games/factory/analysis/debrief/blame';
import { findingsOf, wastesOf } from '../../../../src/games/factory/analysis/debrief/findings';
import { recordRun } from '../../../../src/games/factory/analysis/debrief/recorder';
import { reportOn } from '../../../../src/games/factory/model/report';
import { caseText, type Json } from '../builders';
import { forScenarios } from '../scenarios';
import { findingsFor, line, recordOf, slowDrill } from './plants';

type Edit = (level: Json) => unknown;
const offer = (level: Json) => level.suppliers[0].offers[0];
const settings = (level: Json) => level.defaultPlan.activities;
const hire = (level: Json, role: string, count: number) =>
  level.defaultPlan.workers.push(...Array.from({ length: count }, () => ({ role })));

const slowHandling: Edit = (level) => [1, 3, 5].map((index) => (level.activities[index].handling = 1.5));
const wornDrill: Edit = (level) =>
  Object.assign(level.machines[1], { failures: { uptime: 60, repair: 300 }, maintenance: { cost: 5, time: 10 } });
const addRack: Edit = (level) =>
  level.stations.push({
    id: 'rack',
    kind: 'storage',
    at: [4, 4],
    size: [2, 1],
    door: [4, 3],
    slots: 40,
    slotCostPerHour: 1,
  });

test('a healthy plant has no findings, with or without chance', () => {
  expect(findingsFor(() => {})).toEqual([]);
  const chancy = line((level) => {
    level.activities[2].time = { triangular: [2, 3, 4] };
    level.orders[0].every = { uniform: [45, 75] };
    offer(level).leadTime = { uniform: [30, 90] };
  });
  for (let seed = 1; seed <= 10; seed++) expect(findingsOf(recordOf(chancy, seed))).toEqual([]);
});

describe('the bottleneck', () => {
  test.each<[string, Edit, string, string]>([
    ['The drill', slowDrill, 'machine', 'another drill'],
    ['The saw', (level) => (level.activities[2].time = 10), 'machine', 'another saw'],
    [
      'The saw',
      (level) => Object.assign(level.activities[2], { time: 1, setup: 9 }),
      'machine',
      'a larger batch for “Cut”',
    ],
    ['The trolley', (level) => [slowHandling(level), hire(level, 'handler', 2)], 'equipment', 'another trolley'],
    [
      'The workers who move',
      (level) => [slowHandling(level), (level.defaultPlan.equipment.trolley = 3)],
      'workers',
      'another handler',
    ],
    [
      'The workers who run',
      (level) => [level.defaultPlan.workers.pop(), (level.activities[2].time = 5), (level.activities[4].time = 4)],
      'workers',
      'another operator',
    ],
    ['The supply of bars', (level) => (offer(level).leadTime = 480), 'supply', 'a higher reorder point for bars'],
  ])('%s (case %#)', (name, edit, kind, remedy) => {
    const [first] = findingsFor(edit);
    expect(first).toMatchObject({ kind: `bottleneck-${kind}`, title: expect.stringContaining(name) });
    expect(first.remedies).toContain(remedy);
  });

  test('is the slow saw, though the drill works through each large batch with a queue of its own', () => {
    const [first] = findingsFor((level) => {
      level.activities[2].time = 8;
      level.activities[4].time = 5.5;
      settings(level).cut.batch = 10;
    });
    expect(first.title).toBe('The saw was the bottleneck');
  });

  test('of Penny Fab Two is its second station, as in the book', () => {
    expect(findingsOf(recordOf(caseText('penny-fab-two')))).toMatchObject([
      { kind: 'bottleneck-machine', evidence: { group: 'Machine 1' } },
    ]);
  });

  test('is not named when the plant is at a standstill', () => {
    expect(findingsFor((level) => delete settings(level).pass).map(({ kind }) => kind)).toEqual(['orders-lost']);
  });
});

describe('every lost order is traced to', () => {
  test.each<[string, string, Edit]>([
    ['asset', 'bore', slowDrill],
    ['breakdown', 'bore', wornDrill],
    [
      'service',
      'bore',
      (level) => [
        (level.machines[1].maintenance = { cost: 0, time: 300 }),
        (level.defaultPlan.maintenance = { drill: 40 }),
      ],
    ],
    ['lead-time', 'buy', (level) => (offer(level).leadTime = 900)],
    ['late-supplier', 'buy', (level) => Object.assign(offer(level), { serviceLevel: 0, delay: 900 })],
    ['cash', 'buy', (level) => (offer(level).prices[0].price = 5000)],
    ['off', 'pass', (level) => delete settings(level).pass],
    ['no-asset', 'bore', (level) => (level.defaultPlan.machines.drill = 0)],
    [
      'no-worker',
      'cut',
      (level) => (level.defaultPlan.workers = [{ role: 'handler' }, { role: 'operator', activities: ['bore'] }]),
    ],
    ['cap', 'pass', (level) => (settings(level).pass.cap = 3)],
    [
      'cap',
      'feed',
      (level) => {
        level.activities[1].capUntil = 'bore';
        [level.activities[2].time, level.activities[4].time] = [5, 5];
        Object.assign(settings(level), { feed: { unitLoad: 1, cap: 1 }, pass: { unitLoad: 1 } });
      },
    ],
    ['no-room', 'pass', (level) => (level.stations[3].capacity.blank = 4)],
    ['part-load', 'feed', (level) => [(level.stations[0].stock.bar = 33), (settings(level).buy.reorderPoint = 0)]],
    ['bay', 'deliver', (level) => (level.activities[6].time = 400)],
  ])('%s at %s', (kind, activity, edit) => {
    const record = recordOf(line(edit));
    const { plant, state } = record.factory;
    const lost = missesOf(record).stories.filter(({ order }) => order.status === 'failed');
    expect(lost.length).toBeGreaterThan(0);
    expect(lost).toHaveLength(state.book.failed);
    const causes = lost.map(({ waits }) => blameFor(plant, waits)[0].cause);
    expect([...new Set(causes.map((cause) => `${cause.kind} ${cause.activity.id}`))]).toEqual([`${kind} ${activity}`]);
  });

  test('a cause, even one that is lost as it arrives', () => {
    const findings = findingsFor((level) => {
      Object.assign(level.orders[0], { count: 2, dueIn: 0, grace: 0 });
      delete settings(level).stage;
    });
    expect(findings[0].text).toContain(
      'Orders 1 and 2 spent 100% of their time waiting for “Stage”, which was switched off.',
    );
  });
});

test('late orders are explained too, those still open at closing time among them', () => {
  const record = recordOf(line((level) => [slowDrill(level), (level.orders[0].grace = 9000), (level.horizon = 900)]));
  const { stories, late, overdue } = missesOf(record);
  expect(stories.filter(({ order }) => order.status === 'open').length).toBeGreaterThan(0);
  expect(stories).toHaveLength(late + overdue);
  expect(late).toBe(reportOn(record.factory).orders.late);
  expect(findingsOf(record)[1].title).toBe(`${late} orders were late`);
  expect(findingsOf(record)[1].text).toMatch(
    new RegExp(`^At the end, ${overdue} more were overdue and not yet shipped`),
  );
  expect(findingsOf(record)[1]).toMatchObject({ kind: 'orders-late', text: expect.stringContaining('the drill') });
});

test('a bankruptcy is explained, though no order was yet due', () => {
  expect(findingsFor((level) => (level.cash = 1250))).toMatchObject([
    {
      kind: 'out-of-cash',
      text: expect.stringContaining('took in $0. The most went on buying machines and equipment ($900)'),
    },
  ]);
});

describe('the costliest waste', () => {
  const dearOrders: Edit = (level) => [(offer(level).orderCost = 100), (level.parts[0].holdingCostPerHour = 0.2)];
  const faulty: Edit = (level) => {
    level.suppliers.push({ id: 'sound', offers: [structuredClone(offer(level))] });
    offer(level).quality = 0.7;
  };

  test.each<[string, Edit, (level: Json) => unknown]>([
    ['idle-wages', (level) => hire(level, 'handler', 3), (level) => level.defaultPlan.workers.splice(3)],
    [
      'idle-assets',
      (level) => [(level.machines[1].price = 3000), (level.defaultPlan.machines.drill = 2)],
      (level) => (level.defaultPlan.machines.drill = 1),
    ],
    [
      'empty-rent',
      (level) => [addRack(level), (level.defaultPlan.slots = { rack: 30 })],
      (level) => (level.defaultPlan.slots = {}),
    ],
    [
      'order-costs',
      (level) => [dearOrders(level), (settings(level).buy.quantity = 15)],
      (level) => (settings(level).buy.quantity = 100),
    ],
    [
      'holding',
      (level) => [dearOrders(level), (settings(level).buy.quantity = 360)],
      (level) => (settings(level).buy.quantity = 100),
    ],
    [
      'holding',
      (level) => [
        (level.parts[0].holdingCostPerHour = 0.1),
        (level.stations[0].stock.bar = 300),
        (settings(level).buy = { supplier: 'mill', reorderPoint: 300, quantity: 10 }),
      ],
      (level) => (settings(level).buy.reorderPoint = 30),
    ],
    [
      'holding',
      (level) => [(level.parts[1].holdingCostPerHour = 0.2), (level.stations[3].capacity.blank = 150)],
      (level) => (settings(level).pass.cap = 10),
    ],
    [
      'missed-discount',
      (level) => offer(level).prices.push({ from: 50, price: 5 }),
      (level) => (settings(level).buy.quantity = 50),
    ],
    [
      'setups',
      (level) => [(level.activities[4].setup = 2), (level.machines[1].costPerHour = 60)],
      (level) => (settings(level).bore.batch = 5),
    ],
    ['scrap', faulty, (level) => (settings(level).buy.supplier = 'sound')],
    [
      'servicing',
      (level) => [
        (level.machines[1].maintenance = { cost: 20, time: 1 }),
        (level.defaultPlan.maintenance = { drill: 10 }),
      ],
      (level) => (level.defaultPlan.maintenance = {}),
    ],
    [
      'breakdowns',
      (level) => [wornDrill(level), Object.assign(level.orders[0], { grace: 9000, lateCostPerHour: 1 })],
      (level) => (level.defaultPlan.maintenance = { drill: 50 }),
    ],
    ['lateness', slowDrill, (level) => [(level.defaultPlan.machines.drill = 2), hire(level, 'operator', 1)]],
  ])('is %s (case %#), and mending it raises the score', (kind, spoil, mend) => {
    const [spoilt, mended] = [line(spoil), line((level) => [spoil(level), mend(level)])].map((text) => recordOf(text));
    // Lateness is priced in the finding on missed orders, and has none of its own.
    const shown = findingsOf(spoilt).find((finding) => finding.kind.startsWith('waste-'));
    expect((kind === 'lateness' ? wastesOf(spoilt)[0] : shown)?.kind).toBe(`waste-${kind}`);
    expect(shown?.kind).not.toBe('waste-lateness');
    expect(reportOn(mended.factory).score).toBeGreaterThan(reportOn(spoilt.factory).score);
  });

  test('is priced as by hand: three spare handlers at $7 an hour, and thirty empty slots at $1', () => {
    const record = recordOf(
      line((level) => [hire(level, 'handler', 3), addRack(level), (level.defaultPlan.slots = { rack: 30 })]),
    );
    const hours = reportOn(record.factory).minutes / 60;
    expect(wastesOf(record).map(({ dollars }) => dollars)).toEqual([
      expect.closeTo(30 * hours),
      expect.closeTo(21 * hours),
    ]);
  });

  test('is never one that only a fixed control could mend', () => {
    const kindsWith = (controls: string[]) =>
      findingsFor((level) => {
        hire(level, 'handler', 6);
        offer(level).prices.push({ from: 50, price: 7 });
        level.lesson = { objective: 'Save money.', controls };
      }).map(({ kind }) => kind);
    expect(kindsWith(['workers.handler', 'activities.buy.quantity'])).toEqual(['waste-idle-wages']);
    expect(kindsWith(['activities.buy.quantity'])).toEqual(['waste-missed-discount']);
    expect(kindsWith(['activities.cut.batch'])).toEqual([]);
  });

  test('is not breakdowns that delayed nothing, where servicing would only add to the cost', () => {
    const slack: Edit = (level) => [
      wornDrill(level),
      (level.machines[1].failures.repair = 60),
      (level.orders[0].dueIn = 200),
    ];
    expect(findingsFor(slack)).toEqual([]);
  });

  test('does not advise servicing a machine that fails at random', () => {
    const findings = findingsFor((level) => [
      wornDrill(level),
      (level.machines[1].failures.uptime = { exponential: 60 }),
    ]);
    expect(findings[0].kind).toBe('bottleneck-machine');
    expect(findings.flatMap(({ remedies }) => remedies).join()).not.toContain('servicing');
  });
});

test('any run has at most three findings, each in whole sentences and with a moment inside the run', () => {
  forScenarios(30, (plant, script) => {
    const record = recordRun(plant, script);
    expect(findingsOf(record).length).toBeLessThanOrEqual(3);
    for (const { title, text, remedies, evidence } of [...findingsOf(record), ...wastesOf(record)]) {
      expect(`${title} ${text} ${remedies.join()}`).not.toMatch(/undefined|NaN|∞|−/);
      expect(text).toMatch(/^[A-Z“].*\.$/);
      expect(evidence.at).toBeGreaterThanOrEqual(0);
      expect(evidence.at).toBeLessThanOrEqual(record.factory.state.now);
    }
  });
});
