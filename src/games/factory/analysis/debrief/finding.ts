export type BottleneckKind = `bottleneck-${'machine' | 'equipment' | 'workers' | 'supply'}`;

export type WasteKind = `waste-${
  | 'idle-wages'
  | 'idle-assets'
  | 'empty-rent'
  | 'holding'
  | 'order-costs'
  | 'missed-discount'
  | 'setups'
  | 'breakdowns'
  | 'servicing'
  | 'scrap'
  | 'lateness'}`;

/** These names are stable, so that findings can be counted across attempts. */
export type FindingKind = BottleneckKind | 'orders-lost' | 'orders-late' | 'out-of-cash' | WasteKind;

export interface Evidence {
  view: 'timelines' | 'orders' | 'stock' | 'money';
  /** The factory millisecond that shows it best. */
  at: number;
  /** The name of the group of workers or assets to look at. */
  group?: string;
}

/** A change that the level allows. */
export interface Step {
  control: string;
  /** As a phrase. */
  change: string;
  /** `undefined` for a control that is not a number, or one that is only to be switched on. */
  way: 'up' | 'down' | undefined;
}

/** A finding whose steps have yet to be squared with those of the others. */
export interface Draft {
  kind: FindingKind;
  title: string;
  text: string;
  steps: Step[];
  evidence: Evidence;
}

export interface Finding extends Draft {
  /** Each step's phrase. */
  remedies: string[];
}
