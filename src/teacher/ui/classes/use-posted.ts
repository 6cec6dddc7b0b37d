/** A class's copy of an assignment. This PC's last sight of it serves until Firebase answers, or if it does not. */
import { useEffect, useState } from 'preact/hooks';
import { findClass } from '../../../cloud/classes/teacher/classes';
import { codeOf, explain } from '../../../cloud/errors';
import type { Session } from '../../../cloud/session';
import { liveDrawers, type KeptPosting } from './class-shelves';
import { fetchAssignment } from './posting';

const PAPER = 'posted';

export interface Sighted {
  posted?: KeptPosting;
  /** Why it could not be fetched. With `posted`, that is this PC's earlier copy. */
  failure?: string;
}

/** It is fetched again whenever `tries` changes. */
export function usePosted(session: Session, classId: string, id: string, tries: number): Sighted {
  const [sighted, setSighted] = useState<Sighted>({});
  useEffect(() => {
    let wanted = true;
    const drawer = liveDrawers(session, classId, id).posted;
    async function load(): Promise<void> {
      const kept = await drawer.get(PAPER).catch(() => undefined);
      if (wanted) setSighted(({ posted = kept }) => ({ posted }));
      const { name: className } = await findClass(session, classId);
      const posted = { className, ...(await fetchAssignment(session, classId, id)) };
      if (!wanted) return;
      setSighted({ posted });
      await drawer.put([[PAPER, posted]]).catch(() => undefined);
    }
    load().catch((error: unknown) => {
      // Only a failure of Firebase's leaves room to think that it is still there.
      if (wanted) setSighted(({ posted }) => ({ posted: codeOf(error) ? posted : undefined, failure: explain(error) }));
    });
    return () => void (wanted = false);
  }, [tries]);
  return sighted;
}
