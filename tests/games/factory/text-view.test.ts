import { expect, test } from 'vitest';
import { standingsOf } from '../../../src/games/factory/analysis/stalls';
import { troublesOf } from '../../../src/games/factory/analysis/troubles';
import { openFactory } from '../../../src/games/factory/model/open-factory';
import { advanceTo, runToEnd } from '../../../src/games/factory/model/run';
import { HOUR } from '../../../src/games/factory/model/time';
import { floorLabels } from '../../../src/games/factory/ui/floor-labels';
import { newsOf } from '../../../src/games/factory/ui/text/news';
import { spokenReport } from '../../../src/games/factory/ui/text/state-of-play';
import { campaignText, plantFrom } from './builders';

const plant = plantFrom(campaignText('05-electric-scooters.json'));

test('the state in words leads with what is stuck', () => {
  const { defaultPlan } = plant.level;
  const factory = openFactory(plant, { ...defaultPlan, workers: [{ role: 'handler' }] }, 1);
  advanceTo(factory, 5 * HOUR);
  expect(spokenReport(factory, standingsOf(factory))).toMatch(
    /^Nobody can do “Press wheels”\..* Day 1, 11:00\. Cash \$[\d,]+\. Orders: 0 shipped.* due in 60 min\./,
  );
});

test('the state in words has every warning of the picture, and why orders wait, to the end of a lost run', () => {
  const pans = plantFrom(campaignText('06-frying-pans.json'));
  const factory = openFactory(pans, { ...pans.level.defaultPlan, machines: { press: 2, oven: 1, packer: 1 } }, 1);
  const badges = new Set();
  let report = '';
  while (factory.state.result === null) {
    advanceTo(factory, factory.state.now + HOUR / 4);
    const standings = standingsOf(factory);
    report = spokenReport(factory, standings);
    for (const { text, tone } of floorLabels(factory, troublesOf(factory, standings))) {
      if (tone === 'plain') continue;
      expect(report).toContain(text);
      badges.add(text);
    }
  }
  expect([...badges]).toEqual(
    expect.arrayContaining(['No room for bare pans in Press shop', 'Waiting for coated pans']),
  );
  expect(factory.state.result).toBe('failed-orders');
  expect(report).toMatch(/boxed pans wanted, waiting for the oven to get through its work\..* of which \d+ overdue/);
});

test('each choice of how much to hear lets through what it says', () => {
  const sorts = { all: new Set(), urgent: new Set(), none: new Set() };
  const factory = openFactory(plant, plant.level.defaultPlan, 1);
  factory.onEvent = (event) => {
    for (const verbosity of ['all', 'urgent', 'none'] as const)
      if (newsOf(factory, event, verbosity)) sorts[verbosity].add(event.kind);
  };
  runToEnd(factory);
  expect(sorts).toEqual({
    all: new Set(['order-arrived', 'purchased', 'delivered', 'shipped', 'broke-down', 'repaired']),
    urgent: new Set(['broke-down']),
    none: new Set(),
  });
});
