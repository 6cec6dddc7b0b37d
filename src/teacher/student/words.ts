/** An assignment's terms, as a student reads them. */
import { GRADING_SEEDS, buildPlant, estimatesOf } from '../../games/factory/headless';
import { counted, figure, listed } from '../../kit/format';
import type { Assignment } from '../assignment/assignment';
import type { Student } from '../hand-in/hand-in';
import { ownLevel } from './own-levels';

export function nameAndId({ name, id }: Student): string {
  return `${name} (${id})`;
}

export function basisNote({ grading }: Assignment): string {
  return grading.basis === 'run'
    ? 'The run that you play is graded. Every attempt, yours and your classmates’, has the same luck.'
    : `Only your opening plan is graded, by its mean score over ${GRADING_SEEDS} seeds (runs with different luck). Changes during the run do not count, and its stars may differ from your grade.`;
}

export const BY_RECEIPT = 'Lateness goes by when work reaches your class, and not by when you played.';

export function lateNote({ countLate }: Assignment, forClass: boolean = false): string {
  if (forClass && !countLate) {
    return 'The due date has passed. You can still play, but attempts and answers that reach your class now count only if your teacher gives you an extension.';
  }
  return countLate
    ? 'The due date has passed. Attempts still count, and are marked as late.'
    : 'The due date has passed. You can still play, but attempts finished now do not count, and written answers cannot be changed.';
}

export function pointsNote(assignment: Assignment): string {
  const { stars, estimate, answer } = assignment.grading;
  const levels = assignment.levels.flatMap((level) => ownLevel(assignment, '', level).level ?? []);
  const estimated = estimate > 0 && levels.some((level) => estimatesOf(buildPlant(level)).length > 0);
  const answered = answer > 0 && levels.some(({ lesson }) => lesson?.questions?.length);
  const parts = [
    `${listed(stars.map(figure), 'or')} points for one, two or three stars`,
    estimated && `${counted(estimate, 'point')} for each estimate before your first run`,
    answered && `up to ${counted(answer, 'point')} for each written answer in the debrief`,
  ].filter((part) => part !== false);
  return `In each level: ${parts.join('; ')}.`;
}

export function attemptsNote({ attemptLimit, countLate }: Assignment): string {
  const limit =
    attemptLimit === null
      ? 'As many as you like, and the best counts.'
      : `${figure(attemptLimit)} for each level${attemptLimit > 1 ? ', and the best counts' : ''}. An attempt is used from Start.`;
  return `${limit} Late ones ${countLate ? 'count, marked as late' : 'do not count'}.`;
}

export function closedNote({ labOpen, breakRoomOpen }: Assignment, forClass: boolean = false): string | undefined {
  const done = forClass ? 'an attempt at each level has been sent' : 'you hand in';
  const rooms = [!labOpen && 'the lab until it is due', !breakRoomOpen && `the break room until ${done}`];
  const closed = rooms.filter((room) => room !== false);
  return closed.length > 0 ? `Your teacher has closed ${listed(closed)}. Such a lock is advisory.` : undefined;
}

const STEPS = [
  ['day', 86_400_000],
  ['hour', 3_600_000],
  ['minute', 60_000],
] as const;

/** "in 3 days", "2 hours ago". It rounds down, so that nobody thinks they have longer than they do. */
export function fromNow(time: number, now: number): string {
  const gap = Math.abs(time - now);
  const [unit, ms] = STEPS.find(([, length]) => gap >= 2 * length) ?? STEPS[2];
  const span = gap < ms ? 'under a minute' : counted(Math.floor(gap / ms), unit);
  return time >= now ? `in ${span}` : `${span} ago`;
}

/** What came of opening an assignment that the student has already. */
export function revisionNote(held: Assignment, offered: Assignment): string {
  if (offered.revisedAt > held.revisedAt) return `“${offered.title}” has been updated. Your attempts are kept.`;
  return `You already have ${offered.revisedAt < held.revisedAt ? 'a later version of ' : ''}“${held.title}”.`;
}
