import { drawUpAgenda } from './agenda';
import { buy } from './assets';
import { own } from './format/own';
import type { Plan } from './format/plan-schema';
import { accrue, openLedger } from './ledger';
import { changeStock } from './live-bins';
import { openOrderBook } from './orders';
import { plannedCount, priorityOrder } from './plan';
import type { Plant } from './plant';
import { emptyQueue } from './queue';
import { finishWhatIsDue } from './run';
import { hire } from './staff';
import type { Factory, FactoryState } from './state';
import { rentSlots } from './stock';
import { activityStreams } from './streams';

function emptyState(plant: Plant, plan: Plan, seed: number): FactoryState {
  return {
    seed,
    now: 0,
    passDue: true,
    result: null,
    calendar: [],
    scheduled: 0,
    steps: 0,
    ledger: openLedger(plant.level.cash),
    stocks: plant.bins.map(() => ({ units: 0, reserved: 0, incoming: 0, held: 0, since: 0 })),
    rentals: plant.stations.map(() => ({ slots: 0, rented: 0, since: 0 })),
    workers: [],
    assets: [],
    maintenance: plant.assetTypes.map((type) => (type.spec.maintenance && own(plan.maintenance, type.id)) ?? null),
    activities: plant.activities.map((activity) => ({
      settings: own(plan.activities, activity.id) ?? null,
      running: 0,
      completed: 0,
      units: 0,
      steps: 0,
      streams: activityStreams(seed, plant, activity),
    })),
    priority: priorityOrder(plant, plan.priority),
    book: openOrderBook(plant, seed),
    suppliers: plant.suppliers.map(() => ({
      lotsOrdered: 0,
      lotsDelivered: 0,
      lotsDelayed: 0,
      goodUnits: 0,
      scrappedUnits: 0,
      spent: 0,
    })),
  };
}

/** Carries on from a saved state, which the factory then owns. */
export function resumeFactory(plant: Plant, state: FactoryState): Factory {
  return {
    plant,
    state,
    agenda: drawUpAgenda(plant, state),
    dueNow: emptyQueue(),
    onEvent: undefined,
    onLapse: undefined,
  };
}

/** A factory with its plan paid for and its doors still shut: what the player sees during setup. */
export function equipFactory(plant: Plant, plan: Plan, seed: number): Factory {
  const factory = resumeFactory(plant, emptyState(plant, plan, seed));
  const { state } = factory;
  accrue(state, state.ledger.expenses.overhead, plant.level.overheadPerHour);
  for (const worker of plan.workers) hire(factory, worker);
  for (const type of plant.assetTypes) for (let left = plannedCount(plan, type); left > 0; left--) buy(factory, type);
  for (const station of plant.stations) rentSlots(factory, station, own(plan.slots, station.id) ?? 0);
  for (const live of factory.agenda.bins) {
    changeStock(state, live, own(live.bin.station.spec.stock, live.bin.part.id) ?? 0);
  }
  factory.agenda = drawUpAgenda(plant, state);
  return factory;
}

/** A run at time zero. The plan must have passed its checks. */
export function openFactory(plant: Plant, plan: Plan, seed: number, onEvent?: Factory['onEvent']): Factory {
  const factory = equipFactory(plant, plan, seed);
  factory.onEvent = onEvent;
  finishWhatIsDue(factory);
  return factory;
}
