import type { ComponentChildren, JSX } from 'preact';
import { Dialog } from './dialog';

export interface ConfirmProps {
  title: string;
  /** The label of the button that goes ahead. */
  action: string;
  onConfirm: () => void;
  onClose: () => void;
  children: ComponentChildren;
}

/** Asks before something that cannot be undone. */
export function Confirm({ title, action, onConfirm, onClose, children }: ConfirmProps): JSX.Element {
  const confirm = (): void => {
    onClose();
    onConfirm();
  };
  const actions = (
    <>
      <button type="button" class="button" data-autofocus onClick={onClose}>
        Cancel
      </button>
      <button type="button" class="button danger" onClick={confirm}>
        {action}
      </button>
    </>
  );
  return (
    <Dialog title={title} onClose={onClose} actions={actions}>
      {children}
    </Dialog>
  );
}
