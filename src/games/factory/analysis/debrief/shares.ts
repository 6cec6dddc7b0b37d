/** Where each worker's and asset's time went. */
import { capitalised } from '../../../../kit/format';
import { ROLES } from '../../model/format/plan-schema';
import { tabulate } from '../../model/ledger';
import { assetName } from '../../model/lookup';
import type { AssetType } from '../../model/plant';
import type { Worker } from '../../model/state';
import { workerName } from '../../model/worker-names';
import { DOINGS, type Doing } from './doings';
import type { RunRecord, Spell } from './record';
import { bucketsOf } from './tally';

/** Milliseconds. */
export type TimeSpent = Record<Doing, number>;

/** A worker or an asset, or several taken together. */
export interface Resource {
  name: string;
  /** The first of each one's channels. */
  channels: number[];
}

export interface ResourceGroup extends Resource {
  members: Resource[];
}

/** Doings during which no other work could have been taken on. */
export const OCCUPIED: Doing[] = ['working', 'walking', 'broken', 'service'];

export function sum(values: number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

function spentBy({ channels }: Resource, read: (channel: number) => number): TimeSpent {
  return tabulate(DOINGS, (doing) => sum(channels.map((first) => read(first + DOINGS.indexOf(doing)))));
}

export function timeSpent({ tally }: RunRecord, resource: Resource): TimeSpent {
  return spentBy(resource, (channel) => tally.totals[channel]);
}

export function totalOf(spent: TimeSpent, doings: readonly Doing[] = DOINGS): number {
  return sum(doings.map((doing) => spent[doing]));
}

export function shareOf(spent: TimeSpent, ...doings: Doing[]): number {
  return totalOf(spent, doings) / (totalOf(spent) || 1);
}

export function timelineOf(record: RunRecord, resource: Resource, most: number): (Spell & { spent: TimeSpent })[] {
  const buckets = bucketsOf(record.tally, record.factory.state.now, most);
  return buckets.map(({ from, to, gain }) => ({ from, to, spent: spentBy(resource, gain) }));
}

/** One who has only just come has no channels yet. */
export function workerResource({ channels }: RunRecord, id: number): Resource {
  return { name: workerName(id), channels: channels.workers.slice(id, id + 1) };
}

export function assetResource({ channels, factory: { plant, state } }: RunRecord, id: number): Resource {
  return { name: assetName(plant, state.assets[id]), channels: channels.assets.slice(id, id + 1) };
}

function grouped(name: string, members: Resource[]): ResourceGroup {
  return { name, members, channels: members.flatMap(({ channels }) => channels) };
}

/** All of a type that were ever owned. */
export function fleetGroup(record: RunRecord, type: AssetType): ResourceGroup {
  const fleet = record.factory.state.assets.filter((asset) => asset.type === type.index);
  return grouped(
    type.name,
    fleet.map(({ id }) => assetResource(record, id)),
  );
}

export function staffGroup(record: RunRecord, name: string, belongs: (worker: Worker) => boolean): ResourceGroup {
  return grouped(
    name,
    record.factory.state.workers.filter(belongs).map(({ id }) => workerResource(record, id)),
  );
}

export const STAFF_NAMES = { handler: 'handlers', operator: 'operators', versatile: 'versatile workers' };

/** Machines, equipment, then workers by their last role. */
export function resourceGroups(record: RunRecord): ResourceGroup[] {
  return [
    ...record.factory.plant.assetTypes.map((type) => fleetGroup(record, type)),
    ...ROLES.map((role) => staffGroup(record, capitalised(STAFF_NAMES[role]), (worker) => worker.role === role)),
  ].filter(({ members }) => members.length > 0);
}
