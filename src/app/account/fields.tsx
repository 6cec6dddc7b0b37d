import type { JSX } from 'preact';
import { useId } from 'preact/hooks';

interface FieldProps {
  label: string;
  type?: 'text' | 'email' | 'password';
  autocomplete: string;
  hint?: string;
  optional?: boolean;
  autofocus?: boolean;
  /** In characters. It is shown as the text nears it. */
  longest?: number;
  value: string;
  /** Without it, the field cannot be changed. */
  onInput?: (value: string) => void;
}

export function Field({ label, type = 'text', hint, optional, autofocus, ...input }: FieldProps): JSX.Element {
  const id = useId();
  const { longest = Infinity } = input;
  const { length } = input.value.trim();
  const over = length > longest;
  const count = length > 0.75 * longest && `${over ? 'Too long: ' : ''}${length} of at most ${longest} characters.`;
  return (
    <div class="account-field">
      <label for={id}>
        {label}
        {optional && <span> (optional)</span>}
      </label>
      <input
        id={id}
        type={type as 'text'}
        autocomplete={input.autocomplete}
        spellcheck={false}
        value={input.value}
        readOnly={!input.onInput}
        aria-required={!optional}
        aria-invalid={over || undefined}
        aria-describedby={count || hint ? `${id}-hint` : undefined}
        data-autofocus={autofocus}
        onInput={(event) => input.onInput?.(event.currentTarget.value)}
      />
      {(count || hint) && (
        <small id={`${id}-hint`} class={over ? 'account-over' : undefined}>
          {count || hint}
        </small>
      )}
    </div>
  );
}

interface TickProps {
  label: string;
  hint: string;
  checked: boolean;
  onChange: (checked: boolean) => void;
}

export function Tick({ label, hint, checked, onChange }: TickProps): JSX.Element {
  const id = useId();
  return (
    <div class="account-tick">
      <input
        id={id}
        type="checkbox"
        checked={checked}
        aria-describedby={`${id}-hint`}
        onChange={(event) => onChange(event.currentTarget.checked)}
      />
      <label for={id}>{label}</label>
      <small id={`${id}-hint`}>{hint}</small>
    </div>
  );
}
