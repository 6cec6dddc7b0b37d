/** The copies of an assignment that hand-ins carry. They are the students' word, and may differ. */
import { listed } from '../../kit/format';
import type { HandIn } from '../hand-in/hand-in';
import { studentKey } from '../hand-in/student';
import type { Assignment } from './assignment';
import { reviseAssignment } from './revise';

/** All that bears on play or on a grade. */
const TERMS: [name: string, of: (assignment: Assignment) => unknown][] = [
  ['levels', ({ levels }) => levels.map(({ id, text }) => [id, text])],
  ['due time', ({ due, countLate }) => [due, countLate]],
  ['limit on attempts', ({ attemptLimit }) => attemptLimit],
  ['locks', ({ labOpen, breakRoomOpen }) => [labOpen, breakRoomOpen]],
  ['seed', ({ seed }) => seed],
  ['basis', ({ grading }) => grading.basis],
  ['points', ({ grading }) => [grading.stars, grading.estimate, grading.answer]],
];

/** How a student's copy differs from the one that is marked by, or `undefined` if in nothing that matters. */
export function disagreement(truth: Assignment, copy: Assignment): string | undefined {
  const names = TERMS.filter(([, of]) => JSON.stringify(of(truth)) !== JSON.stringify(of(copy))).map(([name]) => name);
  if (names.length === 0) return undefined;
  const differs = `differs in its ${listed(names)}`;
  if (copy.revisedAt === truth.revisedAt) return `Its copy of the assignment has been edited, and ${differs}.`;
  const age = copy.revisedAt < truth.revisedAt ? 'an earlier' : 'a later';
  return `Its copy of the assignment is ${age} revision, and ${differs}.`;
}

/** For each value of `keyOf`, a copy that has it. Those that most students hold come first, then the latest. */
function byFollowing(handIns: HandIn[], keyOf: (assignment: Assignment) => string): Assignment[] {
  const groups = new Map<string, { copy: Assignment; students: Set<string> }>();
  for (const { assignment, student } of handIns) {
    const key = keyOf(assignment);
    const group = groups.get(key) ?? { copy: assignment, students: new Set<string>() };
    groups.set(key, group);
    group.students.add(studentKey(student.id));
  }
  return [...groups.values()]
    .sort((a, b) => b.students.size - a.students.size || b.copy.revisedAt - a.copy.revisedAt)
    .map(({ copy }) => copy);
}

/**
 * What to mark by when the teacher's copy is not to hand: the one that most students hold, so that no one student can set
 * the terms. Work done on another revision is then no mismatch. There must be at least one hand-in.
 */
export function commonestCopy(handIns: HandIn[]): Assignment {
  const [{ id }] = byFollowing(handIns, (assignment) => assignment.id);
  const ofIt = handIns.filter(({ assignment }) => assignment.id === id);
  const [commonest, ...others] = byFollowing(ofIt, (assignment) => JSON.stringify(assignment));
  let { earlier } = commonest;
  for (const other of others.filter(({ revisedAt }) => revisedAt !== commonest.revisedAt)) {
    ({ earlier } = reviseAssignment({ ...other, earlier }, commonest));
  }
  return { ...commonest, earlier };
}
