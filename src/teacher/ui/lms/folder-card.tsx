import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { messageOf } from '../../../kit/message-of';
import { Icon } from '../../../kit/widgets/icon';
import type { Files } from '../../../lms/scorm/portable';
import { Card, Problems } from '../frame';
import { ownFolder, readChosen } from './chosen-portable';

export interface FolderCardProps {
  ready: boolean;
  onRead: (portable: Files | undefined) => void;
}

export function FolderCard({ ready, onRead }: FolderCardProps): JSX.Element {
  const input = useRef<HTMLInputElement>(null);
  const [problem, setProblem] = useState<string>();

  function choose(): void {
    input.current!.webkitdirectory = true;
    input.current!.click();
  }

  function read({ currentTarget }: { currentTarget: HTMLInputElement }): void {
    const chosen = [...(currentTarget.files ?? [])];
    // Or choosing the same folder again, once mended, would be no change.
    currentTarget.value = '';
    setProblem(undefined);
    onRead(undefined);
    readChosen(chosen).then(onRead, (error: unknown) => setProblem(messageOf(error)));
  }

  return (
    <Card title="First, choose this copy’s folder">
      <p>
        A package holds a copy of the game, and a page that was opened from a file may read its folder only if you
        choose it. Your browser may call that an upload, but nothing leaves this PC.
      </p>
      <div class="pack-action">
        <button type="button" class={ready ? 'button' : 'button primary'} onClick={choose}>
          <Icon name="upload" /> Choose the folder
        </button>
        <input ref={input} type="file" hidden onChange={read} />
        <p role="status">
          {ready ? (
            <>
              <Icon name="check" /> The game’s files are ready.
            </>
          ) : (
            <>
              It is <b>{ownFolder()}</b>
            </>
          )}
        </p>
      </div>
      <Problems of={[problem]} />
    </Card>
  );
}
