import {
  about,
  ball,
  box,
  cone,
  cylinder,
  painted,
  patch,
  rod,
  spot,
  times,
  type Vec2,
} from '../../../../../kit/art/solids';
import { PALETTE, shade } from '../../../../../kit/palette';
import { controls, fumes, stroke, vented, type Build } from './fittings';

const { bark, black, green, ink, orange, red, slate, steel, white, yellow } = PALETTE;
const TRAY: Vec2 = [0.15, 0.42];

/** A drum over a burner, fed from a funnel, beside a tray in which arms stir the beans cool. */
export const roaster: Build = (phase) => {
  const hot = phase !== undefined;
  const turn = (phase ?? 0) * Math.PI;
  const round = ([a, b]: Vec2, radius: number, angle: number): Vec2 => [
    a + radius * Math.cos(angle),
    b + radius * Math.sin(angle),
  ];
  const axle: Vec2 = [-0.4, 1.04];
  const end = [
    spot(axle, 0.32, yellow),
    spot(axle, 0.25, hot ? orange : ink),
    ...times(hot ? 4 : 0, (index) => spot(round(axle, 0.14, turn + (index * Math.PI) / 2), 0.06, bark)),
  ];
  const beans = times(hot ? 9 : 0, (index) =>
    spot(round(TRAY, 0.1 + 0.022 * index, index * 2.4), 0.035, shade(bark, -0.5)),
  );
  const fire = [
    patch(about(0.24, -0.4), [0.12, 0.3], ink),
    ...times(hot ? 3 : 0, (index) =>
      patch(about(0.05, 0.14 * index - 0.54), [0.12, 0.2 + 0.08 * stroke(turn + index / 3)], orange),
    ),
  ];
  return [
    painted(vented(box([-0.5, 0.36], [-0.76, -0.04], [0, 0.66], black), 0.22), '+x', ...fire, ...controls(-0.4, 0.48)),
    painted(cylinder('x', axle, 0.39, [-0.52, 0.4], red), 'x', ...end),
    cylinder('z', [0.08, -0.4], 0.08, [1.42, 1.55], steel),
    painted(
      cone([0.08, -0.4], [0.08, 0.32], [1.55, 1.92], yellow),
      '+z',
      spot([0.08, -0.4], 0.27, hot ? green : shade(yellow, -0.45)),
    ),
    cylinder('z', TRAY, 0.24, [0, 0.42], black),
    painted(cylinder('z', TRAY, 0.41, [0.42, 0.62], steel), '+z', spot(TRAY, 0.36, hot ? bark : slate), ...beans),
    rod([...round(TRAY, 0.3, turn), 0.66], [...round(TRAY, -0.3, turn), 0.66], 0.03, white),
    ball([...TRAY, 0.7], 0.06, yellow),
    cylinder('z', [-0.42, 0.12], 0.1, [0, 1.75], steel),
    ...(hot ? fumes([-0.42, 0.12, 1.75], phase) : []),
  ];
};
