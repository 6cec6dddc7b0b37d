/** The floor of the line and of the assembly: a dock, a workshop for each step and a dispatch bay, on both sides of an aisle. */
import { capitalised } from '../../../../kit/format';
import type { Tile } from '../../model/format/level-schema';
import type { MachineLook } from '../../model/format/looks';
import type { Draft } from '../draft/draft';
import { slugOf } from '../references/names';
import type { CapacityBook } from './capacity';
import { roundedUp } from './tuning';

type Part = Draft['parts'][number];
type Station = Draft['stations'][number];
type Activity = Draft['activities'][number];

/** How one step is built. It makes `output` from `inputs`, each of which is bought unless an earlier step makes it. */
export interface Recipe {
  look: MachineLook;
  inputs: { part: Part; units: number }[];
  output: Part;
}

export const MACHINE_PRICE = 2000;
export const DEPRECIATION = 0.3;
export const UNIT_COST = 2;
/** Products' worth of parts on a trolley. */
const LOAD = 3;
const AISLE = 4;
const DOCK = 4;
/** Minutes. */
const LONGEST_ROUND_TRIP = 5;

/** The first `north` workshops stand after the dock. The rest come back along the other side, towards dispatch. */
function sitesFor(
  count: number,
  north: number,
  limit: number,
): { floor: Draft['floor']; sites: Pick<Station, 'at' | 'size' | 'door'>[] } {
  const rows = limit > 4 ? 2 : 1;
  const [wide, deep] = [Math.max(5, Math.ceil(1.8 * Math.ceil(limit / rows) + 0.3)), 2 * rows + 3];
  const width = DOCK + Math.max(north, count - north) * (wide + 1);
  const south = deep + AISLE;
  const shops = Array.from({ length: count }, (_, index) => {
    const x = index < north ? DOCK + 1 + index * (wide + 1) : width - wide - (index - north) * (wide + 1);
    const door: Tile = [x + Math.floor(wide / 2), index < north ? deep : south - 1];
    return { at: [x, index < north ? 0 : south] as Tile, size: [wide, deep] as Tile, door };
  });
  return {
    floor: { width, height: south + deep, entrance: [0, deep + 2] },
    sites: [
      { at: [0, 0], size: [DOCK, deep], door: [2, deep] },
      ...shops,
      { at: [0, south + deep - DOCK], size: [DOCK, DOCK], door: [2, south + deep - DOCK - 1] },
    ],
  };
}

/** Everything but the orders and the lesson. `minutes` is each step's time for a unit, and `price` the product's. */
export function workshops(
  book: CapacityBook,
  recipes: Recipe[],
  north: number,
  minutes: number[],
  price: number,
): Draft {
  const { steps, product } = book;
  const usual = Math.max(...steps.map(({ machines }) => machines)) + 1;
  const limit = usual + 1;
  const { floor, sites } = sitesFor(steps.length, north, limit);
  const ids = steps.map((_, index) => `step-${index + 1}`);
  const last = recipes.at(-1)!.output;
  const legs = [
    ...recipes.flatMap(({ inputs }, index) =>
      inputs.map(({ part, units }) => ({
        part,
        each: units * steps[index].each,
        from: recipes.findIndex(({ output }) => output === part) + 1,
        to: index + 1,
      })),
    ),
    { part: last, each: 1, from: steps.length, to: steps.length + 1 },
  ];
  const bought = legs.filter(({ from }) => from === 0);
  const stationIds = ['dock', ...ids, 'dispatch'];
  const stationNames = ['Receiving', ...steps.map(({ name }) => name), 'Dispatch'];
  const holding = (some: typeof legs, products: number): Record<string, number> =>
    Object.fromEntries(some.map(({ part, each }) => [part.id, each * products]));
  const stations = sites.map((site, index): Station => {
    const base = { id: stationIds[index], name: stationNames[index], ...site };
    if (index === 0) return { ...base, kind: 'receiving', capacity: holding(bought, 120), stock: holding(bought, 60) };
    const capacity = holding(
      legs.filter(({ from, to }) => from === index || to === index),
      limit + 3 * LOAD,
    );
    return { ...base, kind: index > steps.length ? 'dispatch' : 'process', capacity };
  });
  const carry = ({ part, from, to }: (typeof legs)[number]): Activity => ({
    id: `carry-${part.id}`,
    name: `Carry to ${stationNames[to]}${legs.filter((leg) => leg.to === to).length > 1 ? `: ${part.name}` : ''}`,
    kind: 'transport',
    part: part.id,
    from: stationIds[from],
    to: stationIds[to],
    equipment: 'trolley',
    handling: 0,
  });
  const work = recipes.map(({ inputs, output }, index): Activity => ({
    id: `work-${index + 1}`,
    name: steps[index].name,
    kind: 'operation',
    machine: ids[index],
    inputs: Object.fromEntries(inputs.map(({ part, units }) => [part.id, units])),
    output: output.id,
    time: minutes[index],
  }));
  const tiles = Math.max(
    ...legs.map(({ from, to }) =>
      [0, 1].reduce((sum, axis) => sum + Math.abs(sites[from].door[axis] - sites[to].door[axis]), 0),
    ),
  );
  const speed = Math.max(4, Math.ceil((2 * tiles) / LONGEST_ROUND_TRIP));
  const operators = steps.reduce((total, { machines }) => total + machines, 2);
  const crew = (role: 'handler' | 'operator', count: number): Draft['defaultPlan']['workers'] =>
    Array.from({ length: count }, () => ({ role }));
  return {
    format: 1,
    id: slugOf(product.plural),
    title: capitalised(product.plural),
    cash: roundedUp(steps.length * limit * MACHINE_PRICE + 20_000),
    overheadPerHour: 20,
    floor,
    parts: legs.map(({ part }) => ({ ...part, value: UNIT_COST, ...(part === last && { price }) })),
    stations,
    workers: {
      limit: operators + legs.length,
      hireCost: 0,
      fireCost: 0,
      speed,
      wages: { handler: 7, operator: 10, versatile: 12 },
    },
    machines: steps.map(({ name }, index) => ({
      id: ids[index],
      name: `${name.replace(/ (shop|machine)$/, '')} machine`,
      look: recipes[index].look,
      station: ids[index],
      limit,
      price: MACHINE_PRICE,
      costPerHour: 0,
      depreciation: DEPRECIATION,
    })),
    equipment: [
      {
        id: 'trolley',
        name: 'Trolley',
        limit: legs.length,
        price: 0,
        costPerHour: 0,
        load: LOAD * Math.max(...legs.map(({ each }) => each)),
        speed,
      },
    ],
    suppliers: [
      {
        id: 'supplier',
        name: 'Harbour Supplies',
        offers: bought.map(({ part }) => ({ part: part.id, prices: [{ from: 1, price: UNIT_COST }], leadTime: 60 })),
      },
    ],
    activities: [
      ...bought.map(({ part }): Activity => ({
        id: `buy-${part.id}`,
        name: `Buy: ${part.name}`,
        kind: 'purchase',
        part: part.id,
        to: 'dock',
      })),
      ...work.flatMap((operation, index) => [...legs.filter(({ to }) => to === index + 1).map(carry), operation]),
      carry(legs.at(-1)!),
      { id: 'ship', name: `Ship ${product.plural}`, kind: 'shipping', part: last.id, from: 'dispatch', time: 4 },
    ],
    defaultPlan: {
      workers: [...crew('handler', legs.length), ...crew('operator', operators)],
      machines: Object.fromEntries(ids.map((id) => [id, usual])),
      equipment: { trolley: legs.length },
      priority: work.map(({ id }) => id).reverse(),
      activities: {
        ...Object.fromEntries(
          bought.map(({ part, each }) => [
            `buy-${part.id}`,
            { supplier: 'supplier', reorderPoint: 45 * each, quantity: 60 * each },
          ]),
        ),
        ...Object.fromEntries(legs.map(({ part, each }) => [`carry-${part.id}`, { unitLoad: LOAD * each }])),
        ...Object.fromEntries(work.map(({ id }) => [id, { batch: 1 }])),
      },
    },
  };
}
