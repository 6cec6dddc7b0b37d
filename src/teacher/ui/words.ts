import { counted } from '../../kit/format';
import { fileStemOf } from '../../kit/share/file-stem';
import type { Assignment } from '../assignment/assignment';
import type { SchoolPorts } from '../ports';

export const BASIS_NAMES = { run: 'The played run', plan: 'The opening plan' } as const;

export function termsLine({ attemptLimit, grading }: Assignment): string {
  const attempts = attemptLimit === null ? 'Any number of attempts' : counted(attemptLimit, 'attempt');
  return `${attempts} · graded on ${BASIS_NAMES[grading.basis].toLowerCase()}`;
}

export function keptHere({ factory, school }: SchoolPorts): string {
  if (school?.account$.value) {
    return 'Assignments and marks are kept with your account, in the school’s Firebase project. Hand-in files stay in this browser on this PC.';
  }
  return factory.durable
    ? 'Assignments, hand-ins and marks are kept in this browser on this PC, under the current user, who has no password. Nothing is sent anywhere.'
    : 'This browser keeps nothing once the page is closed. Save the assignment’s file and the grades before you leave.';
}

export function fileStem({ title }: Pick<Assignment, 'title'>): string {
  return fileStemOf(title, 'assignment');
}

/** A decimal comma is as good as a point. `NaN` for anything but a plain number from 0 up. */
export function typedNumber(text: string): number {
  return /^(\d+[.,]?\d{0,2}|[.,]\d{1,2})$/.test(text.trim()) ? Number(text.replace(',', '.')) : NaN;
}

export const NO_SUCH_ASSIGNMENT =
  'This user has no such assignment on this PC. Switch user, or open it from its link or file.';
