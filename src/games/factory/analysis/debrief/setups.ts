/** Time spent setting up. It is estimated from the mean, since the model times a setup and its batch as one step. */
import { meanOf } from '../../model/dist-shape';
import type { Activity, AssetType } from '../../model/plant';
import { MINUTE } from '../../model/time';
import { assetTypeOf } from '../flows';
import type { RunRecord } from './record';
import { fleetGroup, sum, timeSpent } from './shares';

export function setupMs({ factory: { plant, state } }: RunRecord, activity: Activity): number {
  if (activity.kind !== 'operation') return 0;
  return (
    state.activities[activity.index].completed * meanOf(activity.setup) * meanOf(plant.level.workers.pace) * MINUTE
  );
}

/** Of the type's working time. */
export function setupShare(record: RunRecord, type: AssetType): number {
  const operations = record.factory.plant.activities.filter((activity) => assetTypeOf(activity) === type);
  const { working } = timeSpent(record, fleetGroup(record, type));
  return Math.min(1, sum(operations.map((operation) => setupMs(record, operation))) / (working || 1));
}
