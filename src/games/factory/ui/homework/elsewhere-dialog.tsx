import type { JSX } from 'preact';
import { OPEN_ELSEWHERE } from '../../../../kit/ports';
import { Dialog } from '../../../../kit/widgets/dialog';

export function ElsewhereDialog({ onTakeBack }: { onTakeBack: () => void }): JSX.Element {
  const action = (
    <button type="button" class="button primary" data-autofocus onClick={onTakeBack}>
      Go on here
    </button>
  );
  return (
    <Dialog title="Open in another tab" actions={action}>
      <p>{OPEN_ELSEWHERE} Homework is played in one tab at a time. Go on there, or bring it here as it now stands.</p>
    </Dialog>
  );
}
