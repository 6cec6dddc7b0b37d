import { isTypedAnswer, laterOf, withOthers, type TypedAnswer } from '../kit/typed-answer';
import { same } from './runs';

function isBranch(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null;
}

function blendAnswer(base: TypedAnswer | undefined, ours: TypedAnswer, theirs: TypedAnswer): TypedAnswer {
  const { text = '', others: known = [] } = base ?? {};
  const standing = ours.text === text ? theirs : theirs.text === text ? ours : laterOf(ours, theirs);
  const discarded = known.filter((other) => !ours.others?.includes(other) || !theirs.others?.includes(other));
  const others = [standing, theirs, ours].flatMap((answer) => answer.others ?? []);
  return withOthers(
    standing,
    others.filter((other) => !discarded.includes(other)),
  );
}

/** Both sides' changes to a JSON value. Where both changed one field, ours stands, unless it is a written answer. */
export function blend(base: unknown, ours: unknown, theirs: unknown): unknown {
  if (same(ours, base)) return theirs;
  if (same(theirs, base)) return ours;
  if (isTypedAnswer(ours) && isTypedAnswer(theirs))
    return blendAnswer(isTypedAnswer(base) ? base : undefined, ours, theirs);
  if (!isBranch(ours) || !isBranch(theirs) || Array.isArray(ours) !== Array.isArray(theirs)) {
    return base === undefined && ours === '' ? (theirs ?? ours) : ours;
  }
  const [before, own, other] = [isBranch(base) ? base : {}, ours, theirs].map((side) => new Map(Object.entries(side)));
  const fields = [...new Set([...other.keys(), ...own.keys()])]
    .map((key) => [key, blend(before.get(key), own.get(key), other.get(key))] as const)
    .filter(([, value]) => value !== undefined);
  return Array.isArray(ours) ? fields.map(([, value]) => value) : Object.fromEntries(fields);
}
