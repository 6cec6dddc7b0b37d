/**
 * Spares the pass from checking every activity. One that cannot start sleeps on the signal of its obstacle,
 * and is checked again only when that signal is raised. Waking too many is always safe.
 */
import type { Plant } from './plant';
import { mayDo } from './roles';
import type { Asset, FactoryState, Worker } from './state';

/** The activities asleep on one cause. */
export type Signal = number[];

export interface Agenda {
  /** By activity: its place in the priority order. */
  ranks: number[];
  /** One bit for each rank, set while that activity needs checking. */
  awake: Int32Array;
  /** By bin: its stock changed. */
  binChanged: Signal[];
  /** By station: units left it. */
  roomMade: Signal[];
  /** By part: its stock anywhere, its orders or its loading bays changed. */
  partChanged: Signal[];
  /** By asset type. */
  assetFreed: Signal[];
  workerFreed: Signal;
  cashEarned: Signal;
  /** By activity: the workers assigned to it, first hired first. */
  crews: Worker[][];
  /** By asset type: those still owned, first bought first. */
  fleets: Asset[][];
}

/** An agenda with every activity awake. Any decision may change anything, so each one gets a new agenda. */
export function drawUpAgenda(plant: Plant, state: FactoryState): Agenda {
  const signals = (things: unknown[]): Signal[] => things.map(() => []);
  const staff = state.workers.filter((worker) => worker.status !== 'gone');
  const agenda: Agenda = {
    ranks: plant.activities.map(() => 0),
    awake: new Int32Array(Math.ceil(plant.activities.length / 32)),
    binChanged: signals(plant.bins),
    roomMade: signals(plant.stations),
    partChanged: signals(plant.parts),
    assetFreed: signals(plant.assetTypes),
    workerFreed: [],
    cashEarned: [],
    crews: plant.activities.map((activity) => staff.filter((worker) => mayDo(worker, activity))),
    fleets: plant.assetTypes.map(() => []),
  };
  for (const asset of state.assets) if (asset.status !== 'sold') agenda.fleets[asset.type].push(asset);
  for (const [rank, activity] of state.priority.entries()) {
    agenda.ranks[activity] = rank;
    wake(agenda, activity);
  }
  return agenda;
}

function wake(agenda: Agenda, activity: number): void {
  const rank = agenda.ranks[activity];
  agenda.awake[rank >> 5] |= 1 << (rank & 31);
}

export function raise(agenda: Agenda, signal: Signal): void {
  for (let activity = signal.pop(); activity !== undefined; activity = signal.pop()) wake(agenda, activity);
}

/** With no signal, the activity sleeps until the next decision. */
export function sleep(agenda: Agenda, activity: number, signal: Signal | undefined): void {
  const rank = agenda.ranks[activity];
  agenda.awake[rank >> 5] &= ~(1 << (rank & 31));
  signal?.push(activity);
}

/** The first rank from `from` on whose activity is awake, or -1. */
export function nextAwake({ awake }: Agenda, from: number): number {
  for (let word = from >> 5, mask = -1 << (from & 31); word < awake.length; word++, mask = -1) {
    const bits = awake[word] & mask;
    if (bits !== 0) return word * 32 + 31 - Math.clz32(bits & -bits);
  }
  return -1;
}
