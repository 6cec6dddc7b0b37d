import { about, banded, box, cylinder, painted, patch, rod, times, type Decal } from '../../../../../kit/art/solids';
import { PALETTE, mix, shade } from '../../../../../kit/palette';
import { controls, fumes, stroke, vented, type Build } from './fittings';

const { black, ink, orange, red, slate, steel, white, yellow } = PALETTE;

export const oven: Build = (phase, stock) => {
  const hot = phase !== undefined;
  const glow = hot ? mix(orange, yellow, stroke(phase)) : black;
  const window = (half: number): Decal[] => [
    patch(about(half + 0.06), [0.42, 1.08], ink),
    patch(about(half), [0.48, 1.02], glow),
    ...times(2, (shelf) => [
      patch(about(half), about(0.015, 0.58 + 0.24 * shelf), hot ? red : slate),
      ...times(hot ? 3 : 0, (index) =>
        patch(about(half / 4.5, half * 0.62 * (index - 1)), about(0.04, 0.64 + 0.24 * shelf), shade(stock, -0.3)),
      ),
    ]).flat(),
  ];
  const body = banded(box([-0.52, 0.44], about(0.74), [0.3, 1.5], slate), [1.22, 1.43], red);
  const door = painted(
    painted(body, '+x', patch(about(0.68), [0.35, 1.2], steel), ...controls(0.42, 1.32)),
    'x',
    ...window(0.54),
  );
  return [
    vented(box([-0.48, 0.4], about(0.7), [0, 0.3], black), 0.06),
    painted(door, 'y', ...window(0.22)),
    rod([0.5, -0.45, 1.14], [0.5, 0.45, 1.14], 0.03, white),
    cylinder('z', [-0.15, 0.35], 0.16, [1.5, 1.9], steel),
    cylinder('z', [-0.15, 0.35], 0.2, [1.9, 1.97], slate),
    ...(hot ? fumes([-0.15, 0.35, 1.97], phase) : []),
  ];
};
