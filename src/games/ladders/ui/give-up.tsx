import type { JSX } from 'preact';
import { Confirm, type ConfirmProps } from '../../../kit/widgets/confirm';

/** There is one unfinished match at a time. */
export function GiveUp(answers: Pick<ConfirmProps, 'onConfirm' | 'onClose'>): JSX.Element {
  return (
    <Confirm title="Give up your unfinished game?" action="Start a new one" {...answers}>
      <p>A new game takes its place.</p>
    </Confirm>
  );
}
