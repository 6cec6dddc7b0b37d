import { DEFAULT_KEYS, isBindable, KEY_ACTIONS, rebind, type KeyBindings } from '../kit/keys-bindings';
import type { Volumes } from '../kit/sound/sound';

export interface Settings {
  format: 1;
  volumes: Volumes;
  keys: KeyBindings;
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

/** Keeps whatever is sound in a stored record, and takes the default for the rest. */
export function readSettings(stored: unknown): Settings {
  if (field(stored, 'format') !== 1) return DEFAULT_SETTINGS;
  const volumes = field(stored, 'volumes');
  return {
    format: 1,
    volumes: { effects: readVolume(volumes, 'effects'), music: readVolume(volumes, 'music') },
    keys: readKeys(field(stored, 'keys')),
  };
}
