/** Says what the lost and late orders were waiting for. */
import { counted, figure, listed, percent } from '../../../../kit/format';
import { blameFor, mergeWaits, type Blame, type Misses } from './blame';
import { describeCause } from './cause-words';
import type { Finding } from './finding';
import type { Story } from './order-waits';
import type { RunRecord } from './record';
import { remediesFor } from './remedies';

/** A cause with less of the waiting than this is left to the table. */
const WORTH_NAMING = 0.2;
const MOST_NUMBERED = 4;

/** A moment at which the order was still open: its due time, or just before it was lost. */
export function momentOfStory({ order }: Story): number {
  return order.status === 'failed' ? Math.max(order.arrivedAt, order.deadline - 1) : order.dueAt;
}

export function chiefCauses(blames: Blame[]): Blame[] {
  return blames.filter(({ share }, rank) => rank === 0 || (rank === 1 && share >= WORTH_NAMING));
}

function titleOf({ lost, late }: Misses): string {
  const were = (count: number): string => `${counted(count, 'order')} ${count === 1 ? 'was' : 'were'}`;
  if (lost === 0) return `${were(late)} late`;
  return `${were(lost)} lost${late > 0 ? `, and ${figure(late)} late` : ''}`;
}

export function missedOrdersFinding(record: RunRecord, misses: Misses): Finding | undefined {
  if (misses.lost + misses.late === 0) return undefined;
  const { plant, state } = record.factory;
  const stories = misses.lost > 0 ? record.orders.lost : misses.stories;
  const count = misses.lost || misses.late;
  const waits = misses.lost > 0 ? mergeWaits(stories.map((story) => story.waits)) : misses.waits;
  const causes = chiefCauses(blameFor(plant, waits));
  const numbers = listed(stories.map(({ order }) => String(order.id + 1)));
  const named = count <= MOST_NUMBERED && count === stories.length;
  const who = named ? `Order${count > 1 ? 's' : ''} ${numbers}` : `The ${misses.lost > 0 ? 'lost' : 'late'} orders`;
  const reasons = causes.map(({ cause, share }) => `${percent(share)} waiting for ${describeCause(cause)}`);
  const spent = reasons.join(', and ').replace(' waiting', ` of ${count === 1 ? 'its' : 'their'} time waiting`);
  return {
    kind: misses.lost > 0 ? 'orders-lost' : 'orders-late',
    title: titleOf(misses),
    text: causes.length > 0 ? `${who} spent ${spent}.` : `${who} asked for goods that nothing ships.`,
    remedies: [...new Set(causes.flatMap(({ cause }) => remediesFor(record, cause)))],
    evidence: { view: 'orders', at: stories.length > 0 ? momentOfStory(stories[0]) : state.now },
  };
}
