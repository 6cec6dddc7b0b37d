/** What the pages of a teacher who is signed in have in common. */
import { explain } from '../../../cloud/errors';
import type { SchoolLink, Session } from '../../../cloud/session';
import { useAction as useWordedAction, type Action } from '../../../kit/hooks';
import type { SchoolPorts } from '../../ports';
import type { Mirroring } from './deleting';

export const CLASSES = '/teacher/classes';

export interface SignedIn {
  ports: SchoolPorts;
  school: SchoolLink;
  session: Session;
}

export interface ClassProps extends SignedIn {
  classId: string;
}

export function classRoute(classId: string, ...path: string[]): string {
  return [CLASSES, classId, ...path].join('/');
}

/** A problem with some other record, in a round that did get through, holds nothing up. */
export function mirroringBy(school: SchoolLink): Mirroring {
  return async () => {
    const started = Date.now();
    await school.syncNow();
    const { problem, reachedAt = 0 } = school.sync$.value;
    if (problem !== undefined && reachedAt < started) throw new Error(problem);
  };
}

export function useAction(): Action {
  return useWordedAction(explain);
}
