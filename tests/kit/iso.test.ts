import { expect, test } from 'vitest';
import { contains, facingOf, groundAt, overlaps, screenX, screenY, turned, wrap } from '../../src/kit/iso';
import { PALETTE, faded, mix, shade } from '../../src/kit/palette';

test('a tile is twice as wide on screen as it is tall', () => {
  expect(screenX(1, 0) - screenX(0, 1)).toBe(2);
  expect(screenY(1, 1, 0) - screenY(0, 0, 0)).toBe(1);
});

test('the ground under a projected point is that point', () => {
  expect(groundAt(screenX(3, -7), screenY(3, -7, 0))).toEqual({ x: 3, y: -7 });
});

test('a quarter turn takes +x to +y, two facings on, and can be undone', () => {
  const { x, y } = turned({ x: 2, y: 1 }, 1);
  expect({ x, y }).toEqual({ x: -1, y: 2 });
  expect(facingOf(Math.atan2(y, x))).toBe(facingOf(Math.atan2(1, 2)) + 2);
  expect(turned({ x, y }, -1)).toEqual({ x: 2, y: 1 });
});

test('negative turns and angles wrap round', () => {
  expect(wrap(-1, 4)).toBe(3);
  expect(facingOf(-Math.PI / 2)).toBe(6);
});

test('rectangles that only touch do not overlap', () => {
  const rect = { x: 0, y: 0, width: 2, height: 2 };
  expect(overlaps(rect, { ...rect, x: 2 })).toBe(false);
  expect(overlaps(rect, { ...rect, x: 1.9 })).toBe(true);
  expect(contains(rect, 2, 1)).toBe(false);
});

test('colours blend, shade and fade as hex', () => {
  expect(mix('#000000', '#ff0010', 0.5)).toBe('#800008');
  expect(shade(PALETTE.red, 0)).toBe(PALETTE.red);
  expect(faded('#102030', 0.02)).toBe('#10203005');
});
