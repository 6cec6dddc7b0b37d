import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { createClass, listClasses, type TaughtClass } from '../../../cloud/classes/teacher/classes';
import type { Session } from '../../../cloud/session';
import { Icon } from '../../../kit/widgets/icon';
import { Frame, Note, Problems } from '../frame';
import { useLatest, useLoaded } from '../hooks';
import { forget } from './class-shelves';
import { spacedCode } from './join-card';
import { NameDialog } from './name-dialog';
import { classRoute, useAction, type SignedIn } from './signed-in';

/** What this PC holds of a class that was deleted on another goes too. */
async function classesOf(session: Session): Promise<TaughtClass[]> {
  const classes = await listClasses(session);
  await forget(session, (classId) => classes.every(({ id }) => id !== classId)).catch(() => undefined);
  return classes;
}

export function ClassList({ ports, school, session }: SignedIn): JSX.Element {
  const [tries, setTries] = useState(0);
  const [naming, setNaming] = useState(false);
  const { value: classes, failure } = useLoaded(() => classesOf(session), [tries]);
  const { email, emailVerified } = useLatest(session.account$) ?? session.account$.value;
  const checking = useAction();

  /** The link may have been opened since signing in, and the rules see that only in a fresh token. */
  async function start(): Promise<void> {
    if (await school.checkVerified()) setNaming(true);
    else
      throw new Error(`${email} is not verified yet. Open the link that was sent to it, then press New class again.`);
  }

  async function make(name: string): Promise<void> {
    try {
      ports.navigation.go(classRoute((await createClass(session, name)).id));
    } finally {
      // One that got no answer may still have been made.
      setTries(tries + 1);
    }
  }

  return (
    <Frame title="Classes" caption="For teachers" back={['/teacher', 'Assignments']}>
      <div class="teach-row">
        <button type="button" class="button primary" aria-busy={checking.busy} onClick={() => checking.run(start)}>
          <Icon name="plus" /> New class
        </button>
        <p class="teach-hint teach-figure teach-written">The classes of {email}</p>
      </div>
      {!emailVerified && (
        <Note tone="warning">
          To make a class, first open the link in the email that was sent to you. <a href="#/account">Your account</a>{' '}
          can send it again.
        </Note>
      )}
      <Problems of={[checking.problem, failure]} />
      {failure !== undefined && (
        <div class="teach-row">
          <button type="button" class="button" onClick={() => setTries(tries + 1)}>
            Try again
          </button>
        </div>
      )}
      {!classes && failure === undefined && <p role="status">Fetching your classes…</p>}
      {classes?.length === 0 && (
        <Note>You have no class yet. Make one, and you get a code for students to join with.</Note>
      )}
      <ul class="teach-stack">
        {classes?.map(({ id, name, code }) => (
          <li key={id} class="teach-card teach-row">
            <div>
              <h2>
                <a href={`#${classRoute(id)}`}>{name}</a>
              </h2>
            </div>
            {code === null ? (
              <span class="teach-flag">Joining is closed</span>
            ) : (
              <span class="classes-code">{spacedCode(code)}</span>
            )}
          </li>
        ))}
      </ul>
      {naming && (
        <NameDialog title="New class" action="Make the class" onName={make} onClose={() => setNaming(false)} />
      )}
    </Frame>
  );
}
