import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Leaver } from '../../../cloud/classes/teacher/removal';
import { Dialog } from '../../../kit/widgets/dialog';
import { Problems } from '../frame';
import { Choice } from '../setting/fields';
import { dropStudent } from './deleting';
import { mirroringBy, useAction, type ClassProps } from './signed-in';

const THEIR_WORK =
  'their attempts and answers in every assignment of this class, and your marks for them. It cannot be undone.';

export interface RemoveDialogProps extends ClassProps {
  /** All that can be removed of one who is no `member` is their work. */
  who: Leaver & { name: string; member?: boolean };
  onRemoved?: (withWork: boolean) => void;
  onClose: () => void;
}

export function RemoveDialog({ school, session, classId, who, onRemoved, onClose }: RemoveDialogProps): JSX.Element {
  const left = who.member === false;
  const [withWork, setWithWork] = useState(left);
  const { busy, problem, run } = useAction();
  async function remove(): Promise<void> {
    await dropStudent(session, classId, who, withWork, mirroringBy(school));
    onClose();
    onRemoved?.(withWork);
  }
  const actions = (
    <>
      <button type="button" class="button" data-autofocus onClick={onClose}>
        {busy ? 'Close' : 'Cancel'}
      </button>
      <button type="button" class="button danger" aria-busy={busy} onClick={() => run(remove)}>
        {busy ? 'Removing…' : left ? 'Delete it' : 'Remove them'}
      </button>
    </>
  );
  return (
    <Dialog
      title={left ? `Delete the work of ${who.name}?` : `Remove ${who.name} from the class?`}
      onClose={onClose}
      actions={actions}
    >
      <div class="teach-stack">
        <p>
          They keep their account and their own progress. They can join again while the code stands, and the attempts
          that they have used stay used.
        </p>
        {left ? (
          <p>This deletes {THEIR_WORK}</p>
        ) : (
          <Choice
            label="Delete their work too"
            hint={`That is ${THEIR_WORK}`}
            checked={withWork}
            onChange={setWithWork}
          />
        )}
        <Problems of={[problem && `They are not fully removed yet. ${problem}`]} />
      </div>
    </Dialog>
  );
}
