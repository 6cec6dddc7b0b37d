import { distance } from 'fastest-levenshtein';

/** Longer names are compared by their start, so that a huge one is still refused quickly. */
const COMPARED_LETTERS = 64;

/** A slip changes at most this share of a name's letters. */
const SLIP = 0.5;
const NAMES_LISTED = 12;

/** The known name that `name` is most likely a slip for. */
function nearestTo(name: string, known: readonly string[]): { nearest: string | undefined; gap: number } {
  const fold = (text: string): string => text.slice(0, COMPARED_LETTERS).toLowerCase();
  const typed = fold(name);
  let nearest: string | undefined;
  let least = Infinity;
  for (const candidate of known) {
    const other = fold(candidate);
    const edits = distance(typed, other) / Math.max(typed.length, other.length, 1);
    // "overhead" means "overheadPerHour", however many letters it lacks.
    const gap = typed.length >= 3 && other.includes(typed) ? edits / 3 : edits;
    if (gap < least) [nearest, least] = [candidate, gap];
  }
  return { nearest, gap: least };
}

export function nearestName(name: string, known: readonly string[]): string | undefined {
  return nearestTo(name, known).nearest;
}

/** Offers the nearest name, and says so honestly when it is not near. */
export function suggestion(name: string, known: readonly string[]): string {
  const { nearest, gap } = nearestTo(name, known);
  if (nearest === undefined) return 'None is known here: remove it, or add what it names.';
  if (gap <= SLIP) return `Did you mean ${JSON.stringify(nearest.slice(0, COMPARED_LETTERS))}?`;
  const names = [nearest, ...known.filter((other) => other !== nearest)].slice(0, NAMES_LISTED);
  const more = known.length > names.length ? ' and more' : '';
  return `Remove it, or use one of these, nearest first: ${names.map((other) => other.slice(0, COMPARED_LETTERS)).join(', ')}${more}.`;
}
