/** The way in to classes. Firebase's code is fetched only for somebody who is signed in. */
import type { JSX } from 'preact';
import type { SchoolLink } from '../../../cloud/session';
import { Icon } from '../../../kit/widgets/icon';
import { onDemand } from '../../../kit/widgets/on-demand';
import type { SchoolProps } from '../../ports';
import { Card, Frame, Problems } from '../frame';
import { useLatest, useLoaded } from '../hooks';
import { Steps } from '../setting/list-entries';
import { useAction } from './signed-in';

const ClassRoutes = onDemand(async () => (await import('./class-routes')).ClassRoutes);

const STEPS = [
  ['Make a class', 'You get a code and a link. Students sign in and join, on any PC.'],
  ['Post assignments', 'They appear on each student’s homework page, and your edits follow them.'],
  ['Watch it come in', 'Each attempt arrives as it ends, and is played again here. Nobody hands in a file.'],
];

function Outside({ children }: { children: JSX.Element }): JSX.Element {
  return (
    <Frame title="Classes" caption="For teachers" back={['/teacher', 'Assignments']}>
      {children}
      <Steps of={STEPS} />
    </Frame>
  );
}

function Inside({ school, path, ports }: SchoolProps & { school: SchoolLink }): JSX.Element {
  const uid = (useLatest(school.account$) ?? school.account$.value)?.uid;
  const { value: session, failure } = useLoaded(async () => (uid ? school.session() : undefined), [uid]);
  const signing = useAction();
  if (session && session.account$.value.uid === uid)
    return <ClassRoutes key={uid} {...{ ports, school, session, path }} />;
  if (uid) {
    return (
      <Frame title="Classes" caption="For teachers" back={['/teacher', 'Assignments']}>
        {failure === undefined ? <p role="status">Opening your classes…</p> : <Problems of={[failure]} />}
      </Frame>
    );
  }
  return (
    <Outside>
      <Card title="A class belongs to your account">
        <div class="teach-row">
          <p>Any account with a verified email can make one, and no other teacher’s account can read it.</p>
          <button type="button" class="button primary" onClick={() => signing.run(() => school.signIn())}>
            <Icon name="user" /> Sign in or register
          </button>
        </div>
        <Problems of={[signing.problem]} />
      </Card>
    </Outside>
  );
}

export function ClassPages({ path, ports }: SchoolProps): JSX.Element {
  if (ports.school) return <Inside school={ports.school} path={path} ports={ports} />;
  return (
    <Outside>
      <Card title="This site has no accounts yet">
        <div class="teach-row">
          <p>
            Classes need your school’s own Firebase project, which is free and is set up once. Until then,{' '}
            <a href="#/teacher">assignments</a> work by link and hand-in file.
          </p>
          <a class="button primary" href="#/teacher/set-up">
            <Icon name="cloud" /> Set up accounts
          </a>
        </div>
      </Card>
    </Outside>
  );
}
