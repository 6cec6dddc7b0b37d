/** A run's figures, as `shopfloor simulate --json` prints them. The field names are a public contract. */
import { EXPENSES, INCOMES, balance, tabulate, toCents, type Expense, type Income } from './ledger';
import type { AssetType } from './plant';
import { NONE, type Factory, type Job, type Result } from './state';
import { MINUTE } from './time';
import { ownedMs, resaleValue, workedMs } from './wear';

export interface AssetReport {
  utilization: number;
  breakdowns: number;
}

export interface Report {
  seed: number;
  /** `null` while the run goes on. */
  result: Result | null;
  minutes: number;
  cash: number;
  profit: number;
  closingValue: number;
  score: number;
  stars: number;
  expenses: Record<Expense, number>;
  income: Record<Income, number>;
  orders: { shipped: number; late: number; failed: number; meanLeadTime: number | null };
  activities: Record<string, { completed: number; units: number }>;
  machines: Record<string, AssetReport>;
  equipment: Record<string, AssetReport>;
  stock: Record<string, Record<string, number>>;
}

const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0);

function byId<T extends { id: string }, V>(things: T[], value: (thing: T) => V): Record<string, V> {
  return Object.fromEntries(things.map((thing) => [thing.id, value(thing)]));
}

/** Dollars of units that are at no station: on order, on a trolley, or being worked. */
function valueUnderWay({ plant }: Factory, job: Job): number {
  if (job.activity === NONE) return 0;
  const activity = plant.activities[job.activity];
  if (activity.kind === 'purchase') return job.units * activity.dock.part.value;
  if (activity.kind === 'operation' && job.step === 'work') return job.units * activity.output.part.value;
  const onTrolley = job.step === 'haul' || job.step === 'unload';
  return activity.kind === 'transport' && onTrolley ? job.units * activity.source.part.value : 0;
}

/** Dollars that the assets and the stock would be worth if the run ended now. */
export function closingValues(factory: Factory): { assets: number; stock: number } {
  const { plant, state } = factory;
  const owned = state.assets.filter((asset) => asset.status !== 'sold');
  return {
    assets: sum(owned.map((asset) => resaleValue(plant.assetTypes[asset.type], asset, state.now))),
    stock:
      sum(plant.bins.map((bin) => state.stocks[bin.index].units * bin.part.value)) +
      sum(state.calendar.map((job) => valueUnderWay(factory, job))),
  };
}

function assetReports({ plant, state }: Factory, kind: AssetType['kind']): Record<string, AssetReport> {
  return byId(
    plant.assetTypes.filter((type) => type.kind === kind),
    (type) => {
      const assets = state.assets.filter((asset) => asset.type === type.index);
      const owned = sum(assets.map((asset) => ownedMs(asset, state.now)));
      return {
        utilization: owned > 0 ? sum(assets.map((asset) => workedMs(asset, state.now))) / owned : 0,
        breakdowns: sum(assets.map((asset) => asset.breakdowns)),
      };
    },
  );
}

function orderReport({ state }: Factory): Report['orders'] {
  const shipped = state.book.orders.filter((order) => order.status === 'shipped');
  const leadMs = sum(shipped.map((order) => (order.closedAt ?? order.arrivedAt) - order.arrivedAt));
  return {
    shipped: shipped.length,
    late: shipped.filter((order) => order.late).length,
    failed: state.book.failed,
    meanLeadTime: shipped.length > 0 ? leadMs / shipped.length / MINUTE : null,
  };
}

export function reportOn(factory: Factory): Report {
  const { plant, state } = factory;
  const expenses = tabulate(EXPENSES, (line) => toCents(balance(state.ledger.expenses[line], state.now)));
  const income = tabulate(INCOMES, (line) => toCents(state.ledger.income[line]));
  const profit = sum(Object.values(income)) - sum(Object.values(expenses));
  const closingValue = toCents(sum(Object.values(closingValues(factory))));
  const score = (profit + closingValue) / 100;
  return {
    seed: state.seed,
    result: state.result,
    minutes: state.now / MINUTE,
    cash: (toCents(plant.level.cash) + profit) / 100,
    profit: profit / 100,
    closingValue: closingValue / 100,
    score,
    stars: state.result === 'completed' ? (plant.level.stars?.filter((needed) => score >= needed).length ?? 0) : 0,
    expenses: tabulate(EXPENSES, (line) => expenses[line] / 100),
    income: tabulate(INCOMES, (line) => income[line] / 100),
    orders: orderReport(factory),
    activities: byId(plant.activities, ({ index }) => ({
      completed: state.activities[index].completed,
      units: state.activities[index].units,
    })),
    machines: assetReports(factory, 'machine'),
    equipment: assetReports(factory, 'equipment'),
    stock: byId(plant.stations, ({ bins }) =>
      Object.fromEntries(
        bins
          .map((bin): [string, number] => [bin.part.id, state.stocks[bin.index].units])
          .filter(([, units]) => units > 0),
      ),
    ),
  };
}
