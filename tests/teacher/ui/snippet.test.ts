import { expect, test } from 'vitest';
import { readSite, snippetFor } from '../../../src/teacher/ui/embed/snippet';

test.each([
  [' games.example.edu/shopfloor/?sesskey=1#/teacher ', 'https://games.example.edu/shopfloor/'],
  ['https://me:secret@example.edu:8443/index.html', 'https://example.edu:8443/index.html'],
  ['https://172.32.0.1', 'https://172.32.0.1/'],
])('"%s" is the site %s, with no warning', (typed, url) => {
  expect(readSite(typed)).toEqual({ url, warning: undefined });
});

test.each([
  ['http://localhost:4173/', /^Only this PC/],
  ['https://[::1]/', /^Only this PC/],
  ['file:///E:/shopfloor/index.html', /^Only this PC/],
  ['http://192.168.1.20:4173/', /local network.*plain http/],
  ['https://lab-server/', /^This address is on a local network[^.]*\.$/],
  ['http://example.edu/', /^Browsers leave a plain http frame blank/],
])('%s gets a warning', (typed, warning) => {
  expect(readSite(typed)?.warning).toMatch(warning);
});

test.each(['', 'two words', 'javascript:alert(1)', 'javascript://example.edu/%0Aalert(1)', 'ftp://example.edu'])(
  '"%s" is no site',
  (typed) => expect(readSite(typed)).toBeUndefined(),
);

test('a title and a link stay text in the snippet', () => {
  const html = snippetFor('https://example.edu/a&b"/#/', `"><script>'`, 600);
  expect(html.match(/<\/?\w+/g)).toEqual(['<iframe', '</iframe', '<p', '<a', '</a', '</p']);
  expect(html).toContain(
    'src="https://example.edu/a&#38;b&#34;/#/" title="Shopfloor: &#34;&#62;&#60;script&#62;&#39;"',
  );
});
