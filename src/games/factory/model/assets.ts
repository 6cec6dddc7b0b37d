/** Buying, selling, lending out and servicing machines and equipment. */
import { draw } from './dist';
import { beginStep, newJob } from './jobs';
import { earn, pay } from './ledger';
import type { AssetType } from './plant';
import { returnToPool } from './pool';
import { ENTRANCE } from './routes';
import { raise } from './signal';
import { NONE, type Asset, type Factory, type FactoryState, type Job } from './state';
import { assetStreams } from './streams';
import { MINUTE } from './time';
import { renew, resaleValue, setAssetStatus, wearMs } from './wear';

/** Those of a type that are still owned, first bought first. */
export function fleetOf(state: FactoryState, type: AssetType): Asset[] {
  return state.assets.filter((asset) => asset.type === type.index && asset.status !== 'sold');
}

export function buy(factory: Factory, type: AssetType): void {
  const { state } = factory;
  let unit = 1;
  for (const other of state.assets) if (other.type === type.index) unit++;
  const asset: Asset = {
    id: state.assets.length,
    type: type.index,
    unit,
    place: type.kind === 'machine' ? type.station.door : ENTRANCE,
    status: 'idle',
    leaving: false,
    serviceAsked: false,
    boughtAt: state.now,
    since: state.now,
    workedMs: 0,
    brokenMs: 0,
    serviceMs: 0,
    renewedAtWork: 0,
    failsAtWork: null,
    breakdowns: 0,
    services: 0,
    unitsDone: 0,
    streams: assetStreams(state.seed, type, unit),
  };
  state.assets.push(asset);
  pay(state, `${type.kind}Purchase`, type.spec.price);
  renew(factory, asset);
}

function handOver(factory: Factory, asset: Asset): void {
  const { state, plant, agenda } = factory;
  const type = plant.assetTypes[asset.type];
  setAssetStatus(factory, asset, 'sold');
  const income = resaleValue(type, asset, state.now);
  earn(state, `${type.kind}Sales`, income);
  raise(agenda.cashEarned);
  factory.onEvent?.({ at: state.now, kind: 'sold', asset: asset.id, income });
}

function beginService(factory: Factory, asset: Asset): void {
  const { state, plant } = factory;
  const { kind, spec } = plant.assetTypes[asset.type];
  if (!spec.maintenance) return standBy(factory, asset);
  setAssetStatus(factory, asset, 'service');
  asset.serviceAsked = false;
  asset.services++;
  pay(state, `${kind}Maintenance`, spec.maintenance.cost);
  const job = newJob(NONE, 0, asset.place);
  job.asset = asset.id;
  beginStep(factory, job, 'service', draw(spec.maintenance.time, asset.streams.service));
  factory.onEvent?.({ at: state.now, kind: 'service-began', asset: asset.id });
}

function standBy(factory: Factory, asset: Asset): void {
  setAssetStatus(factory, asset, 'idle');
  returnToPool(factory.agenda.assetPools[asset.type], asset);
}

/** Sends an asset with no job in hand where it is wanted: to its buyer, to be serviced, or back to work. */
function settle(factory: Factory, asset: Asset): void {
  if (asset.leaving) handOver(factory, asset);
  else if (asset.serviceAsked) beginService(factory, asset);
  else standBy(factory, asset);
}

export function sell(factory: Factory, asset: Asset): void {
  asset.leaving = true;
  if (asset.status === 'idle') settle(factory, asset);
}

export function askForService(factory: Factory, asset: Asset): void {
  asset.serviceAsked = true;
  if (asset.status === 'idle') settle(factory, asset);
}

export function finishService(factory: Factory, job: Job): void {
  const asset = factory.state.assets[job.asset];
  renew(factory, asset);
  factory.onEvent?.({ at: factory.state.now, kind: 'service-ended', asset: asset.id });
  settle(factory, asset);
}

export function releaseAsset(factory: Factory, asset: Asset, unitsDone: number): void {
  const { state } = factory;
  const interval = state.maintenance[asset.type];
  asset.unitsDone += unitsDone;
  if (interval !== null && wearMs(asset, state.now) >= Math.round(interval * MINUTE)) asset.serviceAsked = true;
  settle(factory, asset);
}
