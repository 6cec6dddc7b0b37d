/** New activities, with all that each needs in order to run. */
import { own } from '../../model/format/own';
import type { Role } from '../../model/format/plan-schema';
import { withValue, type Draft } from '../draft/draft';
import { NEW_TIMES, STARTING, newOrders } from './figures';
import { entryOf, idOf, indexOf, withEntry, type Activity, type Made } from './lists';
import { freshName, plainName } from './names';
import { newEquipment, newMachine, newPart } from './new-things';
import { afforded, fitted, hired, leftBy, startingSettings, takenBy, withRooms } from './settle';

type Unnamed<Each = Activity> = Each extends Activity ? Omit<Each, 'id' | 'name'> : never;

/** Parts that are brought to a station, made there or start there. */
export function partsAt(draft: Draft, station: string): string[] {
  const arriving = draft.activities.flatMap((activity) => leftBy(draft, activity)).filter(([at]) => at === station);
  const stock = Object.keys(entryOf(draft, 'stations', station)?.stock ?? {});
  return [...new Set([...arriving.map(([, part]) => part), ...stock])];
}

/** Those of them that nothing takes away or uses. */
export function partsWaitingAt(draft: Draft, station: string): string[] {
  const taken = draft.activities.flatMap((activity) => takenBy(draft, activity)).filter(([at]) => at === station);
  return partsAt(draft, station).filter((part) => !taken.some((stop) => stop[1] === part));
}

/** Those that wait for an operation, as they were not made there. */
export function inputsWaitingAt(draft: Draft, station: string): string[] {
  const made = draft.activities
    .flatMap((activity) => (activity.kind === 'operation' ? leftBy(draft, activity) : []))
    .filter(([at]) => at === station);
  return partsWaitingAt(draft, station).filter((part) => !made.some((stop) => stop[1] === part));
}

/** Hires one more if fewer than `wanted` are free to take on new work. */
function staffed(draft: Draft, role: Role, wanted: number): Draft {
  const able = draft.defaultPlan.workers.filter(
    (worker) => !worker.activities && (worker.role === role || worker.role === 'versatile'),
  );
  return able.length < wanted ? hired(draft, role) : draft;
}

/** Has the default setup own one more if it owns fewer than `wanted`. */
function stocked(draft: Draft, list: 'machines' | 'equipment', id: string, wanted: number): Draft {
  const count = own(draft.defaultPlan[list] ?? {}, id) ?? 0;
  if (count >= wanted) return draft;
  const limit = Math.max(entryOf(draft, list, id)?.limit ?? 0, count + 1);
  return withValue(
    withValue(draft, [list, indexOf(draft, list, id), 'limit'], limit),
    ['defaultPlan', list, id],
    count + 1,
  );
}

function resourced(draft: Draft, activity: Activity): Draft {
  const alike = draft.activities.filter(({ kind }) => kind === activity.kind).length;
  if (activity.kind === 'operation') return stocked(staffed(draft, 'operator', alike), 'machines', activity.machine, 1);
  if (activity.kind !== 'transport') return draft;
  const handlers = Math.ceil(alike / STARTING.transportsForOneHandler);
  return stocked(staffed(draft, 'handler', handlers), 'equipment', activity.equipment, handlers);
}

function newActivity(before: Draft, fields: Unnamed): Made {
  const name = plainName(before, { id: '', ...fields });
  const activity: Activity = { ...freshName(before, 'activities', name), ...fields };
  const { draft: listed, thing } = withEntry(before, 'activities', activity);
  const draft = fitted(withRooms(before, listed), thing.index);
  const planned = withValue(draft, ['defaultPlan', 'activities', activity.id], startingSettings(draft, activity));
  return { draft: afforded(resourced(planned, activity)), thing };
}

/** With no part, it buys a new one. */
export function newPurchase(draft: Draft, to: string, part?: string): Made {
  if (part !== undefined) return newActivity(draft, { kind: 'purchase', part, to });
  const material = newPart(draft, 'material');
  return newPurchase(material.draft, to, idOf(material));
}

export function newTransport(draft: Draft, part: string, from: string, to: string): Made {
  const equipment = draft.equipment?.at(0)?.id;
  if (equipment === undefined) return newTransport(newEquipment(draft).draft, part, from, to);
  return newActivity(draft, { kind: 'transport', part, from, to, equipment, handling: NEW_TIMES.handling });
}

/** Makes a new part from whatever waits at the station, on a machine there that has no work yet or on a new one. */
export function newOperation(draft: Draft, station: string): Made {
  const busy = draft.activities.map((activity) => activity.kind === 'operation' && activity.machine);
  const machine = draft.machines?.find((each) => each.station === station && !busy.includes(each.id))?.id;
  if (machine === undefined) return newOperation(newMachine(draft, station).draft, station);
  const inputs = Object.fromEntries(inputsWaitingAt(draft, station).map((part) => [part, 1]));
  const product = newPart(draft, 'product');
  return newActivity(product.draft, {
    kind: 'operation',
    machine,
    inputs,
    output: idOf(product),
    time: NEW_TIMES.cycle,
  });
}

/** Orders that fit whichever bay ships the part. */
export function newOrderSeries(draft: Draft, part: string): Made {
  const bays = draft.activities.flatMap((activity) => {
    const bay = activity.kind === 'shipping' && activity.part === part && entryOf(draft, 'stations', activity.from);
    return (bay && bay.kind === 'dispatch' ? own(bay.capacity, part) : undefined) ?? [];
  });
  const room = bays.length > 0 ? Math.max(1, ...bays) : Infinity;
  return withEntry(draft, 'orders', newOrders(part, Math.min(STARTING.order, room)));
}

/** The part gets orders too, if it has none. */
export function newShipping(before: Draft, from: string, part: string): Made {
  const { draft, thing } = newActivity(before, { kind: 'shipping', part, from, time: NEW_TIMES.loading });
  const ordered = draft.orders?.some((series) => series.part === part);
  return { draft: ordered ? draft : newOrderSeries(draft, part).draft, thing };
}
