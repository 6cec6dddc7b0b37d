/** A level with its ids resolved. It never changes, so any number of runs can share one. */
import type { Dist } from './dist';
import type { EquipmentSpec, Level, MachineSpec, OfferSpec, StationSpec } from './format/level-schema';
import type { EquipmentLook, MachineLook, PartColour, PartShape } from './format/looks';
import type { Routes } from './routes';

/** `index` is the thing's position in the plant's list, and in the matching list of the state. */
interface Named {
  index: number;
  id: string;
  name: string;
}

export interface Part extends Named {
  plural: string;
  /** Dollars a customer pays for a unit; 0 for a part that is never shipped. */
  price: number;
  holdingCostPerHour: number;
  value: number;
  shape: PartShape;
  colour: PartColour;
}

export interface Station extends Named {
  spec: StationSpec;
  /** Its door, as a place in `Routes`. */
  door: number;
  bins: Bin[];
}

/** Where one station keeps one part. */
export interface Bin {
  index: number;
  station: Station;
  part: Part;
  /** Units. Infinite in a storage, where the rented slots are the limit. */
  capacity: number;
}

export interface MachineType extends Named {
  kind: 'machine';
  spec: MachineSpec;
  station: Station;
  look: MachineLook;
}

export interface EquipmentType extends Named {
  kind: 'equipment';
  spec: EquipmentSpec;
  look: EquipmentLook;
}

export type AssetType = MachineType | EquipmentType;

export interface Supplier extends Named {
  offers: Offer[];
}

export interface Offer extends Omit<OfferSpec, 'part'> {
  supplier: Supplier;
  part: Part;
}

export interface Purchase extends Named {
  kind: 'purchase';
  dock: Bin;
  offers: Offer[];
}

export interface Transport extends Named {
  kind: 'transport';
  source: Bin;
  destination: Bin;
  equipment: EquipmentType;
  /** Minutes to load, or unload, one unit. */
  handling: number;
  /** The cap then counts every unit sent until this activity has finished with it, as CONWIP cards do. */
  capUntil: Activity | undefined;
}

export interface Operation extends Named {
  kind: 'operation';
  machine: MachineType;
  /** Units for one cycle. */
  inputs: { bin: Bin; units: number }[];
  output: Bin;
  yield: number;
  time: Dist;
  setup: Dist;
  /** A batch starts only with the output at or below this. Without one, it starts whenever there is room. */
  reorderPoint: number | undefined;
}

export interface Shipping extends Named {
  kind: 'shipping';
  source: Bin;
  time: Dist;
  bays: number;
}

export type Activity = Purchase | Transport | Operation | Shipping;

export interface Plant {
  level: Level;
  parts: Part[];
  stations: Station[];
  bins: Bin[];
  /** Machines, then equipment. */
  assetTypes: AssetType[];
  suppliers: Supplier[];
  activities: Activity[];
  /** The part that each of the level's order series asks for. */
  orderedParts: Part[];
  /** How many orders the level holds in all. */
  orderCount: number;
  /** When the run ends at the latest; infinite in a level with no horizon. */
  horizonMs: number;
  routes: Routes;
}
