/** Before the list: whose homework this is, and taking up a new assignment. */
import type { JSX } from 'preact';
import { listed } from '../../kit/format';
import type { Assignment } from '../assignment/assignment';
import type { Student } from '../hand-in/hand-in';
import { DueLine, Grading, Instructions, Note } from './pieces';
import { StudentForm } from './student-form';
import { nameAndId } from './words';

export interface User {
  id: string;
  name: string;
  guest: boolean;
  /** Lets the player choose or add a user, and resolves when they have done so or given up. */
  change: () => Promise<void>;
}

export function WhoAreYou({
  owners,
  user,
  onKnown,
}: {
  owners: Student[];
  user: User;
  onKnown: () => void;
}): JSX.Element {
  const names = [...new Set(owners.map(nameAndId))];
  return (
    <section class="homework-card homework-who">
      <h2>Are you {listed(names, 'or')}?</h2>
      <p>
        The homework of the user “{user.name}” on this PC is in that name. Anyone else needs a user of their own, to get
        their own factory and their own attempts.
      </p>
      <div class="homework-row">
        <button type="button" class="button primary" onClick={onKnown}>
          Yes, that is me
        </button>
        <button type="button" class="button" onClick={() => void user.change()}>
          No, play as my own user
        </button>
      </div>
    </section>
  );
}

export interface JoinProps {
  assignment: Assignment;
  /** From this user's other homework. */
  known: Student | undefined;
  user: User;
  now: number;
  onJoin: (student: Student) => Promise<void>;
  onCancel: () => void;
}

export function Join({ assignment, known, user, now, onJoin, onCancel }: JoinProps): JSX.Element {
  return (
    <section class="homework-card homework-join">
      <div>
        <small class="homework-kicker">New assignment</small>
        <h2>{assignment.title}</h2>
        <DueLine due={assignment.due} now={now} />
        <Instructions assignment={assignment} />
        <p>You will play {listed(assignment.levels.map(({ title }) => title))}.</p>
        <Grading assignment={assignment} now={now} />
      </div>
      <div>
        <h3>Whose work is it?</h3>
        <StudentForm
          initial={known ?? { name: user.guest ? '' : user.name, id: '', email: '' }}
          action="Add to my homework"
          onSubmit={onJoin}
          onCancel={onCancel}
        />
        {user.guest && (
          <Note tone="plain">
            Everyone who plays as Guest here shares its records. On a shared PC,{' '}
            <button type="button" class="link" onClick={() => void user.change()}>
              play as your own user
            </button>
            .
          </Note>
        )}
      </div>
    </section>
  );
}
