/** How units flow through a plant: which activities fill and empty each bin. */
import type { Activity, AssetType, Bin, Operation, Part, Plant, Station } from '../model/plant';

export function binsEmptiedBy(activity: Activity): Bin[] {
  if (activity.kind === 'purchase') return [];
  return activity.kind === 'operation' ? activity.inputs.map(({ bin }) => bin) : [activity.source];
}

export function binFilledBy(activity: Activity): Bin | undefined {
  if (activity.kind === 'purchase') return activity.dock;
  if (activity.kind === 'transport') return activity.destination;
  return activity.kind === 'operation' ? activity.output : undefined;
}

export function fillersOf({ activities }: Plant, bin: Bin): Activity[] {
  return activities.filter((activity) => binFilledBy(activity) === bin);
}

export function emptiersOf({ activities }: Plant, bin: Bin): Activity[] {
  return activities.filter((activity) => binsEmptiedBy(activity).includes(bin));
}

export function makerOf({ activities }: Plant, part: Part): Operation | undefined {
  return activities.filter((activity) => activity.kind === 'operation').find(({ output }) => output.part === part);
}

export function assetTypeOf(activity: Activity): AssetType | undefined {
  if (activity.kind === 'transport') return activity.equipment;
  return activity.kind === 'operation' ? activity.machine : undefined;
}

/** Where an activity begins. */
export function stationOf(activity: Activity): Station {
  if (activity.kind === 'purchase') return activity.dock.station;
  return activity.kind === 'operation' ? activity.machine.station : activity.source.station;
}
