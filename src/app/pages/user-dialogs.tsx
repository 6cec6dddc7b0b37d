import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Dialog } from '../../kit/widgets/dialog';
import { GUEST, type Profile } from '../../progress/profiles';
import { messageOf } from '../../kit/message-of';
import type { Player } from '../player';
import { NameField } from './name-field';

interface UserDialogProps {
  player: Player;
  profile: Profile;
  onClose: () => void;
}

export function RenameDialog({ player, profile, onClose }: UserDialogProps): JSX.Element {
  const rename = (name: string): Promise<void> => player.rename(profile.id, name).then(onClose);
  return (
    <Dialog title={`Rename ${profile.name}`} onClose={onClose}>
      <NameField label="New name" action="Rename" initial={profile.name} autofocus onSubmit={rename} />
    </Dialog>
  );
}

export function DeleteDialog({ player, profile, onClose }: UserDialogProps): JSX.Element {
  const [problem, setProblem] = useState('');
  const verb = profile.id === GUEST.id ? 'Clear' : 'Delete';
  const remove = (): void => {
    player.remove(profile.id).then(onClose, (error: unknown) => setProblem(messageOf(error)));
  };
  const actions = (
    <>
      <button type="button" class="button" data-autofocus onClick={onClose}>
        Cancel
      </button>
      <button type="button" class="button danger" onClick={remove}>
        {verb}
      </button>
    </>
  );
  return (
    <Dialog title={`${verb} ${profile.name}?`} onClose={onClose} actions={actions}>
      <p>
        This user’s scores, saved runs, homework, a teacher’s assignments and marks, imported levels and options will be
        removed from this PC for good.
      </p>
      {problem && (
        <p class="shell-problem" role="alert">
          {problem}
        </p>
      )}
    </Dialog>
  );
}
