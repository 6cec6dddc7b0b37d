import { expect, test } from 'vitest';
import { activeKeys, DEFAULT_SETTINGS, preferencesOf, readSettings } from '../../src/app/settings';
import sample from '../progress/samples/version-1.json';

test('settings stored in format 1 are read back whole', () => {
  const { data } = sample.tables.settings.rows[0];
  expect(readSettings(data)).toEqual({ ...data, keys: { ...data.keys, 'text-view': 't', report: 'r' } });
});

test.each([undefined, null, 'text', { format: 99, volumes: { music: 1 } }])('%j gives the defaults', (stored) => {
  expect(readSettings(stored)).toEqual(DEFAULT_SETTINGS);
});

test('a damaged field takes its default, and the rest is kept', () => {
  const stored = { format: 1, volumes: { effects: 40, music: 0.3 }, keys: { pause: 'Tab', slower: 's', faster: 7 } };
  expect(readSettings(stored)).toEqual({
    format: 1,
    volumes: { effects: DEFAULT_SETTINGS.volumes.effects, music: 0.3 },
    keys: { ...DEFAULT_SETTINGS.keys, slower: 's' },
  });
});

test('a stored key keeps its action when a newer action has that key by default', () => {
  const { keys } = readSettings({ format: 1, keys: { 'rotate-left': 'r' } });
  expect([keys['rotate-left'], keys.report]).toEqual(['r', 'q']);
});

test('the choices for screen readers are read back, and damaged ones take their defaults', () => {
  const chosen = { verbosity: 'urgent', textView: true, gameKeys: { 'bluesky.bomb': ['b', ''] } };
  expect(preferencesOf(readSettings({ format: 1, ...chosen }))).toEqual(chosen);
  const damaged = readSettings({ format: 1, verbosity: 'loud', gameKeys: { up: [1] }, textView: 1 });
  expect(preferencesOf(damaged)).toEqual({ verbosity: 'all', textView: false, gameKeys: {} });
});

test('with character keys off, only keys that type nothing are left', () => {
  const keys = activeKeys(readSettings({ format: 1, characterKeys: false, keys: { pause: 'End' } }));
  expect(Object.values(keys).filter(Boolean).join(' ')).toBe('End ArrowLeft ArrowRight ArrowUp ArrowDown Home Escape');
});
