/** A variant as a whole draft, which forms can edit and renamings can mend, and the way back to its list of changes. */
import { DIST_NAMES } from '../../model/dist';
import type { Level } from '../../model/format/level-schema';
import { patched } from '../../model/format/patch';
import type { Variant } from '../../model/format/variant-schema';
import { valueAt, withValue, type Draft, type Path } from '../draft/draft';
import { listAt, withDefault, type Made, type Named } from './lists';

/** A place may lead through the lists and records that reading a file fills in. */
function filled(draft: Draft): Draft {
  const lists = [
    ['floor', 'walls'],
    ['machines'],
    ['equipment'],
    ['suppliers'],
    ['orders'],
    ['defaultPlan', 'priority'],
  ];
  const records = [
    ...['machines', 'equipment', 'slots', 'maintenance'].map((record) => ['defaultPlan', record]),
    ...draft.stations.map((_, index) => ['stations', index, 'stock']),
  ];
  const withLists = lists.reduce((so, path) => withDefault(so, path, []), withValue(draft, ['variants'], undefined));
  return records.reduce((so, path) => withDefault(so, path, {}), withLists);
}

/** Patching reads nothing but the places that it is given, so a draft serves as a level. */
function applied(draft: Draft, variant: Variant): Draft | undefined {
  const reading = patched(draft as Level, variant);
  return reading.ok ? (reading.value as Draft) : undefined;
}

/** The places that the level no longer has. */
export function lostPlaces(draft: Draft, variant: Variant): string[] {
  const base = filled(draft);
  return Object.keys(variant).filter((place) => !applied(base, { [place]: variant[place] }));
}

export function viewOf(draft: Draft, variant: Variant): Draft {
  return Object.entries(variant).reduce(
    (view, [place, value]) => applied(view, { [place]: value }) ?? view,
    filled(draft),
  );
}

const isRecord = (value: unknown): value is object =>
  typeof value === 'object' && value !== null && !Array.isArray(value);
const isRandom = (value: object): boolean => DIST_NAMES.some((name) => Object.hasOwn(value, name));
const fitsPlace = (step: string): boolean => /^[^.[\]]+$/.test(step);

/** The smallest pieces that a place can name. A random value, or a list of plain values, changes as one. */
function differences(before: unknown, after: unknown, path: Path): Path[] {
  if (before === after) return [];
  const lists = Array.isArray(before) && Array.isArray(after) && before.length === after.length;
  if (!lists && !(isRecord(before) && isRecord(after))) return [path];
  const steps = lists ? [...before.keys()] : [...new Set([...Object.keys(before), ...Object.keys(after as object)])];
  const found = steps.flatMap((step) => differences(valueAt(before, [step]), valueAt(after, [step]), [...path, step]));
  const whole = lists
    ? !after.every(isRecord) || !before.every(isRecord)
    : isRandom(before) || isRandom(after as object) || found.some((each) => !fitsPlace(String(each[path.length])));
  return found.length > 0 && whole ? [path] : found;
}

/** Where a variant's view differs from the level. */
export function changedPaths(draft: Draft, view: Draft): Path[] {
  return differences(filled(draft), filled(view), []);
}

/** By id where an entry has one, so that the place outlasts a change of order. */
function placeOf(draft: Draft, path: Path): string {
  const steps = path.map((step, depth) => {
    if (typeof step === 'string') return `.${step}`;
    const list = listAt<Partial<Named>>(draft, path.slice(0, depth));
    const { id } = list[step];
    return id !== undefined && fitsPlace(id) && list.findIndex((entry) => entry.id === id) === step
      ? `.${id}`
      : `[${step}]`;
  });
  return steps.join('').slice(1);
}

/** The changes that turn the level into `view`. Those of `earlier` that still hold stay as they were written. */
export function variantFor(draft: Draft, view: Draft, earlier: Variant = {}): Variant {
  const [base, wanted] = [filled(draft), filled(view)];
  const changesFrom = (start: Draft): Variant =>
    Object.fromEntries(
      differences(start, wanted, []).map((path) => [placeOf(base, path), valueAt(wanted, path) ?? null]),
    );
  const holds = ([place, value]: [string, unknown]): boolean =>
    applied(base, { [place]: value }) !== undefined &&
    differences(applied(wanted, { [place]: value }), wanted, []).length === 0;
  const kept = Object.fromEntries(Object.entries(earlier).filter(holds));
  const start = applied(base, kept);
  const both = start && { ...kept, ...changesFrom(start) };
  // A new change may overlap a kept one.
  return both && applied(base, both) ? both : changesFrom(base);
}

/** `after`, with each variant of `before` put through the same edit. */
export function withVariants(before: Draft, after: Draft, edit: (view: Draft) => Draft): Draft {
  if (after === before) return before;
  return (before.variants ?? []).reduce<Draft>((draft, variant, index) => {
    const mended = variantFor(after, edit(viewOf(before, variant)), variant);
    return JSON.stringify(mended) === JSON.stringify(variant) ? draft : withValue(draft, ['variants', index], mended);
  }, after);
}

/** Edits the level and each of its variants alike. */
export function throughout(draft: Draft, edit: (draft: Draft) => Draft): Draft {
  return withVariants(draft, edit(draft), edit);
}

/** Edits one variant alone. */
export function inVariant(draft: Draft, index: number, edit: (view: Draft) => Draft): Draft {
  const variant = draft.variants?.[index] ?? {};
  const view = viewOf(draft, variant);
  const edited = edit(view);
  return edited === view ? draft : withValue(draft, ['variants', index], variantFor(draft, edited, variant));
}

/** Adds something to the level and to each of its variants alike. */
export function madeThroughout(draft: Draft, make: (draft: Draft) => Made): Made {
  const made = make(draft);
  return { ...made, draft: withVariants(draft, made.draft, (view) => make(view).draft) };
}
