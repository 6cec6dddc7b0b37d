import type { ComponentChildren, JSX } from 'preact';
import type { NavigationPort } from '../../../kit/ports';
import { Dialog } from '../../../kit/widgets/dialog';
import type { Options } from '../model/options';
import { MODE_WORDS, optionsName } from './words';

export interface PauseProps {
  options: Options;
  navigation: NavigationPort;
  onLeave: () => void;
  onResume: () => void;
  children: ComponentChildren;
}

export function PauseDialog({ options, navigation, onLeave, onResume, children }: PauseProps): JSX.Element {
  const { mode, size, exact } = options;
  const actions = (
    <>
      <button type="button" class="button" onClick={onLeave}>
        Leave
      </button>
      <button type="button" class="button" onClick={() => void navigation.overlay('options')}>
        Options
      </button>
      <button type="button" class="button primary" data-autofocus onClick={onResume}>
        Resume
      </button>
    </>
  );
  return (
    <Dialog title="Paused" onClose={onResume} actions={actions}>
      {children}
      <p>
        <b>{optionsName(options)}.</b> Climb from a ladder’s foot, slide from a snake’s head, and be first to square{' '}
        {size}
        {exact && ', with the exact roll'}. {MODE_WORDS[mode].rule}
      </p>
      {mode === 'tactics' && (
        <p>
          One that moves onto your counter carries it. When someone gets home, the round is finished. If several are
          then home, the most tokens left wins, then the most steps to spare, then whoever moved later.
        </p>
      )}
      <p>
        <kbd>Space</kbd> rolls
        {mode === 'tactics' && (
          <>
            , <kbd>←</kbd> <kbd>→</kbd> and <kbd>Enter</kbd> choose a move
          </>
        )}
        . To hurry a move, press <kbd>Space</kbd> or click the board.
      </p>
    </Dialog>
  );
}
