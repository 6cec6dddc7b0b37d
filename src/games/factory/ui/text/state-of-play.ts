/** How a run stands, short enough to hear in one go. */
import { counted, figure, listed, roundMoney } from '../../../../kit/format';
import type { Standing } from '../../analysis/stalls';
import { cash } from '../../model/ledger';
import { staffOf } from '../../model/staff';
import type { Factory, Order } from '../../model/state';
import { unitsIn } from '../../model/stock';
import { MINUTE } from '../../model/time';
import { liveOrders } from '../panels/order-cards';
import { dayAndTime, goodsOf, span } from '../words';
import { orderWaits, warningsIn } from './attention';

const inWords = (ms: number): string => span(Math.ceil(ms / MINUTE));

/** A countdown's "5m" would be read out as metres. */
export function dueText({ status, late, dueAt, deadline }: Order, now: number): string {
  if (status === 'loading') return 'loading';
  return late ? `late, and lost in ${inWords(deadline - now)}` : `due in ${inWords(dueAt - now)}`;
}

function ordersLine(factory: Factory): string {
  const { plant, state } = factory;
  const { shipped, failed } = state.book;
  const open = liveOrders(factory);
  const next = open.find(({ status }) => status === 'open');
  const late = open.filter((order) => order.late).length;
  const counts = `${figure(shipped)} shipped, ${figure(open.length)} open${late > 0 ? ` of which ${figure(late)} overdue` : ''}, ${figure(failed)} lost of ${figure(plant.level.maxFailedOrders)} allowed`;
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
  const warnings = warningsIn(factory, standings).map(({ text }) => `${text}.`);
  return [...warnings, ...orderWaits(factory), stateOfPlay(factory)].join(' ');
}
