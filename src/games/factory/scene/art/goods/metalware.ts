import { cone, cylinder, painted, prism, rod, spot, times, type Solid, type Vec2 } from '../../../../../kit/art/solids';
import { PALETTE, shade } from '../../../../../kit/palette';

const { bark, ink } = PALETTE;
const TEETH = 8;

export function pan(colour: string): Solid[] {
  const centre: Vec2 = [-0.14, 0];
  const inside = [spot(centre, 0.19, shade(colour, -0.85)), spot(centre, 0.14, shade(colour, -0.7))];
  return [
    painted(cone(centre, [0.17, 0.225], [0, 0.11], colour), '+z', spot(centre, 0.225, shade(colour, 0.1)), ...inside),
    rod([0.11, 0, 0.09], [0.34, 0, 0.13], 0.032, bark),
  ];
}

export function gear(colour: string): Solid[] {
  const teeth = times(TEETH, (index) => {
    const at = (turn: number, radius: number): Vec2 => {
      const angle = (2 * Math.PI * (index + turn)) / TEETH;
      return [radius * Math.cos(angle), radius * Math.sin(angle)];
    };
    return prism('z', [at(-0.3, 0.16), at(-0.14, 0.24), at(0.14, 0.24), at(0.3, 0.16)], [0.02, 0.1], colour);
  });
  const hub = [spot([0, 0], 0.11, shade(colour, -0.25)), spot([0, 0], 0.055, ink)];
  return [...teeth, painted(cylinder('z', [0, 0], 0.17, [0.02, 0.1], colour), '+z', ...hub)];
}
