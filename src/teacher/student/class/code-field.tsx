import type { JSX } from 'preact';
import { useId, useState } from 'preact/hooks';
import { readCode } from '../../../cloud/classes/student/code';
import { messageOf } from '../../../kit/message-of';
import { Icon } from '../../../kit/widgets/icon';
import { Note } from '../pieces';

export interface CodeFieldProps {
  initial?: string;
  primary: boolean;
  onCode: (code: string) => void;
}

export function CodeField({ initial = '', primary, onCode }: CodeFieldProps): JSX.Element {
  const id = useId();
  const [typed, setTyped] = useState(initial);
  const [problem, setProblem] = useState<string>();

  function submit(): void {
    try {
      onCode(readCode(typed));
    } catch (error) {
      setProblem(messageOf(error));
    }
  }

  return (
    <div class="homework-code">
      <label for={id}>Class code or link</label>
      <div class="homework-row">
        <input
          id={id}
          type="text"
          value={typed}
          autocomplete="off"
          autocapitalize="characters"
          spellcheck={false}
          aria-invalid={problem !== undefined}
          aria-describedby={problem && `${id}-problem`}
          onInput={({ currentTarget }) => {
            setTyped(currentTarget.value);
            setProblem(undefined);
          }}
          onKeyDown={(event) => event.key === 'Enter' && !event.isComposing && !event.repeat && submit()}
        />
        <button type="button" class={primary ? 'button primary' : 'button'} onClick={submit}>
          <Icon name="people" /> Find the class
        </button>
      </div>
      <div id={`${id}-problem`}>
        {problem !== undefined && (
          <Note tone="alarm" role="alert">
            {problem}
          </Note>
        )}
      </div>
    </div>
  );
}
