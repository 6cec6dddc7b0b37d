import { counted } from '../../../kit/format';
import type { Factory } from '../model/state';
import { deadlockOf } from './deadlock';
import { standingsOf } from './stalls';
import { troublesOf } from './troubles';

export function endingTitle({ state }: Factory): string {
  if (state.result === 'bankrupt') return 'Bankrupt';
  return state.result === 'failed-orders' ? 'Too many orders lost' : 'Level complete';
}

/** A lasting stop, if there was one. What merely slowed the goods takes the whole run to judge, and is a finding. */
function holdUp(factory: Factory): string | undefined {
  const standings = standingsOf(factory);
  const [link] = deadlockOf(factory, standings);
  if (link) return `The factory was in a deadlock. ${link.text}.`;
  const stop = troublesOf(factory, standings).find(({ lasting }) => lasting);
  return stop && `Work had stopped. ${stop.text}.`;
}

/** Why the run ended as it did, in a sentence or two. */
export function endingCause(factory: Factory): string[] {
  const { plant, state } = factory;
  const { shipped, failed } = state.book;
  if (state.result === 'completed') {
    if (shipped + failed < plant.orderCount || plant.orderCount === 0) {
      return [`Closing time came, with ${counted(shipped, 'order')} shipped.`];
    }
    return [failed === 0 ? 'Every order was shipped.' : `${counted(shipped, 'order')} shipped, and ${failed} lost.`];
  }
  const allowed = plant.level.maxFailedOrders;
  const cause =
    state.result === 'bankrupt'
      ? `The cash ran out ${shipped === 0 ? 'before any order' : `after ${counted(shipped, 'order')}`} had been shipped.`
      : `${counted(failed, 'customer')} gave up waiting, and this level allows ${allowed === 0 ? 'none' : `only ${allowed}`}.`;
  return [cause, holdUp(factory) ?? []].flat();
}
