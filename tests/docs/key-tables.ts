/** The worksheet keys' tables, worked out from the levels. */
import { planCosts } from '../../src/games/factory/analysis/estimates';
import { firstLabSeed } from '../../src/games/factory/analysis/experiments/trials';
import { interval } from '../../src/games/factory/analysis/replications';
import { demandFor, leadTimeOf } from '../../src/games/factory/analysis/textbook/figures';
import { lotOf } from '../../src/games/factory/analysis/textbook/order-quantity';
import { formulaFor } from '../../src/games/factory/analysis/textbook/textbook';
import * as factory from '../../src/games/factory/headless';
import type { Plant } from '../../src/games/factory/headless';
import { withLever } from '../../src/games/factory/model/levers';
import { exactMoney, figure, money, percent, roundMoney } from '../../src/kit/format';
import { campaignText, plantFrom } from '../games/factory/builders';

type Row = Record<string, string | number>;

export const [pans, beans, lamps, robots] = ['06-frying-pans', '07-coffee-beans', '08-desk-lamps', '11-toy-robots'].map(
  (file) => plantFrom(campaignText(`${file}.json`)),
);
const QUANTITY = 'activities.buy-beans.quantity';
const REORDER_POINT = 'activities.buy-bulbs.reorderPoint';
const CARDS = 'activities.release.cap';

function table(rows: Row[]) {
  const line = (cells: (string | number)[]) =>
    `| ${cells.map((cell) => (typeof cell === 'number' ? figure(cell) : cell)).join(' | ')} |`;
  const headings = Object.keys(rows[0]);
  return [headings, headings.map(() => '---'), ...rows.map(Object.values)].map(line).join('\n');
}

function byVariant(plant: Plant, row: (plant: Plant) => Row) {
  const variants = Array.from({ length: factory.variantCount(plant.level) }, (_, index) => ({
    Variant: index + 1,
    ...row(factory.buildPlant(factory.variantOf(plant.level, index + 1))),
  }));
  return table([{ Variant: 'Free play', ...row(plant) }, ...variants]);
}

const answer = (plant: Plant, lever: string) => factory.textbookAnswer(plant, plant.level.defaultPlan, lever)!;
const working = (plant: Plant, lever: string) =>
  answer(plant, lever)
    .working.map((line) => `1. ${line}`)
    .join('\n');
const marked = (plant: Plant): Row => ({
  'Marked estimates': factory
    .estimatesOf(plant)
    .map(({ expected }) => figure(expected))
    .join(' and '),
});
const purchaseOf = (plant: Plant) => plant.activities.find((activity) => activity.kind === 'purchase')!;

/** What the lab shows for the default plan with these changes. */
export function inLab(plant: Plant, values: Record<string, number | undefined>) {
  const levers = factory.leversOf(plant).filter(({ id }) => id in values);
  const plan = levers.reduce((changed, lever) => withLever(changed, lever, values[lever.id]), plant.level.defaultPlan);
  return factory.replicate(plant, plan, firstLabSeed(undefined, 30), 30);
}

function scores(runs: ReturnType<typeof inLab>): Row {
  const { mean, low, high } = factory.summarise(runs).score;
  return { 'Mean score': roundMoney(mean), '95% interval': `${roundMoney(low)} to ${roundMoney(high)}` };
}

export function stepsOf(plant: Plant) {
  return plant.level.machines.map(({ id, name }) => {
    const { figures, value } = formulaFor(plant, plant.level.defaultPlan, `machines.${id}`)!;
    const [rate, workload] = [figures['machine-rate']!.value, figures.workload!.value];
    const owned = plant.level.defaultPlan.machines[id];
    return { name, lever: `machines.${id}`, rate, workload, owned, needed: value!, capacity: owned * rate };
  });
}

export function lotsOf(plant: Plant) {
  const { dock, offers } = purchaseOf(plant);
  const [demand, holding] = [demandFor(plant, dock.part)!.mean, dock.part.holdingCostPerHour];
  const problem = { ...offers[0], demand, holding: () => holding };
  const eoq = answer(plant, QUANTITY).figures.eoq!.value;
  const breaks = problem.prices.map(({ from }) => from).filter((from) => from > eoq);
  const lots = [Math.round(eoq), ...breaks].map((quantity) => lotOf(problem, quantity));
  return { demand, holding, orderCost: problem.orderCost, eoq, lots };
}

export function coverOf(plant: Plant) {
  const { dock, offers } = purchaseOf(plant);
  const [d, minutes] = [demandFor(plant, dock.part)!, leadTimeOf(offers[0])];
  const lead = { mean: minutes.mean / 60, sd: minutes.sd / 60 };
  const { figures, value } = answer(plant, REORDER_POINT);
  const [customers, supplier] = [lead.mean * d.sd ** 2, (d.mean * lead.sd) ** 2];
  const [cycle, safety] = [figures['lead-time-demand']!.value, figures['safety-stock']!.value];
  return { d, lead, customers, supplier, cycle, safety, point: value!, punctual: 1.645 * Math.sqrt(customers) };
}

export function lineOf(plant: Plant) {
  const { figures, value, benchmark } = answer(plant, CARDS);
  const [best, worst] = benchmark!.curves.map(({ at }) => at);
  const critical = figures['critical-wip']!.value;
  const { most } = factory.leversOf(plant).find(({ id }) => id === CARDS)!;
  const runs = [Math.round(critical), value!, Math.min(2 * value!, most)];
  return { best, worst, critical, runs, rate: best(Infinity), rawTime: 1 / best(1), cheapest: figures.cards!.value };
}

export const TABLES: Record<string, () => string> = {
  'pans worked': () =>
    table(
      stepsOf(pans).map(({ name, rate, workload, owned, capacity, needed }) => ({
        Machine: String(name),
        'Cycle time': 60 / rate,
        Rate: rate,
        Workload: workload,
        "Manager's": owned,
        Capacity: capacity,
        'To buy': needed,
        Utilisation: percent(workload / needed),
      })),
    ),
  'pans lab': () =>
    table(
      [
        [1, 2],
        [1, 3],
        [1, 4],
        [2, 3],
      ].map(([Presses, Ovens]) => ({
        Presses,
        Ovens,
        ...scores(inLab(pans, { 'machines.press': Presses, 'machines.oven': Ovens })),
      })),
    ),
  'pans lab variants': () =>
    byVariant(pans, (plant) => {
      const steps = stepsOf(plant);
      const [slowest] = [...steps].sort((a, b) => a.capacity - b.capacity);
      const [quickest] = [...steps].sort((a, b) => b.rate - a.rate);
      const line = Object.fromEntries(steps.map(({ lever, needed }) => [lever, needed]));
      const changed = ({ lever, needed }: typeof slowest, by: number) =>
        inLab(plant, { ...line, [lever]: needed + by });
      const own = inLab(plant, line);
      const { most } = factory.leversOf(plant).find(({ id }) => id === slowest.lever)!;
      const sweep = [changed(slowest, -1), own, ...(slowest.needed < most ? [changed(slowest, 1)] : [])];
      const { mean, low, high } = interval(changed(quickest, 1).map(({ score }, run) => score - own[run].score));
      const { price, depreciation } = plant.level.machines[steps.indexOf(quickest)];
      return {
        '5a: machine': String(slowest.name),
        'Mean scores': sweep.map((runs, at) => `${slowest.needed - 1 + at}: ${scores(runs)['Mean score']}`).join('; '),
        '5b: one more': String(quickest.name),
        'Change, with its interval': `${roundMoney(mean)} (${roundMoney(low)} to ${roundMoney(high)})`,
        '6b: value lost': `${percent(depreciation)} of ${money(price)} = ${money(price * depreciation)}`,
      };
    }),
  'pans variants': () =>
    byVariant(pans, (plant) => {
      const steps = stepsOf(plant);
      const each = (value: (step: (typeof steps)[0]) => number) => steps.map((step) => figure(value(step))).join(', ');
      const least = Math.min(...steps.map(({ capacity }) => capacity));
      const slowest = steps.filter(({ capacity }) => capacity - least < 1e-6).map(({ name }) => name);
      return {
        Demand: steps[0].rate * steps[0].workload,
        Rates: each(({ rate }) => rate),
        Workloads: each(({ workload }) => workload),
        "Manager's line": each(({ owned }) => owned),
        'Its bottleneck': `${slowest.join(' and ')}, ${figure(least)}`,
        'To buy': each(({ needed }) => needed),
        '6c': each(({ workload }) => Math.floor(1.5 * workload + 1e-6) + 1),
        ...marked(plant),
      };
    }),

  'beans working': () => working(beans, QUANTITY).split('\n').slice(0, 2).join('\n'),
  'beans worked': () => {
    const { demand, orderCost, holding, lots } = lotsOf(beans);
    return table(
      lots.map(({ quantity, price, cost }) => ({
        Quantity: quantity,
        Price: money(price),
        Buying: exactMoney(demand * price),
        Ordering: exactMoney((demand * orderCost) / quantity),
        Holding: exactMoney((holding * quantity) / 2),
        Total: exactMoney(cost),
      })),
    );
  },
  'beans variants': () =>
    byVariant(beans, (plant) => {
      const { demand, orderCost, holding, eoq, lots } = lotsOf(plant);
      return {
        D: demand,
        S: money(orderCost),
        H: money(holding),
        'EOQ (marked)': eoq,
        'Totals an hour': lots.map(({ quantity, cost }) => `${quantity}: ${exactMoney(cost)}`).join('; '),
        'Cheapest (marked)': factory.estimatesOf(plant)[1].expected,
      };
    }),

  'lamps working': () => working(lamps, REORDER_POINT),
  'lamps lab': () => {
    const { cycle, safety, point } = coverOf(lamps);
    const points = [Math.ceil(cycle), point, Math.ceil(cycle + 2 * safety)];
    return table(
      points.map((value) => ({ 'Reorder point': value, ...scores(inLab(lamps, { [REORDER_POINT]: value })) })),
    );
  },
  'lamps variants': () =>
    byVariant(lamps, (plant) => {
      const { d, lead, customers, supplier, safety, punctual } = coverOf(plant);
      const [cycle, point] = factory.estimatesOf(plant);
      return {
        'd ± σd': `${figure(d.mean)} ± ${figure(d.sd)}`,
        'L ± σL': `${figure(lead.mean)} ± ${figure(lead.sd)}`,
        'd × L (marked)': cycle.expected,
        'L × σd²': Math.round(customers),
        'd² × σL²': Math.round(supplier),
        'Safety stock': safety,
        'Reorder point (marked)': point.expected,
        '8b': punctual,
      };
    }),

  'robots working': () => working(robots, CARDS),
  'robots worked': () => {
    const { best, worst, runs } = lineOf(robots);
    const { measure } = answer(robots, CARDS).benchmark!;
    return table(
      runs.map((cards, index) => {
        const played = inLab(robots, { [CARDS]: cards });
        return {
          Run: 'ABC'[index],
          Cards: cards,
          'Best case': best(cards),
          'Practical worst case': worst(cards),
          'Its flow time': cards / worst(cards),
          'Throughput, played': played.reduce((sum, run) => sum + measure(run), 0) / played.length,
          'Score, played': scores(played)['Mean score'],
        };
      }),
    );
  },
  'robots variants': () =>
    byVariant(robots, (plant) => {
      const { rate, rawTime, worst, runs } = lineOf(plant);
      const { wagesPerHour, rentPerHour } = planCosts(plant, plant.level.defaultPlan);
      const [critical, cheapest] = factory.estimatesOf(plant);
      return {
        rb: rate,
        'T0, in minutes': 60 * rawTime,
        'W0 (marked)': critical.expected,
        C: money(plant.level.overheadPerHour + wagesPerHour + rentPerHour),
        H: money(plant.level.parts[0].holdingCostPerHour),
        'Cheapest (marked)': cheapest.expected,
        'Cards A, B, C': runs.join(', '),
        'Practical worst case': runs.map((cards) => figure(worst(cards))).join(', '),
      };
    }),
};
