import type { JSX } from 'preact';
import { Dialog } from '../../../../kit/widgets/dialog';

export interface Question {
  title: string;
  text: string;
  /** The word on the button that goes ahead. */
  action: string;
  /** The word on the one that does not. */
  refusal: string;
}

export interface ConfirmProps extends Question {
  onAnswer: (agreed: boolean) => void;
}

export function Confirm({ title, text, action, refusal, onAnswer }: ConfirmProps): JSX.Element {
  const actions = (
    <>
      <button type="button" class="button" data-autofocus onClick={() => onAnswer(false)}>
        {refusal}
      </button>
      <button type="button" class="button danger" onClick={() => onAnswer(true)}>
        {action}
      </button>
    </>
  );
  return (
    <Dialog title={title} onClose={() => onAnswer(false)} actions={actions}>
      <p>{text}</p>
    </Dialog>
  );
}

export interface RunMenuProps {
  onClose: () => void;
  /** Missing in homework. */
  onRestart: (() => void) | undefined;
  onPage: (page: 'options' | 'manual') => void;
  onQuit: () => void;
}

export function RunMenu({ onClose, onRestart, onPage, onQuit }: RunMenuProps): JSX.Element {
  return (
    <Dialog title="Menu" onClose={onClose}>
      <div class="run-menu">
        <button type="button" class="button primary" data-autofocus onClick={onClose}>
          Back to the factory
        </button>
        {onRestart && (
          <button type="button" class="button" onClick={onRestart}>
            Restart
          </button>
        )}
        <button type="button" class="button" onClick={() => onPage('options')}>
          Options
        </button>
        <button type="button" class="button" onClick={() => onPage('manual')}>
          Manual
        </button>
        <button type="button" class="button" onClick={onQuit}>
          Quit
        </button>
      </div>
    </Dialog>
  );
}
