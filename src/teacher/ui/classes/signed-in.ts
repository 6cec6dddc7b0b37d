/** What the pages of a teacher who is signed in have in common. */
import { useRef, useState } from 'preact/hooks';
import { explain } from '../../../cloud/errors';
import type { SchoolLink, Session } from '../../../cloud/session';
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

export interface Action {
  busy: boolean;
  problem: string | undefined;
  /** Does nothing while another is under way. Its button stays enabled, so that it keeps the focus. */
  run: (work: () => Promise<unknown>) => void;
}

export function useAction(): Action {
  const [state, setState] = useState<Omit<Action, 'run'>>({ busy: false, problem: undefined });
  const running = useRef(false);
  async function run(work: () => Promise<unknown>): Promise<void> {
    running.current = true;
    setState({ busy: true, problem: undefined });
    const problem = await work().then(() => undefined, explain);
    running.current = false;
    setState({ busy: false, problem });
  }
  return { ...state, run: (work) => void (running.current || run(work)) };
}
