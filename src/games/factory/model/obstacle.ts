import type { Activity, AssetType, Bin } from './plant';

/** Why an activity cannot start. This one answer feeds the dispatcher, the floor's badges and the panels. */
export type Obstacle =
  /** The plan has no entry for it, or buys a quantity of 0. */
  | { kind: 'off' }
  /** The dock, or an operation's output, is above its reorder point. */
  | { kind: 'not-needed'; bin: Bin }
  /** No open order wants more of the bin's part. */
  | { kind: 'no-order'; bin: Bin }
  | { kind: 'no-stock'; bin: Bin; needed: number }
  | { kind: 'no-room'; bin: Bin; needed: number }
  | { kind: 'at-cap'; bin: Bin; needed: number }
  /** The line is at its cap, until `freedBy` finishes a unit. */
  | { kind: 'no-card'; freedBy: Activity }
  | { kind: 'no-cash'; needed: number }
  | { kind: 'no-asset'; type: AssetType }
  | { kind: 'no-worker' }
  | { kind: 'no-bay' };
