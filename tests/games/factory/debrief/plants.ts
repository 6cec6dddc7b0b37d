/** A small line that runs well, for tests to break in one known way each. */
import { findingsOf } from '../../../../src/games/factory/analysis/debrief/findings';
import { recordRun } from '../../../../src/games/factory/analysis/debrief/recorder';
import { edited, plantFrom, type Json } from '../builders';

/** Dock → saw → drill → dispatch. Ten brackets are wanted an hour; the saw can make 20 and the drill 30. */
export function line(edit: (level: Json) => unknown = () => {}) {
  return edited((level) => {
    const [dock, cutting, ship] = level.stations;
    Object.assign(level, { id: 'line', title: 'Line', cash: 20_000, maxFailedOrders: 100 });
    level.parts = [{ id: 'bar', value: 5 }, { id: 'blank' }, { id: 'bracket', price: 50 }];
    Object.assign(dock, { capacity: { bar: 400 }, stock: { bar: 30 } });
    cutting.capacity = { bar: 20, blank: 20 };
    ship.capacity = { bracket: 20 };
    const drilling = { id: 'drilling', at: [8, 0], door: [8, 2], capacity: { blank: 20, bracket: 20 } };
    level.stations.push({ ...cutting, ...drilling });
    Object.assign(level.workers, { limit: 10, speed: 20 });
    level.machines.push({ ...level.machines[0], id: 'drill', station: 'drilling' });
    Object.assign(level.equipment[0], { limit: 4, speed: 20 });
    level.suppliers[0].offers = [{ part: 'bar', leadTime: 60, prices: [{ from: 1, price: 8 }] }];
    const move = (id: string, part: string, from: string, to: string) => {
      return { id, kind: 'transport', part, from, to, equipment: 'trolley', handling: 0.05 };
    };
    level.activities = [
      level.activities[0],
      move('feed', 'bar', 'dock', 'cutting'),
      { id: 'cut', kind: 'operation', machine: 'saw', inputs: { bar: 1 }, output: 'blank', time: 3 },
      move('pass', 'blank', 'cutting', 'drilling'),
      { id: 'bore', kind: 'operation', machine: 'drill', inputs: { blank: 1 }, output: 'bracket', time: 2 },
      move('stage', 'bracket', 'drilling', 'ship'),
      level.activities[4],
    ];
    level.orders = [
      { part: 'bracket', quantity: 10, at: 60, count: 24, every: 60, dueIn: 60, grace: 120, lateCostPerHour: 30 },
    ];
    level.defaultPlan = {
      workers: [{ role: 'handler' }, { role: 'operator' }, { role: 'operator' }],
      machines: { saw: 1, drill: 1 },
      equipment: { trolley: 1 },
      activities: {
        buy: { supplier: 'mill', reorderPoint: 30, quantity: 40 },
        feed: { unitLoad: 5 },
        cut: { batch: 1 },
        pass: { unitLoad: 5 },
        bore: { batch: 1 },
        stage: { unitLoad: 5 },
      },
    };
    edit(level);
  });
}

/** The drill makes only six an hour. */
export const slowDrill = (level: Json) => (level.activities[4].time = 10);

export function recordOf(text: string, seed = 1) {
  const plant = plantFrom(text);
  return recordRun(plant, { seed, plan: plant.level.defaultPlan, commands: [] });
}

export const findingsFor = (edit: (level: Json) => unknown) => findingsOf(recordOf(line(edit)));
