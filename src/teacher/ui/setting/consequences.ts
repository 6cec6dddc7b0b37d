import { listed } from '../../../kit/format';
import type { AssignedLevel, Assignment } from '../../assignment/assignment';

const titles = (levels: AssignedLevel[]): string => listed(levels.map(({ title }) => title));

/** What an edit does to work already done, a sentence or two for each change. */
export function consequencesOf(before: Assignment, after: Assignment): string[] {
  const twin = ({ levels }: Assignment, { id }: AssignedLevel): AssignedLevel | undefined =>
    levels.find((level) => level.id === id);
  const removed = before.levels.filter((level) => !twin(after, level));
  const added = after.levels.filter((level) => !twin(before, level));
  const replaced = after.levels.filter((level) => !added.includes(level) && twin(before, level)?.text !== level.text);
  const [was, now] = [before.grading, after.grading];
  const consequences: [applies: boolean, text: string][] = [
    [removed.length > 0, `Work on ${titles(removed)} stops counting. It is kept, and counts again if you put it back.`],
    [added.length > 0, `Those who have already handed in have no points for ${titles(added)}.`],
    [
      replaced.length > 0,
      `Attempts at the earlier ${titles(replaced)} show as played under other rules, and may earn nothing until you accept them.`,
    ],
    [
      was.basis === 'plan' && now.basis === 'run',
      'Attempts so far each had their own luck. They show as played under other rules, and earn no stars until you accept them.',
    ],
    [
      was.basis === 'run' && now.basis === 'plan',
      'Attempts so far are graded on their opening plans alone, though students were told that the whole run counts.',
    ],
    [after.due < before.due, 'Attempts finished after the new due time become late.'],
    [after.due > before.due, 'Attempts finished before the new due time are no longer late.'],
    [before.countLate !== after.countLate, `Late attempts ${after.countLate ? 'start' : 'stop'} counting.`],
    [
      (after.attemptLimit ?? Infinity) < (before.attemptLimit ?? Infinity),
      'Attempts past the new limit stop counting, even if they were allowed when they were played.',
    ],
    [was.estimate === 0 && now.estimate > 0, 'Those who have finished were not asked for estimates, so have none.'],
    [was.answer === 0 && now.answer > 0, 'Students were told that the written answers are optional.'],
    [now.answer < was.answer, 'A mark above the new most for an answer counts as that most. Marks are not scaled.'],
    [was.answer > 0 && now.answer > was.answer, 'Marks already given stay as they are. They are not scaled up.'],
    [
      String([was.stars, was.estimate]) !== String([now.stars, now.estimate]),
      'Everybody’s points for stars and estimates are worked out again.',
    ],
  ];
  return consequences.flatMap(([applies, text]) => (applies ? text : []));
}
