import { describe, expect, test } from 'vitest';
import { Damage } from '../../src/kit/art/damage';
import { DrawList } from '../../src/kit/art/draw-list';
import type { Sprite } from '../../src/kit/art/easel';
import { Lens } from '../../src/kit/art/lens';
import { paintOrder } from '../../src/kit/art/paint-order';
import { convexHull } from '../../src/kit/art/shadow';
import { about, box, cylinder, times } from '../../src/kit/art/solids';
import { FACINGS, contains, type Rect } from '../../src/kit/iso';

const GREY = '#808080';

describe('solids', () => {
  test.each([0, 2, 4, 6])('a box shows three faces in three tones at facing %i', (facing) => {
    const lens = new Lens(facing, 10);
    const seen = box(about(1), about(1), [0, 1], GREY).faces.filter((face) => lens.sees(face.normal));
    expect(seen).toHaveLength(3);
    expect(new Set(seen.map((face) => lens.light(face.normal).toFixed(2).replace('-0.00', '0.00'))).size).toBe(3);
  });

  test.each(['x', 'y', 'z'] as const)('every face of a cylinder along %s looks outwards', (axis) => {
    for (const { points, normal } of cylinder(axis, [0, 0], 1, about(1), GREY).faces) {
      expect(points[0].reduce((sum, value, index) => sum + value * normal[index], 0)).toBeGreaterThan(0);
    }
  });

  test('a table top is painted after its leg from every side', () => {
    const [top, leg] = [box(about(1), about(1), [1, 1.1], GREY), box([0.8, 0.9], [0.8, 0.9], [0, 1], GREY)];
    for (let facing = 0; facing < FACINGS; facing++)
      expect(paintOrder([top, leg], new Lens(facing, 10))).toEqual([leg, top]);
  });

  test('a half turn swaps which of two neighbours is in front', () => {
    const [near, far] = [box([0, 1], about(1), [0, 1], GREY), box([-1, 0], about(1), [0, 1], GREY)];
    expect(paintOrder([near, far], new Lens(0, 10))).toEqual([far, near]);
    expect(paintOrder([far, near], new Lens(4, 10))).toEqual([near, far]);
  });

  test('a hull leaves out the points inside it', () => {
    const corners = [
      { x: 0, y: 0 },
      { x: 2, y: 0 },
      { x: 2, y: 2 },
      { x: 0, y: 2 },
    ];
    expect(convexHull([{ x: 1, y: 1 }, ...corners])).toEqual(corners);
  });
});

describe('damage', () => {
  type Mark = [look: number, x: number, y: number];
  const WHOLE = [{ x: 0, y: 0, width: 640, height: 480 }];

  function frame(damage: Damage, ...marks: Mark[]): Rect[] {
    damage.begin(640, 480);
    for (const mark of marks) damage.note(...mark, 20, 20);
    return damage.finish().map((patch) => ({ ...patch }));
  }

  test('the first frame is painted whole, a repeat not at all, and a spoilt one whole again', () => {
    const damage = new Damage();
    expect(frame(damage, [1, 50, 50])).toEqual(WHOLE);
    expect(frame(damage, [1, 50, 50])).toEqual([]);
    damage.spoil();
    expect(frame(damage, [1, 50, 50])).toEqual(WHOLE);
  });

  test('a move repaints where the sprite was and where it is, and nothing still', () => {
    const damage = new Damage();
    frame(damage, [1, -5, 50], [2, 500, 400]);
    const patches = frame(damage, [1, 200, 90], [2, 500, 400]);
    const covered = (x: number, y: number): boolean => patches.some((patch) => contains(patch, x, y));
    expect([covered(0, 50), covered(14, 69), covered(200, 90), covered(219, 109)]).toEqual([true, true, true, true]);
    expect(covered(505, 405)).toBe(false);
  });

  test('a change of look, or of order alone, is noticed', () => {
    const damage = new Damage();
    frame(damage, [1, 5, 5], [2, 8, 8]);
    expect(frame(damage, [2, 8, 8], [1, 5, 5])).toHaveLength(1);
    expect(frame(damage, [3, 8, 8], [1, 5, 5])).toHaveLength(1);
  });
});

describe('a draw list', () => {
  const sprites = times(3, (serial): Sprite => ({
    serial,
    x: 0,
    y: 0,
    width: 10,
    height: 10,
    image: { width: 10, height: 10, close: () => undefined },
  }));

  function filled(): DrawList<string> {
    const list = new DrawList<string>();
    list.add(sprites[0], 0, 0, 9, 'near');
    list.add(sprites[1], 0, 0, 2, 'far');
    list.add(sprites[2], 0, 0, 2, 'on far');
    return list;
  }

  test('goes by depth, and then by the order of adding', () => {
    const looks: number[] = [];
    filled().close({ note: (look) => void looks.push(Math.floor(look / 256)) });
    expect(looks).toEqual([1, 2, 0]);
  });

  test('picks through a shadow to the solid sprite under it', () => {
    const list = filled();
    list.close({ note: () => undefined });
    const easel = { opacityAt: ({ serial }: Sprite): number => (serial === 0 ? 0.2 : 1) };
    expect(list.tagAt(5, 5, easel)).toBe('on far');
    expect(list.tagAt(15, 5, easel)).toBeUndefined();
  });
});
