import { pickVariant, versionOf, type Level } from '../../games/factory/headless';
import { assignedLevel, type LevelTexts } from '../grading/levels';
import type { HandedAttempt } from '../hand-in/hand-in';
import { studentKey } from '../hand-in/student';
import type { Assignment } from './assignment';

export interface AsItWas {
  /** With only that level, and the basis and seed of the time. */
  assignment: Assignment;
  /** The student's own variant. */
  level: Level;
}

/** What the student had been set, if the attempt was played on a level that a revision has since replaced. */
export function asItWas(
  assignment: Assignment,
  levelTexts: LevelTexts,
  studentId: string,
  { level: id, data }: Pick<HandedAttempt, 'level' | 'data'>,
): AsItWas | undefined {
  const claimed = (data as { levelHash?: unknown } | null | undefined)?.levelHash;
  const replacedBuiltIn = assignment.levels.some((level) => level.id === id && level.text !== undefined);
  for (const { basis, seed, levels } of [...(assignment.earlier ?? [])].reverse()) {
    const former = levels.find((level) => level.id === id);
    if (!former || (former.text === undefined && !(former.hashes.length === 0 && replacedBuiltIn))) continue;
    const assigned = { id, title: id, text: former.text };
    try {
      const level = assignedLevel(assigned, levelTexts);
      const { hash, plant } = versionOf(level, pickVariant(level, seed, studentKey(studentId)));
      const grading = { ...assignment.grading, basis };
      if (hash === claimed)
        return { assignment: { ...assignment, seed, grading, levels: [assigned] }, level: plant.level };
    } catch {
      // A former level that this release cannot read is as one that was not kept.
    }
  }
  return undefined;
}
