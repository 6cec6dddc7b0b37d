/** The shape of a level file, format 1. What its fields must say about each other is in `level-faults.ts`. */
import * as z from 'zod/mini';
import { dist, quantityDist, uptimeDist } from './dist-schema';
import { dollars, id, listOf, minutes, positiveMinutes, rate, share, speed, whole } from './fields';
import { lessonSchema } from './lesson-schema';
import { LIMITS } from './limits';
import { EQUIPMENT_LOOKS, MACHINE_LOOKS, PART_COLOURS, PART_SHAPES } from './looks';
import { planSchema } from './plan-schema';
import { variantsSchema } from './variant-schema';

const named = { id, name: z.optional(z.string()) };
const coordinate = whole(0, LIMITS.floorSide, ' tiles');
const side = whole(1, LIMITS.floorSide, ' tiles');
const tile = z.tuple([coordinate, coordinate]);
const area = { at: tile, size: z.tuple([side, side]) };
const unitsByPart = z.record(z.string(), whole(0));

const part = z.strictObject({
  ...named,
  plural: z.optional(z.string()),
  price: z.optional(dollars),
  holdingCostPerHour: z.prefault(dollars, 0),
  value: z.prefault(dollars, 0),
  shape: z.optional(z.enum(PART_SHAPES)),
  colour: z.optional(z.enum(PART_COLOURS)),
});

const site = { ...named, ...area, door: tile, stock: z.prefault(unitsByPart, {}) };
const station = z.discriminatedUnion('kind', [
  z.strictObject({ ...site, kind: z.enum(['receiving', 'process', 'dispatch']), capacity: unitsByPart }),
  z.strictObject({
    ...site,
    kind: z.literal('storage'),
    slots: whole(0),
    unitsPerSlot: z.prefault(whole(1), 1),
    slotCostPerHour: dollars,
  }),
]);

const asset = {
  ...named,
  limit: whole(0),
  price: dollars,
  costPerHour: dollars,
  depreciation: z.prefault(share, 0.1),
  depreciationPerHour: z.prefault(rate, 0),
  failures: z.optional(z.strictObject({ uptime: uptimeDist, repair: dist })),
  maintenance: z.optional(z.strictObject({ cost: dollars, time: dist })),
};
const machine = z.strictObject({ ...asset, station: id, look: z.optional(z.enum(MACHINE_LOOKS)) });
const equipment = z.strictObject({
  ...asset,
  load: whole(1),
  speed,
  pace: z.prefault(dist, 1),
  look: z.optional(z.enum(EQUIPMENT_LOOKS)),
});

const offer = z.strictObject({
  part: id,
  prices: z.array(z.strictObject({ from: whole(0), price: dollars })),
  leadTime: dist,
  orderCost: z.prefault(dollars, 0),
  serviceLevel: z.prefault(share, 1),
  delay: z.optional(dist),
  quality: z.prefault(share, 1),
});

const activity = z.discriminatedUnion('kind', [
  z.strictObject({ ...named, kind: z.literal('purchase'), part: id, to: id }),
  z.strictObject({
    ...named,
    kind: z.literal('transport'),
    part: id,
    from: id,
    to: id,
    equipment: id,
    handling: minutes,
    capUntil: z.optional(id),
  }),
  z.strictObject({
    ...named,
    kind: z.literal('operation'),
    machine: id,
    inputs: z.record(z.string(), whole(1)),
    output: id,
    yield: z.prefault(
      whole(1, LIMITS.quantity, '', 'It is the units that one cycle makes, not a share that is good.'),
      1,
    ),
    time: dist,
    setup: z.prefault(dist, 0),
    reorderPoint: z.optional(whole(0)),
  }),
  z.strictObject({
    ...named,
    kind: z.literal('shipping'),
    part: id,
    from: id,
    time: dist,
    bays: z.prefault(whole(1), 1),
  }),
]);

const orderSeries = z.strictObject({
  part: id,
  quantity: quantityDist,
  dueIn: dist,
  at: z.prefault(minutes, 0),
  count: z.prefault(whole(1, LIMITS.orders, ' orders'), 1),
  every: z.optional(dist),
  grace: z.prefault(minutes, 0),
  lateCostPerHour: z.prefault(dollars, 0),
  penalty: z.prefault(dollars, 0),
});

export const levelSchema = z.strictObject({
  format: z.literal(1),
  id,
  title: z.string(),
  briefing: z.optional(z.string()),
  cash: dollars,
  overheadPerHour: dollars,
  horizon: z.optional(positiveMinutes),
  floor: z.strictObject({
    width: side,
    height: side,
    entrance: tile,
    walls: z.prefault(z.array(z.strictObject(area)), []),
  }),
  parts: z.array(part),
  stations: listOf(station, LIMITS.stations, 'stations'),
  workers: z.strictObject({
    limit: whole(0, LIMITS.workers, ' workers'),
    hireCost: dollars,
    fireCost: dollars,
    speed,
    pace: z.prefault(dist, 1),
    wages: z.strictObject({ handler: dollars, operator: dollars, versatile: dollars }),
  }),
  machines: z.prefault(z.array(machine), []),
  equipment: z.prefault(z.array(equipment), []),
  suppliers: z.prefault(z.array(z.strictObject({ ...named, offers: z.array(offer) })), []),
  activities: listOf(activity, LIMITS.activities, 'activities'),
  orders: z.prefault(z.array(orderSeries), []),
  maxFailedOrders: z.prefault(whole(0), 0),
  stars: z.optional(z.tuple([z.number(), z.number(), z.number()])),
  defaultPlan: planSchema,
  lesson: z.optional(lessonSchema),
  variants: z.optional(variantsSchema),
});

export type Level = z.output<typeof levelSchema>;
export type Tile = z.output<typeof tile>;
export type StationSpec = z.output<typeof station>;
export type MachineSpec = z.output<typeof machine>;
export type EquipmentSpec = z.output<typeof equipment>;
export type OfferSpec = z.output<typeof offer>;
export type ActivitySpec = z.output<typeof activity>;
export type OrderSeries = z.output<typeof orderSeries>;
