/** Plants of any size, with every kind of activity, real distances, running costs and breakdowns. */
import { LIMITS } from '../src/games/factory/model/format/limits';
import type { Settings, WorkerPlan } from '../src/games/factory/model/format/plan-schema';
import type { Plant } from '../src/games/factory/model/plant';
import { plantFrom } from '../tests/games/factory/builders';

/**
 * `dedicated` gives each activity a worker of its own. The others share one pool of versatile workers and one of
 * carts: `scarce` so few that most activities wait for them, and `ample` so many that most stand idle.
 */
export type Crews = 'dedicated' | 'scarce' | 'ample';

export interface Design {
  /** The two docks included, and the warehouse if there is one. */
  stations: number;
  crews: Crews;
  /** Every load between two machines goes through one storage. */
  warehouse?: boolean;
  minutes: number;
}

const WORKERS_A_STATION = { scarce: 0.25, ample: LIMITS.workers / LIMITS.stations };
const STATIONS_A_ROW = 20;
const MINUTES_BETWEEN_ORDERS = 30;
/** Units that each bucket holds. Each starts half full, so that the whole line is at work from the start. */
const BUCKET = 4;

const partAt = (stage: number): string => `part-${stage}`;

/** The rows run back and forth, so that each station is beside the next. */
function site(id: string, position: number): object {
  const [row, along] = [Math.floor(position / STATIONS_A_ROW), position % STATIONS_A_ROW];
  const x = 1 + 3 * (row % 2 === 0 ? along : STATIONS_A_ROW - 1 - along);
  return { id, at: [x, 4 * row], size: [2, 2], door: [x, 4 * row + 2] };
}

/** A line of machines between a receiving dock and a dispatch dock, pulled by a steady stream of orders. */
export function lineOf({ stations, crews, warehouse = false, minutes }: Design): Plant {
  const last = stations - (warehouse ? 3 : 2);
  const stages = Array.from({ length: last }, (_, stage) => stage);
  const activities: object[] = [];
  const settings: Record<string, Settings> = {};
  const dedicated: WorkerPlan[] = [];

  function move(stage: number, from: string, to: string): void {
    const id = `move-${stage}-${to}`;
    activities.push({ id, kind: 'transport', part: partAt(stage), from, to, equipment: 'cart', handling: 0.1 });
    settings[id] = { unitLoad: 1, cap: BUCKET };
    dedicated.push({ role: 'handler', activities: [id] });
  }

  activities.push({ id: 'buy', kind: 'purchase', part: partAt(0), to: 'dock' });
  settings.buy = { supplier: 'mill', reorderPoint: 10, quantity: 20 };
  move(0, 'dock', 'cell-0');
  for (const stage of stages) {
    const [id, inputs, output] = [`work-${stage}`, { [partAt(stage)]: 1 }, partAt(stage + 1)];
    activities.push({ id, kind: 'operation', machine: `machine-${stage}`, inputs, output, time: { exponential: 10 } });
    settings[id] = { batch: 1 };
    dedicated.push({ role: 'operator', activities: [id] });
    const stored = warehouse && stage + 1 < last;
    if (stored) move(stage + 1, `cell-${stage}`, 'warehouse');
    move(stage + 1, stored ? 'warehouse' : `cell-${stage}`, stage + 1 < last ? `cell-${stage + 1}` : 'dispatch');
  }
  activities.push({ id: 'ship', kind: 'shipping', part: partAt(last), from: 'dispatch', time: 2 });

  const staff = crews === 'dedicated' ? dedicated.length : Math.round(stations * WORKERS_A_STATION[crews]);
  const workers = crews === 'dedicated' ? dedicated : Array.from({ length: staff }, () => ({ role: 'versatile' }));
  const slots = BUCKET * stations;
  const costs = { price: 100, costPerHour: 1 };
  const failures = { uptime: { exponential: 600 }, repair: { exponential: 20 } };
  const offer = { part: partAt(0), prices: [{ from: 1, price: 1 }], leadTime: { uniform: [30, 90] } };
  const demand = { quantity: 1, every: { exponential: MINUTES_BETWEEN_ORDERS }, dueIn: 60, grace: 600 };
  const count = Math.ceil((2 * minutes) / MINUTES_BETWEEN_ORDERS);
  return plantFrom(
    JSON.stringify({
      format: 1,
      id: 'line',
      title: 'Line',
      cash: stations * (1000 + minutes),
      overheadPerHour: 10,
      horizon: minutes,
      floor: { width: 3 * STATIONS_A_ROW + 1, height: 4 * Math.ceil(stations / STATIONS_A_ROW), entrance: [0, 2] },
      parts: [...stages, last].map((stage) => ({ id: partAt(stage), price: 50, holdingCostPerHour: 0.1 })),
      stations: [
        { ...site('dock', 0), kind: 'receiving', capacity: { [partAt(0)]: 40 } },
        ...stages.map((stage) => ({
          ...site(`cell-${stage}`, stage + 1),
          kind: 'process',
          capacity: { [partAt(stage)]: BUCKET, [partAt(stage + 1)]: BUCKET },
          stock: { [partAt(stage)]: BUCKET / 2, [partAt(stage + 1)]: BUCKET / 2 },
        })),
        { ...site('dispatch', last + 1), kind: 'dispatch', capacity: { [partAt(last)]: BUCKET } },
        ...(warehouse ? [{ ...site('warehouse', last + 2), kind: 'storage', slots, slotCostPerHour: 0.1 }] : []),
      ],
      workers: {
        limit: staff,
        hireCost: 1,
        fireCost: 1,
        speed: 30,
        wages: { handler: 7, operator: 10, versatile: 12 },
      },
      machines: stages.map((stage) => ({
        id: `machine-${stage}`,
        station: `cell-${stage}`,
        limit: 1,
        ...costs,
        failures,
      })),
      equipment: [{ id: 'cart', limit: staff, ...costs, load: 1, speed: 30 }],
      suppliers: [{ id: 'mill', offers: [offer] }],
      activities,
      orders: [{ part: partAt(last), count, ...demand }],
      maxFailedOrders: count,
      defaultPlan: {
        workers,
        machines: Object.fromEntries(stages.map((stage) => [`machine-${stage}`, 1])),
        equipment: { cart: staff },
        slots: warehouse ? { warehouse: slots } : {},
        activities: settings,
      },
    }),
  );
}
