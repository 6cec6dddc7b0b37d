/** What open orders can be waiting for, and sums of the time that they did. */
import type { Activity, Plant } from '../../model/plant';

export const CAUSE_KINDS = [
  /** Every machine, or piece of equipment, that the activity needs is in use. */
  'asset',
  'breakdown',
  'service',
  'workers',
  /** The last goods needed are under way, with capacity to spare. */
  'under-way',
  /** A lot is on order and not yet due. */
  'lead-time',
  'late-supplier',
  'cash',
  'cap',
  'no-room',
  /** There is stock, but less than one batch or load, and no more is coming. */
  'part-load',
  /** Nothing is left, and nothing makes or brings more. */
  'no-source',
  'off',
  'no-asset',
  'no-worker',
  'bay',
] as const;

export type CauseKind = (typeof CAUSE_KINDS)[number];

export interface Cause {
  kind: CauseKind;
  activity: Activity;
}

/** Milliseconds, by the key of their cause. */
export type Waits = Map<number, number>;

export function keyOf({ kind, activity }: Cause): number {
  return activity.index * CAUSE_KINDS.length + CAUSE_KINDS.indexOf(kind);
}

export function causeAt({ activities }: Plant, key: number): Cause {
  return { kind: CAUSE_KINDS[key % CAUSE_KINDS.length], activity: activities[Math.floor(key / CAUSE_KINDS.length)] };
}

export function addWait(waits: Waits, key: number, ms: number): void {
  waits.set(key, (waits.get(key) ?? 0) + ms);
}
