import { same } from '../../progress/runs';

function isBranch(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null;
}

/** Both sides' changes to a JSON value. Where both changed one field, ours stands, unless it was only added blank. */
export function blend(base: unknown, ours: unknown, theirs: unknown): unknown {
  if (same(ours, base)) return theirs;
  if (same(theirs, base)) return ours;
  if (!isBranch(ours) || !isBranch(theirs) || Array.isArray(ours) !== Array.isArray(theirs)) {
    return base === undefined && ours === '' ? (theirs ?? ours) : ours;
  }
  const [before, own, other] = [isBranch(base) ? base : {}, ours, theirs].map((side) => new Map(Object.entries(side)));
  const fields = [...new Set([...other.keys(), ...own.keys()])]
    .map((key) => [key, blend(before.get(key), own.get(key), other.get(key))] as const)
    .filter(([, value]) => value !== undefined);
  return Array.isArray(ours) ? fields.map(([, value]) => value) : Object.fromEntries(fields);
}
