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

const nameOf = ({ id, hashes }: EarlierTerms['levels'][number]): string => JSON.stringify([id, hashes]);

/** Whether all that was rightly played on `was` still is. */
function stillHolds(was: EarlierTerms, now: EarlierTerms): boolean {
  const levels = new Set(now.levels.map(nameOf));
  return was.basis === now.basis && was.seed === now.seed && was.levels.every((one) => levels.has(nameOf(one)));
}

/** Each replaced level's text once, so that its attempts can be played again. The oldest give way when room runs out. */
function withTexts(earlier: EarlierTerms[], before: Assignment, was: EarlierTerms, now: EarlierTerms): EarlierTerms[] {
  const known = [
    ...earlier.flatMap(({ levels }) => levels),
    ...was.levels.map((level, index) => ({ ...level, text: before.levels[index].text })),
  ];
  const texts = new Map(known.flatMap((level) => (level.text === undefined ? [] : [[nameOf(level), level.text]])));
  for (const level of now.levels) texts.delete(nameOf(level));
  let room: number = ASSIGNMENT_LIMITS.formerLevels;
  const newestFirst = [...earlier].reverse().map((terms) => ({
    ...terms,
    levels: terms.levels.map(({ id, hashes }) => {
      const text = texts.get(nameOf({ id, hashes }));
      texts.delete(nameOf({ id, hashes }));
      return text !== undefined && (room -= text.length) >= 0 ? { id, hashes, text } : { id, hashes };
    }),
  }));
  return newestFirst.reverse();
}

/**
 * `edited` as the successor of `before`: dated later, even on a PC whose clock is behind, and remembering any basis, seed
 * or level that it replaces.
 */
export function reviseAssignment(before: Assignment, edited: Assignment): Assignment {
  const [was, now] = [termsOf(before), termsOf(edited)];
  const known = before.earlier ?? [];
  const covered = [now, ...known].some((terms) => stillHolds(was, terms));
  const earlier = withTexts((covered ? known : [...known, was]).slice(-ASSIGNMENT_LIMITS.revisions), before, was, now);
  const revisedAt = Math.max(edited.revisedAt, before.revisedAt + 1);
  return { ...edited, revisedAt, ...(earlier.length > 0 && { earlier }) };
}
