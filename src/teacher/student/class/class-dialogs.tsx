/** Who else is in a class, and leaving it. */
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { ClassNote } from '../../../cloud/classes/student/notes';
import type { SchoolLink } from '../../../cloud/session';
import { counted } from '../../../kit/format';
import { Dialog } from '../../../kit/widgets/dialog';
import { Note } from '../pieces';
import { useRequest, withJoining } from './use-school';

export interface ClassDialogProps {
  note: ClassNote;
  school: SchoolLink;
  onClose: () => void;
}

export function ClassmatesDialog({ note, school, onClose }: ClassDialogProps): JSX.Element {
  const [{ names, more }, setList] = useState<{ names?: string[]; more?: boolean }>({});
  const { problem, make } = useRequest();
  useEffect(() => {
    make(() => withJoining(school, ({ classmates }, session) => classmates(session, note.id)).then(setList));
  }, []);
  const count = names?.length
    ? `${more ? 'More than ' : ''}${counted(names.length, 'classmate')}`
    : 'Nobody else has joined yet.';
  return (
    <Dialog title={`Classmates in ${note.name}`} onClose={onClose}>
      {problem === undefined ? (
        <p role="status">{names ? count : 'Fetching the names…'}</p>
      ) : (
        <Note tone="alarm" role="alert">
          {problem}
        </Note>
      )}
      {Boolean(names?.length) && (
        <ul class="homework-classmates" tabIndex={0} aria-label="Classmates">
          {names!.map((name, index) => (
            <li key={index}>{name}</li>
          ))}
        </ul>
      )}
    </Dialog>
  );
}

export function LeaveDialog({ note, school, onClose, unsent }: ClassDialogProps & { unsent: number }): JSX.Element {
  const { busy, problem, make } = useRequest();
  const leave = (): void =>
    make(async () => {
      // Whatever can still be sent goes first.
      await school.syncNow();
      await withJoining(school, ({ leaveClass }, session) => leaveClass(session, note));
      await school.syncNow();
      onClose();
    });
  const actions = (
    <>
      <button type="button" class="button" data-autofocus onClick={onClose}>
        Stay
      </button>
      <button type="button" class="button danger" aria-disabled={busy} onClick={leave}>
        {busy ? 'Leaving…' : 'Leave the class'}
      </button>
    </>
  );
  return (
    <Dialog title={`Leave “${note.name}”?`} onClose={onClose} actions={actions}>
      <p>
        You will get no more of its assignments, and nothing more is sent to {note.teacher}. You keep your own work, and
        your teacher keeps what was sent. To come back, you need the class’s code.
      </p>
      {unsent > 0 && <Note tone="warning">Not sent yet: the work of {counted(unsent, 'attempt')}.</Note>}
      {problem !== undefined && (
        <Note tone="alarm" role="alert">
          {problem}
        </Note>
      )}
    </Dialog>
  );
}
