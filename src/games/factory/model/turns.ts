/**
 * An activity's turn in the pass: the activity joined to its settings, bins and pools in one run, so that checking and
 * running it looks nothing up.
 */
import { chosenOffer, lotCost } from './activities/purchase';
import { feedsDispatch } from './activities/transport';
import type { Dist } from './dist';
import type { LiveBin } from './live-bins';
import type { Activity, AssetType, Offer, Operation, Plant, Purchase, Shipping, Station, Transport } from './plant';
import type { Pool } from './pool';
import type { ActivityState, Asset, FactoryState, Worker } from './state';

/** The assets and workers that a transport or an operation draws on. */
export interface Labour {
  activity: number;
  progress: ActivityState;
  type: AssetType;
  assets: Pool<Asset>;
  /** The pools of the workers assigned to it. */
  teams: Pool<Worker>[];
  /** By place: tiles to the door where the work begins. */
  distances: Int32Array;
  pace: Dist;
}

interface TurnOf<Kind, Spec> {
  kind: Kind;
  activity: Spec;
  progress: ActivityState;
}

export interface PurchaseTurn extends TurnOf<'purchase', Purchase> {
  dock: LiveBin;
  offer: Offer;
  reorderPoint: number;
  quantity: number;
  /** Dollars a lot. */
  cost: number;
}

export interface TransportTurn extends TurnOf<'transport', Transport> {
  labour: Labour;
  source: LiveBin;
  destination: LiveBin;
  /** From the source to the destination. */
  tiles: number;
  /** As in a textbook's line: no way to go, no handling and no pace to draw. */
  takesNoTime: boolean;
  toDispatch: boolean;
  unitLoad: number;
  cap: number | undefined;
}

export interface OperationTurn extends TurnOf<'operation', Operation> {
  labour: Labour;
  /** Units for one cycle. */
  inputs: { from: LiveBin; units: number }[];
  output: LiveBin;
  batch: number;
}

export interface ShippingTurn extends TurnOf<'shipping', Shipping> {
  source: LiveBin;
}

export type Turn = PurchaseTurn | TransportTurn | OperationTurn | ShippingTurn;

interface Resources {
  plant: Plant;
  state: FactoryState;
  /** By bin. */
  bins: LiveBin[];
  /** By asset type. */
  assetPools: Pool<Asset>[];
  /** The pools of the workers assigned to the activity. */
  teams: Pool<Worker>[];
}

function labourOf(activity: Activity, type: AssetType, site: Station, resources: Resources): Labour {
  const { plant, state, assetPools, teams } = resources;
  return {
    activity: activity.index,
    progress: state.activities[activity.index],
    type,
    assets: assetPools[type.index],
    teams,
    distances: plant.routes.distancesTo(site.door),
    pace: plant.level.workers.pace,
  };
}

function purchaseTurn(activity: Purchase, progress: ActivityState, { bins }: Resources): PurchaseTurn {
  const settings = progress.settings ?? {};
  const { reorderPoint = 0, quantity = 0 } = settings;
  const offer = chosenOffer(activity, settings);
  const cost = quantity > 0 ? lotCost(offer, quantity) : 0;
  return { kind: 'purchase', activity, progress, dock: bins[activity.dock.index], offer, reorderPoint, quantity, cost };
}

function transportTurn(activity: Transport, progress: ActivityState, resources: Resources): TransportTurn {
  const { equipment, source, destination, handling } = activity;
  const labour = labourOf(activity, equipment, source.station, resources);
  const tiles = labour.distances[destination.station.door];
  const steady = typeof labour.pace === 'number' && typeof equipment.spec.pace === 'number';
  return {
    kind: 'transport',
    activity,
    progress,
    labour,
    source: resources.bins[source.index],
    destination: resources.bins[destination.index],
    tiles,
    takesNoTime: steady && tiles === 0 && handling === 0,
    toDispatch: feedsDispatch(activity),
    unitLoad: progress.settings?.unitLoad ?? 1,
    cap: progress.settings?.cap,
  };
}

function operationTurn(activity: Operation, progress: ActivityState, resources: Resources): OperationTurn {
  const { machine, inputs, output } = activity;
  return {
    kind: 'operation',
    activity,
    progress,
    labour: labourOf(activity, machine, machine.station, resources),
    inputs: inputs.map(({ bin, units }) => ({ from: resources.bins[bin.index], units })),
    output: resources.bins[output.index],
    batch: progress.settings?.batch ?? 1,
  };
}

export function turnOf(activity: Activity, resources: Resources): Turn {
  const progress = resources.state.activities[activity.index];
  if (activity.kind === 'transport') return transportTurn(activity, progress, resources);
  if (activity.kind === 'operation') return operationTurn(activity, progress, resources);
  if (activity.kind === 'purchase') return purchaseTurn(activity, progress, resources);
  return { kind: 'shipping', activity, progress, source: resources.bins[activity.source.index] };
}
