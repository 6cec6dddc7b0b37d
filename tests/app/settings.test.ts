import { expect, test } from 'vitest';
import { DEFAULT_SETTINGS, readSettings } from '../../src/app/settings';
import sample from '../progress/samples/version-1.json';

test('settings stored in format 1 are read back whole', () => {
  const { data } = sample.tables.settings.rows[0];
  expect(readSettings(data)).toEqual(data);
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
