import { distance } from 'fastest-levenshtein';

/** Longer names are compared by their start, so that a huge one is still refused quickly. */
const COMPARED_LETTERS = 64;

/** The known name that `name` is most likely a slip for. */
export function nearestName(name: string, known: readonly string[]): string | undefined {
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
  return nearest;
}
