import { expect, test } from 'vitest';
import { standingsOf } from '../../../src/games/factory/analysis/stalls';
import { openFactory } from '../../../src/games/factory/model/open-factory';
import { advanceTo, runToEnd } from '../../../src/games/factory/model/run';
import { HOUR } from '../../../src/games/factory/model/time';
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
