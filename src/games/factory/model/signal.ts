/** Something that activities sleep on, such as a delivery to a bin. */
import { addRank, type RankSet } from './rank-set';

export interface Signal {
  /** Their ranks. */
  sleepers: number[];
  /** The agenda's set, where they go when woken. */
  awake: RankSet;
}

export function newSignal(awake: RankSet): Signal {
  return { sleepers: [], awake };
}

export function sleepOn(signal: Signal, rank: number): void {
  signal.sleepers.push(rank);
}

function wakeAll({ sleepers, awake }: Signal): void {
  for (let rank = sleepers.pop(); rank !== undefined; rank = sleepers.pop()) addRank(awake, rank);
}

export function raise(signal: Signal): void {
  if (signal.sleepers.length > 0) wakeAll(signal);
}
