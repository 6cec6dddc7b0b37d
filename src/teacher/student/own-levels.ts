/** An assignment's levels as one student meets them. */
import { describeFault, pickVariant, readLevel, variantOf, type Level } from '../../games/factory/headless';
import { campaign } from '../../games/factory/viewer';
import { HOMEWORK_KEY } from '../../kit/ports';
import type { AssignedLevel, Assignment } from '../assignment/assignment';
import { studentKey } from '../hand-in/student';

export interface OwnLevel extends Pick<AssignedLevel, 'id' | 'title'> {
  /** Names it in the factory's routes and records. It holds the variant, so attempts stay with their own factory. */
  key: string;
  variant: number | undefined;
  /** `undefined` if it cannot be played, and `problem` then says why. */
  level: Level | undefined;
  problem?: string;
}

function keyOf(assignment: string, variant: number | undefined, level: string): string {
  return `${HOMEWORK_KEY}${assignment}-${variant ?? 0}-${level}`;
}

/** Whether the key is of this level of the assignment, in any variant. */
export function isKeyOf(key: string, assignment: Assignment, level: string): boolean {
  const variant = Number.parseInt(key.slice(`${HOMEWORK_KEY}${assignment.id}-`.length));
  return key === keyOf(assignment.id, variant, level);
}

export function ownLevel(assignment: Assignment, studentId: string, { id, title, text }: AssignedLevel): OwnLevel {
  const reading = text === undefined ? campaign().find(({ key }) => key === id)?.reading : readLevel(text);
  if (!reading?.ok) {
    const problem = reading
      ? `Its level file has a fault. Tell your teacher: ${describeFault(reading.faults[0])}`
      : 'This copy of Shopfloor does not have this level. Reload the page, or use your teacher’s link.';
    return { id, title, key: keyOf(assignment.id, undefined, id), variant: undefined, level: undefined, problem };
  }
  const variant = pickVariant(reading.value, assignment.seed, studentKey(studentId));
  const level = variant === undefined ? reading.value : variantOf(reading.value, variant);
  return { id, title, key: keyOf(assignment.id, variant, id), variant, level };
}
