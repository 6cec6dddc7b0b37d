import type { JSX } from 'preact';
import { KEEPING_WORDS } from '../../../kit/drafts/keeper';
import { UndoButtons } from '../../../kit/drafts/undo-buttons';
import type { GamePorts } from '../../../kit/ports';
import { useValue } from '../../../kit/use-value';
import { Icon } from '../../../kit/widgets/icon';
import { useHeading } from '../../../kit/widgets/use-heading';
import type { Keeper } from './draft/drawer';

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
  return (
    <header class="top-bar editor-bar">
      <button type="button" class="bar-button wordy" onClick={() => ports.navigation.go('/editor')}>
        <Icon name="back" /> Drafts
      </button>
      <div class="gauge level">
        <small class={kind === 'not-kept' ? 'alarm' : undefined}>Draft · {KEEPING_WORDS[kind]}</small>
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
        <UndoButtons board={board} />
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
