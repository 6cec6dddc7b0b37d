import type { Page } from '@playwright/test';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { PORTABLE } from '../../scripts/paths.js';
import { expect, test } from './fixtures';
import { GAMES, button, click, pause, savedPlay, start } from './games';
import { resume } from './resuming';
import { expectRoomy, expectSound } from './soundness';

const [factory] = GAMES;
const wrong = (page: Page) => page.getByRole('heading', { name: 'Something went wrong' });

/** Makes one of the browser's own functions throw, until the page is reloaded or it is mended. */
async function sabotage(page: Page, owner: string, name: string) {
  await page.evaluate(`{
    const sound = ${owner}.${name};
    ${owner}.${name} = () => { throw new Error('Sabotaged'); };
    window.mend = () => { ${owner}.${name} = sound; };
  }`);
  return () => page.evaluate('mend()');
}

function expectOnlySabotage(faults: string[]) {
  expect(faults.length).toBeGreaterThan(0);
  expect(faults.splice(0).filter((fault) => !/Sabotaged|Script error/.test(fault))).toEqual([]);
}

test('an old browser, and a main script that is missing or broken, each get a plain message', async ({
  page,
  faults,
}) => {
  for (const answer of [{ status: 404 }, { contentType: 'text/javascript', body: 'let half = (' }]) {
    await page.route('**/assets/index-*.js', (route) => route.fulfill(answer), { times: 1 });
    await page.goto('/');
    await expect(page.getByRole('alert')).toContainText('Shopfloor could not be loaded');
    expect(faults.splice(0)).toHaveLength(1);
  }
  await click(page, 'Reload');
  await page.getByRole('link', { name: 'Play' }).waitFor();

  await page.addInitScript(() => Reflect.deleteProperty(window, 'OffscreenCanvas'));
  await page.reload();
  await expect(page.getByRole('alert')).toContainText(/too old.*Chrome or Edge 109, Firefox 115, Safari 16\.4/s);
  await expect(page.locator('#app')).toHaveAttribute('data-state', 'too-old');
});

for (const game of GAMES) {
  test(`an error in a frame of ${game.title} stops it with its run saved, and it goes on after a reload`, async ({
    page,
    faults,
  }) => {
    await page.goto(`/#${game.route}`);
    await start(game, page);
    const opening = await savedPlay(game, page);
    await game.move(page);
    await expect.poll(() => savedPlay(game, page)).not.toEqual(opening);
    await sabotage(page, 'CanvasRenderingContext2D.prototype', 'drawImage');
    await page.setViewportSize({ width: 800, height: 600 });
    await expect(wrong(page)).toBeFocused();
    await expect(page.getByRole('status').first()).toContainText('Your work is saved on this PC');
    const saved = await savedPlay(game, page);
    expect(saved).toBeDefined();
    expect(saved).not.toEqual(opening);
    await click(page, 'Reload');
    await resume(game, page);
    expectOnlySabotage(faults);
  });
}

test('with no storage, from a file, an error in rendering loses nothing: the records open on another PC', async ({
  page,
  context,
  faults,
}) => {
  await page.addInitScript(() => Object.defineProperty(window, 'indexedDB', { value: undefined }));
  await page.goto(`${pathToFileURL(join(PORTABLE, 'index.html')).href}#${factory.route}`);
  await start(factory, page);
  await factory.move(page);
  await pause(page);
  const clock = await factory.progress(page).innerText();
  const mend = await sabotage(page, 'Array.prototype', 'reverse');
  await page.getByRole('tab', { name: 'Log' }).click();
  await wrong(page).waitFor();
  await mend();
  await expect(page.getByRole('status').first()).toContainText('Before you reload, save your records');
  await expectSound(page);
  await expectRoomy(page);
  const text = await page.getByLabel('Your records as text').inputValue();
  const [download] = await Promise.all([page.waitForEvent('download'), click(page, 'Save as a file')]);
  await click(page, 'Carry on');
  await expect(factory.progress(page)).toHaveText(clock, { useInnerText: true });
  expectOnlySabotage(faults);

  const other = await context.newPage();
  await other.goto('/');
  await other.getByRole('link', { name: 'Records' }).click();
  await other.getByLabel('Paste the text here').fill(text.slice(0, -50));
  await click(other, 'Open the text');
  await expect(other.getByRole('alert')).toContainText('cut off or damaged');
  await other.locator('input[type=file]').setInputFiles(await download.path());
  await expect(other.getByText('Added 1 saved run.')).toBeVisible();
  await expect(other.getByLabel('Your records as text')).toHaveValue(/"level":"skateboard-decks"/);
  await other.getByLabel('Paste the text here').fill(text);
  await click(other, 'Open the text');
  await expect(other.getByText('There was nothing new to add.')).toBeVisible();
  await expectSound(other);
  await other.goto(`/#${factory.route}`);
  await expect(factory.progress(other)).toHaveText(clock, { useInnerText: true });
});

test('others’ errors pass unremarked, and a rejection of ours leaves what was typed', async ({ page, faults }) => {
  const body = 'const firebaseConfig = null; window.fail = () => missing();';
  await page.route('**/firebase-settings.js', (route) => route.fulfill({ contentType: 'text/javascript', body }));
  await page.goto('/#/users');
  await page.getByLabel('Your name').fill('Ada');
  await page.addScriptTag({
    content: `
      setTimeout(fail);
      setTimeout(() => { throw new Error('An extension threw'); });
      Promise.reject(new Error('An extension rejected'));
      fetch('data:broken');
      const box = document.body.appendChild(document.createElement('p'));
      new ResizeObserver((_, observer) => (box.style.height = '9px')).observe(box);
      addEventListener('error', ({ message }) => message.startsWith('ResizeObserver') && (box.remove(), window.noticed = true));
      //# sourceURL=chrome-extension://abc/content.js`,
  });
  await page.waitForFunction('window.noticed');
  await expect
    .poll(() => faults.filter((fault) => /missing|extension|Failed to fetch/.test(fault)).length)
    .toBeGreaterThanOrEqual(4);
  await page.getByLabel('Your name').click();
  await expect(wrong(page)).toBeHidden();
  faults.length = 0;

  // The router is told of a new address in a promise that nothing waits for.
  const mend = await sabotage(page, 'window', 'encodeURIComponent');
  await page.evaluate(() => dispatchEvent(new Event('hashchange')));
  await page.getByRole('dialog', { name: 'Something went wrong' }).waitFor();
  await mend();
  await page.getByText('Your work is saved on this PC').waitFor();
  await button(page, 'Carry on').click();
  await expect(page.getByLabel('Your name')).toHaveValue('Ada');
  expectOnlySabotage(faults);
});
