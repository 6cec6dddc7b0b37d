/** In a package that carries a Firebase project: asks for a sign-in, and leads whoever signs in to the class. */
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { filter, firstValueFrom } from 'rxjs';
import { accountProfile, type Account } from '../../cloud/session';
import { useValue } from '../../kit/use-value';
import { Dialog } from '../../kit/widgets/dialog';
import { openShelf } from '../../progress/shelf';
import type { Assignment } from '../../teacher/assignment/assignment';
import { HOMEWORK_SHELF, enrol } from '../../teacher/student/enrolment';
import { hashOf } from '../router';
import type { School } from '../school';
import type { Services } from '../services';

/** Under the id that a class would give them, so that their variants stay the same when it posts the assignment. */
async function bringAlong(services: Services, { uid, name, email }: Account, assignment: Assignment): Promise<void> {
  await enrol(openShelf(services.store, accountProfile(uid), HOMEWORK_SHELF), assignment, { name, id: email, email });
  services.arrivals$.next();
}

/** The page for joining ends at Homework, so the student is then taken back to where they were. */
async function visit({ router }: Services, joinRoute: string): Promise<void> {
  const from = router.path$.value;
  if (!(await router.leave(joinRoute))) return;
  const next = await firstValueFrom(router.path$.pipe(filter(([, page]) => page !== 'join')));
  if (next.join() === 'homework') router.go(from[0] === 'account' ? '/' : hashOf(from));
}

export interface ClassInvitationProps {
  services: Services;
  school: School;
  assignment: Assignment | undefined;
  /** Whether to ask now. */
  asking: boolean;
}

export function ClassInvitation({ services, school, assignment, asking }: ClassInvitationProps): JSX.Element | null {
  const { joinRoute } = services.lms!;
  const account = useValue(school.account$);
  const [resumed] = useState(account);
  const [open, setOpen] = useState(asking && joinRoute !== undefined && !account);

  useEffect(() => {
    if (!account) return;
    // A PC that cannot store it says so already.
    if (assignment) bringAlong(services, account, assignment).catch(() => undefined);
    if (joinRoute !== undefined && account !== resumed) void visit(services, joinRoute);
  }, [account?.uid]);

  useEffect(() => {
    // The course page can take this frame away at any moment, with no time to send what was held back.
    const finishes = services.finished$.subscribe(() => void school.sync.flush());
    return () => finishes.unsubscribe();
  }, []);

  function signIn(): void {
    setOpen(false);
    void school.signIn();
  }

  const actions = (
    <>
      <button type="button" class="button" onClick={() => setOpen(false)}>
        Not now
      </button>
      <button type="button" class="button primary" data-autofocus onClick={signIn}>
        Sign in or register
      </button>
    </>
  );
  return open ? (
    <Dialog title="Your teacher has a class here" onClose={() => setOpen(false)} actions={actions}>
      <p>Sign in to Shopfloor before you play, and each attempt reaches both your course site and your class.</p>
      <p>If you do not, your course site still gets your score.</p>
    </Dialog>
  ) : null;
}
