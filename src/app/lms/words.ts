/** How the score is made, as the student reads it. */
import { capitalised, counted, figure, listed } from '../../kit/format';
import type { Mode } from '../../lms/scorm/session';
import type { Assignment } from '../../teacher/assignment/assignment';
import type { Syllabus } from './syllabus';

export const MODE_NOTES: Record<Exclude<Mode, 'credit'>, { short: string; long: string }> = {
  review: {
    short: 'Review: no score is sent',
    long: 'Your course site opened this for review, so no score is sent now. What you play is kept on this PC, and is sent when you next open it here for credit. In Moodle, tick “Start a new attempt” to do that.',
  },
  practice: {
    short: 'Practice: no score is sent',
    long: 'Your course site opened this as a preview, or for no credit. Nothing that you play now counts.',
  },
};

export const UNSCORED_NOTE = {
  short: 'Some records here are not scored',
  long: 'Only a run that you start in this activity, under your own login to your course site, is scored. Some results or saved runs here came from a copy of records or from an account, and add nothing to your score, even if you finish them here.',
};

/** `withClass` says that the package names a class, which gets the work of those who join it. */
export function homeworkNote({ grading: { estimate, answer } }: Assignment, withClass: boolean): string {
  const covered = `Your course site gets your points for stars${estimate > 0 ? ' and estimates' : ''} by itself, as a score out of 100. That score is not verified${answer > 0 ? ', and leaves out written answers' : ''}.`;
  const unless = withClass ? 'Unless your work is sent to a class, ' : '';
  const ask =
    answer > 0
      ? 'hand in from each PC that you use, so that your teacher can mark them.'
      : 'your teacher may also ask for a hand-in, from each PC that you use.';
  return `${covered} ${capitalised(unless + ask)}`;
}

export function scoreRule({ assignment, levels }: Syllabus): string {
  if (!assignment) {
    const stars = `the ${3 * levels.length} stars${levels.length > 1 ? ` in these ${levels.length} levels` : ''}`;
    return `Your score is your share of ${stars}, out of 100. Only your best attempt at a level counts, so the score never drops.`;
  }
  const { stars, estimate, answer, basis } = assignment.grading;
  const points = `${listed(stars.map(figure), 'or')} points for one, two or three stars${basis === 'plan' ? ' from your opening plan' : ''}`;
  const estimates = estimate > 0 ? `, and ${counted(estimate, 'point')} for each right estimate` : '';
  const answers = answer > 0 ? ' Written answers are not in it: your teacher marks those.' : '';
  return `Each level gives ${points}${estimates}. Your score is your share of those points, out of 100, and never drops.${answers}`;
}

export function statusRule({ assignment, levels }: Syllabus): string {
  const each = levels.length > 1 ? 'every level' : 'the level';
  const usedUp = assignment?.attemptLimit ? ' or used its attempts' : '';
  return `The status is “completed” once you have won ${each}${usedUp}, and “passed” once you have a star in ${each}.`;
}

export function whatTravels(withAccounts: boolean): string {
  const unless = withAccounts ? ', unless you sign in' : '';
  return `Your stars, best scores and count of attempts follow you to another PC. A run in progress, debriefs, written answers, options and the break room’s records stay on this one${unless}. Records, on the main menu, carries runs and answers to another.`;
}
