import { trace } from '../../../../kit/art/paint-solids';
import { cornersOf, type Point } from '../../../../kit/iso';
import { PALETTE } from '../../../../kit/palette';
import type { Station } from '../../model/plant';
import { pointerMark, ring } from '../art/marks';
import type { Camera } from '../camera';
import { areaOf } from '../layout/frame';
import { DEPTH } from '../stage';
import type { Scene } from './layer';

/** A ring round something's feet and a pointer over its top. Lengths are in tiles. */
export function highlight({ stage }: Scene, at: Point, radius: number, top: number, base: number = 0): void {
  stage.put(ring(radius), at, base, 0, undefined, DEPTH.ground);
  stage.put(pointerMark, at, top, 0, undefined, DEPTH.overhead);
}

/** A line and not a sprite, since a station may be far larger than the canvas. */
export function outlineStation(context: CanvasRenderingContext2D, { spec }: Station, camera: Camera): void {
  trace(
    context,
    cornersOf(areaOf(spec)).map(({ x, y }) => ({ x: camera.canvasX(x, y), y: camera.canvasY(x, y, 0) })),
  );
  context.lineJoin = 'round';
  for (const [width, colour] of [
    [7, PALETTE.white],
    [3.5, PALETTE.highlight],
  ] as const) {
    context.lineWidth = width * camera.density;
    context.strokeStyle = colour;
    context.stroke();
  }
}
