import type { Misses } from '../blame';
import type { Finding, WasteKind } from '../finding';
import type { RunRecord } from '../record';

export interface Waste extends Finding {
  kind: WasteKind;
  /** An estimate of what a better choice would have saved. */
  dollars: number;
  /** Spending less here risks more elsewhere, so a good plan has some of it. */
  tradeOff: boolean;
}

export type WasteFinder = (record: RunRecord, misses: Misses) => Waste[];
