import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Leaver } from '../../../cloud/classes/teacher/removal';
import { Dialog } from '../../../kit/widgets/dialog';
import { Problems } from '../frame';
import { Choice } from '../setting/fields';
import { dropStudent } from './deleting';
import { mirroringBy, useAction, type ClassProps } from './signed-in';

export interface RemoveDialogProps extends ClassProps {
  who: Leaver & { name: string };
  onRemoved?: (withWork: boolean) => void;
  onClose: () => void;
}

export function RemoveDialog({ school, session, classId, who, onRemoved, onClose }: RemoveDialogProps): JSX.Element {
  const [withWork, setWithWork] = useState(false);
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
        {busy ? 'Removing…' : 'Remove them'}
      </button>
    </>
  );
  return (
    <Dialog title={`Remove ${who.name} from the class?`} onClose={onClose} actions={actions}>
      <div class="teach-stack">
        <p>
          They keep their account and their own progress. They can join again while the code stands, and the attempts
          that they have used stay used.
        </p>
        <Choice
          label="Delete their work too"
          hint="Their attempts and answers in every assignment of this class, and your marks for them. This cannot be undone."
          checked={withWork}
          onChange={setWithWork}
        />
        <Problems of={[problem && `They are not fully removed yet. ${problem}`]} />
      </div>
    </Dialog>
  );
}
