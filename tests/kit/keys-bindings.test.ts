import fc from 'fast-check';
import { expect, test } from 'vitest';
import { actionFor, DEFAULT_KEYS, KEY_ACTIONS, rebind } from '../../src/kit/keys-bindings';

test.each([
  ['Q', 'KeyQ', 'rotate-left'],
  ['q', 'KeyA', 'rotate-left'],
  ['й', 'KeyQ', 'rotate-left'],
  ['a', 'KeyQ', undefined],
  ['=', 'Equal', 'zoom-in'],
  ['+', 'NumpadAdd', 'zoom-in'],
  ['_', 'Minus', 'zoom-out'],
])('"%s" typed on %s means %s', (key, code, action) => {
  expect(actionFor(DEFAULT_KEYS, { key, code })).toBe(action);
});

test('a key of its own wins over standing in for its neighbour', () => {
  expect(actionFor(rebind(DEFAULT_KEYS, 'faster', '='), { key: '=', code: 'Equal' })).toBe('faster');
});

test('after any rebinding, every action has a key of its own', () => {
  const change = fc.tuple(fc.constantFrom(...KEY_ACTIONS), fc.constantFrom('a', 'b', ...Object.values(DEFAULT_KEYS)));
  fc.assert(
    fc.property(fc.array(change), (changes) => {
      let keys = DEFAULT_KEYS;
      for (const [action, key] of changes) {
        keys = rebind(keys, action, key);
        expect(keys[action]).toBe(key);
      }
      expect(new Set(Object.values(keys)).size).toBe(KEY_ACTIONS.length);
    }),
  );
});
