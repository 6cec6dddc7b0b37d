/** Correcting a student's details, and taking an assignment off the page. */
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { listed } from '../../kit/format';
import { messageOf } from '../../kit/message-of';
import { Dialog } from '../../kit/widgets/dialog';
import type { Student } from '../hand-in/hand-in';
import { studentKey } from '../hand-in/student';
import type { User } from './arrival';
import type { Enrolment } from './enrolment';
import { ownLevel } from './own-levels';
import { Note } from './pieces';
import { StudentForm } from './student-form';
import type { LevelWork } from './work';

export interface CardDialogProps {
  enrolment: Enrolment;
  levels: LevelWork[];
  /** Rejects with the reason when the change was not kept. */
  amend: (change: Partial<Enrolment>) => Promise<void>;
  onClose: () => void;
}

export function DetailsDialog({
  enrolment,
  levels,
  amend,
  onClose,
  user,
}: CardDialogProps & { user: User }): JSX.Element {
  const { assignment, student, handedIn } = enrolment;

  function effect({ id }: Student): JSX.Element | null {
    if ([studentKey(student.id), ''].includes(studentKey(id))) return null;
    const moved = levels
      .filter(({ key }, index) => ownLevel(assignment, id, assignment.levels[index]).key !== key)
      .filter(({ attempts, running }) => running || attempts.length > 0);
    return (
      <Note tone="warning">
        {moved.length > 0
          ? `This id has another variant of ${listed(moved.map(({ title }) => title))}, where you must start again. Your attempts there are set aside, and come back with the old id.`
          : 'Your work so far goes with the new id.'}
        {handedIn && ' Hand in again, and tell your teacher of the change.'}
      </Note>
    );
  }

  function changeUser(): void {
    onClose();
    void user.change();
  }

  return (
    <Dialog title="Correct your details" onClose={onClose}>
      <p>
        Not {student.name}? Leave these as they are, and{' '}
        <button type="button" class="link" onClick={changeUser}>
          play as your own user
        </button>
        .
      </p>
      <StudentForm
        initial={student}
        action="Save"
        effect={effect}
        onSubmit={(corrected) => amend({ student: corrected }).then(onClose)}
        onCancel={onClose}
      />
    </Dialog>
  );
}

export function RemoveDialog({
  enrolment,
  amend,
  onClose,
  unsent,
}: CardDialogProps & { unsent: boolean }): JSX.Element {
  const [problem, setProblem] = useState<string>();
  const remove = (): void =>
    void amend({ removed: true }).then(onClose, (error: unknown) => setProblem(messageOf(error)));
  const actions = (
    <>
      <button type="button" class="button" data-autofocus onClick={onClose}>
        Keep
      </button>
      <button type="button" class="button danger" onClick={remove}>
        Remove
      </button>
    </>
  );
  return (
    <Dialog title={`Remove “${enrolment.assignment.title}”?`} onClose={onClose} actions={actions}>
      <p>It leaves this page. Your attempts stay on this PC, and come back if you open its link again.</p>
      {unsent && <Note tone="warning">It has work that you have not handed in.</Note>}
      {problem !== undefined && (
        <Note tone="alarm" role="alert">
          {problem}
        </Note>
      )}
    </Dialog>
  );
}
