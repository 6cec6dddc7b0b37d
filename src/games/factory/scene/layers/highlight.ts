import type { Point } from '../../../../kit/iso';
import { pointerMark, ring } from '../art/marks';
import { DEPTH } from '../stage';
import type { Scene } from './layer';

/** A ring round something's feet and a pointer over its top. Lengths are in tiles. */
export function highlight({ stage }: Scene, at: Point, radius: number, top: number, base: number = 0): void {
  stage.put(ring(radius), at, base, 0, undefined, DEPTH.ground);
  stage.put(pointerMark, at, top, 0, undefined, DEPTH.overhead);
}
