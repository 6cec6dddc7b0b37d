/** The levels that a package scores, and what each is worth. */
import { versionOf, type Level } from '../../games/factory/headless';
import { markOf } from '../../lms/scorm/results';
import { FREE_PLAY, type Worth } from '../../lms/scorm/score';
import type { PackageSettings } from '../../lms/scorm/settings';
import type { Assignment } from '../../teacher/assignment/assignment';
import { checkAssignment } from '../../teacher/assignment/assignment-file';
import { assignedLevel, type LevelTexts } from '../../teacher/grading/levels';
import { isKeyOf } from '../../teacher/student/own-levels';

export interface ScoredLevel {
  level: Level;
  /** As the package names it. In free play, the key of its records. */
  id: string;
  /** Names it in `suspend_data`. */
  mark: string;
  worth: Worth;
}

export interface Syllabus {
  levels: ScoredLevel[];
  assignment: Assignment | undefined;
  texts: LevelTexts;
}

/** Throws if the assignment is damaged, or this version lacks a level. `texts` has the built-in levels. */
export function syllabusOf(settings: PackageSettings, texts: LevelTexts): Syllabus {
  const assignment = settings.assignment === undefined ? undefined : checkAssignment(settings.assignment);
  const own = new Map(Object.entries(settings.texts));
  const named = assignment?.levels ?? settings.levels.map((id) => ({ id, title: id, text: own.get(id) }));
  const levels = named.map((one): ScoredLevel => {
    const level = assignedLevel(one, texts);
    if (!assignment) return { level, id: one.id, mark: markOf(one.id), worth: FREE_PLAY };
    const { stars, estimate } = assignment.grading;
    const estimates = estimate > 0 ? versionOf(level, undefined).estimates.length : 0;
    const worth = { stars, estimate, estimates, attemptLimit: assignment.attemptLimit };
    return { level, id: one.id, mark: markOf(one.id, assignment.id), worth };
  });
  return { levels, assignment, texts };
}

/** `key` is as in the factory's records, where homework has one for each variant. */
export function levelAt({ levels, assignment }: Syllabus, key: string): ScoredLevel | undefined {
  return levels.find(({ id }) => (assignment ? isKeyOf(key, assignment, id) : key === id));
}
