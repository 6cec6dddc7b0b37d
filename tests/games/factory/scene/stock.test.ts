import { describe, expect, test } from 'vitest';
import { times } from '../../../../src/kit/art/solids';
import { PART_SHAPES } from '../../../../src/games/factory/model/format/looks';
import { NONE } from '../../../../src/games/factory/model/state';
import { SHAPES } from '../../../../src/games/factory/scene/art/parts';
import { Shelving } from '../../../../src/games/factory/scene/layout/shelving';
import { placeInStack, planStack, unitsDrawn } from '../../../../src/games/factory/scene/layout/stacking';

describe('a stack', () => {
  test.each(PART_SHAPES)('of 40 of the shape %s gives each its own place on a pallet', (shape) => {
    const stack = planStack(SHAPES[shape].size, [1.16, 1.16, 1.35], 40);
    const places = times(40, (index) => placeInStack(stack, index));
    expect(new Set(places.map((place) => JSON.stringify(place))).size).toBe(40);
    for (const { x, y, z } of places) expect(Math.abs(x) < 0.58 && Math.abs(y) < 0.58 && z < 1.35).toBe(true);
  });

  test('stops shrinking its units where they would no longer be recognised', () => {
    const { scale, room } = planStack([0.5, 0.5, 0.5], [1, 1, 1], 100, 0.7);
    expect(scale).toBeCloseTo(0.7);
    expect(room).toBe(8);
  });

  test('holds at least one unit, however small the space', () => {
    expect(planStack([1, 0.8, 0.06], [0.01, 0.01, 0.01], 5).room).toBeGreaterThan(0);
  });

  test('draws every unit of a bin that fits', () => {
    expect(times(151, (units) => unitsDrawn(units, 150, 150))).toEqual(times(151, (units) => units));
  });

  test('of a vast bin is true while small, keeps growing, and is full at capacity', () => {
    const drawn = [0, 1, 75, 500, 50_000, 1e6].map((units) => unitsDrawn(units, 1e6, 100));
    expect(drawn.slice(0, 3)).toEqual([0, 1, 75]);
    expect(drawn[3]).toBeGreaterThan(75);
    expect(drawn[4]).toBeGreaterThan(drawn[3]);
    expect(drawn[5]).toBe(100);
  });
});

describe('shelving', () => {
  const holding = (...units: number[]): Map<number, number> => new Map(units.entries());

  test('gives each part its own slots, among those rented', () => {
    const shelving = new Shelving(5, 4);
    shelving.arrange(4, holding(6, 1));
    expect(shelving.slots.map(({ rented, part, fill }) => [rented, part, fill])).toEqual([
      [true, 0, 1],
      [true, 0, 0.5],
      [true, 1, 0.25],
      [true, NONE, 0],
      [false, NONE, 0],
    ]);
  });

  test('leaves a part where it is when another goes, and moves it when its slot is given up', () => {
    const shelving = new Shelving(3, 4);
    shelving.arrange(3, holding(8, 4));
    shelving.arrange(3, holding(0, 4));
    expect(shelving.slots.map(({ part }) => part)).toEqual([NONE, NONE, 1]);
    shelving.arrange(1, holding(0, 4));
    expect(shelving.slots.map(({ part }) => part)).toEqual([1, NONE, NONE]);
  });

  test('lets one slot stand for many when more are rented than can be drawn', () => {
    const shelving = new Shelving(4, 1);
    shelving.arrange(1e6, holding(375_000));
    expect(shelving.slots.map(({ fill }) => fill)).toEqual([1, 0.5, 0, 0]);
  });
});
