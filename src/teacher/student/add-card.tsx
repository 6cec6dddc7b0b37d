import type { JSX } from 'preact';
import { useId, useState } from 'preact/hooks';
import { decodeText } from '../../kit/decode-text';
import { messageOf } from '../../kit/message-of';
import { FileButton } from '../../kit/widgets/file-button';
import { Icon } from '../../kit/widgets/icon';
import type { Assignment } from '../assignment/assignment';
import { ASSIGNMENT_LIMITS, readAssignment } from '../assignment/assignment-file';
import { Note } from './pieces';

/** UTF-16 takes two bytes to a character. The reader refuses this much, so no more need be read. */
const MOST_BYTES = 2 * ASSIGNMENT_LIMITS.fileBytes + 8;

export function AddCard({ first, onOffer }: { first: boolean; onOffer: (offered: Assignment) => void }): JSX.Element {
  const id = useId();
  const [text, setText] = useState('');
  const [problem, setProblem] = useState<string>();

  function addPasted(): void {
    try {
      onOffer(readAssignment(text));
    } catch (error) {
      setProblem(messageOf(error));
    }
  }

  async function addFile(file: File): Promise<void> {
    try {
      onOffer(readAssignment(decodeText(new Uint8Array(await file.slice(0, MOST_BYTES).arrayBuffer()))));
    } catch (error) {
      setProblem(`${file.name}: ${messageOf(error)}`);
    }
  }

  return (
    <section class="homework-card homework-add">
      <h2>{first ? 'No homework here yet' : 'Add another assignment'}</h2>
      {first && <p>Open the link that your teacher gave you, or add it here. You need no account.</p>}
      <label for={id}>Paste the assignment’s link or text</label>
      <textarea
        id={id}
        rows={2}
        spellcheck={false}
        value={text}
        onInput={({ currentTarget }) => {
          setText(currentTarget.value);
          setProblem(undefined);
        }}
      />
      {problem !== undefined && (
        <Note tone="alarm" role="alert">
          {problem}
        </Note>
      )}
      <div class="homework-row">
        <button type="button" class={first ? 'button primary' : 'button'} onClick={addPasted}>
          <Icon name="plus" /> Add
        </button>
        <FileButton class="button" accept=".json,.txt" onFile={(file) => void addFile(file)}>
          <Icon name="file" /> Open an assignment file
        </FileButton>
      </div>
    </section>
  );
}
