/** A draft's lists, whether or not its author wrote them. */
import { pathOf, valueAt, withValue, type Draft, type Item, type ListName, type Path } from '../draft/draft';

export type NamedList = Exclude<ListName, 'orders' | 'walls'>;
export type Entry<List extends Exclude<ListName, 'walls'>> = NonNullable<Draft[List]>[number];
export type Activity = Entry<'activities'>;
export type ActivityOf<Kind extends Activity['kind']> = Extract<Activity, { kind: Kind }>;
export type Station = Entry<'stations'>;

export interface Named {
  id: string;
  name?: string;
}

/** A draft, and the thing that has just been put in it. */
export interface Made {
  draft: Draft;
  thing: Item;
}

export function isNamed(list: string): list is NamedList {
  return ['parts', 'stations', 'machines', 'equipment', 'suppliers', 'activities'].includes(list);
}

export function listAt<T = unknown>(draft: Draft, path: Path): T[] {
  return (valueAt(draft, path) as T[] | undefined) ?? [];
}

export function itemsOf(draft: Draft, list: ListName): Item[] {
  return listAt(draft, pathOf({ list, index: 0 }).slice(0, -1)).map((_, index) => ({ list, index }));
}

export function entryOf<List extends NamedList>(draft: Draft, list: List, id: string): Entry<List> | undefined {
  return listAt<Entry<List>>(draft, [list]).find((entry) => entry.id === id);
}

/** -1 if the list has no such thing. */
export function indexOf(draft: Draft, list: NamedList, id: string): number {
  return listAt<Named>(draft, [list]).findIndex((entry) => entry.id === id);
}

export function idOf({ draft, thing }: Made): string {
  return valueAt(draft, [...pathOf(thing), 'id']) as string;
}

export function appended(draft: Draft, path: Path, value: unknown): Draft {
  return withValue(draft, [...path, listAt(draft, path).length], value);
}

export function withEntry(draft: Draft, list: ListName, entry: unknown): Made {
  const thing = { list, index: itemsOf(draft, list).length };
  return { draft: withValue(draft, pathOf(thing), entry), thing };
}

/** Leaves a value that is there already. */
export function withDefault(draft: Draft, path: Path, value: unknown): Draft {
  return valueAt(draft, path) === undefined ? withValue(draft, path, value) : draft;
}

export function startsWith(path: Path, start: Path): boolean {
  return start.every((step, depth) => path[depth] === step);
}
