/** Axe, and large text, on every route. A new page or game is visited without being listed here. */
import { readFileSync } from 'node:fs';
import { GAMES as ROOMS } from '../../src/app/games';
import { expect, test } from './factory';
import { GAMES, start } from './games';
import { expectRoomy, expectSound } from './soundness';

const APP = readFileSync(new URL('../../src/app/app.tsx', import.meta.url), 'utf8');
const PAGES = [...APP.matchAll(/^ {2}(\w+): \{ title:|\bname === '(\w+)'\) return/gm)].map(
  (found) => found[1] ?? found[2],
);
const ROUTES = ['', ...new Set([...PAGES, ...ROOMS.keys()]), 'nowhere'];

test('every route has a title and takes the focus, passes axe, and loses nothing to large text', async ({ page }) => {
  const [titles, linked] = [new Set<string>(), new Set<string>()];
  for (const route of ROUTES) {
    await test.step(`#/${route}`, async () => {
      await page.goto(`/#/${route}`);
      await expect.poll(async () => titles.has(await page.title())).toBe(false);
      await expect(page.getByRole('main')).toContainText(/\w/);
      await expect(page.getByRole('heading', { level: 1 })).toHaveCount(1);
      if (route === '') await page.keyboard.press('Tab');
      await expect(page.locator('.stage :focus')).toHaveCount(1);
      titles.add(await page.title());
      await expectSound(page);
      await expectRoomy(page);
      const links = await page.locator('a[href^="#/"]').evaluateAll((all) => all.map((a) => a.getAttribute('href')!));
      for (const link of links) linked.add(link.split('/')[1]);
    });
  }
  expect(ROUTES, 'A link leads to a route that was not visited').toEqual(expect.arrayContaining([...linked]));
});

test('every game of the app is in the table that the tests play', () => {
  expect(new Set(GAMES.map(({ id }) => id))).toEqual(new Set([...ROOMS.values()].map(({ game }) => game)));
});

for (const game of GAMES) {
  test(`${game.title} passes axe in play`, async ({ page }) => {
    await page.goto(`/#${game.route}`);
    await start(game, page);
    await expectSound(page);
  });
}

test('the factory and the lab lose nothing to large text, and their text forms pass axe', async ({ page, game }) => {
  const expectBoth = () => expectSound(page).then(() => expectRoomy(page));
  await game.open('bird-boxes');
  await game.press('Hint');
  await game.button('Next hint').waitFor();
  await expectRoomy(page);

  await game.open('gear-wheels');
  await page.getByRole('region', { name: 'Your task' }).waitFor();
  await expectRoomy(page);
  await game.press('Work it out first');
  await page.getByRole('table').first().waitFor();
  await expectBoth();
  await game.press('Done', 'Default setup', 'Faster', 'Start');
  await expect(game.gauge('Next order due')).not.toHaveText('None');
  await game.press('Pause');
  await expectRoomy(page);
  await game.tab('Flow');
  await game.press('Text view', 'Table: Process chart');
  await expectBoth();
  await game.press('Lathe 1', 'Table: Timelines');
  await expectRoomy(page);
  await game.press('Menu');
  await expectBoth();
  await game.press('Back to the factory', 'Run to end');
  await page.getByRole('region', { name: 'Findings' }).getByText(/\w/).first().waitFor();
  await expectRoomy(page);

  await game.press('Debrief', 'Table: Cash', 'Table: Timelines');
  await expectBoth();
  await game.press('Open the lab');
  await game.tab('Sweep one decision');
  await game.press('Raise Your prediction');
  for (const end of ['From', 'To']) await game.type(end, await game.field('Your prediction').inputValue());
  await game.press('Sweep', 'Table: Score at each value');
  await expectBoth();
});
