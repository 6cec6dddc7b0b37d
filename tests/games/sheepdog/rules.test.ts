import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Board } from '../../../src/games/sheepdog/designer/board';
import { drawn, emptyPasture, type Tool } from '../../../src/games/sheepdog/designer/pieces';
import { SHEEP_RADIUS } from '../../../src/games/sheepdog/model/bounds';
import { command } from '../../../src/games/sheepdog/model/dog';
import { placingFaults } from '../../../src/games/sheepdog/model/faults';
import type { Field } from '../../../src/games/sheepdog/model/field';
import { THE_DOG, levelSchema, type Feature } from '../../../src/games/sheepdog/model/level';
import { ORDERS } from '../../../src/games/sheepdog/model/run';
import { sweeps } from '../../../src/games/sheepdog/model/shapes';
import { aField, aLevel, across, down, ewe, pen, steps } from './pastures';

const PEN = pen(30, 0);

/** Worked from the level's own figures, and not by the model's shapes. */
function gapFrom(feature: Feature, x: number, y: number) {
  const [width, height] =
    feature.kind === 'rock'
      ? [feature.size, feature.size]
      : 'width' in feature
        ? [feature.width, feature.height]
        : feature.direction === 'vertical'
          ? [0.5, feature.length]
          : [feature.length, 0.5];
  const round = feature.kind === 'rock' || feature.kind === 'pond' ? Math.min(width, height) / 2 : 0;
  const out = (at: number, from: number, extent: number) =>
    Math.max(0, Math.abs(at - from - extent / 2) - extent / 2 + round);
  return Math.hypot(out(x, feature.x, width), out(y, feature.y, height)) - round;
}

function trespass({ run, pasture: { level, dogRadius } }: Field) {
  const animals = [
    { ...run.dog, radius: dogRadius },
    ...run.sheep.filter(({ penned }) => !penned).map((one) => ({ ...one, radius: SHEEP_RADIUS })),
  ];
  return animals.find(({ x, y, radius }, index) => {
    const room = radius - 1e-6;
    return (
      Math.min(x, y, level.pasture.width - x, level.pasture.height - y) < room ||
      level.features.some((feature, at) => !run.open[at] && gapFrom(feature, x, y) < room) ||
      animals.slice(0, index).some((other) => Math.hypot(other.x - x, other.y - y) < room + other.radius)
    );
  });
}

const spot = fc
  .record({ x: fc.integer({ min: -4, max: 72 }), y: fc.integer({ min: -4, max: 68 }) })
  .map(({ x, y }) => ({ x: x / 4, y: y / 4 }));
const tool = fc.constantFrom<Tool>('pen', 'horizontal', 'vertical', 'gate', 'gate', 'pond', 'rock');

test('whatever is drawn and ordered, no animal overlaps another or an obstacle, or leaves the pasture', () => {
  let [moved, penned] = [0, 0];
  const property = fc.property(
    fc.array(fc.tuple(tool, spot, spot), { minLength: 4, maxLength: 14 }),
    fc.array(fc.tuple(spot, fc.integer({ min: 1, max: 6 }), fc.integer({ min: 2, max: 12 })), {
      minLength: 25,
      maxLength: 50,
    }),
    fc.array(fc.constantFrom(...ORDERS), { minLength: 25, maxLength: 25 }),
    fc.integer({ min: 6, max: 20 }),
    (strokes, flock, orders, size) => {
      const board = new Board(aLevel([], [], { x: 8, y: 8, size: size / 10, endurance: 500 }));
      board.resize({ width: 17, height: 16 });
      for (const [one, from, to] of strokes) {
        const plan = drawn(one, board.level, from, { x: from.x + to.x / 3, y: from.y + to.y / 3 });
        board.add('shut' in plan ? { ...plan, shut: 1, open: 1 } : plan);
      }
      for (const [{ x, y }, speed, reaction] of flock) board.add(ewe(x, y, speed, reaction));
      expect([...placingFaults(levelSchema.parse(board.level))]).toEqual([]);
      const field = aField(board.level, size);
      for (const order of orders) {
        command(field.run, order);
        steps(field, 12, () => {
          if (trespass(field)) throw new Error(JSON.stringify(trespass(field)));
          moved += field.run.sheep.filter(({ dx, dy }) => dx || dy).length;
        });
      }
      penned += field.run.sheep.filter((sheep) => sheep.penned).length;
    },
  );
  fc.assert(property, { seed: 10, numRuns: 40 });
  expect(moved).toBeGreaterThan(50_000);
  expect(penned).toBeGreaterThan(10);
});

test('a move of any length meets just what a thousand points along it do', () => {
  const property = fc.property(spot, spot, fc.boolean(), (from, to, round) => {
    const feature: Feature = round ? { kind: 'pond', x: 6, y: 7, width: 5, height: 2 } : down(8, 5, 6);
    const shape = round
      ? { left: 7, top: 8, right: 10, bottom: 8, radius: 1 }
      : { left: 8, top: 5, right: 8.5, bottom: 11, radius: 0 };
    const [dx, dy] = [to.x - from.x, to.y - from.y];
    const nearest = Math.min(
      ...Array.from({ length: 1001 }, (_, at) =>
        gapFrom(feature, from.x + (dx * at) / 1000, from.y + (dy * at) / 1000),
      ),
    );
    fc.pre(Math.abs(nearest - 0.45) > 0.02);
    expect(sweeps(shape, from, dx, dy, 0.45)).toBe(nearest < 0.45);
  });
  fc.assert(property, { seed: 10, numRuns: 300 });
});

test('a leap is 2 m, a halt is free, and the dog stands still at an obstacle', () => {
  const field = aField(aLevel([PEN, down(12, 8, 8)], [ewe(30, 20)]));
  const { run } = field;
  command(run, 'east');
  steps(field, 15);
  command(run, 'halt');
  steps(field, 50);
  expect(run.dog).toMatchObject({ x: expect.closeTo(6), leapsLeft: 148 });
  command(run, 'east');
  steps(field, 100);
  expect(run.dog).toMatchObject({ x: expect.closeTo(12 - 0.74, 1), y: 12, order: 'halt', leapsLeft: 145 });
});

test('the run is lost three seconds after the last leap, and a spent dog takes no orders', () => {
  const field = aField(aLevel([PEN], [ewe(30, 22)], { endurance: 10 }));
  command(field.run, 'east');
  expect(steps(field, 100)).toEqual(['exhausted']);
  command(field.run, 'west');
  expect(steps(field, 74)).toEqual([]);
  expect(steps(field, 1)).toEqual(['lost']);
  expect(field.run.dog.x).toBeCloseTo(23);
});

test('each sheep flees within its own distance, at its own speed, which is faster than it grazes', () => {
  const field = aField(aLevel([PEN], [ewe(18, 7, 2, 6), ewe(18, 17, 5, 6), ewe(23, 12, 5, 4)], { x: 18 }));
  const speeds = () => field.run.sheep.map(({ dx, dy }) => 25 * Math.hypot(dx, dy));
  expect(steps(field, 1)).toEqual(['startled', 'startled']);
  expect(speeds()).toEqual([expect.closeTo(2), expect.closeTo(5), 0]);
  expect(field.run.sheep.map(({ dy }) => Math.sign(dy))).toEqual([-1, 1, 0]);
  let grazing = 0;
  steps(field, 500, () => (grazing = Math.max(grazing, speeds()[2])));
  expect(grazing).toBeCloseTo(0.9);
});

function blocked(features: Feature[]) {
  const field = aField(aLevel([PEN, ...features], [ewe(11.5, 12)], { x: 8 }));
  Object.assign(field.run.sheep[0], { heading: 0, fright: 5, resolve: 5 });
  steps(field, 1);
  return field.run.sheep[0];
}

test('a blocked sheep turns a right angle, to whichever side is free, and else finds another way', () => {
  const [ahead, above, below] = [down(12, 6, 12), across(9.5, 11, 2.5), across(9.5, 12.5, 2.5)];
  expect(blocked([ahead, above])).toMatchObject({ dx: 0, dy: expect.closeTo(0.12) });
  expect(blocked([ahead, below])).toMatchObject({ dx: 0, dy: expect.closeTo(-0.12) });
  expect(blocked([ahead, above, below])).toMatchObject({ dx: expect.closeTo(-0.12), dy: 0 });
});

test('a sheep runs with a frightened neighbour, though it has not seen the dog', () => {
  const field = aField(aLevel([PEN], [ewe(7, 12, 3, 12), ewe(8, 13.5, 3, 2)]));
  steps(field, 50);
  expect(field.run.sheep[1]).toMatchObject({ fright: 0, x: expect.toSatisfy((x: number) => x > 10.5) });
});

test.each([1, 2, 3, 4, 5])('seed %i: a cornered sheep does not jitter, and a calm one leaves the wall', (seed) => {
  for (const gap of [1.4, 2, 3]) {
    const field = aField(aLevel([PEN], [ewe(0.5, 23.5)], { x: gap, y: 24 - gap }), seed);
    const [sheep] = field.run.sheep;
    let [last, sharpTurns] = [{ ...sheep }, 0];
    steps(field, 250, () => {
      if (sheep.dx === 0 && sheep.dy === 0) return;
      if (sheep.dx * last.dx + sheep.dy * last.dy < 0) sharpTurns++;
      last = { ...sheep };
    });
    expect(sharpTurns).toBeLessThan(6);
    if (gap > 2) expect(Math.hypot(sheep.x - gap, sheep.y - 24 + gap)).toBeGreaterThan(5);
  }
  const field = aField(aLevel([PEN], [ewe(18, 23.5)]), seed);
  let nearWall = 0;
  steps(field, 250);
  steps(field, 2000, () => (nearWall += Number(field.run.sheep[0].y > 23)));
  expect(nearWall).toBe(0);
});

test('a sheep leaps into a pen that it reaches, but not at a corner that fences block', () => {
  const driven = (features: Feature[]) => {
    const field = aField(aLevel([pen(10, 10), ...features], [ewe(9.5, 9.5, 3, 12)], { x: 7, y: 7 }));
    return steps(field, 200);
  };
  expect(driven([])).toEqual(['startled', 'penned', 'won']);
  expect(driven([across(10, 9.5, 4), down(9.5, 10, 4), across(9.5, 14, 5), down(14, 9.5, 4.5)])).not.toContain(
    'penned',
  );
});

test('a gate keeps its timer, but never shuts on an animal', () => {
  const field = aField(aLevel([PEN, { ...down(5, 10, 4), kind: 'gate', shut: 2, open: 1 }], [ewe(30, 20)]));
  const { run } = field;
  const openAfter = (count: number) => (steps(field, count), run.open[1]);
  expect([openAfter(49), openAfter(1), openAfter(24), openAfter(1), openAfter(50)]).toEqual([
    false,
    true,
    true,
    false,
    true,
  ]);
  command(run, 'east');
  steps(field, 11);
  command(run, 'halt');
  expect(openAfter(20)).toBe(true);
  command(run, 'east');
  expect(openAfter(10)).toBe(false);
});

test('the designer refuses to place, turn or grow a thing into another, and undoes what it took', () => {
  const board = new Board(emptyPasture());
  const refusal = (done: boolean) => !done && board.news$.value?.words;
  expect(board.add(down(4, 10, 5))).toBe(true);
  const { level } = board;
  expect(refusal(board.add(ewe(4, 12.5)))).toBe('Not done: sheep 1 would overlap fence 1.');
  expect(refusal(board.add(pen(34, 0)))).toBe('Not done: pen 1 would be outside the pasture.');
  expect(refusal(board.put('Turn', { list: 'features', index: 0 }, across(2, 12, 5)))).toBe(
    'Not done: fence 1 would overlap the dog.',
  );
  const limbs = { ...level.dog.limbs, tail: { ...level.dog.limbs.tail, size: 2 } };
  expect(refusal(board.put('Change', THE_DOG, { ...level.dog, limbs }))).toBe(
    'Not done: the dog would overlap fence 1.',
  );
  expect(board.level).toBe(level);
  board.add(pen(30, 0));
  expect(refusal(board.resize({ width: 30, height: 24 }))).toContain('pen 1 would be outside');
  board.history.undo();
  expect(board.level).toBe(level);
});
