/**
 * Workers or assets that can stand in for each other. Activities that lack one wait at its pool, and are called one
 * at a time in priority order for as long as one is idle: hundreds may be waiting, and most often the first takes it.
 */
import { addRank, emptyRankSet, firstRank, hasRank, removeRank, type RankSet } from './rank-set';

interface Member {
  id: number;
  place: number;
  status: string;
}

export interface Pool<T extends Member = Member> {
  /** In no order. */
  idle: T[];
  /** Where each of the idle stands, kept side by side so that hundreds are quick to search. */
  places: number[];
  waiting: RankSet;
  /** How many are waiting. */
  queued: number;
  /** The agenda's set, where they go when called. */
  awake: RankSet;
}

export function poolOf<T extends Member>(members: T[], awake: RankSet): Pool<T> {
  const idle = members.filter((member) => member.status === 'idle');
  return { idle, places: idle.map(({ place }) => place), waiting: emptyRankSet(32 * awake.length), queued: 0, awake };
}

export function waitAt(pool: Pool, rank: number): void {
  if (hasRank(pool.waiting, rank)) return;
  addRank(pool.waiting, rank);
  pool.queued++;
}

function callFirst(pool: Pool): void {
  const rank = firstRank(pool.waiting, 0);
  removeRank(pool.waiting, rank);
  pool.queued--;
  addRank(pool.awake, rank);
}

/** Wakes the next in line, if there is anyone idle to offer it. */
export function callNext(pool: Pool): void {
  if (pool.queued > 0 && pool.idle.length > 0) callFirst(pool);
}

export function returnToPool<T extends Member>(pool: Pool<T>, member: T): void {
  pool.places[pool.idle.length] = member.place;
  if (pool.idle.push(member) === 1) callNext(pool);
}

export function anyIdle(pools: Pool[]): boolean {
  for (let index = 0; index < pools.length; index++) if (pools[index].idle.length > 0) return true;
  return false;
}

/** Of two at one distance, the one acquired first. */
function isNearer(one: Member, other: Member, distances: Int32Array): boolean {
  return (distances[one.place] - distances[other.place] || one.id - other.id) < 0;
}

/** Swaps the nearest of the idle to the end of the list, and returns it. */
function bringForward<T extends Member>({ idle, places }: Pool<T>, distances: Int32Array): T {
  const last = idle.length - 1;
  let nearest = last;
  let least = distances[places[last]];
  for (let slot = 0; slot < last; slot++) {
    const distance = distances[places[slot]];
    if (distance > least || !isNearer(idle[slot], idle[nearest], distances)) continue;
    nearest = slot;
    least = distance;
  }
  const member = idle[nearest];
  idle[nearest] = idle[last];
  places[nearest] = places[last];
  idle[last] = member;
  places[last] = member.place;
  return member;
}

/** Takes the idle member who is nearest, given the distance from each place. There must be one. */
export function takeNearest<T extends Member>(pool: Pool<T>, distances: Int32Array): T {
  const { idle } = pool;
  const nearest = idle.length > 1 ? bringForward(pool, distances) : idle[0];
  idle.pop();
  return nearest;
}

/** The pool that has the nearest idle member of all. */
export function nearestPool<T extends Member>(pools: Pool<T>[], distances: Int32Array): Pool<T> {
  let best = pools[0];
  let nearest: T | undefined;
  for (const pool of pools) {
    if (pool.idle.length === 0) continue;
    const member = bringForward(pool, distances);
    if (nearest && isNearer(nearest, member, distances)) continue;
    best = pool;
    nearest = member;
  }
  return best;
}
