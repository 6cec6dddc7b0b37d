/** How a run stands, short enough to hear in one go. */
import { counted, figure, listed, roundMoney } from '../../../../kit/format';
import type { Advice } from '../../analysis/advice';
import { deadlockOf } from '../../analysis/deadlock';
import { shortRunway } from '../../analysis/runway';
import type { Standing } from '../../analysis/stalls';
import { troublesOf } from '../../analysis/troubles';
import { cash } from '../../model/ledger';
import { assetName } from '../../model/lookup';
import { staffOf } from '../../model/staff';
import type { Factory, Order } from '../../model/state';
import { unitsIn } from '../../model/stock';
import { MINUTE } from '../../model/time';
import { liveOrders } from '../panels/order-cards';
import { dayAndTime, goodsOf, span } from '../words';

const MOST_ALARMS_SAID = 2;

const inWords = (ms: number): string => span(Math.ceil(ms / MINUTE));

/** A countdown's "5m" would be read out as metres. */
export function dueText({ status, late, dueAt, deadline }: Order, now: number): string {
  if (status === 'loading') return 'loading';
  return late ? `late, and lost in ${inWords(deadline - now)}` : `due in ${inWords(dueAt - now)}`;
}

/** What is broken, or will not mend by itself. The gravest first. */
export function alarmsIn(factory: Factory, standings: Standing[]): Advice[] {
  const { plant, state } = factory;
  if (state.result !== null) return [];
  const runway = shortRunway(factory);
  const deadlock = deadlockOf(factory, standings).map((link, index) =>
    index === 0 ? { ...link, text: `Deadlock. ${link.text}` } : link,
  );
  const stops = deadlock.length > 0 ? deadlock : troublesOf(factory, standings).filter(({ lasting }) => lasting);
  const broken = state.assets.filter(({ status }) => status === 'broken');
  return [
    ...(runway === undefined ? [] : [{ text: `Cash runs out in ${inWords(runway)}` }]),
    ...stops.filter(({ text }, index) => stops.findIndex((other) => other.text === text) === index),
    ...broken.map((asset) => ({ text: `${assetName(plant, asset)} is broken` })),
  ];
}

function ordersLine(factory: Factory): string {
  const { plant, state } = factory;
  const { shipped, failed } = state.book;
  const open = liveOrders(factory);
  const next = open.find(({ status }) => status === 'open');
  const counts = `${figure(shipped)} shipped, ${figure(open.length)} open, ${figure(failed)} lost of ${figure(plant.level.maxFailedOrders)} allowed`;
  return `Orders: ${counts}.${next ? ` The next is for ${goodsOf(plant, next)}, ${dueText(next, state.now)}.` : ''}`;
}

/** What the eye takes from the floor at a glance: who stands about, and where stock heaps up. */
function floorLine({ plant, state }: Factory): string {
  const staff = staffOf(state);
  const idle = staff.filter(({ status }) => status === 'idle').length;
  const piles = plant.stations
    .map(({ name, bins }) => ({ name, units: unitsIn(state, bins) }))
    .filter(({ units }) => units > 0)
    .sort((a, b) => b.units - a.units)
    .slice(0, 2)
    .map(({ name, units }) => `${figure(units)} in ${name}`);
  const stock = piles.length > 0 ? `Most stock: ${listed(piles)}.` : 'There is no stock.';
  return `${figure(idle)} of ${counted(staff.length, 'worker')} idle. ${stock}`;
}

export function stateOfPlay(factory: Factory): string {
  const { plant, state } = factory;
  const left = plant.horizonMs < Infinity ? `, with ${inWords(plant.horizonMs - state.now)} left` : '';
  return `${dayAndTime(state.now)}${left}. Cash ${roundMoney(cash(state))}. ${ordersLine(factory)} ${floorLine(factory)}`;
}

export function spokenReport(factory: Factory, standings: Standing[]): string {
  const alarms = alarmsIn(factory, standings).map(({ text }) => `${text}.`);
  const more = alarms.length > MOST_ALARMS_SAID ? ['The text view has more.'] : [];
  return [...alarms.slice(0, MOST_ALARMS_SAID), ...more, stateOfPlay(factory)].join(' ');
}
