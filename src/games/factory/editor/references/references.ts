/** Every place where a draft names one of its things. Variants are kept in step by `variants.ts`. */
import { FORMULAS, type Formula } from '../../model/format/lesson-schema';
import { valueAt, type Draft, type Path } from '../draft/draft';
import { listAt, type NamedList } from './lists';

export interface Reference {
  /** What it may name. Only a service interval or an estimate has a choice. */
  lists: NamedList[];
  id: string;
  path: Path;
  /** The id is the path's last step, and not the value there. */
  isKey?: boolean;
  /** What must go if the thing named goes. */
  holder: Path;
  /** What stands before and after the id in a control's name. */
  around?: [string, string];
}

type References = Generator<Reference>;

const ASSETS: NamedList[] = ['machines', 'equipment'];

/** The records of a plan, which are also the first words of the controls' names. */
const PLAN_RECORDS: Record<string, NamedList[]> = {
  machines: ['machines'],
  equipment: ['equipment'],
  slots: ['stations'],
  maintenance: ASSETS,
  activities: ['activities'],
};

const ACTIVITY_FIELDS: Record<string, NamedList> = {
  part: 'parts',
  output: 'parts',
  from: 'stations',
  to: 'stations',
  machine: 'machines',
  equipment: 'equipment',
};

export function subjectListsOf(formula: Formula): NamedList[] {
  if (FORMULAS[formula] === 'maintenance') return ASSETS;
  return FORMULAS[formula] === 'machines' ? ['machines'] : ['activities'];
}

function entries(draft: Draft, ...path: Path): Path[] {
  return listAt(draft, path).map((_, index) => [...path, index]);
}

function* value(draft: Draft, lists: NamedList[], holder: Path, ...field: Path): References {
  const path = [...holder, ...field];
  const id = valueAt(draft, path);
  if (typeof id === 'string') yield { lists, id, path, holder };
}

function* keys(draft: Draft, lists: NamedList[], ...record: Path): References {
  for (const id of Object.keys(valueAt(draft, record) ?? {})) {
    yield { lists, id, path: [...record, id], holder: [...record, id], isKey: true };
  }
}

function* control(draft: Draft, holder: Path, ...field: Path): References {
  const path = [...holder, ...field];
  const name = String(valueAt(draft, path));
  const record = Object.keys(PLAN_RECORDS).find((each) => name.startsWith(`${each}.`));
  if (record === undefined) return;
  const end = record === 'activities' ? name.lastIndexOf('.') : name.length;
  const id = name.slice(record.length + 1, end);
  yield { lists: PLAN_RECORDS[record], id, path, holder, around: [`${record}.`, name.slice(end)] };
}

function* inPlant(draft: Draft): References {
  for (const station of entries(draft, 'stations')) {
    for (const record of ['capacity', 'stock']) yield* keys(draft, ['parts'], ...station, record);
  }
  for (const machine of entries(draft, 'machines')) yield* value(draft, ['stations'], machine, 'station');
  for (const supplier of entries(draft, 'suppliers')) {
    for (const offer of entries(draft, ...supplier, 'offers')) yield* value(draft, ['parts'], offer, 'part');
  }
  for (const activity of entries(draft, 'activities')) {
    for (const [field, list] of Object.entries(ACTIVITY_FIELDS)) yield* value(draft, [list], activity, field);
    yield* keys(draft, ['parts'], ...activity, 'inputs');
    yield* value(draft, ['activities'], [...activity, 'capUntil']);
  }
  for (const series of entries(draft, 'orders')) yield* value(draft, ['parts'], series, 'part');
}

function* inPlan(draft: Draft): References {
  // Before the keys that lead to them, so that each path still holds when its turn comes in a renaming.
  for (const id of Object.keys(draft.defaultPlan.activities)) {
    yield* value(draft, ['suppliers'], ['defaultPlan', 'activities', id], 'supplier');
  }
  for (const [record, lists] of Object.entries(PLAN_RECORDS)) yield* keys(draft, lists, 'defaultPlan', record);
  const duties = entries(draft, 'defaultPlan', 'workers').flatMap((worker) => entries(draft, ...worker, 'activities'));
  for (const entry of [...duties, ...entries(draft, 'defaultPlan', 'priority')]) {
    yield* value(draft, ['activities'], entry);
  }
}

function* inLesson(draft: Draft): References {
  for (const list of ['controls', 'focus']) {
    for (const entry of entries(draft, 'lesson', list)) yield* control(draft, entry);
  }
  for (const step of entries(draft, 'lesson', 'guide')) yield* control(draft, step, 'control');
  for (const [index, { formula }] of (draft.lesson?.estimates ?? []).entries()) {
    if (formula) yield* value(draft, subjectListsOf(formula), ['lesson', 'estimates', index], 'of');
  }
}

export function referencesIn(draft: Draft): Reference[] {
  return [...inPlant(draft), ...inPlan(draft), ...inLesson(draft)];
}
