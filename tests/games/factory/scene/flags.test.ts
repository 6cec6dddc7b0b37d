import { expect, test } from 'vitest';
import { contains, cornersOf, type Rect } from '../../../../src/kit/iso';
import { Camera } from '../../../../src/games/factory/scene/camera';
import { fliesFlags, hoist } from '../../../../src/games/factory/scene/captions/flags';
import { areaOf } from '../../../../src/games/factory/scene/layout/frame';
import { CAMPAIGN } from './sites';

const FLOOR = { x: 0, y: 0, width: 24, height: 14 };

function cameraOn(floor: Rect, width: number, height: number): Camera {
  const camera = new Camera(floor);
  camera.resize(width, height, 1);
  return camera;
}

test.each(CAMPAIGN)('in a small view of %s, flags are off the floor and their staffs in their stations', (_, site) => {
  const camera = cameraOn(site.floor, 400, 500);
  for (let turns = 0; turns < 4; turns++, camera.rotate(1)) {
    for (const { spec } of site.plant.stations) {
      const pill = { x: 0, y: 0, width: 150, height: 20 };
      const foot = { x: 0, y: 0 };
      hoist(pill, foot, spec, camera);
      const ground = camera.groundUnder(foot.x, foot.y);
      expect(contains(areaOf(spec), ground.x, ground.y)).toBe(true);
      expect(contains(pill, foot.x, pill.y)).toBe(true);
      const covered = cornersOf(pill).map(({ x, y }) => camera.groundUnder(x, y));
      expect(covered.filter(({ x, y }) => contains(site.floor, x, y))).toEqual([]);
    }
  }
});

test('in a large view, only a station at the back flies a flag', () => {
  const camera = cameraOn(FLOOR, 940, 670);
  const sideOf = (at: [number, number]) =>
    hoist({ x: 0, y: 0, width: 90, height: 20 }, { x: 0, y: 0 }, { at, size: [3, 3] }, camera);
  expect([sideOf([0, 0]), sideOf([21, 11])]).toEqual([-1, 0]);
});

test('no flags fly when zoomed in, with no ground to spare, or over very many stations', () => {
  const camera = cameraOn(FLOOR, 500, 500);
  expect([fliesFlags(camera, 7), fliesFlags(camera, 40), fliesFlags(cameraOn(FLOOR, 900, 300), 7)]).toEqual([
    true,
    false,
    false,
  ]);
  camera.zoom(1);
  expect(fliesFlags(camera, 7)).toBe(false);
});
