import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Problem } from '../../../kit/arcade/problem';
import { capitalised } from '../../../kit/format';
import { keyOf } from '../../../kit/keys-bindings';
import type { PreferencesPort } from '../../../kit/ports';
import { Dialog } from '../../../kit/widgets/dialog';
import {
  MOVES,
  USUAL_KEYS,
  keepBindings,
  keysFor,
  mayBind,
  nameOfKey,
  readBindings,
  rebound,
  type Bindings,
  type Move,
} from './bindings';

const INVITATION = 'To change a key, choose it and press the new one.';
/** A page cannot stop what Ctrl does with these. */
const BROWSERS_OWN = /^[wtnq]$/;

export function KeysDialog({
  preferences,
  onClose,
}: {
  preferences: PreferencesPort;
  onClose: () => void;
}): JSX.Element {
  const [bindings, setBindings] = useState(() => readBindings(preferences));
  const [listening, setListening] = useState<string>();
  const [status, setStatus] = useState(INVITATION);
  function finish(message: string, next?: Bindings): void {
    setListening(undefined);
    setStatus(message);
    if (!next) return;
    setBindings(next);
    keepBindings(preferences, next);
  }
  function take(move: Move, slot: number, event: KeyboardEvent): void {
    if (event.key === 'Tab') return;
    event.preventDefault();
    if (event.repeat) return;
    if (event.key === 'Escape') return finish(INVITATION);
    const key = event.key === 'Backspace' ? '' : keyOf(event);
    if (key !== '' && !mayBind(key)) return setStatus('The browser needs that key. Press another.');
    const next = rebound(bindings, move, slot, key);
    if (!next) return setStatus('That would leave a move with no key. Press another, or Esc to cancel.');
    const rival = MOVES.find((other) => other !== move && key !== '' && bindings[other].includes(key));
    const swap = rival ? ` ${capitalised(rival)} had it, and is now ${keysFor(next, rival)}.` : '';
    finish(key === '' ? 'That key is cleared.' : `${nameOfKey(key)} is now a key for ${move}.${swap}`, next);
  }

  const all = Object.values(bindings).flat();
  const risky = all.includes('Control') && all.find((key) => BROWSERS_OWN.test(key));
  const actions = (
    <>
      <button type="button" class="button" onClick={() => finish('The keys are back to their defaults.', USUAL_KEYS)}>
        Reset keys to defaults
      </button>
      <button type="button" class="button primary" onClick={onClose}>
        Done
      </button>
    </>
  );
  return (
    <Dialog title="Keys" onClose={onClose} actions={actions}>
      <p role="status">{status}</p>
      <div class="bluesky-keys">
        {MOVES.flatMap((move) => [
          <b key={move}>{capitalised(move)}</b>,
          ...bindings[move].map((key, slot) => {
            const name = `${capitalised(move)}, ${slot === 0 ? 'first' : 'second'} key`;
            const shown = listening === name ? 'Press a key' : nameOfKey(key) || 'None';
            return (
              <button
                key={name}
                type="button"
                class={listening === name ? 'button small primary' : 'button small'}
                aria-label={`${name}: ${shown}`}
                onClick={({ currentTarget }) => {
                  currentTarget.focus();
                  setListening(name);
                  setStatus('Press the new key, Backspace for none, or Esc to cancel.');
                }}
                onKeyDown={(event) => listening === name && take(move, slot, event)}
                onBlur={() => listening === name && finish(INVITATION)}
              >
                {shown}
              </button>
            );
          }),
        ])}
      </div>
      {risky ? (
        <Problem>
          Ctrl with {nameOfKey(risky)} belongs to the browser, and may close or leave this tab. Clear Ctrl, or choose
          another key.
        </Problem>
      ) : (
        <p>
          Z and X are the safe pair. On Windows, Shift alone sets off Sticky Keys, and on a Mac, Ctrl with an arrow
          switches desktops.
        </p>
      )}
    </Dialog>
  );
}
