import { counted } from '../../../kit/format';
import { messageOf } from '../../../kit/message-of';
import type { Student } from '../../hand-in/hand-in';
import type { Sorted } from './sort-task';

/** The words in order, so that "Lee, Ann" is "ann lee". */
function nameKey({ name }: Student): string {
  return String((name.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? []).sort());
}

export function sharedIdWarning(one: Student, other: Student): string[] {
  if (nameKey(one) === nameKey(other)) return [];
  return [
    `${one.name} and ${other.name} both gave the id ${other.id}, so their attempts count as one student’s. If they are two, remove that work, and give only the right one’s hand-in again.`,
  ];
}

export function aheadWarning({ ahead }: Sorted): string[] {
  if (ahead === 0) return [];
  return [
    `${counted(ahead, 'hand-in')} had a later version of this assignment than the one here, which is the one that counts. If you edited it on another PC, open its newest link or file under Assignments.`,
  ];
}

export function notKept(error: unknown): string {
  return `Some hand-ins will be gone when you leave this page, so keep their files. ${messageOf(error)}`;
}
