/** How stretched the machines, the equipment and the workers were. */
import type { Activity, AssetType } from '../../model/plant';
import { mayDo } from '../../model/roles';
import type { RunRecord } from './record';
import { OCCUPIED, fleetGroup, shareOf, staffGroup, timeSpent, type ResourceGroup } from './shares';

/** Shares of time. From the first a resource can be a bottleneck, and from the second its queues grow long. */
export const BUSY = 0.7;
export const FLAT_OUT = 0.85;
/** Of the run. Less waiting than this is an incident, and not a constraint. */
const LASTING = 0.1;

export function lasted({ factory }: RunRecord, ms: number): boolean {
  return ms >= LASTING * factory.state.now;
}

export function crewOf(record: RunRecord, activity: Activity): ResourceGroup {
  return staffGroup(record, '', (worker) => mayDo(worker, activity));
}

export function fleetLoad(record: RunRecord, type: AssetType): number {
  return shareOf(timeSpent(record, fleetGroup(record, type)), ...OCCUPIED);
}

export function crewLoad(record: RunRecord, activity: Activity): number {
  return shareOf(timeSpent(record, crewOf(record, activity)), ...OCCUPIED);
}
