/** What the factory is told about a level that is played as homework. */
import type { HomeworkTerms } from '../../kit/ports';
import { countAt, postedIn, type Enrolment } from './enrolment';
import { isKeyOf, ownLevel } from './own-levels';
import { BY_RECEIPT, basisNote, lateNote, nameAndId } from './words';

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
  for (const enrolment of enrolments) {
    const { assignment, student, removed } = enrolment;
    const assigned = assignment.levels.find(({ id }) => isKeyOf(key, assignment, id));
    const own = assigned && ownLevel(assignment, student.id, assigned);
    if (removed || own?.key !== key || !own.level) continue;
    const { seed, grading, attemptLimit, due, countLate } = assignment;
    const forClass = postedIn(enrolment).length > 0;
    const inTime = forClass ? [`The attempt is sent to your class when it ends. ${BY_RECEIPT}`] : [];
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
      notes: () => [basisNote(assignment), ...(Date.now() > due ? [lateNote(assignment, forClass)] : inTime)],
      handInRoute: `/homework/hand-in/${assignment.id}`,
      forClass,
      attemptsCounted: countAt(enrolment, own.id),
    };
  }
  return undefined;
}
