import { Observable, share } from 'rxjs';
import { isFramed } from './frame/framed';
import { actionFor, keyLabel, namesOf, type KeyBindings } from './keys-bindings';
import type { KeysPort } from './ports';

const TAKES_EVERY_KEY =
  'textarea, select, [contenteditable], input:not([type=button], [type=checkbox], [type=radio], [type=range], [type=file])';
const TAKES_ARROWS = '[type=radio], [type=range], [role=tab], [role=radio], [role=slider], [role=spinbutton]';
const TAKES_SPACE = 'button, summary, input, [role=button], [role=tab], [role=checkbox], [role=radio], [role=switch]';
const MOVEMENT_KEY = /^(Arrow|Home|End|Page)/;
const REPEATS_WHEN_HELD = /^(pan|zoom)-/;

function scrolls(element: Element): boolean {
  return element.scrollHeight > element.clientHeight && /auto|scroll/.test(getComputedStyle(element).overflowY);
}

/** Left and right stay with the game unless the focus is on the scrolling box itself. */
function wouldScroll(element: Element | null, key: string): boolean {
  if (!element) return false;
  return scrolls(element) || (!/Left|Right/.test(key) && wouldScroll(element.parentElement, key));
}

function isForPage(event: KeyboardEvent, byKeyboard: boolean, withControl: boolean = false): boolean {
  if (event.defaultPrevented || event.isComposing || event.altKey || event.metaKey) return true;
  if (event.ctrlKey && !withControl) return true;
  if (document.querySelector('[aria-modal=true]')) return true;
  const { target, key } = event;
  if (!(target instanceof Element) || target.matches('[data-takes-keys]')) return false;
  if (target.matches(TAKES_EVERY_KEY)) return true;
  if (MOVEMENT_KEY.test(key)) return target.matches(TAKES_ARROWS) || (byKeyboard && wouldScroll(target, key));
  return key === ' ' && byKeyboard && target.matches(TAKES_SPACE);
}

/**
 * Whether the player is moving the focus by keyboard, as against leaving it wherever they last clicked.
 * `:focus-visible` cannot tell, since any key press turns it on.
 */
function watchFocusMode(): () => boolean {
  let byKeyboard = true;
  window.addEventListener('pointerdown', () => (byKeyboard = false), true);
  window.addEventListener('keydown', ({ key }) => (byKeyboard ||= key === 'Tab' || key === 'Enter'), true);
  // Tab was pressed in the page around this frame.
  window.addEventListener('keyup', ({ key }) => (byKeyboard ||= key === 'Tab'), true);
  return () => byKeyboard;
}

/** What presses mean, for as long as anyone listens. A key with no meaning is left to the browser. */
function meanings<Meaning extends string>(
  byKeyboard: () => boolean,
  meaningOf: (event: KeyboardEvent) => Meaning | undefined,
): Observable<Meaning> {
  return new Observable<Meaning>((subscriber) => {
    let taken: string | undefined;
    const onKeyDown = (event: KeyboardEvent): void => {
      // A browser's autofill sends a keydown with no key.
      const meaning = event.key && !isForPage(event, byKeyboard()) ? meaningOf(event) : undefined;
      taken = meaning && event.key;
      if (!meaning) return;
      event.preventDefault();
      if (!event.repeat || REPEATS_WHEN_HELD.test(meaning)) subscriber.next(meaning);
    };
    // Firefox clicks a focused button when Space comes up, whatever became of the press.
    const onKeyUp = (event: KeyboardEvent): void => {
      if (event.key === taken) event.preventDefault();
    };
    window.addEventListener('keydown', onKeyDown);
    window.addEventListener('keyup', onKeyUp);
    return () => {
      window.removeEventListener('keydown', onKeyDown);
      window.removeEventListener('keyup', onKeyUp);
    };
  });
}

function heldAmong(keys: readonly string[], byKeyboard: () => boolean): Observable<ReadonlySet<string>> {
  return new Observable<ReadonlySet<string>>((subscriber) => {
    // By place, since Shift may change a key's name before it comes up.
    const down = new Map<string, string>();
    const listening = new AbortController();
    const { signal } = listening;
    const tell = (): void => subscriber.next(new Set(down.values()));
    const onKeyDown = (event: KeyboardEvent): void => {
      const key = event.key && namesOf(event).find((name) => keys.includes(name));
      if (!key || isForPage(event, byKeyboard(), keys.includes('Control'))) return;
      event.preventDefault();
      if (down.has(event.code)) return;
      down.set(event.code, key);
      tell();
    };
    const onKeyUp = (event: KeyboardEvent): void => {
      if (!down.delete(event.code)) return;
      event.preventDefault();
      tell();
    };
    window.addEventListener('keydown', onKeyDown, { signal });
    window.addEventListener('keyup', onKeyUp, { signal });
    return () => listening.abort();
  });
}

/** Make one for the page. Keys are taken from the browser only while they have a subscriber. */
export function createKeys(bindings: () => KeyBindings, lettersOn: () => boolean): KeysPort {
  const works = (key: string): boolean => lettersOn() || !/^\S$/.test(key);
  const byKeyboard = watchFocusMode();
  if (isFramed()) {
    import('./frame/keep-scrolling-in').then(
      ({ keepScrollingIn }) => keepScrollingIn(),
      // The game's own keys are kept in even without it.
      () => {},
    );
  }
  return {
    actions$: meanings(byKeyboard, (event) => actionFor(bindings(), event)).pipe(share()),
    presses: (keys) => meanings(byKeyboard, (event) => namesOf(event).find((key) => keys.includes(key) && works(key))),
    held: (keys) => heldAmong(keys, byKeyboard),
    label: (action) => keyLabel(bindings()[action]),
  };
}
