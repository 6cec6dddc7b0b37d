import type { Misses } from '../blame';
import type { Draft, Step, WasteKind } from '../finding';
import type { RunRecord } from '../record';

export interface Waste extends Draft {
  kind: WasteKind;
  /** An estimate of what a better choice would have saved. */
  dollars: number;
  /** Spending less here risks more elsewhere, so a good plan has some of it. */
  tradeOff: boolean;
}

/** `advised` is what the bottleneck and the missed orders call for. */
export type WasteFinder = (record: RunRecord, misses: Misses, advised: Step[]) => Waste[];
