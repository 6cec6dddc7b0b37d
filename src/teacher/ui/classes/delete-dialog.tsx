import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { counted } from '../../../kit/format';
import { Dialog } from '../../../kit/widgets/dialog';
import { Problems } from '../frame';
import { deleteClass } from './deleting';
import { CLASSES, mirroringBy, useAction, type ClassProps } from './signed-in';

export interface DeleteDialogProps extends ClassProps {
  name: string;
  /** `started` says that some of the class may be gone. */
  onClose: (started: boolean) => void;
}

export function DeleteDialog({ ports, school, session, classId, name, onClose }: DeleteDialogProps): JSX.Element {
  const [deleted, setDeleted] = useState(0);
  const { busy, problem, run } = useAction();
  async function erase(): Promise<void> {
    await deleteClass(session, classId, mirroringBy(school), setDeleted);
    ports.navigation.go(CLASSES);
  }
  const close = busy ? undefined : (): void => onClose(problem !== undefined);
  const actions = (
    <>
      {close && (
        <button type="button" class="button" data-autofocus onClick={close}>
          {problem === undefined ? 'Cancel' : 'Later'}
        </button>
      )}
      <button type="button" class="button danger" aria-busy={busy} onClick={() => run(erase)}>
        {busy ? 'Deleting…' : problem === undefined ? 'Delete everything' : 'Carry on deleting'}
      </button>
    </>
  );
  return (
    <Dialog title={`Delete “${name}”?`} onClose={close} actions={actions}>
      <div class="teach-stack">
        <p>
          Its code, its list of students, its assignments, every attempt and answer, and your marks are deleted from
          Firebase and from this PC. <b>This cannot be undone, so save the grades first.</b>
        </p>
        <p>Students keep their accounts and their own progress. You keep your own copies of the assignments.</p>
        {busy && (
          <label class="classes-progress">
            {counted(deleted, 'document')} deleted <progress />
          </label>
        )}
        <Problems
          of={[problem && `The class is not fully deleted yet, and stays on your list until it is. ${problem}`]}
        />
      </div>
    </Dialog>
  );
}
