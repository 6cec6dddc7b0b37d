import fc from 'fast-check';
import { expect, test } from 'vitest';
import { pack } from '../../src/kit/pack';
import { levelLink, readLevelLink, unpackLevel } from '../../src/kit/share/link';

const MOST = 10_000;
const TEXT = JSON.stringify({
  title: 'Ewes & <lambs>',
  pens: Array.from({ length: 200 }, (_, at) => (at * 7919) % 997),
});
const { url } = levelLink('sheepdog', TEXT, 'https://school.example/games/?session=secret#/editor');
const read = (pasted: string) => readLevelLink(pasted, 'sheepdog', MOST);

test('a link has the site’s address with no query, or no address where others cannot reach the page', () => {
  const route = `#/sheepdog/shared/${pack(TEXT)}`;
  expect(url).toBe(`https://school.example/games/${route}`);
  for (const page of ['file:///C:/Users/ada/index.html', undefined]) {
    expect(levelLink('sheepdog', TEXT, page)).toEqual({ url: route, local: true, long: false });
  }
  expect(levelLink('sheepdog', TEXT, `https://school.example/${'x'.repeat(2000)}`)).toMatchObject({
    local: false,
    long: true,
  });
});

test.each([
  ['with no address', url.slice(url.indexOf('#'))],
  ['as its last part alone', pack(TEXT)],
  ['inside a message', `Try this: <${url}>. It is hard!\nAda`],
  ['wrapped and quoted by mail', url.replaceAll(/.{38}/g, '$&\r\n> ')],
  ['inside a mail filter’s link', `https://filter.example/?url=${encodeURIComponent(url)}&data=05`],
  ['inside two', encodeURIComponent(encodeURIComponent(url))],
])('a link is read %s', (_, pasted) => expect(read(pasted)).toBe(TEXT));

test('any text comes back whole, and a link that is cut or changed says which', () => {
  const start = url.indexOf('/shared/') + '/shared/'.length;
  fc.assert(
    fc.property(fc.string({ unit: 'grapheme' }), fc.integer({ min: start, max: url.length - 1 }), (text, at) => {
      expect(read(levelLink('sheepdog', text, undefined).url)).toBe(text);
      expect(() => read(url.slice(0, at))).toThrow('cut short');
      const changed = url.slice(0, at) + (url[at] === 'a' ? 'b' : 'a') + url.slice(at + 1);
      if (at >= start + 8) expect(() => read(changed)).toThrow('damaged');
    }),
    { seed: 9, numRuns: 60 },
  );
});

test.each([
  [url.replace('/shared/z1', '/shared/z2'), 'newer version'],
  [url.replace('sheepdog', 'factory'), 'another of Shopfloor’s games'],
  ['https://school.example/#/homework/add/z1000', 'under Homework'],
  ['https://school.example/#/sheepdog/meadow', 'not a link to a level'],
  [pack(' '.repeat(MOST + 1)), 'more than a level may'],
  ['a'.repeat(3 * MOST), 'more than a level may'],
])('what is no level of this game is refused by name (%#)', (pasted, message) => {
  expect(() => read(pasted)).toThrow(message);
});

test('a level of exactly the limit opens', () => {
  expect(unpackLevel(pack(' '.repeat(MOST)), MOST)).toHaveLength(MOST);
});
