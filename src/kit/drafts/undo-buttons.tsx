import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { fromEvent } from 'rxjs';
import { useValue } from '../use-value';
import { Icon } from '../widgets/icon';
import { say } from '../widgets/say';
import type { Undoing } from './history';

type Way = 'undo' | 'redo';

const WAYS = {
  undo: { name: 'Undo', done: 'Undone', keys: 'Ctrl+Z', icon: 'rotate-left' },
  redo: { name: 'Redo', done: 'Redone', keys: 'Ctrl+Y', icon: 'rotate-right' },
} as const;
/** These have an undo of their own. */
const OWN_UNDO = 'textarea, input:not([type=checkbox], [type=radio], [type=range]), [aria-modal=true]';

function step(board: Undoing, way: Way): void {
  const what = board.steps$.value[way];
  board[way]();
  say(what === undefined ? `Nothing to ${way}.` : `${WAYS[way].done}: ${what}.`);
}

function wayOf({ key, ctrlKey, metaKey, altKey, shiftKey, target }: KeyboardEvent): Way | undefined {
  if (!(ctrlKey || metaKey) || altKey || (target instanceof Element && target.closest(OWN_UNDO))) return undefined;
  if (key.toLowerCase() === 'z') return shiftKey ? 'redo' : 'undo';
  return key.toLowerCase() === 'y' ? 'redo' : undefined;
}

function StepButton({ board, way }: { board: Undoing; way: Way }): JSX.Element {
  const what = useValue(board.steps$)[way];
  const { name, keys, icon } = WAYS[way];
  return (
    <button
      type="button"
      class="bar-button wordy"
      aria-disabled={what === undefined}
      title={`${what === undefined ? name : `${name}: ${what}`} (${keys})`}
      onClick={() => step(board, way)}
    >
      <Icon name={icon} /> {name}
    </button>
  );
}

/** Undo and Redo for a top bar, with their keys. */
export function UndoButtons({ board }: { board: Undoing }): JSX.Element {
  useEffect(() => {
    const listening = fromEvent<KeyboardEvent>(window, 'keydown').subscribe((event) => {
      const way = wayOf(event);
      if (!way) return;
      event.preventDefault();
      step(board, way);
    });
    return () => listening.unsubscribe();
  }, [board]);

  return (
    <>
      <StepButton board={board} way="undo" />
      <StepButton board={board} way="redo" />
    </>
  );
}
