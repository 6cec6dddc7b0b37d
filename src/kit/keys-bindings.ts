import type { KeyAction } from './ports';

/** Each action's key, as `keyOf` names it. No two actions share one. */
export type KeyBindings = Readonly<Record<KeyAction, string>>;

export const DEFAULT_KEYS: KeyBindings = {
  pause: ' ',
  slower: ',',
  faster: '.',
  'pan-left': 'ArrowLeft',
  'pan-right': 'ArrowRight',
  'pan-up': 'ArrowUp',
  'pan-down': 'ArrowDown',
  'zoom-in': '+',
  'zoom-out': '-',
  'rotate-left': 'q',
  'rotate-right': 'e',
  recentre: 'Home',
  'text-view': 't',
  report: 'r',
  menu: 'Escape',
};

export const KEY_ACTIONS = Object.keys(DEFAULT_KEYS) as KeyAction[];

/** Tab, Enter and the function keys are left out: the keyboard could not work the page without them. */
const NAMED_KEYS = new Map([
  [' ', 'Space'],
  [',', 'Comma'],
  ['.', 'Full stop'],
  ['-', '−'],
  ['ArrowLeft', 'Left arrow'],
  ['ArrowRight', 'Right arrow'],
  ['ArrowUp', 'Up arrow'],
  ['ArrowDown', 'Down arrow'],
  ['Escape', 'Esc'],
  ['Home', 'Home'],
  ['End', 'End'],
  ['PageUp', 'Page Up'],
  ['PageDown', 'Page Down'],
  ['Insert', 'Insert'],
  ['Delete', 'Delete'],
  ['Backspace', 'Backspace'],
]);

/** On many keyboards these share a key, so zooming works with or without Shift. */
const SAME_KEY = new Map([
  ['=', '+'],
  ['_', '-'],
]);

type Press = Pick<KeyboardEvent, 'key' | 'code'>;

export function keyOf({ key }: Pick<Press, 'key'>): string {
  return key.length === 1 ? key.toLowerCase() : key;
}

export function isBindable(key: string): boolean {
  return key.length === 1 || NAMED_KEYS.has(key);
}

export function keyLabel(key: string): string {
  return NAMED_KEYS.get(key) ?? key.toUpperCase();
}

/** The same, with no key that types a character: dictating would press those. Such an action's key is then empty. */
export function withoutCharacters(bindings: KeyBindings): KeyBindings {
  const typed = KEY_ACTIONS.filter((action) => bindings[action].length === 1);
  return { ...bindings, ...Object.fromEntries(typed.map((action) => [action, ''])) };
}

export function actionBoundTo(bindings: KeyBindings, key: string | undefined): KeyAction | undefined {
  return KEY_ACTIONS.find((action) => bindings[action] === key);
}

/** What a press may stand for, the likelier first. */
export function namesOf(press: Press): string[] {
  const key = keyOf(press);
  // A Greek or Cyrillic layout has no Q, so go by where the key is.
  const latin = /^(?![a-z])\p{L}$/u.test(key) ? /^Key(.)$/.exec(press.code)?.[1].toLowerCase() : undefined;
  const other = SAME_KEY.get(key) ?? latin;
  return other === undefined ? [key] : [key, other];
}

export function actionFor(bindings: KeyBindings, press: Press): KeyAction | undefined {
  return namesOf(press)
    .map((key) => actionBoundTo(bindings, key))
    .find(Boolean);
}

/** An action that already had the key takes the one given up, so none is left without. */
export function rebind(bindings: KeyBindings, action: KeyAction, key: string): KeyBindings {
  const rival = actionBoundTo(bindings, key);
  return { ...bindings, ...(rival && { [rival]: bindings[action] }), [action]: key };
}
