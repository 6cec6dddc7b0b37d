import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { withValue, type Draft } from '../../../../../src/games/factory/editor/draft/draft';
import { emptyFloor } from '../../../../../src/games/factory/editor/draft/empty-floor';
import { addThing } from '../../../../../src/games/factory/editor/references/add';
import { connect } from '../../../../../src/games/factory/editor/references/connect';
import { copyThing } from '../../../../../src/games/factory/editor/references/copy';
import { isNamed } from '../../../../../src/games/factory/editor/references/lists';
import { removeThing } from '../../../../../src/games/factory/editor/references/remove';
import { changeId, renameThing } from '../../../../../src/games/factory/editor/references/rename';
import { buildPlant } from '../../../../../src/games/factory/model/build-plant';
import { DIST_NAMES } from '../../../../../src/games/factory/model/dist';
import { meanOf } from '../../../../../src/games/factory/model/dist-shape';
import type { Level } from '../../../../../src/games/factory/model/format/level-schema';
import { replay } from '../../../../../src/games/factory/model/replay';
import { reportOn } from '../../../../../src/games/factory/model/report';
import { variantOf } from '../../../../../src/games/factory/model/variants';
import { campaignFiles, type Json } from '../../builders';
import { LISTS, faultsOf, itemsIn, levelOf, trimmed } from '../forms/drafts';

const drafts = campaignFiles.map(trimmed);
const run = (level: Level, until?: number) =>
  reportOn(replay(buildPlant(level), { seed: 1, plan: level.defaultPlan, commands: [] }, until));

/** Ten hours with the chance taken out, since each stream is seeded by its source's id. */
function steadyResult(level: Level) {
  const steady = JSON.parse(JSON.stringify(level), (key, value: Json) => {
    if (key === 'serviceLevel' || key === 'quality') return 1;
    return DIST_NAMES.some((name) => value?.[name] !== undefined) ? meanOf(value) : value;
  });
  const { activities, machines, equipment, stock, ...totals } = run(steady, 36_000_000);
  return [
    totals,
    ...[activities, machines, equipment, ...Object.values(stock)].map((each) =>
      Object.values(each)
        .map((one) => JSON.stringify(one))
        .sort(),
    ),
  ];
}

describe('renaming', () => {
  const names = fc.oneof(
    fc.constantFrom('a.b[0]', '__proto__', 'constructor', '!!!', 'Säge 2', '倉庫', 'trolley', 'press'),
    fc.string({ minLength: 1 }),
  );

  test.each(campaignFiles)('any things of %s keeps it and its variants sound, and their results the same', (file) => {
    const draft = trimmed(file);
    const results = (level: Level) => [level, ...(level.variants ? [variantOf(level, 1)] : [])].map(steadyResult);
    const expected = results(levelOf(draft));
    const items = itemsIn(draft).filter(({ list }) => isNamed(list));
    const renamings = fc.array(names, { minLength: items.length, maxLength: items.length });
    fc.assert(
      fc.property(renamings, (chosen) => {
        const after = items.reduce((so, item, index) => renameThing(so, item, chosen[index]), draft);
        expect(results(levelOf(after))).toEqual(expected);
      }),
      { seed: parseInt(file), numRuns: 1 },
    );
  });

  test('an id that no place can spell is reached by its index', () => {
    const pans = trimmed('06');
    const after = changeId(pans, 'machines', 0, 'big.press');
    expect(variantOf(levelOf(after), 1).machines[0]).toMatchObject({ id: 'big.press', limit: 4 });
    expect(variantOf(levelOf(after), 1).lesson!.focus).toContain('machines.big.press');
  });

  test('a machine and a trolley that share an id keep their one service interval', () => {
    const lathes = withValue(trimmed('10'), ['lesson', 'estimates'], undefined);
    const shared = withValue(changeId(lathes, 'equipment', 0, 'lathe'), ['defaultPlan', 'maintenance'], { lathe: 99 });
    const after = renameThing(shared, { list: 'equipment', index: 0 }, 'Cart');
    expect(levelOf(after).defaultPlan.maintenance).toEqual({ [after.machines![0].id]: 99 });
  });
});

describe('deleting', () => {
  test.each(campaignFiles)('any one thing of %s leaves nothing that names it, and says when more changes', (file) => {
    const whole = trimmed(file);
    const draft = withValue(whole, ['variants'], whole.variants?.slice(0, 1));
    for (const item of itemsIn(draft)) {
      const { draft: after, mended } = removeThing(draft, item);
      // What is left is no reference: a level with no end, or a formula with nothing to work from.
      expect(faultsOf(after).filter((fault) => !/never end|estimates\[\d+\]: .* needs/.test(fault))).toEqual([]);
      const alone = withValue(
        draft,
        item.list === 'walls' ? ['floor', 'walls', item.index] : [item.list, item.index],
        undefined,
      );
      expect(mended.length > 0).toBe(JSON.stringify(after) !== JSON.stringify(alone));
    }
  });

  test('lists what goes with a station, and hands a transport to another trolley', () => {
    const plant = line();
    expect(removeThing(plant, { list: 'stations', index: 1 }).mended).toEqual([
      'The machine “Machine” is deleted.',
      'The activity “Carry materials to Workshop” is deleted.',
      'The activity “Carry products to Dispatch bay” is deleted.',
      'The activity “Make products” is deleted.',
      'The default setup leaves out what is deleted.',
    ]);
    const { draft, mended } = removeThing(addThing(plant, 'equipment').draft, { list: 'equipment', index: 0 });
    expect(mended).toContain('“Carry materials to Workshop” uses Trolley 2 instead.');
    expect(run(levelOf(draft)).result).toBe('completed');
  });
});

function stations(...kinds: ('receiving' | 'process' | 'storage' | 'dispatch')[]) {
  return kinds.reduce((draft, kind) => addThing(draft, 'stations', { kind }).draft, emptyFloor());
}

function connected(draft: Draft, ...pairs: [number, number][]) {
  return pairs.reduce((so, [from, to]) => connect(so, so.stations[from].id, so.stations[to].id).draft, draft);
}

const line = () => connected(stations('receiving', 'process', 'dispatch'), [0, 1], [1, 2]);

describe('building', () => {
  const twoShops = stations('receiving', 'process', 'process', 'dispatch');

  test.each([
    ['a line', line(), 1],
    ['a line joined up from its end', connected(stations('receiving', 'process', 'dispatch'), [1, 2], [0, 1]), 1],
    ['a warehouse', connected(stations('receiving', 'storage', 'dispatch'), [0, 1], [1, 2]), 1],
    ['two stages', connected(twoShops, [0, 1], [1, 2], [2, 3]), 1],
    ['two products', connected(twoShops, [0, 1], [1, 3], [0, 2], [2, 3]), 2],
    ['an assembly', connected(stations('receiving', 'process', 'dispatch'), [0, 1], [0, 1], [1, 2]), 1],
  ])('%s, made only by connecting stations, wins at a profit with its default setup', (_, draft, products) => {
    const { result, orders, score } = run(levelOf(draft));
    expect([result, orders.shipped]).toEqual(['completed', 8 * products]);
    expect(score).toBeGreaterThan(0);
    expect(
      draft.activities.filter((each) => each.kind === 'operation' && Object.keys(each.inputs).length === 0),
    ).toEqual([]);
  });

  test('connecting again adds nothing, and activities follow the names of their parts', () => {
    const plant = line();
    expect(connected(plant, [1, 2])).toBe(plant);
    expect(renameThing(plant, { list: 'parts', index: 1 }, 'tent peg').activities.map(({ name }) => name)).toEqual([
      'Buy materials',
      'Carry materials to Workshop',
      'Make tent pegs',
      'Carry tent pegs to Dispatch bay',
      'Ship tent pegs',
    ]);
  });

  test('whatever is added, copied or connected, the level stays sound', () => {
    const step = fc.record({
      what: fc.constantFrom(...LISTS, 'copy', 'copy', 'connect', 'connect'),
      a: fc.nat(99),
      b: fc.nat(99),
    });
    const starts = fc.constantFrom(withValue(emptyFloor(), ['horizon'], 600), ...drafts);
    fc.assert(
      fc.property(starts, fc.array(step, { minLength: 6, maxLength: 10 }), (start, steps) => {
        const after = steps.reduce((draft, { what, a, b }) => {
          const [items, { length }] = [itemsIn(draft), draft.stations];
          if (what === 'copy') return items.length > 0 ? copyThing(draft, items[a % items.length]).draft : draft;
          if (what === 'connect')
            return length > 0 && a % length !== b % length ? connected(draft, [a % length, b % length]) : draft;
          const kinds =
            what === 'stations'
              ? (['receiving', 'process', 'storage', 'dispatch'] as const)
              : (['purchase', 'transport', 'operation', 'shipping'] as const);
          return addThing(draft, what, { kind: kinds[a % 4] }).draft;
        }, start);
        // A second way into a kanban loop is the author's to resolve.
        expect(faultsOf(after).filter((fault) => !fault.includes('also feeds this line'))).toEqual([]);
      }),
      { seed: 9, numRuns: 25 },
    );
  });

  test('a full floor grows to take a station', () => {
    const crowded = stations(...Array(20).fill('process'));
    expect(faultsOf(withValue(crowded, ['horizon'], 60))).toEqual([]);
    expect(crowded.floor.width * crowded.floor.height).toBeGreaterThan(20 * 14);
  });
});
