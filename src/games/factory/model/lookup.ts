/** Between the stable names that commands use and positions in the plant and the state. -1 is "no such thing". */
import type { AssetRef, AssetTypeRef } from './commands';
import type { AssetType, Plant } from './plant';
import type { Asset, Factory } from './state';

export function findAssetType({ assetTypes }: Plant, { kind, id }: AssetTypeRef): number {
  return assetTypes.findIndex((type) => type.kind === kind && type.id === id);
}

export function findAsset({ plant, state }: Factory, ref: AssetRef): number {
  const type = findAssetType(plant, ref);
  return state.assets.findIndex((asset) => asset.type === type && asset.unit === ref.unit);
}

export function typeRef({ kind, id }: AssetType): AssetTypeRef {
  return { kind, id };
}

export function assetRef({ assetTypes }: Plant, { type, unit }: Asset): AssetRef {
  return { ...typeRef(assetTypes[type]), unit };
}

/** Such as "Panel saw 2". */
export function assetName({ assetTypes }: Plant, { type, unit }: Asset): string {
  return `${assetTypes[type].name} ${unit}`;
}
