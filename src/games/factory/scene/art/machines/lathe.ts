import {
  about,
  ball,
  box,
  cylinder,
  painted,
  pair,
  patch,
  rod,
  spot,
  times,
  type Vec2,
} from '../../../../../kit/art/solids';
import { PALETTE, shade } from '../../../../../kit/palette';
import { controls, spray, stroke, vented, type Build } from './fittings';

const { black, ink, red, slate, steel, success, white, yellow } = PALETTE;
const SPINDLE: Vec2 = [0, 1.08];

export const lathe: Build = (phase, stock) => {
  const paint = shade(success, 0.15);
  const turn = ((phase ?? 0) * 4 * Math.PI) / 3;
  const carriage = 0.3 - 0.25 * stroke(phase);
  const jaws = times(3, (index) => {
    const angle = turn + (index * 2 * Math.PI) / 3;
    return ball([0.17 * Math.cos(angle), -0.17, SPINDLE[1] + 0.17 * Math.sin(angle)], 0.05, yellow);
  });
  const work = [cylinder('y', SPINDLE, 0.1, [-0.2, 0.42], stock), ...spray([0.14, carriage, 1.1], phase ?? 0, white)];
  return [
    ...pair((side) => vented(box(about(0.34), about(0.2, 0.58 * side), [0, 0.52], slate), 0.16)),
    box(about(0.46), about(0.8), [0.52, 0.58], black),
    painted(
      box(about(0.22), [-0.38, 0.78], [0.58, 0.76], paint),
      '+z',
      ...pair((side) => patch(about(0.04, 0.14 * side), [-0.38, 0.78], white)),
    ),
    painted(
      vented(box(about(0.34), [-0.8, -0.38], [0.58, 1.4], paint), 0.7),
      '+x',
      ...controls(-0.59, 1.2),
      spot([-0.59, 0.85], 0.1, white),
      spot([-0.59, 0.85], 0.04, ink),
    ),
    cylinder('y', SPINDLE, 0.26, [-0.38, -0.22], slate),
    ...jaws,
    box(about(0.14), [0.54, 0.76], [0.76, 1.2], steel),
    cylinder('y', SPINDLE, 0.05, [0.42, 0.54], steel),
    box([-0.2, 0.36], about(0.14, carriage), [0.76, 0.86], yellow),
    box([0.14, 0.3], about(0.06, carriage), [0.86, 1.08], black),
    painted(cylinder('x', [carriage, 0.76], 0.13, [0.37, 0.41], steel), '+x', spot([carriage, 0.76], 0.05, red)),
    rod([0.26, -0.34, 0.65], [0.26, 0.74, 0.65], 0.02, steel),
    ...(phase === undefined ? [] : work),
  ];
};
