import { useEffect, useState } from 'preact/hooks';
import type { BehaviorSubject } from 'rxjs';
import { explain } from '../../../cloud/errors';
import type { SchoolLink, Session } from '../../../cloud/session';

export type Joining = typeof import('../../../cloud/classes/student/joining');

/** Firebase's code is fetched only when a student does something that needs it. */
export async function withJoining<T>(
  school: SchoolLink,
  work: (joining: Joining, session: Session) => Promise<T>,
): Promise<T> {
  const [joining, session] = await Promise.all([import('../../../cloud/classes/student/joining'), school.session()]);
  return work(joining, session);
}

export function useLatest<T>(value$: BehaviorSubject<T>): T {
  const [, setValue] = useState(value$.value);
  useEffect(() => {
    const subscription = value$.subscribe(setValue);
    return () => subscription.unsubscribe();
  }, [value$]);
  return value$.value;
}

export interface Request {
  busy: boolean;
  problem: string | undefined;
  /** Does nothing while another is under way. */
  make: (work: () => Promise<unknown>) => void;
}

export function useRequest(): Request {
  const [{ busy, problem }, setState] = useState<{ busy: boolean; problem?: string }>({ busy: false });
  const make: Request['make'] = (work) => {
    if (busy) return;
    setState({ busy: true });
    work().then(
      () => setState({ busy: false }),
      (error: unknown) => setState({ busy: false, problem: explain(error) }),
    );
  };
  return { busy, problem, make };
}
