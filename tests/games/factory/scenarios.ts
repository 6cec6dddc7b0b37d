/** Random runs for property tests: a level, an opening plan and a player who meddles. */
import fc from 'fast-check';
import { lineOf } from '../../../bench/plants';
import { decide, type Command, type Decision } from '../../../src/games/factory/model/commands';
import { ROLES } from '../../../src/games/factory/model/format/plan-schema';
import { typeRef } from '../../../src/games/factory/model/lookup';
import type { Activity, Plant } from '../../../src/games/factory/model/plant';
import type { Script } from '../../../src/games/factory/model/replay';
import { advanceOneInstant } from '../../../src/games/factory/model/run';
import type { Factory } from '../../../src/games/factory/model/state';
import { MINUTE } from '../../../src/games/factory/model/time';
import { campaignFiles, campaignText, caseText, edited, plantFrom } from './builders';

export interface Scenario {
  text: string;
  script: Script;
}

/** Whole minutes and steps of no length, so that much happens at one instant; two docks compete for the orders. */
const CROWDED = edited((level) => {
  level.horizon = 1500;
  level.maxFailedOrders = 20;
  level.stations.push({ ...level.stations[2], id: 'side', at: [8, 4], door: [6, 2], capacity: { bracket: 6 } });
  level.activities[1].handling = 0;
  level.activities.push(
    {
      id: 'stage-side',
      kind: 'transport',
      part: 'bracket',
      from: 'cutting',
      to: 'side',
      equipment: 'trolley',
      handling: 0,
    },
    { id: 'deliver-side', kind: 'shipping', part: 'bracket', from: 'side', time: 0, bays: 2 },
  );
  level.machines[0] = { ...level.machines[0], failures: { uptime: 25, repair: 5 }, maintenance: { cost: 5, time: 0 } };
  level.orders = [
    {
      part: 'bracket',
      quantity: { uniform: [1, 10] },
      count: 25,
      every: 40,
      dueIn: 30,
      grace: 60,
      lateCostPerHour: 6,
      penalty: 5,
    },
    { part: 'bracket', quantity: 3, count: 12, every: 80, dueIn: 0, grace: 20 },
  ];
  level.defaultPlan.activities['stage-side'] = { unitLoad: 4 };
}, 'full-dispatch');

/** Every distribution, and a supplier who is late and careless. */
const CHANCY = edited((level) => {
  level.workers.pace = { lognormal: [1, 0.3] };
  level.equipment[1].pace = { normal: [1, 0.6] };
  level.machines[0].failures = { uptime: { weibull: [1.7, 90] }, repair: { exponential: 20 } };
  level.activities[13].time = { triangular: [1, 3, 8] };
  level.orders[0].every = { exponential: 140 };
  for (const offer of level.suppliers[0].offers)
    Object.assign(offer, { quality: 0.9, serviceLevel: 0.6, delay: { uniform: [10, 90] } });
}, 'backorders');

/** The player meddles for less long than this, so the rest of a long level would add only time. */
const MINUTES = 1500;

function cutShort(text: string) {
  const level = JSON.parse(text);
  return JSON.stringify({ ...level, horizon: Math.min(level.horizon ?? Infinity, MINUTES) });
}

/** Cards are the only limit on what enters the line, and come back from an operation, a transport or a loading bay. */
const CARDED = ['cut', 'stage', 'deliver'].map((capUntil) =>
  edited((level) => {
    level.horizon = MINUTES;
    level.maxFailedOrders = 40;
    level.cash = 10_000;
    level.stations[1].capacity = { bar: 60, bracket: 60 };
    level.activities[1].capUntil = capUntil;
    Object.assign(level.activities[2], { yield: 1, time: { exponential: 8 } });
    level.orders = [{ part: 'bracket', quantity: 2, count: 40, every: { exponential: 35 }, dueIn: 90 }];
    Object.assign(level.defaultPlan.activities, {
      buy: { supplier: 'mill', reorderPoint: 5, quantity: 5 },
      feed: { unitLoad: 1, cap: 3 },
      cut: { batch: 1 },
    });
  }),
);

/** More than 32 activities, which queue for a few shared workers and carts, and one storage of many parts. */
const SPRAWLING = JSON.stringify(lineOf({ stations: 14, crews: 'scarce', warehouse: true, minutes: 400 }).level);

/** A textbook's line, whose loads move in no time unless the cart is at the one far station. */
const TEXTBOOK = edited((level) => {
  Object.assign(level, { horizon: MINUTES, cash: 1000 });
  level.stations[3].door = [7, 2];
  level.parts[1].holdingCostPerHour = 0.3;
  Object.assign(level.equipment[0], { limit: 3, costPerHour: 2, maintenance: { cost: 1, time: 0 } });
  for (const activity of level.activities) if (activity.time) activity.time /= 20;
}, 'penny-fab-two');

const TEXTS = [
  TEXTBOOK,
  CROWDED,
  CHANCY,
  SPRAWLING,
  ...CARDED,
  caseText('two-assemblies'),
  caseText('bankrupt'),
  ...campaignFiles.map(campaignText).map(cutShort),
];
const PLANTS = new Map(TEXTS.map((text) => [text, plantFrom(text)]));

const upTo = (max: number, min = 0) => fc.integer({ min, max });

function settingsFor(activity: Activity) {
  if (activity.kind === 'purchase') {
    const supplier = fc.constantFrom(...activity.offers.map((offer) => offer.supplier.id));
    return fc.record({ supplier, reorderPoint: upTo(activity.dock.capacity), quantity: upTo(activity.dock.capacity) });
  }
  if (activity.kind === 'transport')
    return fc.record({ unitLoad: upTo(10, 1), cap: upTo(60) }, { requiredKeys: ['unitLoad'] });
  return activity.kind === 'operation' ? fc.record({ batch: upTo(8, 1) }) : fc.constant(null);
}

/** Some of these are refused, as some of a player's are. */
function decisionsFor(plant: Plant): fc.Arbitrary<Decision> {
  const role = fc.constantFrom(...ROLES);
  const type = fc.constantFrom(...plant.assetTypes.map(typeRef));
  const asset = fc.tuple(type, upTo(3, 1)).map(([ref, unit]) => ({ ...ref, unit }));
  const ids = plant.activities.map(({ id }) => id);
  const kind = <const T>(name: T) => fc.constant(name);
  const configure = fc.constantFrom(...plant.activities).chain((activity) =>
    fc.record({
      kind: kind('configure'),
      activity: kind(activity.id),
      settings: fc.option(settingsFor(activity), { freq: 15 }),
    }),
  );
  return fc.oneof(
    fc.record({ kind: kind('hire'), role }),
    fc.record({ kind: kind('fire'), worker: upTo(8) }),
    fc.record({ kind: kind('assign'), worker: upTo(8), role }),
    fc.record({
      kind: kind('assign'),
      worker: upTo(8),
      role: kind('versatile'),
      activities: fc.subarray(ids, { maxLength: 2 }),
    }),
    fc.record({ kind: kind('buy'), type }),
    fc.record({ kind: fc.constantFrom('sell' as const, 'service' as const), asset }),
    fc.record({ kind: kind('maintain'), type, minutes: fc.option(upTo(200)) }),
    fc.record({ kind: kind('rent'), station: fc.constantFrom(...plant.stations.map(({ id }) => id)), slots: upTo(24) }),
    fc.record({ kind: kind('prioritise'), priority: fc.shuffledSubarray(ids) }),
    { arbitrary: configure, weight: 3 },
  );
}

export const scenarios: fc.Arbitrary<Scenario> = fc.oneof(
  ...[...PLANTS].map(([text, plant]) => {
    const command = fc
      .tuple(decisionsFor(plant), upTo(1400))
      .map(([decision, minute]): Command => ({ ...decision, at: minute * MINUTE }));
    const commands = fc
      .array(command, { maxLength: 25, size: 'max' })
      .map((list) => [...list].sort((a, b) => a.at - b.at));
    const script = fc.record({ seed: upTo(1e6), plan: fc.constant(plant.level.defaultPlan), commands });
    return {
      arbitrary: fc.record({ text: fc.constant(text), script }),
      weight: text === CROWDED || text === CHANCY ? 5 : 1,
    };
  }),
);

export function forScenarios(numRuns: number, check: (plant: Plant, script: Script) => void) {
  fc.assert(
    fc.property(scenarios, ({ text, script }) => check(PLANTS.get(text) ?? plantFrom(text), script)),
    { seed: 20_240, numRuns },
  );
}

/** Plays the commands to the end, calling `look` at the start, at every instant and after every command. */
export function watch(factory: Factory, commands: Command[], look: () => void) {
  look();
  for (const command of [...commands, undefined]) {
    const until = command?.at ?? Infinity;
    while (factory.state.result === null && factory.state.now < until) {
      advanceOneInstant(factory, until);
      look();
    }
    if (command) decide(factory, command);
    look();
  }
}
