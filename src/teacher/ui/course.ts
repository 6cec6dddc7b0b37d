import type { Level } from '../../games/factory/headless';
import { campaign } from '../../games/factory/viewer';
import type { Assignment } from '../assignment/assignment';
import { assignedLevel, type LevelTexts } from '../grading/levels';

/** An assignment with its levels as this release has them. */
export interface Course {
  assignment: Assignment;
  texts: LevelTexts;
  /** In the assignment's order. */
  levels: Level[];
  /** Of its dashboard, where that is a class's. */
  route?: string;
}

/** Throws, with a message for the teacher, if this release lacks one of the levels. */
export function courseOf(assignment: Assignment): Course {
  const named = campaign().filter(({ key }) => assignment.levels.some(({ id }) => id === key));
  const texts = Object.fromEntries(named.map(({ key, text }) => [key, text]));
  return { assignment, texts, levels: assignment.levels.map((level) => assignedLevel(level, texts)) };
}
