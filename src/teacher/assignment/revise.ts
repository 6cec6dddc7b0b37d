import { hashesOf, readLevel } from '../../games/factory/headless';
import type { AssignedLevel, Assignment, EarlierTerms } from './assignment';
import { ASSIGNMENT_LIMITS } from './assignment-schema';

function hashesIn({ text }: AssignedLevel): string[] {
  const reading = text === undefined ? undefined : readLevel(text);
  return reading?.ok ? hashesOf(reading.value) : [];
}

function termsOf({ grading, seed, levels }: Assignment): EarlierTerms {
  return { basis: grading.basis, seed, levels: levels.map((level) => ({ id: level.id, hashes: hashesIn(level) })) };
}

/** Whether all that was rightly played on `was` still is. */
function stillHolds(was: EarlierTerms, now: EarlierTerms): boolean {
  const levels = new Set(now.levels.map((level) => JSON.stringify(level)));
  return was.basis === now.basis && was.seed === now.seed && was.levels.every((one) => levels.has(JSON.stringify(one)));
}

/**
 * `edited` as the successor of `before`: dated later, even on a PC whose clock is behind, and remembering any basis, seed
 * or level that it replaces.
 */
export function reviseAssignment(before: Assignment, edited: Assignment): Assignment {
  const was = termsOf(before);
  const known = before.earlier ?? [];
  const covered = [termsOf(edited), ...known].some((terms) => stillHolds(was, terms));
  const earlier = (covered ? known : [...known, was]).slice(-ASSIGNMENT_LIMITS.revisions);
  const revisedAt = Math.max(edited.revisedAt, before.revisedAt + 1);
  return { ...edited, revisedAt, ...(earlier.length > 0 && { earlier }) };
}
