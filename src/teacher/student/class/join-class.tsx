/** `#/homework/join/<code>`: through sign-in, to the class's invitation. */
import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { readCode } from '../../../cloud/classes/student/code';
import type { Invitation } from '../../../cloud/classes/student/joining';
import type { Account, SchoolLink } from '../../../cloud/session';
import { messageOf } from '../../../kit/message-of';
import { say } from '../../../kit/widgets/say';
import type { SchoolPorts } from '../../ports';
import type { User } from '../arrival';
import { Note } from '../pieces';
import { CodeField } from './code-field';
import { InvitationCard } from './invitation';
import { useLatest, useRequest, withJoining } from './use-school';

export interface JoinClassProps {
  typed: string;
  ports: SchoolPorts;
  user: User;
  onTurn: () => void;
}

type InSchool = JoinClassProps & { school: SchoolLink };

function Step({ problem, children }: { problem?: string; children?: ComponentChildren }): JSX.Element {
  return (
    <section class="homework-card homework-who">
      <h2>Join a class</h2>
      {problem !== undefined && (
        <Note tone="alarm" role="alert">
          {problem}
        </Note>
      )}
      {children}
      <p>
        <a href="#/homework">Back to your homework</a>
      </p>
    </section>
  );
}

function SignedIn({ typed, ports, user, onTurn, school, account }: InSchool & { account: Account }): JSX.Element {
  const [invitation, setInvitation] = useState<Invitation>();
  const request = useRequest();
  const shown = useRef(true);
  // An answer may come after the student has gone on to something else.
  const toHomework = (): void => {
    if (shown.current) ports.navigation.go('/homework');
  };
  const find = (): void =>
    request.make(async () => {
      const found = await withJoining(school, ({ invitationFor }, session) => invitationFor(session, typed));
      if (found) setInvitation(found);
      else toHomework();
    });
  useEffect(() => {
    find();
    return () => void (shown.current = false);
  }, []);
  useEffect(() => onTurn(), [invitation]);

  if (!invitation) {
    const onCode = (code: string): void => (code === typed ? find() : ports.navigation.go(`/homework/join/${code}`));
    return (
      <Step problem={request.problem}>
        {request.problem === undefined ? (
          <p role="status">Looking for the class…</p>
        ) : (
          <CodeField initial={typed} primary onCode={onCode} />
        )}
      </Step>
    );
  }
  const join = (): void =>
    request.make(async () => {
      await withJoining(school, ({ acceptInvitation }, session) => acceptInvitation(session, invitation));
      say(`You have joined ${invitation.name}.`);
      toHomework();
    });
  const onChangeUser = (): void => void user.change();
  return <InvitationCard {...{ invitation, account, request, onChangeUser }} onJoin={join} onCancel={toHomework} />;
}

function WithSchool(props: InSchool): JSX.Element {
  const { typed, ports, school } = props;
  const account = useLatest(school.account$);
  let code: string;
  try {
    code = readCode(typed);
  } catch (error) {
    return (
      <Step problem={messageOf(error)}>
        <CodeField initial={typed} primary onCode={(mended) => ports.navigation.go(`/homework/join/${mended}`)} />
      </Step>
    );
  }
  if (account) return <SignedIn key={account.uid} {...props} typed={code} account={account} />;
  return (
    <Step>
      <p>
        A class needs an account, so that your work reaches your teacher from any PC. Sign in or register, and you will
        see the class with the code <b>{code}</b> before you join it.
      </p>
      <div class="homework-row">
        <button type="button" class="button primary" onClick={() => void school.signIn()}>
          Sign in or register
        </button>
      </div>
    </Step>
  );
}

export function JoinClass(props: JoinClassProps): JSX.Element {
  const { school } = props.ports;
  if (school) return <WithSchool {...props} school={school} />;
  return (
    <Step problem="This copy of Shopfloor is not connected to a school’s Firebase project, so it has no classes. Open the link that your teacher gave you, or ask them for the assignment as a link or a file." />
  );
}
