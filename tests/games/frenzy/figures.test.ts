import { beforeAll, expect, test } from 'vitest';
import { drawFigure, linesOf } from '../../../src/games/frenzy/model/figure';
import { hasLookalike } from '../../../src/games/frenzy/model/lookalike';
import { playOut } from '../../../src/games/frenzy/model/score';
import { openShift } from '../../../src/games/frenzy/model/shift';
import { sizeAfter, type TrialRecord } from '../../../src/games/frenzy/model/trial';
import { boundsOf } from '../../../src/kit/iso';
import { openStream } from '../../../src/kit/random';
import { canBeSeen, isConnected, lengthOf, lineOf, standing, type Line } from './eye';
import { mean, playerOf, seeds } from './players';

interface Seen {
  figure: Line[];
  tracks: Line[];
  surplus: Line[];
  present: boolean;
}

/** Trials from whole shifts of good and bad players, so that rooms are met in every state from choked to nearly clean. */
const trials: Seen[] = [];
beforeAll(() => {
  for (let seed = 0; trials.length < 10_000; seed++) {
    const player = playerOf([1, 0.9, 0.8, 0.5][seed % 4], seed);
    playOut(openShift(seed, { rooms: 3 + (seed % 3), timed: false }), (shift) => {
      const room = shift.railway.rooms[shift.room];
      const surplus = room.tracks.filter(({ built, onRoute }) => built && !onRoute).map((track) => lineOf(room, track));
      trials.push({
        figure: linesOf(room, shift.figure),
        tracks: standing(room),
        surplus,
        present: shift.figure.missing === null,
      });
      return player(shift);
    });
  }
});

const among = (lines: Line[]) => (line: Line) => lines.some((other) => line.every((end) => other.includes(end)));

test('in 10,000 trials, geometry alone finds every present figure, and no absent one even with some slack', () => {
  expect(
    trials.filter(({ figure, tracks, present }) => canBeSeen(figure, tracks, present ? 1e-6 : 4) !== present),
  ).toEqual([]);
});

test('every figure is connected and fits the screen, and an absent one lacks exactly one track', () => {
  const faulty = trials.filter(({ figure, tracks, present }) => {
    const { width, height } = boundsOf(figure.flat());
    const lacking = figure.length - figure.filter(among(tracks)).length;
    return !isConnected(figure) || width > 150 || height > 120 || lacking !== (present ? 0 : 1);
  });
  expect(faulty).toEqual([]);
});

test('every figure holds a surplus track, unless it is nothing but the missing one', () => {
  const bare = trials.filter(({ figure, surplus }) => !figure.some(among(surplus)));
  expect(bare.filter(({ figure, present }) => present || figure.length > 1)).toEqual([]);
  expect(trials.filter(({ figure }) => figure.length < 3).length).toBeLessThan(0.03 * trials.length);
});

test('about half of the figures are present', () => {
  expect(mean(trials.map(({ present }) => Number(present)))).toBeCloseTo(0.5, 1.6);
});

test.each<[string, (figure: Line[]) => number]>([
  ['tracks', ({ length }) => length],
  ['corners', (figure) => new Set(figure.flat()).size],
  ['loops', (figure) => figure.length - new Set(figure.flat()).size],
  ['length', (figure) => figure.reduce((sum, line) => sum + lengthOf(line), 0)],
  ['longest track', (figure) => Math.max(...figure.map(lengthOf))],
  ['width', (figure) => boundsOf(figure.flat()).width],
  ['height', (figure) => boundsOf(figure.flat()).height],
])('no threshold on a figure’s %s answers more than 53 in 100 rightly', (_, measure) => {
  const ranked = trials
    .map(({ figure, present }) => ({ size: measure(figure), present }))
    .sort((a, b) => a.size - b.size);
  let right = ranked.filter(({ present }) => present).length;
  let best = 0;
  for (const [at, { size, present }] of ranked.entries()) {
    right += present ? -1 : 1;
    if (ranked[at + 1]?.size !== size) best = Math.max(best, right, ranked.length - right);
  }
  expect(best / ranked.length).toBeLessThan(0.53);
});

const line = (ax: number, ay: number, bx: number, by: number): Line => [
  { x: ax, y: ay },
  { x: bx, y: by },
];

test('a figure is recognised on the opposite side of the hexagon, along longer tracks, and through a node', () => {
  const corner = [line(-100, 0, -50, 60), line(-50, 60, -50, -60)];
  expect(hasLookalike(corner.slice(0, 1), [line(50, -60, 100, 0)])).toBe(true);
  expect(hasLookalike(corner, [line(50, -60, 100, 0), line(50, -60, 50, 60)])).toBe(false);
  const hook = [line(0, 0, 40, 0), line(0, 0, 0, 30)];
  expect(hasLookalike(hook, [line(-100, 10, 100, 10), line(20, -60, 20, 60)])).toBe(true);
  expect(hasLookalike(hook, [line(-100, 10, 40, 10), line(20, -60, 20, 60)])).toBe(false);
  expect(hasLookalike([line(0, 0, 100, 0)], [line(-50, 20, 0, 22), line(0, 22, 50, 20)])).toBe(true);
});

test('a room with only four unbuilt tracks still gives absent figures', () => {
  for (const seed of seeds(100)) {
    const [, room] = openShift(seed, { rooms: 3, timed: false }).railway.rooms;
    for (const track of room.tracks.filter(({ built }) => !built).slice(4)) track.built = true;
    expect(drawFigure(openStream(seed), room, 3 + (seed % 5), false).missing).not.toBeNull();
  }
});

test.each([
  ['', 4],
  ['++', 4],
  ['+++', 5],
  ['++++++-', 5],
  ['++-+', 3],
  ['-----', 3],
  ['+'.repeat(30), 7],
])('after the answers "%s" a figure has %i tracks', (answers, size) => {
  const log = answers.split('').map((mark) => ({ present: true, answer: mark === '+' ? 'yes' : 'no' }) as TrialRecord);
  expect(sizeAfter(log)).toBe(size);
});

test('a track that was seen missing or torn out is seldom the missing one again, early in a room', () => {
  const repeats = seeds(40).flatMap((seed) => {
    const gone = new Set<number>();
    const found: number[] = [];
    playOut(openShift(seed, { rooms: 3, timed: false }), (shift) => {
      const { figure, room, railway, log } = shift;
      if (room !== 1 || log.filter((trial) => trial.room === 1).length >= 4) return 'no';
      if (figure.missing !== null) found.push(Number(gone.has(figure.missing)));
      for (const index of figure.missing === null ? figure.tracks : [figure.missing])
        if (!railway.rooms[room].tracks[index].onRoute) gone.add(index);
      return figure.missing === null ? 'yes' : 'no';
    });
    return found;
  });
  expect(repeats.length).toBeGreaterThan(40);
  expect(mean(repeats)).toBeLessThan(0.05);
});
