/** What a young floor still lacks, in the order of building it. */
import type { Level, StationSpec } from '../../model/format/level-schema';
import { partsCalled, titleOf } from '../../model/format/names';
import { nextStep, type Finding } from './problem';

function* missingStations({ stations, activities, orders, horizon }: Level): Generator<Finding> {
  const lacks = (kind: StationSpec['kind']): boolean => !stations.some((station) => station.kind === kind);
  const stocked = stations.some(({ stock }) => Object.values(stock).some((units) => units > 0));
  const makes = activities.some(({ kind }) => kind === 'operation');
  if (lacks('receiving') && !stocked && !makes)
    yield nextStep('stations', 'Add a receiving dock, where bought parts arrive.');
  if (lacks('process') && activities.length === 0) {
    yield nextStep('stations', 'Add a workshop, where a machine turns parts into a product.');
  }
  if (lacks('dispatch') && (orders.length > 0 || horizon === undefined)) {
    yield nextStep('stations', 'Add a dispatch bay, where customers collect their orders.');
  }
}

const CONNECT: Record<StationSpec['kind'], string> = {
  receiving: 'Connect it to the station that uses its parts.',
  process: 'Connect a station that has parts to it.',
  storage: 'Connect a station to it, and it to another.',
  dispatch: 'Connect the station that has the product to it.',
};

function* unusedThings(level: Level): Generator<Finding> {
  const { stations, machines, activities, orders } = level;
  const working = new Set(activities.flatMap((activity) => (activity.kind === 'operation' ? activity.machine : [])));
  const used = new Set([
    ...machines.map(({ station }) => station),
    ...activities.flatMap((activity) => ['from' in activity && activity.from, 'to' in activity && activity.to]),
  ]);
  for (const [index, station] of stations.entries()) {
    if (used.has(station.id)) continue;
    yield nextStep(`stations[${index}]`, `${titleOf(station)} is not connected yet. ${CONNECT[station.kind]}`);
  }
  for (const [index, machine] of machines.entries()) {
    if (working.has(machine.id)) continue;
    yield nextStep(`machines[${index}]`, `${titleOf(machine)} has nothing to make yet. Give it an operation.`);
  }
  for (const [index, activity] of activities.entries()) {
    if (activity.kind !== 'shipping' || orders.some(({ part }) => part === activity.part)) continue;
    yield nextStep(`activities[${index}]`, `Nobody orders ${partsCalled(level, activity.part)} yet. Add some orders.`);
  }
}

export function nextSteps(level: Level): Finding[] {
  return [...missingStations(level), ...unusedThings(level)];
}
