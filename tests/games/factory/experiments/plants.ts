import { advanceTo } from '../../../../src/games/factory/model/run';
import { MINUTE } from '../../../../src/games/factory/model/time';
import { aFactory, type Json } from '../builders';

/** The one-order case, changed by `edit` and played to a minute. */
export function factoryAt(minute: number, edit?: (level: Json) => unknown, seed = 1) {
  const factory = aFactory(edit, seed);
  advanceTo(factory, minute * MINUTE);
  return factory;
}

/** The one-order case as a going concern, with chance wherever the format allows it. */
export function chancy(level: Json) {
  level.maxFailedOrders = 12;
  level.workers.pace = { lognormal: [1, 0.2] };
  level.equipment[0].pace = { uniform: [0.8, 1.2] };
  level.equipment[0].failures = { uptime: { exponential: 30 }, repair: { uniform: [2, 10] } };
  level.machines[0].failures = { uptime: { weibull: [2, 90] }, repair: { exponential: 20 } };
  level.machines[0].maintenance = { cost: 5, time: { uniform: [5, 25] } };
  Object.assign(level.suppliers[0].offers[0], { quality: 0.95, serviceLevel: 0.6, delay: { uniform: [10, 90] } });
  level.activities[2].time = { triangular: [2, 4, 8] };
  level.activities[4].time = { exponential: 8 };
  level.orders = [
    { part: 'bracket', quantity: { uniform: [2, 8] }, count: 12, every: { exponential: 60 }, dueIn: 100, grace: 400 },
  ];
  level.defaultPlan.workers = [
    { role: 'operator' },
    { role: 'handler', activities: ['feed'] },
    { role: 'handler', activities: ['stage'] },
  ];
  level.defaultPlan.maintenance = { saw: 50 };
  level.defaultPlan.activities.buy.reorderPoint = 5;
  level.defaultPlan.activities.feed.unitLoad = 2;
  level.defaultPlan.activities.cut.batch = 2;
  level.defaultPlan.activities.stage.unitLoad = 4;
}
