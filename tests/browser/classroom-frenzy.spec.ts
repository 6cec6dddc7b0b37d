/** Factory Frenzy for everyone. frenzy.spec.ts plays it by keyboard and by touch, and has axe on its other screens. */
import { expect, test } from './fixtures';
import { DRAWN, GAMES, button, click, fixLuck, start } from './games';
import { expectRoomy, expectSound } from './soundness';

const frenzy = GAMES.find(({ id }) => id === 'frenzy')!;

test.use({ viewport: { width: 800, height: 600 }, reducedMotion: 'reduce' });

test('each screen takes large text and passes axe, the trains can keep still, and the last seconds are announced', async ({
  page,
}) => {
  await fixLuck(page);
  await page.addInitScript(`Object.defineProperty(window, 'indexedDB', { value: undefined })`);
  await page.clock.install();
  await page.goto('/#/frenzy/practice');
  await page.waitForFunction(() => {
    document.querySelector<HTMLElement>('.frenzy-next:enabled, .frenzy-no[aria-disabled=false]')?.click();
    return document.querySelector('[role=dialog]');
  });
  await expectSound(page);
  await click(page, 'Ready for a shift');
  await start(frenzy, page);

  // With reduced motion, the trains stand still while the clock runs.
  const picture = () => page.locator(DRAWN).evaluate((canvas: HTMLCanvasElement) => canvas.toDataURL());
  await page.clock.runFor(500);
  const before = await picture();
  await page.clock.runFor(1000);
  expect((await picture()) === before).toBe(true);

  await expect(page.getByRole('heading', { name: 'Is this figure in the tracks?' })).toBeFocused();
  await expect(async () => {
    await page.clock.runFor(1000);
    expect(await page.locator('[data-voice=page]').textContent()).toMatch(/[1-5] seconds? left/);
  }).toPass({ intervals: [0] });
  await click(page, 'Pause');
  await expectSound(page);
  await click(page, 'Resume');
  // On a slow machine the figure runs out of time first, which serves as well.
  await expect(async () => {
    await page.keyboard.press('ArrowLeft');
    await expect(button(page, 'Next')).toBeEnabled({ timeout: 500 });
  }).toPass();
  await expectRoomy(page);

  await click(page, 'Next', 'No', 'Next', 'No', 'Next', 'No', 'Next');
  await button(page, /^Room 2/).waitFor();
  await expectRoomy(page);
  await frenzy.finish(page);
  await expectRoomy(page);
  await page.getByRole('link', { name: 'Factory Frenzy' }).click();
  await page.getByRole('region', { name: 'Your shifts' }).waitFor();
  await expectSound(page);
  await expectRoomy(page);
  await click(page, 'Get a hand-in file');
  const [file] = await Promise.all([page.waitForEvent('download'), click(page, 'Download the file')]);
  expect(Buffer.concat(await (await file.createReadStream()).toArray()).toString()).toMatch(/stars\r\n,frenzy,shift,/);
  await expectSound(page);
});
