/** Says what the lost and late orders were waiting for. */
import { counted, figure, listed, percent, roundMoney } from '../../../../kit/format';
import { reportOn } from '../../model/report';
import { blameFor, mergeWaits, type Blame, type Misses } from './blame';
import { describeCause } from './cause-words';
import { delayCosts, hours } from './delay-costs';
import type { Draft } from './finding';
import type { Story } from './order-waits';
import type { RunRecord } from './record';
import { remediesFor } from './remedies';
import { distinct } from './steps';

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

function were(count: number): string {
  return count === 1 ? 'was' : 'were';
}

function titleOf({ lost, late, overdue }: Misses): string {
  const orders = (count: number): string => `${counted(count, 'order')} ${were(count)}`;
  if (lost > 0) return `${orders(lost)} lost${late > 0 ? `, and ${figure(late)} late` : ''}`;
  return late > 0 ? `${orders(late)} late` : `${orders(overdue)} overdue at the end`;
}

function overdueSentence({ overdue, count }: Misses): string | false {
  return (
    overdue > 0 &&
    overdue < count &&
    `At the end, ${figure(overdue)} more ${were(overdue)} overdue and not yet shipped.`
  );
}

function costSentence(record: RunRecord, totalTold: boolean): string | false {
  const { fines, margin, overrun, overrunMs, total } = delayCosts(record);
  const costs: [number, string][] = [
    [fines, 'in late fees and penalties'],
    [margin, 'in profit on the lost sales'],
    [overrun, `in overhead and wages for about ${hours(overrunMs)} of catching up`],
  ];
  const paid = costs.filter(([dollars]) => dollars >= 1).map(([dollars, what]) => `${roundMoney(dollars)} ${what}`);
  if (totalTold) return paid.length > 0 && `The cost was ${listed(paid)}.`;
  return (
    paid.length > 0 && `Falling behind cost ${paid.length > 1 ? `about ${roundMoney(total)}: ` : ''}${listed(paid)}.`
  );
}

/** A cap is meant to hold work back, so at the right one, orders still wait for it. */
function balanceSentence({ factory }: RunRecord, causes: Blame[]): string | false {
  return (
    causes.at(0)?.cause.kind === 'cap' &&
    reportOn(factory).stars === 3 &&
    'That need not be a mistake: a higher cap would cut the wait but cost more in stock, and three stars mean that you have the two about in balance.'
  );
}

/** With `totalTold`, the text is to go under a title that gives the whole cost. */
export function missedOrdersFinding(record: RunRecord, misses: Misses, totalTold: boolean = false): Draft | undefined {
  if (misses.count === 0) return undefined;
  const { plant, state } = record.factory;
  const stories = misses.stories.filter(({ order }) => misses.lost === 0 || order.status === 'failed');
  const count = misses.lost || misses.count;
  const waits = misses.lost > 0 ? mergeWaits(stories.map((story) => story.waits)) : misses.waits;
  const causes = chiefCauses(blameFor(plant, waits));
  const numbers = listed(stories.map(({ order }) => String(order.id + 1)));
  const named = count <= MOST_NUMBERED && count === stories.length;
  const who = named ? `Order${count > 1 ? 's' : ''} ${numbers}` : `The ${misses.lost > 0 ? 'lost' : 'late'} orders`;
  const reasons = causes.map(({ cause, share }) => `${percent(share)} waiting for ${describeCause(cause)}`);
  const spent = reasons.join(', and ').replace(' waiting', ` of ${count === 1 ? 'its' : 'their'} time waiting`);
  const why = causes.length > 0 ? `${who} spent ${spent}.` : `${who} asked for goods that nothing ships.`;
  return {
    kind: misses.lost > 0 ? 'orders-lost' : 'orders-late',
    title: titleOf(misses),
    text: [overdueSentence(misses), why, costSentence(record, totalTold), balanceSentence(record, causes)]
      .filter(Boolean)
      .join(' '),
    steps: distinct(causes.flatMap(({ cause }) => remediesFor(record, misses, cause))),
    evidence: { view: 'orders', at: stories.length > 0 ? momentOfStory(stories[0]) : state.now },
  };
}
