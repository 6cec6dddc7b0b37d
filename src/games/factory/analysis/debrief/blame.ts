/** Adds up what orders waited for, under headings that a student can act on. */
import type { Activity, Plant } from '../../model/plant';
import { assetTypeOf } from '../flows';
import { addWait, causeAt, keyOf, type Cause, type Waits } from './causes';
import { describeCause } from './cause-words';
import { BUSY, crewLoad, fleetLoad, lasted } from './loads';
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

/** Whether the activity's machines, or its equipment, often stood ready while its workers were busier than they. */
function shortHanded(record: RunRecord, activity: Activity): boolean {
  const type = assetTypeOf(activity);
  if (!type || !lasted(record, record.unstaffed[activity.index])) return false;
  return crewLoad(record, activity) > Math.max(BUSY, fleetLoad(record, type));
}

/** The queue at a machine that is often left without a worker is the workers' doing, even while the machine runs. */
function fairly(record: RunRecord): (waits: Waits) => Waits {
  const moved = new Map(
    record.factory.plant.activities
      .filter((activity) => shortHanded(record, activity))
      .map((activity) => [keyOf({ kind: 'asset', activity }), keyOf({ kind: 'workers', activity })]),
  );
  return (waits) => {
    const fair: Waits = new Map();
    for (const [key, ms] of waits) addWait(fair, moved.get(key) ?? key, ms);
    return fair;
  };
}

/** Of every order, missed or not. */
export function allWaits(record: RunRecord): Waits {
  return fairly(record)(mergeWaits(record.orders.byPart));
}

/** The orders that went wrong. */
export interface Misses {
  lost: number;
  /** Shipped late, as in the report. */
  late: number;
  /** Past their due time and not yet shipped. */
  overdue: number;
  /** All three together. */
  count: number;
  /** Lost ones first. */
  stories: Story[];
  waits: Waits;
}

export function missesOf(record: RunRecord): Misses {
  const { orders, factory } = record;
  const { book } = factory.state;
  const fair = fairly(record);
  const open = overdueStories(orders, factory.state);
  const behind = book.orders.filter(({ late, status }) => late && status !== 'failed');
  const late = behind.filter(({ status }) => status === 'shipped').length;
  return {
    lost: book.failed,
    late,
    overdue: behind.length - late,
    count: book.failed + behind.length,
    stories: [...orders.lost, ...orders.late, ...open].map(({ order, waits }) => ({ order, waits: fair(waits) })),
    waits: fair(mergeWaits([orders.troubled, ...open.map(({ waits }) => waits)])),
  };
}
