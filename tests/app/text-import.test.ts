import { expect, test } from 'vitest';

test('?text gives the text of a JSON file that is UTF-16 and has a comment', () => {
  const files = import.meta.glob('/tests/app/samples/*.json', { query: '?text', import: 'default', eager: true });
  expect(files).toEqual({ '/tests/app/samples/utf-16.json': '// Café\r\n{ "a": 1, }\r\n' });
});
