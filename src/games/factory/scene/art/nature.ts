import { model, type Model } from '../../../../kit/art/art';
import { ball, cylinder, dome, type Solid } from '../../../../kit/art/solids';
import { PALETTE, mix, shade } from '../../../../kit/palette';

const { bark, leaf, green } = PALETTE;

function tree(colour: string): Solid[] {
  return [
    cylinder('z', [0, 0], 0.1, [0, 0.9], bark),
    ball([0.3, -0.22, 1.25], 0.46, shade(colour, -0.06)),
    ball([-0.24, 0.3, 1.3], 0.48, shade(colour, -0.03)),
    ball([0, 0, 1.72], 0.58, colour),
  ];
}

function poplar(colour: string): Solid[] {
  return [
    cylinder('z', [0, 0], 0.08, [0, 0.6], bark),
    ball([0, 0, 0.95], 0.46, shade(colour, -0.06)),
    ball([0, 0, 1.42], 0.4, colour),
    ball([0, 0, 1.84], 0.28, shade(colour, 0.06)),
  ];
}

function bush(colour: string): Solid[] {
  return [dome([0, 0, 0.05], 0.4, colour), dome([0.36, -0.3, 0.03], 0.28, shade(colour, 0.08))];
}

const LIME = mix(leaf, green, 0.6);

export const TREES: Model[] = [
  model(tree(leaf)),
  model(tree(LIME), { scale: 0.85 }),
  model(tree(leaf), { scale: 1.15 }),
  model(poplar(shade(leaf, -0.1))),
];
export const BUSHES: Model[] = [model(bush(LIME)), model(bush(leaf))];
