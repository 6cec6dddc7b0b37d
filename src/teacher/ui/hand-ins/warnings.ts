import { counted } from '../../../kit/format';
import { messageOf } from '../../../kit/message-of';
import type { Sorted } from './sort-task';

export function aheadWarning({ ahead }: Sorted): string[] {
  if (ahead === 0) return [];
  return [
    `${counted(ahead, 'hand-in')} had a later version of this assignment than the one here, which is the one that counts. If you edited it on another PC, open its newest link or file under Assignments.`,
  ];
}

export function notKept(error: unknown): string {
  return `Some hand-ins will be gone when you leave this page, so keep their files. ${messageOf(error)}`;
}
