import { expect, test } from 'vitest';
import type { Room } from '../../../src/games/frenzy/model/room';
import { openRailway, reroute, runTrains, type Railway } from '../../../src/games/frenzy/model/trains';

/** The processors in a row, 85 apart so that each hop takes a second, and two nodes. */
function aRoom(surplus: [number, number][] = [], lit = true): Room {
  const vertices = [0, 1, 2, 3, 4, 5].map((stop) => ({ x: 85 * stop, y: 0 }));
  return {
    vertices: [...vertices, { x: 40, y: 40 }, { x: 140, y: 40 }],
    tracks: [
      ...[0, 1, 2, 3, 4].map((from) => ({ from, to: from + 1, onRoute: true, built: true, lit, exposed: false })),
      ...surplus.map(([from, to]) => ({ from, to, onRoute: false, built: true, lit: false, exposed: false })),
    ],
  };
}

function placeTrain(railway: Railway, from: number, to: number, needs: number) {
  railway.now = 250;
  return Object.assign(railway.trains[0], { from, to, needs, queued: false, leftAt: 0, arrivesAt: 1000 });
}

test('a train takes every lit track, whatever else leaves its vertex, and ships after the last room', () => {
  const railway = openRailway(
    1,
    [
      aRoom([
        [0, 6],
        [6, 2],
        [1, 5],
      ]),
      aRoom(),
    ],
    1,
  );
  // Each room: 0.6 s at the gate, six stops of 0.5 s and five hops of 1 s.
  expect(runTrains(railway, 40_000)).toEqual([17_200, 34_400]);
});

test('trains enter a room one at a time', () => {
  expect(runTrains(openRailway(1, [aRoom()], 3), 15_000)).toEqual([8600, 11_600, 14_600]);
});

test('with nothing lit a train wanders, and counts a processor only in its turn', () => {
  const railway = openRailway(
    3,
    [
      aRoom(
        [
          [0, 3],
          [1, 4],
        ],
        false,
      ),
    ],
    1,
  );
  const [train] = railway.trains;
  const hops = new Set<string>();
  let shipped = 0;
  for (let step = 0; step < 5000; step++) {
    const { needs } = train;
    shipped += runTrains(railway, 100).length;
    hops.add(`${train.from}${train.to}`);
    if (train.needs > needs) expect([train.needs, train.to]).toEqual([needs + 1, needs]);
  }
  expect([...hops]).toEqual(expect.arrayContaining(['01', '10', '03', '30', '14', '41']));
  expect(shipped).toBeGreaterThan(0);
});

test('a train that reaches the exit unfinished goes back to the entrance with its progress', () => {
  const railway = openRailway(1, [aRoom([[1, 5]])], 1);
  const train = placeTrain(railway, 1, 5, 2);
  expect(runTrains(railway, 800)).toEqual([]);
  expect(train).toMatchObject({ room: 0, queued: true, to: 0, needs: 2 });
});

test.each([
  ['its own track', 6],
  ['its only way back', 5],
])('so does one that loses %s', (_, torn) => {
  const railway = openRailway(
    1,
    [
      aRoom([
        [1, 6],
        [6, 7],
      ]),
    ],
    1,
  );
  const train = placeTrain(railway, 6, 7, 3);
  reroute(railway, 0);
  expect(train.queued).toBe(false);
  railway.rooms[0].tracks[torn].built = false;
  reroute(railway, 0);
  expect(train).toMatchObject({ queued: true, to: 0, needs: 3 });
});

test('a train facing the wrong way on a track that lights up turns round where it is', () => {
  const railway = openRailway(1, [aRoom()], 1);
  const train = placeTrain(railway, 2, 1, 3);
  reroute(railway, 0);
  expect(train).toMatchObject({ from: 1, to: 2, leftAt: -500, arrivesAt: 500 });
});
