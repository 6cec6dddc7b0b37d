/** A draft is a level file as its author wrote it: no defaults filled in, and its keys in their order. */
import type * as z from 'zod/mini';
import { isBranch, valueAt } from '../../analysis/problems/places';
import type { Path } from '../../analysis/problems/problem';
import type { levelSchema } from '../../model/format/level-schema';

/** Each field has the type that the format asks for, but its value may be unsound at any moment. */
export type Draft = z.input<typeof levelSchema>;
export { valueAt, type Path };

const LISTS = ['parts', 'stations', 'machines', 'equipment', 'suppliers', 'activities', 'orders'] as const;
export type ListName = (typeof LISTS)[number] | 'walls';
export type SectionName = 'level' | 'floor' | 'entrance' | 'workers' | 'plan' | 'lesson' | 'variants';
export type Item = { list: ListName; index: number };
/** What can be selected, and has a form. */
export type Thing = Item | { list: SectionName };

const SECTION_PATHS: Record<SectionName, Path> = {
  level: [],
  floor: ['floor'],
  entrance: ['floor', 'entrance'],
  workers: ['workers'],
  plan: ['defaultPlan'],
  lesson: ['lesson'],
  variants: ['variants'],
};

function replaced(node: unknown, path: Path, value: unknown): unknown {
  if (path.length === 0) return value;
  const [key, ...rest] = path;
  const before = valueAt(node, [key]);
  const after = replaced(before, rest, value);
  if (Object.is(after, before)) return node;
  if (typeof key === 'number') {
    const list: unknown[] = Array.isArray(node) ? [...(node as unknown[])] : [];
    list.splice(key, 1, ...(after === undefined ? [] : [after]));
    return list;
  }
  const fields = isBranch(node) && !Array.isArray(node) ? node : {};
  if (after !== undefined) return { ...fields, [key]: after };
  return Object.fromEntries(Object.entries(fields).filter(([name]) => name !== key));
}

/** `undefined` takes the field or the list's item out. What is missing on the way is made, and the rest is shared. */
export function withValue(draft: Draft, path: Path, value: unknown): Draft {
  return replaced(draft, path, value) as Draft;
}

export function pathOf(thing: Thing): Path {
  if (!('index' in thing)) return SECTION_PATHS[thing.list];
  return thing.list === 'walls' ? ['floor', 'walls', thing.index] : [thing.list, thing.index];
}

/** The thing whose form holds the field. A whole list belongs to the level. */
export function thingAt([first, second, third]: Path): Thing {
  const list = LISTS.find((name) => name === first);
  if (list && typeof second === 'number') return { list, index: second };
  if (first === 'floor') {
    if (second === 'walls' && typeof third === 'number') return { list: 'walls', index: third };
    return { list: second === 'entrance' ? 'entrance' : 'floor' };
  }
  if (first === 'defaultPlan') return { list: 'plan' };
  return { list: first === 'workers' || first === 'lesson' || first === 'variants' ? first : 'level' };
}

export function sameThing(a: Thing | undefined, b: Thing | undefined): boolean {
  if (!a || !b) return a === b;
  return a.list === b.list && (!('index' in a) || !('index' in b) || a.index === b.index);
}

/** The level file. */
export function textOf(draft: Draft): string {
  return `${JSON.stringify(draft, undefined, 2)}\n`;
}
