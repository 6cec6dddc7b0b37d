/** What is said when a sign-in begins or ends. */
import type { JSX } from 'preact';
import { Dialog } from '../../kit/widgets/dialog';
import type { School } from '../school';
import type { Services } from '../services';
import { Outcome, useAction } from './form';
import type { Farewell, Notice } from './seat';
import './account.css';

interface NoticeProps<Shown = Notice> {
  services: Services;
  school: School;
  notice: Shown;
}

function unsentWords({ store }: Services): string {
  return store.status$.value === 'durable'
    ? 'stays on this PC, and is sent when you next sign in here. Nobody else who signs in will see it.'
    : 'is held only by this page. Sign in again here before you close or reload it, or it will be lost.';
}

function Done({ school }: { school: School }): JSX.Element {
  return (
    <button type="button" class="button primary" data-autofocus onClick={() => school.seat.notice$.next(undefined)}>
      Done
    </button>
  );
}

function Standing({ services, notice: { waiting, problem } }: Omit<NoticeProps<Farewell>, 'school'>): JSX.Element {
  if (waiting === 0 && problem === undefined) return <p>All your work has been sent.</p>;
  if (waiting === 0) return <p>This PC has no work waiting to be sent. Your account could not be reached just now.</p>;
  // The rest is advice on trying again, which is of no use to someone who has signed out.
  const cause = problem?.split(/(?<=\.) /)[0];
  return (
    <>
      <p class="shell-problem">Some of your work could not be sent. {cause}</p>
      <p>That work {unsentWords(services)}</p>
      <p>Until it is sent, your teacher and your other PCs do not have it.</p>
    </>
  );
}

function SignedOut({ services, school, notice }: NoticeProps<Farewell>): JSX.Element {
  const { profile, waiting, problem, onlyHere } = notice;
  const removal = useAction();
  const remove = async (): Promise<string> => {
    await services.player.remove(profile);
    return 'Your copy has been removed from this PC.';
  };
  const allSent = waiting === 0 && problem === undefined;
  const removable = allSent && services.store.status$.value === 'durable' && !removal.outcome;
  const actions = (
    <>
      {removable && (
        <button type="button" class={onlyHere ? 'button danger' : 'button'} onClick={() => removal.run(remove)}>
          Remove my copy from this PC
        </button>
      )}
      <Done school={school} />
    </>
  );
  return (
    <Dialog title="You have signed out" onClose={() => school.seat.notice$.next(undefined)} actions={actions}>
      <Standing services={services} notice={notice} />
      {removable && (
        <p>
          This PC keeps a copy, which Shopfloor opens only when you sign in.
          {onlyHere && <b> The hand-in files that you added, and your drafts, are in that copy alone.</b>}
        </p>
      )}
      <Outcome action={removal} />
    </Dialog>
  );
}

export function AccountNotice({ services, school, notice }: NoticeProps): JSX.Element {
  const closing = { onClose: () => school.seat.notice$.next(undefined), actions: <Done school={school} /> };
  switch (notice.kind) {
    case 'signing-out':
      return (
        <Dialog title="Signing out">
          <p role="status">Sending your work first. This takes a few seconds at most.</p>
        </Dialog>
      );
    case 'signed-out':
      return <SignedOut services={services} school={school} notice={notice} />;
    case 'lost':
      return (
        <Dialog key="lost" title="Your sign-in has ended" {...closing}>
          <p>It was ended in another tab, or the account or its password has changed. Sign in again to carry on.</p>
          <p>Any work that was not sent {unsentWords(services)}</p>
        </Dialog>
      );
    case 'deleted':
      return (
        <Dialog key="deleted" title="Your account is deleted" {...closing}>
          <p>Your data has been removed from the school’s Firebase project and from this PC.</p>
        </Dialog>
      );
    case 'adopted':
      return (
        <Dialog key="adopted" title="The progress is in your account" {...closing}>
          <p>
            Moved from {notice.from}: {notice.what}. Sign in on any PC to carry on.
          </p>
        </Dialog>
      );
    case 'not-adopted':
      return (
        <Dialog key="not-adopted" title="The progress was not moved" {...closing}>
          <p>{notice.problem} It is still where it was. To try again, sign out and sign in.</p>
        </Dialog>
      );
  }
}
