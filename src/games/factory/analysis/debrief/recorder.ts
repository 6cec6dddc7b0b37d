/** Listens to a run and fills in its record. It only reads the factory. */
import type { FactoryEvent } from '../../model/events';
import { balance } from '../../model/ledger';
import type { Plant } from '../../model/plant';
import { openPlayback, playOn, type Playback, type Script } from '../../model/replay';
import type { Order } from '../../model/state';
import { binFilledBy } from '../flows';
import { addWait, keyOf } from './causes';
import { enter, leave } from './flow-clock';
import { closeStory, followOrder } from './order-waits';
import { openRecord, type RunRecord } from './record';
import { sceneOf, takeSurvey, type Survey } from './survey';
import { mark, nextMarkAt } from './tally';
import { traceCause } from './trace';

function lengthenSpell({ spells }: RunRecord, key: number, from: number, to: number): void {
  const known = spells.get(key);
  const latest = { from: known && known.latest.to >= from ? known.latest.from : from, to };
  const longest = known && known.longest.to - known.longest.from >= to - latest.from ? known.longest : latest;
  spells.set(key, { latest, longest });
}

function pass(record: RunRecord, survey: Survey, from: number, to: number): void {
  const { totals } = record.tally;
  const ms = to - from;
  for (let index = 0; index < survey.channels.length; index++)
    totals[survey.channels[index]] += survey.rates[index] * ms;
  for (const activity of survey.unstaffed) record.unstaffed[activity] += ms;
  for (const activity of survey.dry) record.buying[activity].dry = true;
  for (const { part, key } of survey.holdUps) {
    addWait(record.orders.byPart[part], key, ms);
    lengthenSpell(record, key, from, to);
  }
}

function markIfDue({ tally, channels, factory }: RunRecord, now: number): void {
  tally.totals[channels.cash] = balance(factory.state.ledger.cash, now);
  if (now === nextMarkAt(tally)) mark(tally);
}

function countUnits(
  { tally, channels, material, clock }: RunRecord,
  activity: number,
  units: number,
  at: number,
): void {
  const { enters, leaves } = material.passages[activity];
  tally.totals[channels.finished + activity] += units;
  leave(clock, units * leaves, at);
  enter(clock, units * enters, at);
}

function notePurchase(
  record: RunRecord,
  { activity, supplier, units, cost }: FactoryEvent & { kind: 'purchased' },
): void {
  const purchase = record.factory.plant.activities[activity];
  const offers = purchase.kind === 'purchase' ? purchase.offers : [];
  const buying = record.buying[activity];
  buying.supplier = supplier;
  buying.lots++;
  buying.units += units;
  buying.dollars += cost;
  buying.ordering += offers.find((offer) => offer.supplier.index === supplier)?.orderCost ?? 0;
}

function noteDelivery(
  record: RunRecord,
  { activity, units, scrapped, at }: FactoryEvent & { kind: 'delivered' },
): void {
  const { plant, state } = record.factory;
  const buying = record.buying[activity];
  const dock = binFilledBy(plant.activities[activity]);
  buying.scrapped += scrapped;
  const first = state.activities[activity].completed === 1;
  // No reorder point can cover the wait for the first lot at a dock that opens empty.
  if (!first || dock?.station.spec.stock?.[dock.part.id]) {
    buying.leadTimes++;
    buying.stockOuts += Number(buying.dry);
  }
  buying.dry = false;
  if (!dock || first) return;
  const found = state.stocks[dock.index].units - units;
  if (found < (buying.lowest?.units ?? Infinity)) buying.lowest = { units: found, at };
}

function noteClosing({ factory, orders }: RunRecord, order: Order): void {
  closeStory(orders, order, () => {
    const { plant, state } = factory;
    const wanted = state.book.demand[order.part] + order.quantity;
    const cause = traceCause(sceneOf(factory, state.now), plant.parts[order.part], wanted);
    return cause && keyOf(cause);
  });
}

function note(record: RunRecord, event: FactoryEvent): void {
  const { orders } = record.factory.state.book;
  if (event.kind === 'order-arrived') followOrder(record.orders, orders[event.order]);
  else if (event.kind === 'loading' || event.kind === 'order-failed') noteClosing(record, orders[event.order]);
  else if (event.kind === 'moved' || event.kind === 'made') countUnits(record, event.activity, event.units, event.at);
  else if (event.kind === 'shipped') countUnits(record, event.activity, orders[event.order].quantity, event.at);
  else if (event.kind === 'delivered') noteDelivery(record, event);
  else if (event.kind === 'purchased') notePurchase(record, event);
}

/** A script at time zero, whose record grows as it is played on. */
export interface Recording extends Playback {
  record: RunRecord;
}

export function openRecording(plant: Plant, script: Script): Recording {
  const playback = openPlayback(plant, script);
  const { factory } = playback;
  const { state } = factory;
  const record = openRecord(factory);
  for (const order of state.book.orders) followOrder(record.orders, order);
  // A survey is taken only when something has happened, so the stops between ticks leave no trace.
  let survey: Survey | undefined;
  let stepsSeen = 0;
  factory.onEvent = (event) => {
    survey = undefined;
    note(record, event);
  };
  factory.onLapse = (until) => {
    if (state.steps !== stepsSeen) survey = undefined;
    stepsSeen = state.steps;
    markIfDue(record, state.now);
    for (let now = state.now; now < until;) {
      if (!survey || survey.expires <= now) survey = takeSurvey(record, now);
      const to = Math.min(until, survey.expires, nextMarkAt(record.tally));
      pass(record, survey, now, to);
      now = to;
      markIfDue(record, now);
    }
  };
  return { ...playback, record };
}

/** The record of a whole run, in one go. */
export function recordRun(plant: Plant, script: Script): RunRecord {
  const recording = openRecording(plant, script);
  playOn(recording, Infinity);
  return recording.record;
}
