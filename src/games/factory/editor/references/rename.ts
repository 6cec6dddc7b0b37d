import { valueAt, withValue, type Draft, type Item } from '../draft/draft';
import { indexOf, isNamed, listAt, type Named, type NamedList } from './lists';
import { freeId, plainName, rivalsOf, shownName } from './names';
import { referencesIn, type Reference } from './references';
import { withVariants } from './variants';

function pointed(draft: Draft, { path, isKey, id, around = ['', ''] }: Reference, newId: string): Draft {
  if (!isKey) return withValue(draft, path, around.join(newId));
  const record = path.slice(0, -1);
  const fields = Object.entries(valueAt(draft, record) as object);
  return withValue(draft, record, Object.fromEntries(fields.map(([key, held]) => [key === id ? newId : key, held])));
}

/** A machine and equipment that share an id share a service interval, so they go on sharing it. */
function withId(draft: Draft, list: NamedList, id: string, newId: string): Draft {
  const assets = list === 'machines' || list === 'equipment';
  const lists: NamedList[] = assets ? ['machines', 'equipment'] : [list];
  const mended = referencesIn(draft)
    .filter((reference) => reference.id === id && reference.lists.some((each) => lists.includes(each)))
    .reduce((so, reference) => pointed(so, reference, newId), draft);
  return lists.reduce((so, each) => {
    const index = indexOf(so, each, id);
    return index < 0 ? so : withValue(so, [each, index, 'id'], newId);
  }, mended);
}

/** Gives a thing an id that no other has, and mends all that refers to it. */
export function changeId(draft: Draft, list: NamedList, index: number, newId: string): Draft {
  const { id } = listAt<Named>(draft, [list])[index];
  if (id === newId) return draft;
  // References go to the first of two things with one id.
  if (indexOf(draft, list, id) !== index) return withValue(draft, [list, index, 'id'], newId);
  const edit = (view: Draft): Draft => withId(view, list, id, newId);
  return withVariants(draft, edit(draft), edit);
}

function renamed(draft: Draft, list: NamedList, index: number, name: string): Draft {
  const entry = listAt<Named>(draft, [list])[index];
  if (shownName(list, entry) === name) return draft;
  const rivals = rivalsOf(draft, list).filter((other) => other !== entry);
  return withValue(changeId(draft, list, index, freeId(name, rivals)), [list, index, 'name'], name);
}

/** An activity that still has the name it was given, such as "Buy rods", goes on saying what it does. */
export function withPlainNames(before: Draft, after: Draft): Draft {
  return before.activities.reduce((draft, old, index) => {
    const activity = draft.activities[index];
    const [was, now] = [plainName(before, old), plainName(draft, activity)];
    const number = activity.name?.startsWith(was) ? /^( \d+)?$/.exec(activity.name.slice(was.length)) : null;
    return number && was !== now ? renamed(draft, 'activities', index, now + number[0]) : draft;
  }, after);
}

/** The id follows the name, so that files and messages speak of the thing as its author does. */
export function renameThing(draft: Draft, { list, index }: Item, name: string): Draft {
  if (!isNamed(list)) return draft;
  let after = renamed(draft, list, index, name);
  if (after === draft) return draft;
  if (list === 'parts') after = withValue(after, [list, index, 'plural'], undefined);
  return withPlainNames(draft, after);
}
