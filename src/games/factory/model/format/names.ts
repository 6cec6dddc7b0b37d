/** What a level's things are called on screen. */
import { capitalised } from '../../../../kit/format';

export interface Nameable {
  id: string;
  name?: string;
  plural?: string;
}

/** An id as words, for a thing that has no name. */
export function spelt(id: string): string {
  return id.replaceAll(/[-_]+/g, ' ');
}

export function pluralOf(name: string): string {
  const of = name.indexOf(' of ');
  if (of > 0) return pluralOf(name.slice(0, of)) + name.slice(of);
  // Such as "job 2", "chassis" or a name that is plural already.
  if (/(\d|[^s]s)$/.test(name)) return name;
  if (/(s|x|z|ch|sh)$/.test(name)) return `${name}es`;
  return /[^aeiou]y$/.test(name) ? `${name.slice(0, -1)}ies` : `${name}s`;
}

export function titleOf({ id, name }: Nameable): string {
  return name ?? capitalised(spelt(id));
}

/** The part with this id, in the plural. It need not exist. */
export function partsCalled({ parts }: { parts: Nameable[] }, id: string): string {
  const part = parts.find((one) => one.id === id);
  return part?.plural ?? pluralOf(part?.name ?? spelt(id));
}
