/** The student's classes, and the way into another. */
import type { JSX } from 'preact';
import { useId, useState } from 'preact/hooks';
import { amendClass, type ClassNote } from '../../../cloud/classes/student/notes';
import type { SchoolLink } from '../../../cloud/session';
import { counted } from '../../../kit/format';
import type { SchoolPorts } from '../../ports';
import { when } from '../due';
import { postedIn } from '../enrolment';
import { Note } from '../pieces';
import type { Homework } from '../use-homework';
import { ClassmatesDialog, LeaveDialog } from './class-dialogs';
import { CodeField } from './code-field';
import { deliveriesOf, isUnsent } from './deliveries';
import { useRequest } from './use-school';

export interface ClassesCardProps {
  ports: SchoolPorts;
  school: SchoolLink;
  homework: Homework;
  reread: () => Promise<void>;
}

function ClassRow({ note, school, homework }: ClassesCardProps & { note: ClassNote }): JSX.Element {
  const [dialog, setDialog] = useState<'classmates' | 'leave'>();
  const { enrolments, records } = homework;
  const own = enrolments.filter((one) => postedIn(one).some(({ id }) => id === note.id));
  const unsent = (): number =>
    own
      .flatMap((one) => deliveriesOf(one, records.attempts, records.receipts ?? new Map()))
      .filter((one) => one.classId === note.id && isUnsent(one)).length;
  const none = note.fetchedAt === undefined ? 'Assignments not fetched yet' : 'No assignments yet';
  const shared = { note, school, onClose: () => setDialog(undefined) };
  return (
    <li>
      <div>
        <h3>{note.name}</h3>
        {note.teacher} · {own.length > 0 ? counted(own.length, 'assignment') : none}
      </div>
      <button
        type="button"
        class="button"
        aria-label={`Classmates: ${note.name}`}
        onClick={() => setDialog('classmates')}
      >
        Classmates
      </button>
      <button type="button" class="button" aria-label={`Leave: ${note.name}`} onClick={() => setDialog('leave')}>
        Leave
      </button>
      {dialog === 'classmates' && <ClassmatesDialog {...shared} />}
      {dialog === 'leave' && <LeaveDialog {...shared} unsent={unsent()} />}
    </li>
  );
}

export function ClassesCard(props: ClassesCardProps): JSX.Element {
  const { ports, school, homework, reread } = props;
  const id = useId();
  const { busy, problem, make } = useRequest();
  const [checked, setChecked] = useState(false);
  const joined = homework.classes.filter(({ ended }) => !ended);
  const fetchedAt = Math.min(...joined.map((note) => note.fetchedAt ?? 0));
  const check = (): void =>
    make(async () => {
      const session = await school.session();
      setChecked(true);
      for (const note of joined) await amendClass(session, note, { fetchedAt: undefined });
      await school.syncNow();
      await reread();
      if (school.sync$.value.problem !== undefined) throw new Error(school.sync$.value.problem);
    });
  return (
    <section class="homework-card homework-add" aria-labelledby={id}>
      <h2 id={id}>{joined.length > 0 ? 'Your classes' : 'Join a class'}</h2>
      {joined.length === 0 ? (
        <p>If your teacher gave you a class code, its assignments come here, and your work is sent with no hand-in.</p>
      ) : (
        <>
          <ul class="homework-classes">
            {joined.map((note) => (
              <ClassRow key={note.id} {...props} note={note} />
            ))}
          </ul>
          <p class="homework-checked">
            <button type="button" class="link" aria-disabled={busy} onClick={check}>
              Check for new assignments
            </button>{' '}
            <span aria-live={checked ? 'polite' : 'off'}>
              {busy ? 'Checking…' : fetchedAt > 0 && `Last checked ${when(fetchedAt)}.`}
            </span>
          </p>
        </>
      )}
      {problem !== undefined && (
        <Note tone="alarm" role="alert">
          {problem}
        </Note>
      )}
      <CodeField primary={false} onCode={(code) => ports.navigation.go(`/homework/join/${code}`)} />
    </section>
  );
}
