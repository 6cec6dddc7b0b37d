import type { JSX } from 'preact';
import { PauseDialog, type PauseProps } from '../../../kit/arcade/pause-dialog';
import type { Options } from '../model/options';
import { MODE_WORDS, optionsName } from './words';

export function LaddersPause({ options, children, ...props }: PauseProps & { options: Options }): JSX.Element {
  const { mode, size, exact } = options;
  return (
    <PauseDialog {...props}>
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
    </PauseDialog>
  );
}
