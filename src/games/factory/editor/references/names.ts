/** What things are called on screen, and the ids that go with their names. */
import { capitalised } from '../../../../kit/format';
import { partsCalled, spelt, titleOf } from '../../model/format/names';
import type { Draft, SectionName, Thing } from '../draft/draft';
import { entryOf, listAt, type Activity, type Named, type NamedList } from './lists';

const SECTION_NAMES: Record<SectionName, string> = {
  level: 'The level',
  floor: 'The floor',
  entrance: 'The entrance',
  workers: 'Workers',
  plan: 'Default setup',
  lesson: 'The lesson',
  variants: 'Variants',
};

/** As the game has it. A part's name stands within sentences, so it gets no capital. */
export function shownName(list: NamedList, thing: Named): string {
  return list === 'parts' ? (thing.name ?? spelt(thing.id)) : titleOf(thing);
}

export function nameById(draft: Draft, list: NamedList, id: string): string {
  return shownName(list, entryOf(draft, list, id) ?? { id });
}

export function nameOf(draft: Draft, thing: Thing): string {
  if (!('index' in thing)) return SECTION_NAMES[thing.list];
  const { list, index } = thing;
  if (list === 'walls') return `Wall ${index + 1}`;
  if (list === 'orders') return `Orders ${index + 1}: ${partsCalled(draft, draft.orders?.[index]?.part ?? '')}`;
  return capitalised(shownName(list, listAt<Named>(draft, [list]).at(index) ?? { id: '' }));
}

/** What an activity is called until its author calls it something else. */
export function plainName(draft: Draft, activity: Activity): string {
  if (activity.kind === 'operation') return `Make ${partsCalled(draft, activity.output)}`;
  const parts = partsCalled(draft, activity.part);
  if (activity.kind === 'transport') return `Carry ${parts} to ${nameById(draft, 'stations', activity.to)}`;
  return `${activity.kind === 'purchase' ? 'Buy' : 'Ship'} ${parts}`;
}

const LONGEST_ID = 48;

export function slugOf(name: string): string {
  const words = name.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? ['unnamed'];
  return Array.from(words.join('-')).slice(0, LONGEST_ID).join('');
}

function firstFree(spell: (count: number) => string, taken: string[]): string {
  const used = new Set(taken);
  let count = 1;
  while (used.has(spell(count))) count++;
  return spell(count);
}

/** A plan's service intervals know machines and equipment by id alone. */
export function rivalsOf(draft: Draft, list: NamedList): Named[] {
  const lists = list === 'machines' || list === 'equipment' ? ['machines', 'equipment'] : [list];
  return lists.flatMap((each) => listAt<Named>(draft, [each]));
}

export function freeId(name: string, rivals: Named[]): string {
  const slug = slugOf(name);
  return firstFree(
    (count) => (count === 1 ? slug : `${slug}-${count}`),
    rivals.map(({ id }) => id),
  );
}

/** `name` if it is free, or else with the first number that makes it so. */
export function freshName(draft: Draft, list: NamedList, name: string): Required<Named> {
  const names = listAt<Named>(draft, [list]).map((entry) => shownName(list, entry));
  const free = firstFree((count) => (count === 1 ? name : `${name} ${count}`), names);
  return { id: freeId(free, rivalsOf(draft, list)), name: free };
}
