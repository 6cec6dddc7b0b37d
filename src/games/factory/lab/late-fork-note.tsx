import type { JSX } from 'preact';
import { Icon } from '../../../kit/widgets/icon';

/** For a fork from a moment that shows little or no difference. */
export function LateForkNote({ onFromStart }: { onFromStart: () => void }): JSX.Element {
  return (
    <p class="note lab-late">
      <Icon name="info" />
      <span>
        This makes little or no difference from this moment, but too little of the run may be left for it to matter.
      </span>
      <button type="button" class="button small primary" onClick={onFromStart}>
        Try it from the start
      </button>
    </p>
  );
}
