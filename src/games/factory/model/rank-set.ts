/** A set of places in the priority order, one bit each. */
export type RankSet = Int32Array;

export function emptyRankSet(ranks: number): RankSet {
  return new Int32Array(Math.ceil(ranks / 32));
}

export function hasRank(set: RankSet, rank: number): boolean {
  return (set[rank >> 5] & (1 << (rank & 31))) !== 0;
}

export function addRank(set: RankSet, rank: number): void {
  set[rank >> 5] |= 1 << (rank & 31);
}

export function removeRank(set: RankSet, rank: number): void {
  set[rank >> 5] &= ~(1 << (rank & 31));
}

/** The first rank in the set from `from` on, or -1. */
export function firstRank(set: RankSet, from: number): number {
  for (let word = from >> 5, mask = -1 << (from & 31); word < set.length; word++, mask = -1) {
    const bits = set[word] & mask;
    if (bits !== 0) return word * 32 + 31 - Math.clz32(bits & -bits);
  }
  return -1;
}
