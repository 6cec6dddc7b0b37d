/** The player's keys for flying. They are kept with the profile's settings. */
import { isBindable, keyLabel } from '../../../kit/keys-bindings';
import type { PreferencesPort } from '../../../kit/ports';

export const USUAL_KEYS = {
  up: ['ArrowUp', ''],
  down: ['ArrowDown', ''],
  left: ['ArrowLeft', ''],
  right: ['ArrowRight', ''],
  shoot: ['z', 'Control'],
  bomb: ['x', 'Shift'],
};

export type Move = keyof typeof USUAL_KEYS;
/** Two keys for each move. An empty one is none. */
export type Bindings = Record<Move, string[]>;

export const MOVES = Object.keys(USUAL_KEYS) as Move[];
const MODIFIERS: Partial<Record<string, string>> = { Control: 'Ctrl', Shift: 'Shift' };

export function mayBind(key: string): boolean {
  return MODIFIERS[key] !== undefined || (isBindable(key) && key !== 'Escape');
}

export function nameOfKey(key: string): string {
  return MODIFIERS[key] ?? keyLabel(key);
}

export function keysFor(bindings: Bindings, move: Move): string {
  return bindings[move].filter(Boolean).map(nameOfKey).join(' or ');
}

export function readBindings(preferences: PreferencesPort): Bindings {
  const { gameKeys } = preferences.read();
  const sound = (keys: string[] | undefined): keys is string[] =>
    keys?.length === 2 && keys.some(Boolean) && keys.every((key) => key === '' || mayBind(key));
  const entries = MOVES.map((move) => [move, [gameKeys[`bluesky.${move}`], USUAL_KEYS[move]].find(sound)]);
  return Object.fromEntries(entries) as Bindings;
}

export function keepBindings(preferences: PreferencesPort, bindings: Bindings): void {
  const own = Object.fromEntries(MOVES.map((move) => [`bluesky.${move}`, bindings[move]]));
  preferences.change({ gameKeys: { ...preferences.read().gameKeys, ...own } });
}

/** Whatever had the key takes the one given up. There is no answer if that would leave a move with none. */
export function rebound(bindings: Bindings, move: Move, slot: number, key: string): Bindings | undefined {
  const given = bindings[move][slot];
  const swap = (one: Move): string[] =>
    bindings[one].map((old, at) => (one === move && at === slot ? key : old === key && key !== '' ? given : old));
  const next = Object.fromEntries(MOVES.map((one) => [one, swap(one)])) as Bindings;
  return MOVES.every((one) => next[one].some(Boolean)) ? next : undefined;
}
