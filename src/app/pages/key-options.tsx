import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import {
  actionBoundTo,
  DEFAULT_KEYS,
  isBindable,
  KEY_ACTIONS,
  keyLabel,
  keyOf,
  rebind,
  type KeyBindings,
} from '../../kit/keys-bindings';
import type { KeyAction } from '../../kit/ports';
import { ACTION_NAMES } from './action-names';

const INVITATION = 'To change a key, choose it and press the new one.';

function describeChange(before: KeyBindings, action: KeyAction, key: string): string {
  const change = `${ACTION_NAMES[action]} is now ${keyLabel(key)}.`;
  const rival = actionBoundTo(before, key);
  if (!rival || rival === action) return change;
  return `${change} ${ACTION_NAMES[rival]} had that key, and is now ${keyLabel(before[action])}.`;
}

export function KeyOptions({
  keys,
  onChange,
}: {
  keys: KeyBindings;
  onChange: (keys: KeyBindings) => void;
}): JSX.Element {
  const [listening, setListening] = useState<KeyAction>();
  const [status, setStatus] = useState(INVITATION);
  const finish = (message: string): void => {
    setListening(undefined);
    setStatus(message);
  };
  const listen = (action: KeyAction, button: HTMLElement): void => {
    // Safari does not focus a button that is clicked.
    button.focus();
    setListening(action);
    setStatus(`Press the new key for ${ACTION_NAMES[action]}, or ${action === 'menu' ? 'Tab' : 'Esc'} to cancel.`);
  };
  const onKeyDown = (action: KeyAction, event: KeyboardEvent): void => {
    if (listening !== action || event.key === 'Tab' || event.key === 'Shift') return;
    event.preventDefault();
    if (event.repeat) return;
    const key = keyOf(event);
    if (key === 'Escape' && action !== 'menu') return finish(INVITATION);
    if (!isBindable(key) || event.ctrlKey || event.altKey || event.metaKey) {
      return setStatus('The browser needs that key. Press another.');
    }
    onChange(rebind(keys, action, key));
    finish(describeChange(keys, action, key));
  };
  const reset = (): void => {
    onChange(DEFAULT_KEYS);
    finish('The keys are back to their defaults.');
  };
  return (
    <section class="options-keys">
      <h2>Factory keys</h2>
      <p class="shell-hint" role="status">
        {status}
      </p>
      <ul class="key-list">
        {KEY_ACTIONS.map((action) => (
          <li key={action}>
            {ACTION_NAMES[action]}
            <button
              type="button"
              class={listening === action ? 'button small primary' : 'button small'}
              aria-label={`${ACTION_NAMES[action]}: ${listening === action ? 'Press a key' : keyLabel(keys[action])}`}
              onClick={(event) => listen(action, event.currentTarget)}
              onKeyDown={(event) => onKeyDown(action, event)}
              onBlur={() => listening === action && finish(INVITATION)}
            >
              {listening === action ? 'Press a key' : keyLabel(keys[action])}
            </button>
          </li>
        ))}
      </ul>
      <button type="button" class="button" onClick={reset}>
        Reset keys to defaults
      </button>
      <p class="shell-hint">Blue Sky’s keys are under Keys, on its own menu.</p>
    </section>
  );
}
