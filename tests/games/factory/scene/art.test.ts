import { describe, expect, test } from 'vitest';
import { model } from '../../../../src/kit/art/art';
import { box, cone, laidAt, rod } from '../../../../src/kit/art/solids';
import { PALETTE } from '../../../../src/kit/palette';
import { MACHINE_LOOKS, PART_COLOURS, PART_SHAPES } from '../../../../src/games/factory/model/format/looks';
import { MACHINE_BODIES, machineFrames } from '../../../../src/games/factory/scene/art/machines/machines';
import { SHAPES } from '../../../../src/games/factory/scene/art/parts';

const drawing = (art: unknown): string => JSON.stringify(art);

test.each(PART_SHAPES)('the shape %s keeps to its place in a stack, and differs in every colour', (shape) => {
  const { size, solids } = SHAPES[shape];
  for (const { min, max } of solids(PALETTE.red)) {
    for (const axis of [0, 1]) expect(Math.max(-min[axis], max[axis])).toBeLessThan(size[axis] / 2 + 0.03);
  }
  expect(new Set(PART_COLOURS.map((colour) => drawing(solids(PALETTE[colour])))).size).toBe(PART_COLOURS.length);
});

describe.each(MACHINE_LOOKS)('the machine %s', (look) => {
  const frames = machineFrames(look, { shape: 'table', colour: 'red' }, 1);

  test('moves while it works, and looks different in every state', () => {
    expect(new Set(frames('working').map(drawing)).size).toBeGreaterThan(2);
    const states = ['idle', 'claimed', 'working', 'broken', 'service'] as const;
    expect(new Set(states.map((status) => drawing(frames(status)[0]))).size).toBe(states.length);
  });

  test('at rest shows no product, and keeps to its spot', () => {
    const [other] = machineFrames(look, { shape: 'robot', colour: 'green' }, 1)('idle');
    expect(other).toEqual(frames('idle')[0]);
    const body = MACHINE_BODIES[look].solids(undefined, PALETTE.red, () => []);
    expect(model(body).reach).toBeLessThanOrEqual(1);
  });
});

test('the sides of a cone that narrows as fast as it rises lean at 45 degrees', () => {
  const { faces, max } = cone([0, 0], [2, 1], [0, 1], PALETTE.red);
  for (const { normal } of faces.slice(0, -2)) expect(normal[2]).toBeCloseTo(Math.SQRT1_2, 1);
  expect([max[0], max[2]]).toEqual([2, 1]);
});

test('a solid laid on a bench lies across it, at its new size', () => {
  const laid = laidAt(box([0, 4], [0, 2], [0, 1], PALETTE.red), [10, 20, 30], 0.5);
  expect(laid).toMatchObject({ min: [10, 20, 30], max: [11, 22, 30.5] });
  expect(laidAt(rod([0, 0, 0], [4, 0, 0], 1, PALETTE.red), [0, 0, 0], 0.5)).toMatchObject({
    to: [0, 2, 0],
    radius: 0.5,
  });
});
