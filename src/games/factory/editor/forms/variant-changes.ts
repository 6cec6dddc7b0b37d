/** What a variant changes, in the words of the forms. */
import { thingAt, valueAt, withValue, type Draft, type Path, type Thing } from '../draft/draft';
import { startsWith } from '../references/lists';
import { nameOf } from '../references/names';
import { changedPaths, inVariant, viewOf } from '../references/variants';
import { controlAt, controlsIn } from './fields';
import { formOf } from './form-of';
import { valueWords } from './values';

export interface Change {
  path: Path;
  thing: Thing;
  /** Whose field it is, and which. */
  label: string;
  words: string;
}

/** A setting is best known by its activity or its machine, whose form has it too. */
function ownerOf(view: Draft, path: Path): Thing {
  const [first, record, id] = path;
  const lists = { activities: 'activities', machines: 'machines', equipment: 'equipment', slots: 'stations' } as const;
  const list = first === 'defaultPlan' ? lists[record as keyof typeof lists] : undefined;
  const index = list ? (view[list] ?? []).findIndex((entry) => entry.id === id) : -1;
  return list && index >= 0 ? { list, index } : thingAt(path);
}

export function changesOf(draft: Draft, index: number): Change[] {
  const view = viewOf(draft, draft.variants?.[index] ?? {});
  return changedPaths(draft, view).map((path) => {
    const thing = ownerOf(view, path);
    const controls = controlsIn(formOf(view, thing));
    const control = controlAt(controls, path);
    if (!control) return { path, thing, label: `The list of ${path.at(-1)}`, words: 'one of its own' };
    const inner = controls.filter((each) => each.kind === 'number' && each !== control && startsWith(each.path, path));
    const words = (inner.length > 0 && control.kind !== 'number' ? inner : [control]).map((each) =>
      valueWords(view, each),
    );
    return { path, thing, label: `${nameOf(view, thing)} · ${control.label}`, words: words.join(', ') };
  });
}

/** Makes one field of a variant as the level has it. */
export function putBack(draft: Draft, index: number, path: Path): Draft {
  return inVariant(draft, index, (view) => withValue(view, path, valueAt(draft, path)));
}

export function withoutVariant(draft: Draft, index: number): Draft {
  return withValue(draft, draft.variants?.length === 1 ? ['variants'] : ['variants', index], undefined);
}
