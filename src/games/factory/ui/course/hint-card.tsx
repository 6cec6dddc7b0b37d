import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { Icon } from '../../../../kit/widgets/icon';
import { say } from '../../../../kit/widgets/say';
import { Explained } from '../terms/explained';

export interface HintCardProps {
  hints: string[];
  shown: number;
  onShow: (index: number) => void;
  onClose: () => void;
}

/** A level's author may write for the mouse and the eye. */
const BY_EYE = /\b(click|watch)\b/i;

/** One hint. Each gives away more than the last, so the next must be asked for. */
export function HintCard({ hints, shown, onShow, onClose }: HintCardProps): JSX.Element {
  // A status is read when it changes, but not when it appears.
  useEffect(() => say(hints[shown]), []);

  function onKeyDown(event: KeyboardEvent): void {
    if (event.key !== 'Escape' || event.defaultPrevented) return;
    event.preventDefault();
    onClose();
  }

  const turn = (label: string, to: number): JSX.Element => {
    const exists = to >= 0 && to < hints.length;
    return (
      <button type="button" class="button small" aria-disabled={!exists} onClick={() => exists && onShow(to)}>
        {label}
      </button>
    );
  };

  return (
    <section class="hint-card" aria-label="Hints" onKeyDown={onKeyDown}>
      <p role="status">
        <b>
          Hint {shown + 1} of {hints.length}.
        </b>{' '}
        <Explained text={hints[shown]} />
      </p>
      {BY_EYE.test(hints[shown]) && <p>Text view and the Inspect tab give the same in words.</p>}
      <div>
        {turn('Earlier hint', shown - 1)}
        {turn('Next hint', shown + 1)}
        <button type="button" class="dialog-close" aria-label="Close the hint" onClick={onClose}>
          <Icon name="close" />
        </button>
      </div>
    </section>
  );
}
