/** Adds up what orders waited for, under headings that a student can act on. */
import type { Plant } from '../../model/plant';
import { assetTypeOf } from '../flows';
import { addWait, causeAt, type Cause, type Waits } from './causes';
import { describeCause } from './cause-words';
import { overdueStories, type Story } from './order-waits';
import type { RunRecord } from './record';
import { sum } from './shares';

export interface Blame {
  /** Of the causes under the heading, the one that took longest. */
  cause: Cause;
  ms: number;
  share: number;
}

/** Largest first. Causes that read the same share a heading, unless `headingOf` says otherwise. */
export function blameFor(plant: Plant, waits: Waits, headingOf: (cause: Cause) => unknown = describeCause): Blame[] {
  const total = sum([...waits.values()]);
  const headings = new Map<unknown, Blame>();
  for (const [key, ms] of [...waits].sort((a, b) => b[1] - a[1])) {
    const cause = causeAt(plant, key);
    const blame = headings.get(headingOf(cause)) ?? { cause, ms: 0, share: 0 };
    headings.set(headingOf(cause), { ...blame, ms: blame.ms + ms, share: (blame.ms + ms) / total });
  }
  return [...headings.values()].sort((a, b) => b.ms - a.ms);
}

/** What a cause is a shortage of: a type of asset, workers of one sort, or a purchase. */
export function constraintOf({ kind, activity }: Cause): unknown {
  if (kind === 'asset' || kind === 'breakdown' || kind === 'service') return assetTypeOf(activity);
  if (kind === 'workers') return activity.kind;
  return kind === 'lead-time' || kind === 'late-supplier' ? activity : kind;
}

export function mergeWaits(all: Waits[]): Waits {
  const merged: Waits = new Map();
  for (const waits of all) for (const [key, ms] of waits) addWait(merged, key, ms);
  return merged;
}

/** The orders that went wrong. */
export interface Misses {
  lost: number;
  /** Shipped late, or overdue at the end. */
  late: number;
  /** Lost ones first. */
  stories: Story[];
  waits: Waits;
}

export function missesOf({ orders, factory: { state } }: RunRecord): Misses {
  const overdue = overdueStories(orders, state);
  return {
    lost: state.book.failed,
    late: state.book.orders.filter(({ late, status }) => late && status !== 'failed').length,
    stories: [...orders.lost, ...orders.late, ...overdue],
    waits: mergeWaits([orders.troubled, ...overdue.map(({ waits }) => waits)]),
  };
}
