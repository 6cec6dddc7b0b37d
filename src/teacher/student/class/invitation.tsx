/** What a student is told before they join. */
import type { JSX } from 'preact';
import type { Invitation } from '../../../cloud/classes/student/joining';
import type { Account } from '../../../cloud/session';
import { Note } from '../pieces';
import type { Request } from './use-school';

export interface InvitationCardProps {
  invitation: Invitation;
  account: Account;
  request: Request;
  onJoin: () => void;
  onCancel: () => void;
  onChangeUser: () => void;
}

export function InvitationCard(props: InvitationCardProps): JSX.Element {
  const { invitation, account, request, onJoin, onCancel, onChangeUser } = props;
  return (
    <section class="homework-card homework-join">
      <div>
        <small class="homework-kicker">Join a class</small>
        <h2>{invitation.name}</h2>
        <p>
          Taught by <b>{invitation.teacher}</b>. Its assignments will appear under Homework, and your attempts at them
          are sent as you finish.
        </p>
        <p>
          You join as <b>{account.name}</b> ({account.email}).{' '}
          <button type="button" class="link" onClick={onChangeUser}>
            Not you?
          </button>
        </p>
        {!account.emailVerified && (
          <Note tone="plain">
            Your email is not verified yet. You can join, and your teacher will see that it is not.
          </Note>
        )}
        {request.problem !== undefined && (
          <Note tone="alarm" role="alert">
            {request.problem}
          </Note>
        )}
        <div class="homework-row">
          <button type="button" class="button primary" aria-disabled={request.busy} onClick={onJoin}>
            {request.busy ? 'Joining…' : 'Join the class'}
          </button>
          <button type="button" class="button" onClick={onCancel}>
            Cancel
          </button>
        </div>
      </div>
      <div class="homework-seen">
        <h3>Your teacher will see</h3>
        <ul>
          <li>Your name and email</li>
          <li>Each attempt at the class’s assignments, with its decisions, estimates and written answers</li>
          <li>Your best scores, stars and numbers of attempts in every level and game, the break room’s too</li>
          <li>How many minutes you have played, and when you last did</li>
        </ul>
        <h3>Your classmates will see</h3>
        <ul>
          <li>Your name, but never your email or your results</li>
        </ul>
        <p>
          You can leave at any time. What was sent stays until you delete your account or your teacher deletes it. See{' '}
          <a href="#/privacy">Privacy</a>.
        </p>
      </div>
    </section>
  );
}
