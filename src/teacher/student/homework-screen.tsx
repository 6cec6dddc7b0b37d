/** The student's page: `#/homework`, and under it `add/<packed>`, `hand-in/<assignment id>` and `join/<code>`. */
import type { JSX } from 'preact';
import { useMemo, useRef, useState } from 'preact/hooks';
import { takeFocus } from '../../kit/focus';
import { messageOf } from '../../kit/message-of';
import { Icon } from '../../kit/widgets/icon';
import type { Assignment } from '../assignment/assignment';
import { readAssignment } from '../assignment/assignment-file';
import type { SchoolProps } from '../ports';
import type { User } from './arrival';
import { JoinClass } from './class/join-class';
import { HomeworkList } from './homework-list';
import { Note } from './pieces';
import './homework.css';
import './forms.css';
import './class/class.css';

export interface HomeworkProps extends SchoolProps {
  user: User;
  /** Gets the assignment's id. */
  onHandedIn: (assignment: string) => void;
}

function readLink(path: string[]): { linked?: Assignment; problem?: string } {
  try {
    return path[0] === 'add' ? { linked: readAssignment(`homework/add/${path.slice(1).join('/')}`) } : {};
  } catch (error) {
    return { problem: messageOf(error) };
  }
}

export function HomeworkScreen({ path, ports, user, onHandedIn }: HomeworkProps): JSX.Element {
  const { linked, problem } = useMemo(() => readLink(path), [path]);
  const [given, setGiven] = useState<Assignment>();
  const heading = useRef<HTMLHeadingElement>(null);
  const page = useRef<HTMLElement>(null);
  const offered = linked ?? given;

  function toTop(): void {
    if (!document.activeElement?.closest('[role=dialog]')) takeFocus(heading.current);
    page.current?.scrollTo(0, 0);
  }

  function offer(assignment: Assignment | undefined): void {
    setGiven(assignment);
    ports.navigation.go('/homework');
  }

  return (
    <div class="bar-page homework">
      <header>
        <button type="button" class="bar-button wordy" onClick={() => ports.navigation.go('/')}>
          <Icon name="back" /> Main menu
        </button>
        <h1 ref={heading} tabIndex={-1}>
          Homework
        </h1>
        <span>
          Playing as <b>{user.name}</b>
        </span>
      </header>
      <main ref={page}>
        <div class="homework-column">
          {!ports.factory.durable && (
            <Note tone="warning">
              {ports.school?.account$.value
                ? 'Nothing is kept on this PC, so see that your work is sent or handed in before you close or reload this page.'
                : 'Nothing is kept on this PC, so hand in before you close or reload this page.'}
            </Note>
          )}
          {problem !== undefined && (
            <Note tone="alarm" role="alert">
              <b>The link did not open.</b> {problem}
            </Note>
          )}
          {path[0] === 'join' ? (
            <JoinClass key={`${user.id} ${path[1]}`} typed={path[1] ?? ''} ports={ports} user={user} onTurn={toTop} />
          ) : (
            <HomeworkList
              key={user.id}
              path={path}
              ports={ports}
              user={user}
              offered={offered}
              onOffer={offer}
              onTurn={toTop}
              onHandedIn={onHandedIn}
            />
          )}
        </div>
      </main>
    </div>
  );
}
