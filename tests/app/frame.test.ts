import { expect, test } from 'vitest';
import { heightWanted } from '../../src/app/frame/height';
import { tabRoute } from '../../src/app/frame/tab-route';

test.each([
  ['factory/bird-boxes/debrief/1f', '', 'factory/bird-boxes'],
  ['lab/bird-boxes/1f/600', '', 'lab/bird-boxes'],
  ['factory/file-0a1b', 'factory', 'factory'],
  ['frenzy/results/1f', 'frenzy', 'frenzy'],
  ['factory/homework-0a-bird-boxes', 'homework/add/z1', 'homework/add/z1'],
  ['homework/hand-in/0a', 'homework/join/ABC', 'homework/join/ABC'],
  ['homework/add/z1new', 'homework/add/z1old', 'homework/add/z1new'],
  ['lab/homework-0a-bird-boxes', 'factory/bird-boxes', 'homework'],
  ['', 'homework/add/z1', ''],
])('from "%s" in a frame opened at "%s", a new tab goes to "%s"', (path, opening, route) => {
  const split = (text: string) => text.split('/').filter(Boolean);
  expect(tabRoute(split(path), split(opening)).join('/')).toBe(route);
});

test.each([
  [150, 768, 600],
  [0, 1080, 720],
  [900, 768, 900],
])('a frame of %i pixels on a screen of %i asks for %i, and for no more once it has them', (frame, screen, wanted) => {
  expect([heightWanted(frame, screen), heightWanted(wanted, screen)]).toEqual([wanted, wanted]);
});
