import { memo, model, type Model } from '../../../../kit/art/art';
import { cylinder, dome, times } from '../../../../kit/art/solids';
import { PALETTE } from '../../../../kit/palette';
import type { MachineLook } from '../../model/format/looks';
import type { AssetStatus } from '../../model/state';
import { MACHINE_BODIES } from './machine-bodies';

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
