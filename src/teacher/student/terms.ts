/** What the factory is told about a level that is played as homework. */
import type { HomeworkTerms } from '../../kit/ports';
import type { Enrolment } from './enrolment';
import { isKeyOf, ownLevel } from './own-levels';
import { basisNote, lateNote, nameAndId } from './words';

export function levelsOf(enrolments: Enrolment[]): { key: string; assignment: string }[] {
  return enrolments
    .filter(({ removed }) => !removed)
    .flatMap(({ assignment, student }) =>
      assignment.levels.map((level) => ({
        key: ownLevel(assignment, student.id, level).key,
        assignment: assignment.title,
      })),
    );
}

export function termsOf(enrolments: Enrolment[], key: string): HomeworkTerms | undefined {
  for (const { assignment, student, removed } of enrolments) {
    const assigned = assignment.levels.find(({ id }) => isKeyOf(key, assignment, id));
    const own = assigned && ownLevel(assignment, student.id, assigned);
    if (removed || own?.key !== key || !own.level) continue;
    const { seed, grading, attemptLimit, due, countLate } = assignment;
    return {
      text: JSON.stringify(own.level),
      student: nameAndId(student),
      seed: grading.basis === 'run' ? seed : undefined,
      planOnly: grading.basis === 'plan',
      attemptLimit,
      due,
      countLate,
      asksEstimates: grading.estimate > 0,
      gradesAnswers: grading.answer > 0,
      notes: () => [basisNote(assignment), ...(Date.now() > due ? [lateNote(assignment)] : [])],
      handInRoute: `/homework/hand-in/${assignment.id}`,
    };
  }
  return undefined;
}
