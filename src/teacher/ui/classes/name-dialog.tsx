import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { CLASS_LIMITS } from '../../../cloud/classes/teacher/classes';
import { Dialog } from '../../../kit/widgets/dialog';
import { Problems } from '../frame';
import { useAction } from './signed-in';

export interface NameDialogProps {
  title: string;
  action: string;
  name?: string;
  /** If it rejects, the dialog says why and keeps the name. */
  onName: (name: string) => Promise<unknown>;
  onClose: () => void;
}

export function NameDialog({ title, action, name = '', onName, onClose }: NameDialogProps): JSX.Element {
  const [typed, setTyped] = useState(name);
  const { busy, problem, run } = useAction();
  const submit = (): void => run(() => onName(typed).then(onClose));
  const actions = (
    <button type="button" class="button primary" aria-busy={busy} onClick={submit}>
      {busy ? 'Sending…' : action}
    </button>
  );
  return (
    <Dialog title={title} onClose={onClose} actions={actions}>
      <div class="teach-stack">
        <label class="teach-field">
          <b>Name of the class</b>
          <input
            type="text"
            data-autofocus
            maxLength={CLASS_LIMITS.name}
            value={typed}
            onInput={({ currentTarget }) => setTyped(currentTarget.value)}
            onKeyDown={({ key, isComposing }) => key === 'Enter' && !isComposing && submit()}
          />
        </label>
        <p class="teach-hint">Students see it when they join. For example: Operations 101, spring, group B.</p>
        <Problems of={[problem]} />
      </div>
    </Dialog>
  );
}
