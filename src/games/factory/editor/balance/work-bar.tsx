import type { ComponentChildren, JSX } from 'preact';
import { Icon } from '../../../../kit/widgets/icon';
import type { Work } from '../../lab/use-work';
import './balance.css';

interface WorkBarProps {
  work: Work;
  label: string;
  /** The id of the text that says why it cannot start, while it cannot. */
  blockedBy?: string;
  /** Another button on the screen matters more. */
  quiet?: boolean;
  onStart: () => void;
  /** Shown beside the button while nothing runs. */
  children?: ComponentChildren;
}

/** One button starts and cancels, so that the focus stays where it was. */
export function WorkBar({ work, label, blockedBy, quiet, onStart, children }: WorkBarProps): JSX.Element {
  const { percent, failure, cancelled } = work;
  const busy = percent !== undefined;
  const blocked = !busy && blockedBy !== undefined;
  const press = busy ? work.cancel : onStart;
  return (
    <div class="work-bar">
      <button
        type="button"
        class={busy || quiet ? 'button' : 'button primary'}
        aria-disabled={blocked}
        aria-describedby={blockedBy}
        // The second half of a double click would cancel what the first began.
        onClick={({ detail }) => detail < 2 && !blocked && press()}
      >
        {busy ? 'Cancel' : label}
      </button>
      {busy ? <progress aria-label="Progress" max={100} value={percent} /> : children}
      {busy && <span>{percent}%</span>}
      <span role="status">{cancelled && 'Cancelled.'}</span>
      {failure !== undefined && (
        <p class="note alarm" role="alert">
          <Icon name="warning" />
          <span>{failure}</span>
        </p>
      )}
    </div>
  );
}
