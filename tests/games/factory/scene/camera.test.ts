import { expect, test } from 'vitest';
import { cornersOf } from '../../../../src/kit/iso';
import { WALL_HEIGHT } from '../../../../src/games/factory/scene/art/building';
import { Camera } from '../../../../src/games/factory/scene/camera';

const FLOOR = { x: 0, y: 0, width: 23, height: 16 };

function aCamera(): Camera {
  const camera = new Camera(FLOOR);
  camera.resize(940, 665, 1);
  return camera;
}

test.each([
  [23, 16, 940, 665],
  [23, 16, 520, 510],
  [23, 16, 1400, 400],
  [128, 128, 940, 665],
])('a %i × %i floor fills most of %i × %i, and stays inside it, in each rotation', (across, deep, width, height) => {
  const floor = { x: 0, y: 0, width: across, height: deep };
  const camera = new Camera(floor);
  camera.resize(width, height, 1);
  for (let turn = 0; turn < 4; turn++) {
    const xs = cornersOf(floor).map(({ x, y }) => camera.canvasX(x, y));
    const ys = cornersOf(floor).flatMap(({ x, y }) => [0, WALL_HEIGHT].map((z) => camera.canvasY(x, y, z)));
    expect(Math.min(...xs, ...ys)).toBeGreaterThanOrEqual(0);
    expect(Math.max(Math.max(...xs) / width, Math.max(...ys) / height)).toBeLessThanOrEqual(1);
    expect(Math.max(Math.max(...xs) / width, Math.max(...ys) / height)).toBeGreaterThan(0.93);
    camera.rotate(1);
  }
});

test('zooming keeps the ground under the pointer, and stops at the last step', () => {
  const camera = aCamera();
  camera.rotate(-1);
  const { x, y } = camera.groundUnder(600, 300);
  camera.zoom(99, 600, 300);
  expect(camera.step).toBe(camera.steps.length - 1);
  expect(Math.hypot(camera.canvasX(x, y) - 600, camera.canvasY(x, y, 0) - 300)).toBeLessThan(1);
});

test('panning right slides the floor left by whole pixels, and cannot lose it', () => {
  const camera = aCamera();
  const before = camera.originX;
  camera.pan(40.3, 0);
  expect(camera.originX).toBe(before - 40);
  camera.pan(1e6, 1e6);
  expect(camera.groundUnder(470, 332).x).toBeLessThan(FLOOR.width + 7);
});

test('a resize refits an untouched view, and keeps the place of one that was moved', () => {
  const [untouched, moved] = [aCamera(), aCamera()];
  moved.zoom(2, 300, 300);
  const { x, y } = moved.groundUnder(470, 332.5);
  for (const camera of [untouched, moved]) camera.resize(520, 510, 1);
  expect(untouched.unit).toBe(12);
  expect(moved.unit).toBeGreaterThan(36);
  expect(Math.hypot(moved.canvasX(x, y) - 260, moved.canvasY(x, y, 0) - 255)).toBeLessThan(2);
});
