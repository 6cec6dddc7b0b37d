/** Deleting a thing, with all that cannot stand without it. */
import { pathOf, valueAt, withValue, type Draft, type Item, type Path } from '../draft/draft';
import { holderWords } from './holder-words';
import { entryOf, indexOf, isNamed, itemsOf, listAt, type Named, type NamedList } from './lists';
import { nameById, nameOf } from './names';
import { referencesIn, type Reference } from './references';
import { fitted, sellersOf } from './settle';
import { withVariants } from './variants';

export interface Removal {
  draft: Draft;
  /** What else was changed or deleted, a sentence each. */
  mended: string[];
}

/** Another supplier or vehicle that can take over, which spares the activity. */
function takenOver(draft: Draft, { lists, path }: Reference): { draft: Draft; words: string } | undefined {
  const buying = lists[0] === 'suppliers';
  if (!buying && !(lists[0] === 'equipment' && path[0] === 'activities')) return undefined;
  const index = buying ? indexOf(draft, 'activities', String(path[2])) : Number(path[1]);
  const activity = draft.activities[index] as Draft['activities'][number] | undefined;
  const heir = activity?.kind === 'purchase' ? sellersOf(draft, activity.part).at(0) : draft.equipment?.at(0);
  if (!activity || !heir) return undefined;
  const [who, whom] = [nameOf(draft, { list: 'activities', index }), nameById(draft, lists[0], heir.id)];
  return {
    draft: fitted(withValue(draft, path, heir.id), index),
    words: `“${who}” ${buying ? 'buys from' : 'uses'} ${whom} instead.`,
  };
}

function removal(whole: Draft, item: Item): Removal {
  const gone = new Set<string>();
  const mended = new Set<string>();
  let draft = whole;
  function drop(path: Path): void {
    const [list] = path;
    if (path.length === 2 && isNamed(String(list))) gone.add(`${list} ${(valueAt(draft, path) as Named).id}`);
    draft = withValue(draft, path, undefined);
  }
  const dangles = ({ lists, id }: Reference): boolean =>
    lists.some((list) => gone.has(`${list} ${id}`)) && !lists.some((list) => entryOf(draft, list, id));
  /** One for each holder. */
  const dangling = (): Reference[] => [
    ...new Map(
      referencesIn(draft)
        .filter(dangles)
        .map((each) => [JSON.stringify(each.holder), each]),
    ).values(),
  ];

  drop(pathOf(item));
  for (let lost = dangling(); lost.length > 0; lost = dangling()) {
    const words: string[] = [];
    // From the end, so that taking one out moves none that is still to go.
    for (const reference of lost.reverse()) {
      const takeover = takenOver(draft, reference);
      words.push(takeover?.words ?? holderWords(whole, draft, reference));
      if (takeover) draft = takeover.draft;
      else drop(reference.holder);
    }
    for (const sentence of words.reverse()) mended.add(sentence);
  }
  return { draft, mended: [...mended] };
}

/** The same thing in a variant, which may have a list of its own. */
function counterpart(draft: Draft, view: Draft, { list, index }: Item): number {
  if (isNamed(list)) return indexOf(view, list, listAt<Named>(draft, [list])[index].id);
  return itemsOf(view, list).length === itemsOf(draft, list).length ? index : -1;
}

export function removeThing(draft: Draft, item: Item): Removal {
  const { draft: without, mended } = removal(draft, item);
  const after = withVariants(draft, without, (view) => {
    const index = counterpart(draft, view, item);
    return index < 0 ? view : removal(view, { ...item, index }).draft;
  });
  const variants = after.variants === draft.variants ? [] : ['The variants are changed to match.'];
  return { draft: after, mended: [...mended, ...variants] };
}

/** Takes out what the plan and the lesson say of a control that a thing no longer has, such as its service interval. */
export function withoutControl(draft: Draft, record: 'maintenance' | 'slots', list: NamedList, id: string): Draft {
  const concerns = (reference: Reference): boolean =>
    reference.id === id &&
    reference.lists.includes(list) &&
    (reference.path[1] === record || reference.around?.[0] === `${record}.`);
  return referencesIn(draft)
    .filter(concerns)
    .reduceRight((so, { holder }) => withValue(so, holder, undefined), draft);
}
