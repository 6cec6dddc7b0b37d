import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createBoard } from '../../../../../src/games/factory/editor/draft/board';
import { withValue, type Draft, type Path } from '../../../../../src/games/factory/editor/draft/draft';
import { emptyFloor } from '../../../../../src/games/factory/editor/draft/empty-floor';
import { add, carry, place } from '../../../../../src/games/factory/editor/floor/commands';
import { blockOf, layoutOf, piecesOf, withBlock } from '../../../../../src/games/factory/editor/floor/layout';
import { nextStep } from '../../../../../src/games/factory/editor/floor/next-step';
import { moved, resized } from '../../../../../src/games/factory/editor/floor/placing';
import { proposalFor } from '../../../../../src/games/factory/editor/floor/proposal';
import { badgesOf } from '../../../../../src/games/factory/editor/floor/showing';
import { standIn } from '../../../../../src/games/factory/editor/floor/stand-in';
import { stepped } from '../../../../../src/games/factory/editor/floor/steps';
import { lengthOf, waysAround, waysOf } from '../../../../../src/games/factory/editor/floor/ways';
import { problemsOf } from '../../../../../src/games/factory/editor/problems/problems';
import { buildPlant } from '../../../../../src/games/factory/model/build-plant';
import { floorFaults } from '../../../../../src/games/factory/model/format/floor-faults';
import { levelSchema, type Tile } from '../../../../../src/games/factory/model/format/level-schema';
import { equipFactory } from '../../../../../src/games/factory/model/open-factory';
import { planRoutes } from '../../../../../src/games/factory/model/routes';
import { layOutSite } from '../../../../../src/games/factory/scene/layout/site';
import { Motion } from '../../../../../src/games/factory/scene/motion/motion';
import { campaignFiles, campaignText } from '../../builders';

const DRAFTS: Draft[] = campaignFiles.map((file) => JSON.parse(campaignText(file)));
const [BIRD_BOXES] = DRAFTS;
const WORKSHOP = { list: 'stations', index: 1 } as const;
const shift = fc.integer({ min: -12, max: 12 });

test('a place that is called free has no fault, and a drag shows the distances that the game will use', () => {
  let free = 0;
  const property = fc.property(
    fc.constantFrom(...DRAFTS),
    fc.nat(),
    fc.tuple(shift, shift),
    fc.boolean(),
    (draft, pick, by, sizing) => {
      const layout = layoutOf(draft);
      const piece = piecesOf(layout)[pick % piecesOf(layout).length];
      const from = blockOf(layout, piece)!;
      const { block, obstacle } =
        sizing && piece.list !== 'entrance' ? resized(layout, piece, from, [0, 1], by) : moved(layout, piece, from, by);
      const level = levelSchema.parse(withBlock(draft, piece, block));
      const faults = [...floorFaults(level)].filter(({ message }) => !message.includes('cannot be reached'));
      expect(faults.length > 0).toBe(obstacle !== undefined);
      if (obstacle !== undefined) return;
      free++;
      const routes = planRoutes(level);
      const shown = waysAround(layout, piece, waysOf(layout))(block).map((way) => lengthOf(way) ?? -1);
      expect(shown).toEqual(layout.links.map(({ from, to }) => routes.distance(from + 1, to + 1)));
    },
  );
  fc.assert(property, { seed: 9, numRuns: 200 });
  expect(free).toBeGreaterThan(30);
});

test('a station that is dragged over another connects to it, and a door keeps to its station’s side', () => {
  const layout = layoutOf(BIRD_BOXES);
  const start = { x: 7, y: 2 };
  expect(proposalFor(layout, { kind: 'move', piece: WORKSHOP }, start, { x: 10, y: 7 })).toEqual({
    kind: 'connect',
    from: 1,
    to: 2,
  });
  expect(proposalFor(layout, { kind: 'door', piece: WORKSHOP }, start, { x: 30, y: 1.5 })).toMatchObject({
    block: { door: [10, 1] },
  });
});

test('an arrow hops over what is in the way, takes a door round a corner, and stops at the edge', () => {
  const layout = layoutOf(BIRD_BOXES);
  const entrance = { at: [0, 4] as Tile, size: [1, 1] as Tile };
  expect(stepped(layout, { list: 'entrance' }, entrance, 'move', [0, -1]).block.at).toEqual([0, 0]);
  expect(stepped(layout, WORKSHOP, { ...layout.stations[1], door: [9, 4] }, 'door', [1, 0]).block.door).toEqual([
    10, 3,
  ]);
  expect(stepped(layout, WORKSHOP, layout.stations[1], 'move', [0, -1]).obstacle).toContain('no further');
});

test('a run of arrow presses is one step, and tells where the station now is', () => {
  const board = createBoard(BIRD_BOXES, { kind: 'built-in' }, () => []);
  const press = () => {
    const layout = layoutOf(board.draft$.value);
    return place(board, stepped(layout, WORKSHOP, layout.stations[1], 'move', [1, 0]), 'move', true);
  };
  press();
  expect(press().words).toBe(
    'Workshop. 5 by 4 tiles at column 7, row 0. Door at column 8, row 4. 3 tiles to Dispatch. 6 tiles from Receiving.',
  );
  board.undo();
  expect(board.draft$.value).toBe(BIRD_BOXES);
});

test('following each next step from an empty floor gives a sound level', () => {
  const board = createBoard(emptyFloor(), { kind: 'empty' }, () => []);
  const advice = ({ value } = board.draft$) => nextStep(value, layoutOf(value), problemsOf(value));
  const steps = [
    [/receiving dock/, () => add(board, 'receiving')],
    [/workshop/, () => add(board, 'process')],
    [/dispatch bay/, () => add(board, 'dispatch')],
    [/Drag Receiving dock on to Workshop/, () => carry(board, 0, 1)],
    [/Drag Workshop on to Dispatch bay/, () => carry(board, 1, 2)],
  ] as const;
  for (const [words, follow] of steps) {
    expect(advice()).toMatch(words);
    expect(follow().done).toBe(true);
  }
  expect(advice()).toBeUndefined();
});

test('a door that is walled in is badged on its station, and its way is shown as lost', () => {
  const walls = [
    { at: [5, 4], size: [1, 2] },
    { at: [6, 5], size: [2, 1] },
    { at: [7, 4], size: [1, 1] },
  ];
  const draft = withValue(BIRD_BOXES, ['floor', 'walls'], walls);
  expect(badgesOf(draft, problemsOf(draft))).toMatchObject([{ spot: WORKSHOP, faults: 1, atDoor: true }]);
  expect(waysOf(layoutOf(draft)).map(lengthOf)).toEqual([undefined, undefined]);
});

function leaves(node: unknown, path: Path = []): [Path, unknown][] {
  if (typeof node !== 'object' || node === null) return [[path, node]];
  return Object.entries(node).flatMap(([key, child]) =>
    leaves(child, [...path, Array.isArray(node) ? Number(key) : key]),
  );
}

test('the scene can lay out a draft whatever figures and ids it holds', () => {
  const spoiling = fc.array(fc.tuple(fc.nat(), fc.constantFrom(-3, 0, 0.5, 1, 40, 1e15)), {
    minLength: 5,
    maxLength: 25,
  });
  const property = fc.property(fc.constantFrom(emptyFloor(), ...DRAFTS), spoiling, (sound, spoils) => {
    const drawn = leaves(sound).filter(
      ([path]) => /^(floor|stations|machines|parts)/.test(path.join()) && !/kind|look|shape|colour/.test(path.join()),
    );
    const draft = spoils.reduce((so, [pick, number]) => {
      const [path, value] = drawn[pick % drawn.length];
      return withValue(so, path, typeof value === 'number' ? number : '');
    }, sound);
    const plant = buildPlant(standIn(draft));
    const motion = new Motion(layOutSite(plant), equipFactory(plant, plant.level.defaultPlan, 1));
    motion.update();
    expect(plant.stations).toHaveLength(draft.stations.length);
    expect(waysOf(layoutOf(draft))).toHaveLength(layoutOf(draft).links.length);
  });
  fc.assert(property, { seed: 9, numRuns: 40 });
});
