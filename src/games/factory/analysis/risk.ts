import { survival } from '../model/dist-shape';
import type { AssetType } from '../model/plant';
import type { Asset } from '../model/state';
import { MINUTE } from '../model/time';
import { brokenMs, serviceMs, wearMs, workedMs } from '../model/wear';

/** The chance of a breakdown in the next working hour, from the asset's wear alone: its drawn uptime stays secret. */
export function failureRisk({ spec }: AssetType, asset: Asset, now: number): number {
  if (!spec.failures) return 0;
  // It will come back from a repair or a service as good as new.
  const worn = asset.status === 'broken' || asset.status === 'service' ? 0 : wearMs(asset, now) / MINUTE;
  const lasted = survival(spec.failures.uptime, worn);
  return lasted > 0 ? 1 - survival(spec.failures.uptime, worn + 60) / lasted : 1;
}

/** Working time as a share of working time plus repairs and services. */
export function availability(asset: Asset, now: number): number {
  const worked = workedMs(asset, now);
  const wanted = worked + brokenMs(asset, now) + serviceMs(asset, now);
  return wanted > 0 ? worked / wanted : 1;
}
