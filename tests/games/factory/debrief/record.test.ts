import Papa from 'papaparse';
import { describe, expect, test } from 'vitest';
import { missesOf } from '../../../../src/games/factory/analysis/debrief/blame';
import { MOST_LOTS } from '../../../../src/games/factory/analysis/debrief/flow-clock';
import { littleOf } from '../../../../src/games/factory/analysis/debrief/little';
import { MOST_FOLLOWED, MOST_STORIES } from '../../../../src/games/factory/analysis/debrief/order-waits';
import { recordSize, recordText } from '../../../../src/games/factory/analysis/debrief/record';
import { openRecording, recordRun } from '../../../../src/games/factory/analysis/debrief/recorder';
import {
  MOST_ORDER_POINTS,
  cashSeries,
  heldIn,
  leadTimes,
  stockSeries,
} from '../../../../src/games/factory/analysis/debrief/series';
import {
  assetResource,
  sum,
  timeSpent,
  timelineOf,
  totalOf,
  workerResource,
} from '../../../../src/games/factory/analysis/debrief/shares';
import { MOST_BUCKETS } from '../../../../src/games/factory/analysis/debrief/tally';
import { playOn, replay } from '../../../../src/games/factory/model/replay';
import { reportOn } from '../../../../src/games/factory/model/report';
import { employedMs } from '../../../../src/games/factory/model/staff';
import { MINUTE } from '../../../../src/games/factory/model/time';
import { brokenMs, ownedMs, serviceMs, workedMs } from '../../../../src/games/factory/model/wear';
import { seriesRows } from '../../../../src/games/factory/ui/debrief/csv-rows';
import { toCsv } from '../../../../src/kit/csv';
import { caseText, edited } from '../builders';
import { forScenarios } from '../scenarios';
import { line, recordOf, slowDrill } from './plants';

const inMinutes = (spent: Record<string, number>) =>
  Object.fromEntries(Object.entries(spent).flatMap(([doing, ms]) => (ms > 0 ? [[doing, ms / MINUTE]] : [])));

describe('the one-order case, which can be followed by hand', () => {
  const record = recordOf(caseText('one-order'));

  test('the saw waits three minutes for its operator, cuts for 25, and is otherwise starved', () => {
    expect(inMinutes(timeSpent(record, assetResource(record, 0)))).toEqual({ working: 25, waiting: 3, starved: 80 });
    expect(inMinutes(timeSpent(record, workerResource(record, 1)))).toEqual({ working: 25, walking: 3, starved: 80 });
  });

  test('the charts show the bars at the dock from minute 60, and the cash as reported', () => {
    const dock = stockSeries(record, 'station')[0];
    expect([59, 60].map((minute) => dock.y[dock.x.indexOf(minute * MINUTE)])).toEqual([0, 5]);
    expect(cashSeries(record).y.at(-1)).toBeCloseTo(reportOn(record.factory).cash, 1);
    expect(leadTimes(record)).toMatchObject({ onTime: { y: [78 * MINUTE] }, allowed: { y: [120 * MINUTE] } });
  });

  test('ten brackets are in process from minute 65 to 108', () => {
    expect(littleOf(record)).toMatchObject({
      wip: expect.closeTo((10 * 43) / 108),
      throughput: expect.closeTo((10 * 60) / 108),
      flowTime: expect.closeTo(43 / 60),
      unitsInside: 0,
    });
  });
});

test('the machine before a slow one is blocked', () => {
  const record = recordOf(line(slowDrill));
  const saw = timeSpent(record, assetResource(record, 0));
  expect(saw.blocked / totalOf(saw)).toBeGreaterThan(0.55);
});

test('recording changes nothing, and the record is the same however the time is cut up', () => {
  forScenarios(12, (plant, script) => {
    const whole = recordRun(plant, script);
    expect(whole.factory.state).toEqual(replay(plant, script).state);
    const ticked = openRecording(plant, script);
    for (let until = 0; ticked.factory.state.result === null; until += 37_003 + (script.seed % 500_000)) {
      while (!playOn(ticked, until, 3));
    }
    expect(recordText(ticked.record)).toBe(recordText(whole));
  });
});

test('its totals are the model’s own to the millisecond, and Little’s law leaves no gap', () => {
  forScenarios(25, (plant, script) => {
    const record = recordRun(plant, script);
    const { now, assets, workers, stocks } = record.factory.state;
    for (const asset of assets) {
      const spent = timeSpent(record, assetResource(record, asset.id));
      expect([spent.working + spent.walking, spent.broken, spent.service, totalOf(spent)]).toEqual(
        [workedMs, brokenMs, serviceMs, ownedMs].map((ms) => ms(asset, now)),
      );
    }
    for (const worker of workers) {
      const stretches = timelineOf(record, workerResource(record, worker.id), 50);
      expect(sum(stretches.map(({ spent }) => totalOf(spent)))).toBe(employedMs(worker, now));
    }
    expect(plant.bins.map((bin) => heldIn(record, [bin]))).toEqual(
      stocks.map(({ held, units, since }) => held + units * (now - since)),
    );
    for (const { order, waits } of record.orders.lost) {
      expect(sum([...waits.values()])).toBe(Math.max(1, order.deadline - order.arrivedAt));
    }
    expect(littleOf(record)?.unexplained ?? 0).toBeCloseTo(0, 6);
  });
});

describe('Little’s law', () => {
  test('on Penny Fab Two with 8 jobs gives the book’s 0.4 an hour and 20 hours', () => {
    const little = littleOf(recordOf(edited((level) => (level.horizon = 600_000), 'penny-fab-two')))!;
    expect(little.wip).toBeCloseTo(8, 9);
    expect(little.throughput).toBeCloseTo(0.4, 2);
    expect(little.flowTime).toBeCloseTo(20, 1);
  });

  test('can fail: a second recipe that wastes material leaves a gap', () => {
    const little = littleOf(
      recordOf(
        line((level) => {
          level.activities.push({ ...level.activities[2], id: 'hack', inputs: { bar: 2 } });
          level.defaultPlan.activities.hack = level.defaultPlan.activities.cut;
          delete level.defaultPlan.activities.cut;
        }),
      ),
    )!;
    expect(Math.abs(little.unexplained)).toBeGreaterThan(0.5 * little.wip);
  });
});

describe('memory', () => {
  const lasting = (count: number, grace: number) =>
    recordOf(
      line((level) => {
        slowDrill(level);
        Object.assign(level, { cash: 1e7, maxFailedOrders: count });
        Object.assign(level.orders[0], { quantity: 1, every: 8, count, grace });
      }),
    );

  test('a run eight times as long takes no more', () => {
    const [short, long] = [lasting(2500, 120), lasting(20_000, 120)];
    expect(recordSize(long)).toBeLessThan(1.1 * recordSize(short));
    expect(long.tally.marks.length).toBeLessThanOrEqual(MOST_BUCKETS);
    expect(missesOf(long).lost).toBeGreaterThan(10 * MOST_STORIES);
    expect(missesOf(long).stories).toHaveLength(2 * MOST_STORIES);
    expect(leadTimes(long).allowed.x.length).toBeLessThanOrEqual(MOST_ORDER_POINTS);
  });

  test('nor does a backlog or a pile of work that grows without end', () => {
    const record = recordOf(
      line((level) => {
        slowDrill(level);
        Object.assign(level, { cash: 1e7, horizon: 9000 });
        level.stations[1].capacity.bar = 5000;
        level.defaultPlan.activities.feed.unitLoad = 1;
        Object.assign(level.orders[0], { quantity: 1, every: 4, count: 9000, grace: 90_000 });
      }),
    );
    expect(record.factory.state.book.demand[2]).toBeGreaterThan(MOST_FOLLOWED);
    expect(record.orders.followed.size).toBeLessThanOrEqual(MOST_FOLLOWED);
    expect(littleOf(record)!.unitsInside).toBeGreaterThan(2 * MOST_LOTS);
    expect(record.clock.lots.length).toBeLessThanOrEqual(MOST_LOTS);
    expect(littleOf(record)!.unexplained).toBeCloseTo(0, 5);
  });
});

test('the series as CSV cover the run, and add up to what was shipped', () => {
  const record = recordOf(line());
  const rows = Papa.parse<Record<string, number>>(toCsv(seriesRows(record)).trim(), {
    header: true,
    dynamicTyping: true,
  }).data;
  const shipped = rows.map(
    (row) => (row['Throughput an hour: brackets'] * (row['To minute'] - row['From minute'])) / 60,
  );
  expect(sum(shipped)).toBeCloseTo(240, 1);
  expect(rows.at(-1)!['Cash at the end']).toBeCloseTo(reportOn(record.factory).cash, 1);
  expect(rows.flatMap(Object.values).filter((cell) => !Number.isFinite(cell))).toEqual([]);
});
