import { describe, expect, test } from 'vitest';
import { layRoom } from '../../../src/games/frenzy/model/lay-room';
import { ROOM_COUNTS, openShift } from '../../../src/games/frenzy/model/shift';
import { openStream } from '../../../src/kit/random';
import { degreesBetween, gapBetween, lineOf, meeting } from './eye';
import { seeds } from './players';

describe.each([2, 3, 4, 5, 6])('rooms with %i nodes', (nodes) => {
  const rooms = seeds(60).map((seed) => layRoom(openStream(seed), nodes));

  test('have six processors on the hexagon, from left to right, and their nodes inside it', () => {
    for (const { vertices } of rooms) {
      expect(vertices.slice(0, 6).map(({ x }) => x)).toEqual([-100, -50, -50, 50, 50, 100]);
      expect([vertices[0].y, vertices[1].y * vertices[2].y, vertices[3].y * vertices[4].y]).toEqual([0, -3600, -3600]);
      const inside = vertices
        .slice(6)
        .filter(({ x, y }) => Math.abs(y) < 60 && Math.abs(x) / 100 + Math.abs(y) / 120 < 1);
      expect([inside.length, vertices.length]).toEqual([nodes, 6 + nodes]);
    }
  });

  test('hide a route through the processors in order, and through no vertex twice', () => {
    for (const { tracks } of rooms) {
      const route = tracks.filter(({ onRoute }) => onRoute);
      const stops = [0];
      while (stops.length <= route.length)
        stops.push(route.find(({ from, built }) => built && from === stops.at(-1))!.to);
      expect(new Set(stops).size).toBe(stops.length);
      expect(stops.filter((stop) => stop < 6)).toEqual([0, 1, 2, 3, 4, 5]);
      expect(stops.at(-1)).toBe(5);
      expect(tracks.filter(({ built, onRoute }) => built && !onRoute).length).toBeGreaterThanOrEqual(7);
      expect(tracks.filter(({ built }) => !built).length).toBeGreaterThanOrEqual(4);
    }
  });

  test('have no possible track that passes over a third vertex, or lies almost on another', () => {
    for (const room of rooms) {
      const lines = room.tracks.map((track) => lineOf(room, track));
      const gaps = lines.flatMap((line) =>
        room.vertices.filter((vertex) => !line.includes(vertex)).map((vertex) => gapBetween(line, vertex)),
      );
      const angles = lines.flatMap((one, at) =>
        lines
          .slice(0, at)
          .filter((other) => one.some((end) => other.includes(end)) || meeting(one, other))
          .map((other) => degreesBetween(one, other)),
      );
      expect(Math.min(...gaps)).toBeGreaterThan(9.99);
      expect(Math.min(...angles)).toBeGreaterThan(12.9);
    }
  });
});

test.each(ROOM_COUNTS)(
  'a shift of %i rooms has at least eight trials for each, and rooms of two to six nodes',
  (count) => {
    const shifts = seeds(20).map((seed) => openShift(seed, { rooms: count, timed: false }));
    const nodes = shifts.flatMap(({ railway }) => railway.rooms.map(({ vertices }) => vertices.length - 6));
    expect(nodes).toHaveLength(20 * count);
    expect(new Set(nodes)).toEqual(new Set([2, 3, 4, 5, 6]));
    expect(shifts[0].trials).toBeGreaterThanOrEqual(8 * count);
  },
);
