import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  callNext,
  nearestPool,
  poolOf,
  returnToPool,
  takeNearest,
  waitAt,
} from '../../../../src/games/factory/model/pool';
import { emptyRankSet, firstRank, removeRank } from '../../../../src/games/factory/model/rank-set';

test('members are taken from several pools nearest first, and of equals the first acquired', () => {
  const distances = Int32Array.of(4, 0, 7, 4, 0, 2);
  const people = fc.array(fc.record({ place: fc.nat(5), team: fc.nat(2) }), { maxLength: 30, size: 'max' });
  fc.assert(
    fc.property(people, (list) => {
      const members = list.map((member, id) => ({ ...member, id, status: 'idle' }));
      const teams = [0, 1, 2].map((team) => members.filter((member) => member.team === team));
      const pools = teams.map((team) => poolOf(team, emptyRankSet(1)));
      const taken = members.map(() => takeNearest(nearestPool(pools, distances), distances));
      expect(taken).toEqual([...members].sort((a, b) => distances[a.place] - distances[b.place]));
    }),
    { seed: 4 },
  );
});

test('a pool calls those who wait one at a time, in priority order, while it has someone idle', () => {
  const awake = emptyRankSet(100);
  const cart = { id: 0, place: 0, status: 'working' };
  const pool = poolOf([cart], awake);
  function woken() {
    const ranks = [];
    for (let rank = firstRank(awake, 0); rank >= 0; rank = firstRank(awake, rank + 1)) ranks.push(rank);
    for (const rank of ranks) removeRank(awake, rank);
    return ranks;
  }
  for (const rank of [70, 31, 99, 32, 31]) waitAt(pool, rank);
  returnToPool(pool, cart);
  expect(woken()).toEqual([31]);
  callNext(pool);
  expect(woken()).toEqual([32]);
  takeNearest(pool, Int32Array.of(0));
  callNext(pool);
  expect(woken()).toEqual([]);
  returnToPool(pool, cart);
  expect(woken()).toEqual([70]);
});
