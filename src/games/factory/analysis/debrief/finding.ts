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

export interface Finding {
  kind: FindingKind;
  title: string;
  text: string;
  /** Changes that the level allows, each as a phrase. */
  remedies: string[];
  evidence: Evidence;
}
