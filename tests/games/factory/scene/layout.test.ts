import { describe, expect, test } from 'vitest';
import { contains, grown, overlaps, type Point, type Rect } from '../../../../src/kit/iso';
import { stripOf } from '../../../../src/games/factory/scene/layout/docks';
import { areaOf } from '../../../../src/games/factory/scene/layout/frame';
import { plantGrounds } from '../../../../src/games/factory/scene/layout/planting';
import { layOutWorkArea } from '../../../../src/games/factory/scene/layout/work-area';
import { isFar } from '../../../../src/games/factory/scene/layers/scenery';
import { CAMPAIGN, CASES } from './sites';

function square(at: Point, half: number): Rect {
  return grown({ x: at.x, y: at.y, width: 0, height: 0 }, half);
}

describe.each([...CAMPAIGN, ...CASES])('%s', (_, site) => {
  const { plant, machineSpots, piles, racks, docks, edges, floor } = site;

  test('there is a spot for every machine that can be bought, and a place for every bin', () => {
    for (const type of plant.assetTypes.filter(({ kind }) => kind === 'machine')) {
      expect(machineSpots.filter((spot) => spot.type === type)).toHaveLength(type.spec.limit);
    }
    const placed = [...piles.map(({ bin }) => bin), ...racks.flatMap(({ station }) => station.bins)];
    expect(new Set(placed)).toEqual(new Set(plant.bins));
  });

  test('machines, pallets and racks keep inside their stations and clear of each other', () => {
    const things = [
      ...machineSpots.map((spot) => ({ station: spot.type.station, area: square(spot, 0.58 * spot.scale) })),
      ...piles.flatMap(({ bin, pallets, scale }) =>
        pallets.map((at) => ({ station: bin.station, area: square(at, 0.58 * scale) })),
      ),
      ...racks.flatMap(({ station, bays }) => bays.map((at) => ({ station, area: square(at, 0.27) }))),
    ];
    for (const thing of things) {
      const { x, y, width, height } = thing.area;
      const footprint = areaOf(thing.station.spec);
      expect(contains(footprint, x, y) && contains(footprint, x + width, y + height)).toBe(true);
      expect(things.filter(({ area }) => overlaps(area, thing.area))).toHaveLength(1);
    }
  });

  test('a road meets the nearest edge for each dock, and nothing grows on it or indoors', () => {
    expect(docks).toHaveLength(
      plant.stations.filter(({ spec }) => ['receiving', 'dispatch'].includes(spec.kind)).length,
    );
    for (const { station, edge, from, to } of docks) {
      const area = areaOf(station.spec);
      expect(edge.gapTo(area)).toBe(Math.min(...edges.map((side) => side.gapTo(area))));
      expect(from >= 0 && to <= edge.length).toBe(true);
    }
    const paved = [floor, ...docks.map((dock) => stripOf(dock, 0, 100))];
    expect(plantGrounds(site).filter(({ x, y }) => paved.some((area) => contains(area, x, y)))).toEqual([]);
  });
});

test.each(CAMPAIGN)(
  '%s has room to draw every slot, and its machines at nearly full size',
  (_, { racks, machineSpots }) => {
    for (const { station, slots } of racks) expect(station.spec).toMatchObject({ slots });
    for (const { scale } of machineSpots) expect(scale).toBeGreaterThan(0.8);
  },
);

test('the two walls at the back change with each quarter turn', () => {
  const { edges } = CAMPAIGN[0][1];
  const far = [0, 1, 2, 3].map((turns) => edges.filter((edge) => isFar(edge, turns)).map(({ facing }) => facing));
  expect(far).toEqual([
    [4, 6],
    [2, 4],
    [0, 2],
    [0, 6],
  ]);
});

test('a bin of hundreds takes more pallets where its station has room, and a small one keeps to one', () => {
  const [, { plant, piles, machineSpots }] = CAMPAIGN[0];
  const { type } = machineSpots[0];
  const [{ bin }] = piles;
  const part = { ...plant.parts[0], shape: 'drum' as const };
  const palletsIn = (size: [number, number]): number[] => {
    const bins = [10, 200].map((capacity) => ({ ...bin, part, capacity }));
    const station = { ...type.station, bins, spec: { ...type.station.spec, size } };
    return layOutWorkArea(station, [type]).piles.map(({ pallets }) => pallets.length);
  };
  // A pallet holds 4 by 4 by 4 drums.
  expect(palletsIn([12, 6])).toEqual([1, 4]);
  expect(palletsIn([3, 3])).toEqual([1, 1]);
});
