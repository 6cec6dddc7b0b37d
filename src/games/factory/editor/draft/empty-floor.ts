import type { Draft } from './draft';

/** A building with nothing in it, and fair prices for whatever is put there. */
export function emptyFloor(): Draft {
  return {
    format: 1,
    id: 'my-factory',
    title: 'My factory',
    briefing: 'Set up the factory, and ship every order before it is due.',
    cash: 5000,
    overheadPerHour: 20,
    floor: { width: 20, height: 14, entrance: [0, 7] },
    parts: [],
    stations: [],
    workers: { limit: 8, hireCost: 40, fireCost: 60, speed: 2, wages: { handler: 9, operator: 12, versatile: 14 } },
    machines: [],
    equipment: [],
    suppliers: [],
    activities: [],
    orders: [],
    maxFailedOrders: 1,
    defaultPlan: { workers: [], activities: {} },
  };
}
