import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { messageOf } from '../message-of';
import { Dialog } from '../widgets/dialog';
import { ShareNote } from './share-note';

export interface PasteDialogProps {
  title: string;
  label: string;
  action: string;
  /** If it throws, the dialog says why and keeps the text. */
  onText: (text: string) => void | Promise<void>;
  onClose: () => void;
  /** More buttons for the foot. */
  actions?: ComponentChildren;
  children: ComponentChildren;
}

export function PasteDialog({ title, label, action, onText, onClose, ...props }: PasteDialogProps): JSX.Element {
  const [text, setText] = useState('');
  const [problem, setProblem] = useState<string>();

  async function take(): Promise<void> {
    try {
      await onText(text);
      onClose();
    } catch (error) {
      setProblem(messageOf(error));
    }
  }

  const actions = (
    <>
      {props.actions}
      <button type="button" class="button primary" disabled={text.trim() === ''} onClick={() => void take()}>
        {action}
      </button>
    </>
  );
  return (
    <Dialog wide title={title} onClose={onClose} actions={actions}>
      <div class="share-stack">
        {props.children}
        <label class="share-field">
          <b>{label}</b>
          <textarea rows={8} data-autofocus value={text} onInput={(event) => setText(event.currentTarget.value)} />
        </label>
        {problem !== undefined && <ShareNote alarm>{problem}</ShareNote>}
      </div>
    </Dialog>
  );
}
