/** The palette's pictures, from the game's own art. */
import { group, type Art } from '../../../../kit/art/art';
import { Oven } from '../../../../kit/art/oven';
import { partition } from '../../scene/art/building';
import { machineFrames } from '../../scene/art/machines/machines';
import { rackKit } from '../../scene/art/storage';
import { customerTruck, supplierTruck } from '../../scene/art/trucks';
import type { Fitting } from './commands';

/** Pixels in half a tile. */
const UNIT = 40;

function rack(): Art {
  const { rented, posts } = rackKit(0.84, 1.1, 0.6);
  const corners = [-0.42, 0.42].flatMap((x) => [-0.55, 0.55].map((y) => ({ x, y })));
  return group([
    ...[0, 0.6, 1.2].map((z) => ({ art: rented, x: 0, y: 0, z })),
    ...[0.05, 0.65].flatMap((z) => corners.map((corner) => ({ art: posts.tall, ...corner, z }))),
  ]);
}

const PORTRAITS: Record<Fitting, () => [art: Art, facing: number]> = {
  receiving: () => [supplierTruck(0), 2],
  process: () => [machineFrames('press', { shape: 'box', colour: 'blue' }, 1)('idle')[0], 2],
  storage: () => [rack(), 0],
  dispatch: () => [customerTruck(), 0],
  wall: () => [group([0, 1].map((x) => ({ art: partition, x, y: 0, z: 0 }))), 0],
};

export function paintPortrait(canvas: HTMLCanvasElement, fitting: Fitting): void {
  const oven = new Oven();
  oven.beginFrame(UNIT);
  const { image, width, height } = oven.sprite(...PORTRAITS[fitting]());
  const scale = Math.min(canvas.width / width, canvas.height / height);
  const [across, down] = [width * scale, height * scale];
  canvas.getContext('2d')?.drawImage(image, (canvas.width - across) / 2, (canvas.height - down) / 2, across, down);
  oven.empty();
}
