import {
  DEFAULT_KEYS,
  isBindable,
  KEY_ACTIONS,
  rebind,
  withoutCharacters,
  type KeyBindings,
} from '../kit/keys-bindings';
import type { Preferences } from '../kit/ports';
import type { Volumes } from '../kit/sound/sound';

/** What is optional has its default until the player chooses. */
export interface Settings extends Partial<Preferences> {
  format: 1;
  volumes: Volumes;
  keys: KeyBindings;
  /** False switches off every shortcut whose key types a character. */
  characterKeys?: boolean;
}

/** Music starts off: this is a classroom. */
export const DEFAULT_SETTINGS: Settings = { format: 1, volumes: { effects: 0.6, music: 0 }, keys: DEFAULT_KEYS };

function field(record: unknown, name: string): unknown {
  return typeof record === 'object' && record !== null ? (record as Record<string, unknown>)[name] : undefined;
}

function readVolume(stored: unknown, name: keyof Volumes): number {
  const volume = field(stored, name);
  return typeof volume === 'number' && volume >= 0 && volume <= 1 ? volume : DEFAULT_SETTINGS.volumes[name];
}

function readKeys(stored: unknown): KeyBindings {
  return KEY_ACTIONS.reduce((keys, action) => {
    const key = field(stored, action);
    return typeof key === 'string' && isBindable(key) ? rebind(keys, action, key) : keys;
  }, DEFAULT_KEYS);
}

function readGameKeys(stored: unknown): Preferences['gameKeys'] | undefined {
  if (typeof stored !== 'object' || stored === null) return undefined;
  const isKeys = (entry: [string, unknown]): entry is [string, string[]] =>
    Array.isArray(entry[1]) && entry[1].every((key) => typeof key === 'string');
  return Object.fromEntries(Object.entries(stored).filter(isKeys));
}

function readChoice<Choice>(stored: unknown, name: string, choices: Choice[]): Choice | undefined {
  return choices.find((choice) => choice === field(stored, name));
}

/** Keeps whatever is sound in a stored record, and takes the default for the rest. */
export function readSettings(stored: unknown): Settings {
  if (field(stored, 'format') !== 1) return DEFAULT_SETTINGS;
  const volumes = field(stored, 'volumes');
  return {
    format: 1,
    volumes: { effects: readVolume(volumes, 'effects'), music: readVolume(volumes, 'music') },
    keys: readKeys(field(stored, 'keys')),
    gameKeys: readGameKeys(field(stored, 'gameKeys')),
    characterKeys: readChoice(stored, 'characterKeys', [true, false]),
    textView: readChoice(stored, 'textView', [true, false]),
    verbosity: readChoice(stored, 'verbosity', ['all', 'urgent', 'none'] as const),
  };
}

export function activeKeys({ keys, characterKeys = true }: Settings): KeyBindings {
  return characterKeys ? keys : withoutCharacters(keys);
}

export function preferencesOf({ verbosity = 'all', textView = false, gameKeys = {} }: Settings): Preferences {
  return { verbosity, textView, gameKeys };
}
