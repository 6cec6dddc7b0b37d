/** A teacher's own level that runs in a moment, and whose scores can be worked out by hand. */
import { toEnd, type Level } from '../../src/games/factory/headless';
import type { Assignment } from '../../src/teacher/assignment/assignment';
import { checkWork, standingsOf, type MarkingCache } from '../../src/teacher/grading';
import type { Marks } from '../../src/teacher/grading/standing';
import type { Work } from '../../src/teacher/hand-in/hand-in';
import { caseText } from '../games/factory/builders';
import { LEVEL_TEXTS, anAssignment } from './builders';

export const QUANTITY = 'activities.buy.quantity';
export const QUESTIONS = ['What held the order up?', 'What would you change?'];

/**
 * The one-order case, whose default plan scores $29.95. Each further handler costs $100 and wages, and so one star.
 * With no bars, the order is lost. Its variants differ only in their cash.
 */
export function bracketsText(changes: Partial<Level> = {}) {
  return JSON.stringify({
    ...(JSON.parse(caseText('one-order')) as Level),
    stars: [-200, -100, 0],
    lesson: {
      objective: 'Ship ten brackets.',
      controls: [QUANTITY, 'workers.handler'],
      questions: QUESTIONS,
      estimates: [{ question: 'How many bars?', answer: 5, tolerance: 0.1 }],
    },
    variants: [2100, 2200, 2300, 2400].map((cash) => ({ cash })),
    ...changes,
  });
}

export function brackets(changes: Parameters<typeof anAssignment>[0] = {}, level: Partial<Level> = {}) {
  return anAssignment({ levels: [{ id: 'one-order', title: 'One order', text: bracketsText(level) }], ...changes });
}

export const checksOf = (assignment: Assignment, work: Work, cache?: MarkingCache) =>
  toEnd(checkWork(assignment, LEVEL_TEXTS, work, cache));

export function graded(assignment: Assignment, works: Work[], marks?: Marks) {
  const cache: MarkingCache = new Map();
  const checked = works.map((work) => ({ work, checks: checksOf(assignment, work, cache), marks }));
  return standingsOf(assignment, LEVEL_TEXTS, checked);
}
