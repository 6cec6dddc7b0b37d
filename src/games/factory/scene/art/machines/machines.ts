import { memo, model, type Model } from '../../../../../kit/art/art';
import { cylinder, dome, laidAt, times, type Vec3 } from '../../../../../kit/art/solids';
import { PALETTE } from '../../../../../kit/palette';
import type { MachineLook } from '../../../model/format/looks';
import type { Part } from '../../../model/plant';
import type { AssetStatus } from '../../../model/state';
import { SHAPES } from '../parts';
import { bench } from './bench';
import { booth } from './booth';
import type { Build, Piece } from './fittings';
import { lathe } from './lathe';
import { moulder } from './moulder';
import { oven } from './oven';
import { packer } from './packer';
import { press } from './press';
import { roaster } from './roaster';
import { saw } from './saw';
import { tester } from './tester';
import { welder } from './welder';

const { blue, green, orange, purple, teal } = PALETTE;

export interface MachineBody {
  solids: Build;
  /** Where its signal lamp stands. */
  lamp: Vec3;
  /** The paint of the floor round it. */
  zone: string;
}

export const MACHINE_BODIES: Record<MachineLook, MachineBody> = {
  press: { solids: press, lamp: [-0.2, -0.5, 1.9], zone: teal },
  saw: { solids: saw, lamp: [-0.5, -0.67, 1.45], zone: teal },
  bench: { solids: bench, lamp: [-0.48, -0.68, 1.56], zone: purple },
  welder: { solids: welder, lamp: [-0.42, 0.68, 0.7], zone: blue },
  packer: { solids: packer, lamp: [-0.32, -0.14, 1.4], zone: purple },
  oven: { solids: oven, lamp: [-0.3, -0.58, 1.5], zone: orange },
  roaster: { solids: roaster, lamp: [-0.42, -0.4, 1.42], zone: orange },
  moulder: { solids: moulder, lamp: [-0.36, 0.69, 1.4], zone: blue },
  lathe: { solids: lathe, lamp: [-0.2, -0.62, 1.4], zone: green },
  booth: { solids: booth, lamp: [-0.35, -0.6, 1.75], zone: blue },
  tester: { solids: tester, lamp: [-0.1, -0.66, 1.55], zone: green },
};

const STROKE_FRAMES = 6;
const UNLIT = PALETTE.steel;
/** A lamp with two colours blinks. */
const LAMPS: Record<AssetStatus, string[]> = {
  idle: [UNLIT],
  sold: [UNLIT],
  claimed: [PALETTE.warning],
  working: [PALETTE.go],
  broken: ['#ff3b2f', '#7a231c'],
  service: [PALETTE.highlight, PALETTE.glass],
};

/** A machine's frames in each status. `product` is what it is seen to make. */
export function machineFrames(
  look: MachineLook,
  product: Pick<Part, 'shape' | 'colour'>,
  scale: number,
): (status: AssetStatus) => Model[] {
  const { solids, lamp } = MACHINE_BODIES[look];
  const [x, y, z] = lamp;
  const stock = PALETTE[product.colour];
  const unit = SHAPES[product.shape].solids(stock);
  const [length, breadth] = SHAPES[product.shape].size;
  const top = model(unit).height;
  const piece: Piece = (at, width, height) =>
    unit.map((solid) => laidAt(solid, at, Math.min(width / Math.max(length, breadth), height / top)));
  const frame = (phase: number | undefined, light: string): Model => {
    const signal = [
      cylinder('z', [x, y], 0.07, [z, z + 0.08], PALETTE.black),
      cylinder('z', [x, y], 0.1, [z + 0.08, z + 0.24], light),
      dome([x, y, z + 0.24], 0.1, light),
    ];
    return model([...solids(phase, stock, piece), ...signal], { scale });
  };
  return memo((status: AssetStatus) =>
    status === 'working'
      ? times(STROKE_FRAMES, (index) => frame(index / STROKE_FRAMES, PALETTE.go))
      : LAMPS[status].map((light) => frame(undefined, light)),
  );
}
