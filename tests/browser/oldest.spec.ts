import { expect, test } from '@playwright/test';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { SITE } from '../../scripts/paths.js';
import { NEWER } from './oldest';

function built(extension: string) {
  const names = readdirSync(join(SITE, 'assets')).filter((name) => name.endsWith(extension));
  return names.map((name) => ({ name, text: readFileSync(join(SITE, 'assets', name), 'utf8') }));
}

/** Older things have these names too. Only the test of playing offline, which takes the new ones away, covers them. */
const AMBIGUOUS = /^(map|filter|find|some|every|reduce|forEach|flatMap|take|drop|toArray|reset|any|try)$/;

test('no script, of ours or a library’s, calls a function that the oldest browsers lack without asking for it first', () => {
  const names = Object.values(NEWER).flatMap((own) => own.filter((name) => !AMBIGUOUS.test(name)));
  const call = new RegExp(`\\.(${names.join('|')})\\(`, 'g');
  const unguarded = built('.js').flatMap(({ name: file, text }) =>
    [...text.matchAll(call)]
      .filter(({ 1: name, index }) => !text.slice(Math.max(0, index - 60), index).includes(name))
      .map(([, name]) => `${name} in ${file}`),
  );
  expect(unguarded).toEqual([]);
});

test('no style needs more than the oldest browsers have, and a `:has` takes no other selector down with it', () => {
  const css = built('.css')
    .map(({ text }) => text)
    .join('');
  const newer =
    /color-mix\(|oklch\(|oklab\(|light-dark\(|subgrid|text-wrap|field-sizing|anchor-name|@scope|@starting-style|@property|:user-(in)?valid|:popover-open|:nth-child\([^)]* of |\d(lh|rlh)\b|&/g;
  expect(css.match(newer)).toBeNull();
  const lists = css.match(/[^{}]*:has\([^{}]*(?=\{)/g) ?? [];
  // Commas within brackets do not part selectors.
  const parts = (list: string) => list.split(/,(?!(?:[^()]|\([^()]*\))*\))/);
  expect(lists.filter((list) => !parts(list).every((selector) => selector.includes(':has(')))).toEqual([]);
});
