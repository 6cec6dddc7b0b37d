import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { fromEvent } from 'rxjs';
import type { GamePorts } from '../../../kit/ports';
import { useValue } from '../../../kit/use-value';
import { Icon } from '../../../kit/widgets/icon';
import { say } from '../../../kit/widgets/say';
import { useHeading } from '../../../kit/widgets/use-heading';
import type { DrawingBoard } from './draft/board';
import type { Keeper } from './draft/keeper';

type Way = 'undo' | 'redo';

const WAYS = {
  undo: { name: 'Undo', done: 'Undone', keys: 'Ctrl+Z', icon: 'rotate-left' },
  redo: { name: 'Redo', done: 'Redone', keys: 'Ctrl+Y', icon: 'rotate-right' },
} as const;
const KEEPING = { saved: 'Saved', saving: 'Saving…', 'not-kept': 'Not kept' };
/** These have an undo of their own. */
const OWN_UNDO = 'textarea, input:not([type=checkbox], [type=radio], [type=range]), [aria-modal=true]';

function step(board: DrawingBoard, way: Way): void {
  const what = board.steps$.value[way];
  board[way]();
  say(what === undefined ? `Nothing to ${way}.` : `${WAYS[way].done}: ${what}.`);
}

function wayOf({ key, ctrlKey, metaKey, altKey, shiftKey, target }: KeyboardEvent): Way | undefined {
  if (!(ctrlKey || metaKey) || altKey || (target instanceof Element && target.closest(OWN_UNDO))) return undefined;
  if (key.toLowerCase() === 'z') return shiftKey ? 'redo' : 'undo';
  return key.toLowerCase() === 'y' ? 'redo' : undefined;
}

function StepButton({ board, way }: { board: DrawingBoard; way: Way }): JSX.Element {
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

export interface EditorBarProps {
  keeper: Keeper;
  ports: GamePorts;
  onTestPlay: () => void;
  onShare: () => void;
}

export function EditorBar({ keeper, ports, onTestPlay, onShare }: EditorBarProps): JSX.Element {
  const { board } = keeper;
  const { title } = useValue(board.draft$);
  const { kind } = useValue(keeper.keeping$);
  const heading = useHeading(keeper.id);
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
    <header class="top-bar editor-bar">
      <button type="button" class="bar-button wordy" onClick={() => ports.navigation.go('/editor')}>
        <Icon name="back" /> Drafts
      </button>
      <div class="gauge level">
        <small class={kind === 'not-kept' ? 'alarm' : undefined}>Draft · {KEEPING[kind]}</small>
        <h1 ref={heading} tabIndex={-1}>
          {title.trim() || 'Untitled'}
        </h1>
      </div>
      <button
        type="button"
        class="bar-button wordy editor-rename"
        onClick={() => board.select({ list: 'level' }, ['title'])}
      >
        Rename
      </button>
      <div class="actions">
        <StepButton board={board} way="undo" />
        <StepButton board={board} way="redo" />
      </div>
      <div class="actions">
        <button type="button" class="bar-button wordy" onClick={onShare}>
          <Icon name="upload" /> Share
        </button>
        <button type="button" class="bar-button wordy editor-go" onClick={onTestPlay}>
          <Icon name="play" /> Test play
        </button>
      </div>
    </header>
  );
}
