import { memo, model, type Model } from '../../../../../kit/art/art';
import { cylinder, dome, times, type Vec3 } from '../../../../../kit/art/solids';
import { PALETTE } from '../../../../../kit/palette';
import type { MachineLook } from '../../../model/format/looks';
import type { AssetStatus } from '../../../model/state';
import { bench } from './bench';
import type { Build } from './fittings';
import { packer } from './packer';
import { press } from './press';
import { saw } from './saw';
import { welder } from './welder';

const { blue, purple, teal } = PALETTE;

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

/** A machine's frames in each status. `stock` is the colour of what it works on. */
export function machineFrames(look: MachineLook, stock: string, scale: number): (status: AssetStatus) => Model[] {
  const { solids, lamp } = MACHINE_BODIES[look];
  const [x, y, z] = lamp;
  const frame = (phase: number | undefined, light: string): Model => {
    const signal = [
      cylinder('z', [x, y], 0.07, [z, z + 0.08], PALETTE.black),
      cylinder('z', [x, y], 0.1, [z + 0.08, z + 0.24], light),
      dome([x, y, z + 0.24], 0.1, light),
    ];
    return model([...solids(phase, stock), ...signal], { scale });
  };
  return memo((status: AssetStatus) =>
    status === 'working'
      ? times(STROKE_FRAMES, (index) => frame(index / STROKE_FRAMES, PALETTE.go))
      : LAMPS[status].map((light) => frame(undefined, light)),
  );
}
