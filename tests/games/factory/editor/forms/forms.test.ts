import { describe, expect, test } from 'vitest';
import {
  textOf,
  valueAt,
  withValue,
  type Draft,
  type Thing,
} from '../../../../../src/games/factory/editor/draft/draft';
import { emptyFloor } from '../../../../../src/games/factory/editor/draft/empty-floor';
import { readStoredDraft } from '../../../../../src/games/factory/editor/draft/stored-draft';
import { draftOf } from '../../../../../src/games/factory/editor/sources';
import { written, type Control } from '../../../../../src/games/factory/editor/forms/fields';
import { numberText, readNumber } from '../../../../../src/games/factory/editor/forms/figures';
import { withRows } from '../../../../../src/games/factory/editor/forms/row-edits';
import { quantileOf, spreadWords } from '../../../../../src/games/factory/editor/forms/spread-shape';
import {
  SPREADS,
  readSpread,
  respread,
  spreadOf,
  spreadTexts,
  type SpreadName,
} from '../../../../../src/games/factory/editor/forms/spreads';
import { summaryOf } from '../../../../../src/games/factory/editor/forms/summaries';
import { decisionsOf } from '../../../../../src/games/factory/editor/forms/things/decisions';
import { chosenIn, readText, shownText } from '../../../../../src/games/factory/editor/forms/values';
import { changesOf, putBack } from '../../../../../src/games/factory/editor/forms/variant-changes';
import { addThing } from '../../../../../src/games/factory/editor/references/add';
import { inVariant, lostPlaces, variantFor, viewOf } from '../../../../../src/games/factory/editor/references/variants';
import { buildPlant } from '../../../../../src/games/factory/model/build-plant';
import { controlIds } from '../../../../../src/games/factory/model/controls';
import { DIST_NAMES } from '../../../../../src/games/factory/model/dist';
import { meanOf } from '../../../../../src/games/factory/model/dist-shape';
import { levelSchema } from '../../../../../src/games/factory/model/format/level-schema';
import { variantOf } from '../../../../../src/games/factory/model/variants';
import { campaignFiles, campaignText, type Json } from '../../builders';
import { builtIn, controlsOf, faultsOf, levelOf, thingsIn, trimmed } from './drafts';

/** What the control shows, read back as if it had been typed or chosen. */
function reread(draft: Draft, control: Control): unknown {
  const value: Json = valueAt(draft, control.path);
  if (control.kind === 'text')
    return readText(draft, control, control.long ? shownText(draft, control) : shownText(draft, control).trim());
  if (control.kind === 'choice') return control.options[chosenIn(draft, control)]?.value;
  if (control.kind === 'ticks')
    return value.filter((each: string) => control.options.some((option) => option.value === each));
  if (control.kind !== 'number' && control.kind !== 'random') return value;
  const entered =
    control.kind === 'number'
      ? readNumber(draft, control, numberText(draft, control))
      : readSpread(draft, control, spreadOf(value), spreadTexts(value));
  return entered.problem ?? entered.value;
}

/** A copy that has only what the forms' controls showed of `draft`, and the places that they did not show. */
function unshown(draft: Draft) {
  const shown = new Map<string, unknown>();
  for (const control of thingsIn(draft).flatMap((thing) => controlsOf(draft, thing))) {
    if (!('fields' in control || 'rows' in control)) shown.set(JSON.stringify(control.path), reread(draft, control));
  }
  const missed: string[] = [];
  const rebuild = (value: Json, path: Json[]): unknown => {
    if (shown.has(JSON.stringify(path))) return shown.get(JSON.stringify(path));
    if (Array.isArray(value)) return value.map((each, index) => rebuild(each, [...path, index]));
    if (typeof value === 'object')
      return Object.fromEntries(Object.keys(value).map((key) => [key, rebuild(value[key], [...path, key])]));
    missed.push(path.filter((step) => typeof step === 'string').join('.'));
    return value;
  };
  return { copy: rebuild(withValue(draft, ['variants'], undefined), []) as Draft, missed: [...new Set(missed)] };
}

describe.each(campaignFiles)('%s passes through unchanged', (file) => {
  const draft = builtIn(file);

  test('as it is opened, stored, opened again and saved', () => {
    const stored = structuredClone({
      format: 1,
      stamp: '',
      origin: { kind: 'built-in' },
      level: draftOf(campaignText(file)),
    });
    expect(JSON.stringify(JSON.parse(textOf(readStoredDraft(stored).level)))).toBe(JSON.stringify(draft));
  });

  test('as its controls show it and read it back, in the level and in each variant', () => {
    for (const each of [draft, ...(draft.variants ?? []).map((variant) => viewOf(draft, variant))]) {
      const { copy, missed } = unshown(each);
      expect(missed).toEqual(['format', 'activities.kind']);
      expect(textOf(copy)).toBe(textOf(withValue(each, ['variants'], undefined)));
    }
  });

  test('when each control writes back what it shows, with all that follows from that', () => {
    let after = draft;
    for (const control of thingsIn(draft).flatMap((thing) => controlsOf(draft, thing))) {
      if (valueAt(draft, control.path) !== undefined) after = written(after, control, reread(draft, control));
    }
    expect(textOf(after)).toBe(textOf(draft));
  });

  test('and each variant, worked out afresh from what its forms show, is the same level', () => {
    const afresh = draft.variants?.map((variant) => variantFor(draft, viewOf(draft, variant)));
    const level = levelOf(withValue(draft, ['variants'], undefined));
    for (const index of (draft.variants ?? []).keys()) {
      expect(variantOf({ ...level, variants: afresh }, index + 1)).toEqual(
        variantOf({ ...level, variants: draft.variants }, index + 1),
      );
    }
    expect(
      decisionsOf(draft)
        .map(({ value }) => value)
        .sort(),
    ).toEqual(controlIds(buildPlant(level)).sort());
  });
});

/** Each field of the format, with `*` for a list's entry or a record's key. */
function leavesOf(schema: Json, path: string[] = []): string[] {
  const { def } = schema._zod;
  if (def.innerType) return leavesOf(def.innerType, path);
  if (def.type === 'object') return Object.keys(def.shape).flatMap((key) => leavesOf(def.shape[key], [...path, key]));
  if (def.type === 'union') return def.options.flatMap((option: Json) => leavesOf(option, path));
  if (def.type === 'tuple')
    return def.items.flatMap((item: Json, index: number) => leavesOf(item, [...path, `${index}`]));
  const inner = def.element ?? def.valueType;
  return inner ? leavesOf(inner, [...path, '*']) : [path.join('.')];
}

test('every field of the format has a control that can be reached from an empty floor', () => {
  let draft = emptyFloor();
  for (const kind of ['purchase', 'transport', 'operation', 'shipping'] as const)
    draft = addThing(draft, 'activities', { kind }).draft;
  draft = addThing(addThing(draft, 'walls').draft, 'stations', { kind: 'storage' }).draft;
  const reached = new Set<string>();
  for (let round = 0; round < 5; round++) {
    for (const control of thingsIn(draft).flatMap((thing) => controlsOf(draft, thing))) {
      const isEmpty = Object.keys(valueAt(draft, control.path) ?? {}).length === 0;
      if (control.kind === 'switch' && isEmpty) draft = written(draft, control, control.start);
      if (control.kind === 'rows' && isEmpty && control.start !== undefined)
        draft = withRows(draft, control.path, () => [control.start]);
      if (control.kind === 'amounts' && isEmpty) draft = written(draft, control, { [control.options[0].value]: 1 });
      if (control.label === 'Right answer' && round === 3) draft = written(draft, control, 'eoq');
      if (control.kind === 'ticks') reached.add([...control.path, 0].join('.'));
      else if (!('fields' in control || 'rows' in control)) reached.add(control.path.join('.'));
    }
  }
  const hasControl = (leaf: string) =>
    [...reached].some((path) => new RegExp(`^${leaf.replaceAll('*', '[^.]+')}$`).test(path));
  // The formats are always 1, an activity's kind is chosen as it is added, and a variant is edited through the other forms.
  expect([...new Set(leavesOf(levelSchema))].filter((leaf) => !hasControl(leaf))).toEqual([
    'format',
    'activities.*.kind',
    'defaultPlan.format',
    'variants.*.*',
  ]);
});

function controlOf(draft: Draft, thing: Thing, label: string): Json {
  return controlsOf(draft, thing).find((control) => control.label === label)!;
}

const lathes = trimmed('10');
const lathe = { list: 'machines', index: 0 } as const;

test.each([
  ['Price', '1 200,50', 1200.5],
  ['Price', '$1,200', 1200],
  ['Price', '0,125', 0.125],
  ['Price', '1o', 'Type one number, such as 1200 or 12.5.'],
  ['Price', '-5', '-5 is negative. Use 0 or more.'],
  ['Price', '', 'This needs a number.'],
  ['Price', '1e99', expect.stringContaining('is over the limit')],
  ['Most that can be owned', '2,5', expect.stringContaining('must be a whole number')],
  ['Value lost on buying', '7 %', 0.07],
  ['Value lost on buying', '', undefined],
  ['Value lost on buying', '140', 'Type a percentage from 0 to 100.'],
  ['Default setup services it every', '1,5 h', 90],
  ['Default setup services it every', '2 days 4 hours', 3120],
  ['Default setup services it every', '1:30', 90],
  ['Default setup services it every', '2 months', 'Type a time, such as 90 min, 1.5 h or 2 days.'],
  ['Default setup services it every', '1 h 30', 'Type a time, such as 90 min, 1.5 h or 2 days.'],
])('“%s” reads %j', (label, text, expected) => {
  const { value, problem } = readNumber(lathes, controlOf(lathes, lathe, label), text);
  expect(problem ?? value).toEqual(expected);
});

describe('a random value', () => {
  const field = controlOf(lathes, lathe, 'Time to repair');

  test('offers each distribution, and keeps its mean through a change of kind', () => {
    expect(Object.keys(SPREADS).sort()).toEqual(['fixed', ...DIST_NAMES].sort());
    for (const name of Object.keys(SPREADS) as SpreadName[]) {
      const dist = respread({ uniform: [10, 30] }, name);
      expect(meanOf(dist)).toBeCloseTo(20, 1);
      expect(readSpread(lathes, field, name, spreadTexts(dist))).toEqual({ value: dist });
    }
  });

  test('says which figure is wrong', () => {
    expect(readSpread(lathes, field, 'triangular', ['5', '4', '9']).problem).toContain(
      'Likeliest cannot be below least',
    );
    expect(readSpread(lathes, field, 'normal', ['0', '1']).problem).toBe('Mean must be above 0.');
    expect(readSpread(lathes, field, 'uniform', ['1', '']).problem).toBe('Most: this needs a number.');
  });

  test('has the range that the tables give', () => {
    expect(quantileOf({ exponential: 10 }, 0.5)).toBeCloseTo(10 * Math.LN2, 5);
    expect(spreadWords({ normal: [50, 5] }, 'min')).toBe('Averages 50 min. 95% are from 40.2 to 59.8 min.');
    expect(spreadWords({ triangular: [1, 2, 6] }, 'units')).toBe('Averages 3 units. Always from 1 to 6 units.');
  });
});

describe('what follows from a change', () => {
  const change = (draft: Draft, thing: Thing, label: string, value: unknown) =>
    written(draft, controlOf(draft, thing, label), value);

  test('a machine that can no longer be serviced leaves the plan, the lesson and the variants', () => {
    const after = change(withValue(lathes, ['lesson', 'estimates'], undefined), lathe, 'It can be serviced', undefined);
    expect(faultsOf(after)).toEqual([]);
    expect(JSON.stringify(after)).not.toMatch(/maintenance\.|\.maintenance/);
  });

  test('a workshop becomes a store and a workshop again', () => {
    const shop = { list: 'stations', index: lathes.stations.findIndex(({ kind }) => kind === 'process') } as const;
    const store = change(lathes, shop, 'Kind of station', 'storage');
    expect(faultsOf(store)).toEqual([]);
    expect(faultsOf(change(store, shop, 'Kind of station', 'process'))).toEqual([]);
  });

  test('a purchase of another part gets room, an offer and a name to match', () => {
    const part = addThing(emptyFloor(), 'parts');
    const { draft, thing } = addThing(part.draft, 'activities', { kind: 'purchase' });
    const after = withValue(change(draft, thing, 'Buys', 'part'), ['horizon'], 60);
    expect(faultsOf(after)).toEqual([]);
    expect(after.stations[0]).toHaveProperty('capacity', { part: 40 });
    expect(after.activities[0].name).toBe('Buy parts');
  });
});

describe('a variant', () => {
  const coffee = trimmed('07');

  test('records a change made in a form, leaves its others as written, and can put it back', () => {
    const after = inVariant(coffee, 1, (view) =>
      written(view, controlOf(view, { list: 'machines', index: 0 }, 'Price'), 77),
    );
    const place = `machines.${coffee.machines![0].id}.price`;
    expect(after).toEqual({ ...coffee, variants: [coffee.variants![0], { ...coffee.variants![1], [place]: 77 }] });
    expect(variantOf(levelOf(after), 2).machines[0].price).toBe(77);
    expect(putBack(after, 1, ['machines', 0, 'price'])).toEqual(coffee);
  });

  test('lists its changes in the words of the forms', () => {
    const lines = changesOf(coffee, 0).map(({ label, words }) => `${label}: ${words}`);
    expect(lines.join('\n')).toMatch(/Cost to place an order: \$60\n/);
    expect(lines.join('\n')).toMatch(/Size of an order: triangular 14, 16, 18 units/);
    for (const file of campaignFiles) {
      const draft = trimmed(file);
      expect(changesOf(draft, 0).filter(({ label }) => label.startsWith('The list'))).toEqual([]);
    }
  });

  test('follows a row that moves, and owns up to a place that has gone', () => {
    const pans = trimmed('06');
    const after = withRows(pans, ['lesson', 'estimates'], (rows) => rows.slice(1));
    expect(variantOf(levelOf(after), 1).lesson!.estimates).toEqual(
      variantOf(levelOf(pans), 1).lesson!.estimates!.slice(1),
    );
    expect(lostPlaces(pans, { cash: 1, 'orders[9].count': 2 })).toEqual(['orders[9].count']);
  });
});

test('the forms can be drawn up for a draft whose references all dangle', () => {
  for (const list of ['parts', 'stations', 'machines', 'equipment', 'suppliers', 'activities']) {
    const draft = withValue(trimmed('05'), [list], []);
    expect(faultsOf(draft)).not.toEqual([]);
    for (const thing of thingsIn(draft)) {
      expect(controlsOf(draft, thing)).not.toEqual([]);
      expect(summaryOf(draft, thing)).not.toMatch(/undefined|NaN/);
    }
  }
});
