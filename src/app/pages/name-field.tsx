import type { JSX } from 'preact';
import { useId, useState } from 'preact/hooks';
import { messageOf } from '../../kit/message-of';

interface NameFieldProps {
  label: string;
  action: string;
  initial?: string;
  autofocus?: boolean;
  /** Rejects with the reason when the name is refused. */
  onSubmit: (name: string) => Promise<void>;
}

/** Not a form, since a frame may forbid submitting one. */
export function NameField({ label, action, initial = '', autofocus, onSubmit }: NameFieldProps): JSX.Element {
  const id = useId();
  const [name, setName] = useState(initial);
  const [problem, setProblem] = useState('');
  const submit = (): void => {
    onSubmit(name).catch((error: unknown) => setProblem(messageOf(error)));
  };
  return (
    <div class="name-field">
      <label for={id}>{label}</label>
      <div class="shell-row">
        <input
          id={id}
          type="text"
          value={name}
          autocomplete="off"
          spellcheck={false}
          data-autofocus={autofocus}
          aria-invalid={problem !== ''}
          aria-describedby={problem ? `${id}-problem` : undefined}
          onInput={(event) => {
            setName(event.currentTarget.value);
            setProblem('');
          }}
          onKeyDown={(event) => event.key === 'Enter' && !event.isComposing && !event.repeat && submit()}
        />
        <button type="button" class="button primary" onClick={submit}>
          {action}
        </button>
      </div>
      {problem && (
        <p id={`${id}-problem`} class="shell-problem" role="alert">
          {problem}
        </p>
      )}
    </div>
  );
}
