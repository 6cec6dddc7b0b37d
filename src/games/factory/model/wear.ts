/** An asset's clock: the time that it has worked, what that has cost, and when it will break. */
import { draw } from './dist';
import { accrue } from './ledger';
import type { AssetType } from './plant';
import type { Asset, AssetStatus, Factory } from './state';
import { HOUR, toMs } from './time';

export function workedMs(asset: Asset, now: number): number {
  return asset.workedMs + (asset.status === 'working' ? now - asset.since : 0);
}

export function brokenMs(asset: Asset, now: number): number {
  return asset.brokenMs + (asset.status === 'broken' ? now - asset.since : 0);
}

export function serviceMs(asset: Asset, now: number): number {
  return asset.serviceMs + (asset.status === 'service' ? now - asset.since : 0);
}

export function ownedMs(asset: Asset, now: number): number {
  return (asset.status === 'sold' ? asset.since : now) - asset.boughtAt;
}

/** Working time since the last service or repair. */
export function wearMs(asset: Asset, now: number): number {
  return workedMs(asset, now) - asset.renewedAtWork;
}

export function resaleValue({ spec }: AssetType, asset: Asset, now: number): number {
  const hoursWorked = workedMs(asset, now) / HOUR;
  return Math.max(0, spec.price * (1 - spec.depreciation - spec.depreciationPerHour * hoursWorked));
}

function bringUpToDate(asset: Asset, now: number): void {
  asset.workedMs = workedMs(asset, now);
  asset.brokenMs = brokenMs(asset, now);
  asset.serviceMs = serviceMs(asset, now);
  asset.since = now;
}

/** `sign` is 1 as the asset starts to work, and -1 as it stops. */
function chargeUse({ state, plant }: Factory, asset: Asset, sign: number): void {
  const { kind, spec } = plant.assetTypes[asset.type];
  if (spec.costPerHour === 0) return;
  const { machineUse, equipmentUse } = state.ledger.expenses;
  accrue(state, kind === 'machine' ? machineUse : equipmentUse, sign * spec.costPerHour);
}

/** An asset that is working must not be set to work again. */
export function setAssetStatus(factory: Factory, asset: Asset, status: AssetStatus): void {
  const { now } = factory.state;
  if (now > asset.since) bringUpToDate(asset, now);
  if (status === 'working') chargeUse(factory, asset, 1);
  else if (asset.status === 'working') chargeUse(factory, asset, -1);
  asset.status = status;
}

/** Makes an asset that is not working as good as new. */
export function renew({ plant }: Factory, asset: Asset): void {
  const { failures } = plant.assetTypes[asset.type].spec;
  asset.renewedAtWork = asset.workedMs;
  if (failures) asset.failsAtWork = asset.workedMs + Math.max(1, toMs(draw(failures.uptime, asset.streams.uptime)));
}

export function uptimeLeft(asset: Asset, now: number): number {
  return asset.failsAtWork === null ? Infinity : asset.failsAtWork - workedMs(asset, now);
}
