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

export interface Resources {
  /** By bin. */
  bins: LiveBin[];
  /** By asset type. */
  assetPools: Pool<Asset>[];
  /** The pools of the workers assigned to the activity. */
  teams: Pool<Worker>[];
}

export function turnOf(plant: Plant, state: FactoryState, activity: Activity, resources: Resources): Turn {
  const { bins, assetPools, teams } = resources;
  const progress = state.activities[activity.index];
  const settings = progress.settings ?? {};
  const labourOf = (type: AssetType, site: Station): Labour => ({
    activity: activity.index,
    progress,
    type,
    assets: assetPools[type.index],
    teams,
    distances: plant.routes.distancesTo(site.door),
    pace: plant.level.workers.pace,
  });
  switch (activity.kind) {
    case 'purchase': {
      const { reorderPoint = 0, quantity = 0 } = settings;
      const offer = chosenOffer(activity, settings);
      const cost = quantity > 0 ? lotCost(offer, quantity) : 0;
      return {
        kind: 'purchase',
        activity,
        progress,
        dock: bins[activity.dock.index],
        offer,
        reorderPoint,
        quantity,
        cost,
      };
    }
    case 'transport':
      return {
        kind: 'transport',
        activity,
        progress,
        labour: labourOf(activity.equipment, activity.source.station),
        source: bins[activity.source.index],
        destination: bins[activity.destination.index],
        tiles: plant.routes.distance(activity.destination.station.door, activity.source.station.door),
        toDispatch: feedsDispatch(activity),
        unitLoad: settings.unitLoad ?? 1,
        cap: settings.cap,
      };
    case 'operation':
      return {
        kind: 'operation',
        activity,
        progress,
        labour: labourOf(activity.machine, activity.machine.station),
        inputs: activity.inputs.map(({ bin, units }) => ({ from: bins[bin.index], units })),
        output: bins[activity.output.index],
        batch: settings.batch ?? 1,
      };
    default:
      return { kind: 'shipping', activity, progress, source: bins[activity.source.index] };
  }
}
