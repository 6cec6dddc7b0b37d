import { about, ball, box, cylinder, painted, rod, type Vec3 } from '../../../../../kit/art/solids';
import { PALETTE } from '../../../../../kit/palette';
import { controls, spray, stroke, vented, type Build } from './fittings';

const { black, blue, orange, red, slate, steel, yellow } = PALETTE;

export const welder: Build = (phase, stock) => {
  const tip: Vec3 = [0.2, -0.05 + 0.4 * stroke(phase), phase === undefined ? 1.15 : 0.92];
  const elbow: Vec3 = [-0.15, 0.1, 1.62];
  const wrist: Vec3 = [tip[0], tip[1], tip[2] + 0.3];
  const arc = [
    cylinder('y', [0.2, 0.78], 0.08, [-0.15, 0.5], stock),
    ball(tip, ((phase ?? 0) * 6) % 2 < 1 ? 0.14 : 0.09, '#d9f4ff'),
    ...spray(tip, phase ?? 0, yellow),
  ];
  return [
    painted(vented(box(about(0.52), [-0.35, 0.78], [0, 0.6], blue), 0.22), '+x', ...controls(0.42, 0.38)),
    box(about(0.56), [-0.38, 0.8], [0.6, 0.7], slate),
    cylinder('z', [-0.33, 0.15], 0.17, [0.7, 0.95], orange),
    rod([-0.33, 0.15, 1], elbow, 0.09, orange),
    rod(elbow, wrist, 0.075, orange),
    ball(elbow, 0.12, black),
    rod(wrist, tip, 0.035, black),
    ...[red, PALETTE.success].flatMap((colour, index) => [
      cylinder('z', [0.36 * index - 0.3, -0.6], 0.16, [0, 1], colour),
      ball([0.36 * index - 0.3, -0.6, 1.06], 0.09, steel),
    ]),
    ...(phase === undefined ? [] : arc),
  ];
};
