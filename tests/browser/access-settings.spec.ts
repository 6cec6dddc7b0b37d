/** What a player's device and options ask for: touch, less motion, forced colours, fewer words and fewer keys. */
import type { Page } from '@playwright/test';
import { expect, test } from './factory';
import { heard } from './keyboard';

type Finger = { x: number; y: number };

/** Each step is where the fingers are. */
async function gesture(page: Page, ...steps: Finger[][]) {
  const devtools = await page.context().newCDPSession(page);
  for (const [index, fingers] of [...steps, []].entries()) {
    const type = index === 0 ? 'touchStart' : fingers.length > 0 ? 'touchMove' : 'touchEnd';
    await devtools.send('Input.dispatchTouchEvent', { type, touchPoints: fingers.map((at, id) => ({ ...at, id })) });
  }
}

const picture = (page: Page) => page.locator('canvas').evaluate((canvas: HTMLCanvasElement) => canvas.toDataURL());

/** The floor bakes its art over several frames. */
async function settledPicture(page: Page) {
  let last = '';
  await expect.poll(async () => last === (last = await picture(page)), { intervals: [100] }).toBe(true);
  return last;
}

test.describe(() => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 1024, height: 768 } });

  test('on a tablet a tap inspects, a drag or a button pans, a pinch zooms, and targets are large', async ({
    page,
    game,
  }) => {
    await game.open();
    for (const name of ['Default setup', 'Start', 'Pause']) await game.button(name).tap();
    const canvas = page.locator('canvas');
    const targets = await page
      .locator('header button:visible, main button:visible, [role=tab]')
      .evaluateAll((all: HTMLElement[]) => all.map((one) => [one.offsetWidth, one.offsetHeight]));
    expect(targets.filter(([wide, high]) => wide < 24 || high < 40)).toEqual([]);

    const { x, y, width, height } = (await canvas.boundingBox())!;
    const at = (dx: number, dy = 0) => ({ x: x + width / 2 + dx, y: y + height / 2 + dy });
    await gesture(page, [at(155)]);
    await expect(game.panel.getByRole('heading', { level: 2 })).toHaveText('Saw shop');
    await game.button('Everything').tap();

    await expect(game.button('Pan left')).toBeHidden();
    await gesture(page, [at(-50), at(50)], [at(-60), at(60)], [at(-72), at(72)]);
    await expect(canvas).toHaveAttribute('data-zoom', '1');
    for (const pan of [() => gesture(page, [at(0)], [at(40)], [at(90)]), () => game.button('Pan right').tap()]) {
      const before = await settledPicture(page);
      await pan();
      await expect.poll(async () => (await picture(page)) === before).toBe(false);
    }
    await expect(game.button('Everything')).toBeHidden();
    await gesture(page, [at(-72), at(72)], [at(-60), at(60)], [at(-45), at(45)]);
    await expect(canvas).toHaveAttribute('data-zoom', '0');
    expect(await page.evaluate(() => visualViewport!.scale)).toBe(1);
  });
});

test('reduced motion, forced colours, and the options for keys and bulletins are all followed', async ({
  page,
  game,
}) => {
  await page.clock.install();
  await game.open('bird-boxes');
  const animation = () => game.button('Raise Workbench').evaluate((it) => getComputedStyle(it).animationName);
  expect(await animation()).toBe('coach-beckon');
  await page.emulateMedia({ reducedMotion: 'reduce' });
  expect(await animation()).toBe('none');

  await game.press('Default setup', 'Faster', 'Faster', 'Start');
  await expect(async () => {
    // Routine news waits its turn.
    await page.clock.fastForward(5000);
    await expect(heard(page)).toContainText(/Village Sawmill|Order \d/, { timeout: 300 });
  }).toPass({ intervals: [0] });
  // One moment of the run, drawn both ways. At some moments every leg and blade is at rest anyway.
  await expect(async () => {
    await game.press('Pause');
    const pictures = new Set();
    for (const reducedMotion of ['no-preference', 'reduce'] as const) {
      await page.emulateMedia({ reducedMotion });
      await page.keyboard.press('Home');
      pictures.add(await settledPicture(page));
    }
    if (pictures.size === 1) await game.press('Resume');
    expect(pictures.size).toBe(2);
  }).toPass();

  await game.press('Menu', 'Options');
  await page.getByLabel('Tell a screen reader').selectOption('No events');
  await page.getByLabel('Use shortcuts on letters').uncheck();
  await game.press('Done', 'Back to the factory');
  await page.reload();
  await game.button('Say how it stands').waitFor();
  for (const key of ['t', '.', 'Space', 'Escape']) await page.keyboard.press(key);
  await game.press('Back to the factory');
  await expect(game.button('Text view')).toHaveAttribute('aria-pressed', 'false');
  await expect(page.getByRole('status', { name: 'Speed' })).toHaveText('1×');

  const shipped = await game.gauge('Orders').innerText();
  await game.press('Text view', 'Faster', 'Faster', 'Faster', 'Faster', 'Resume');
  await expect(game.gauge('Orders')).not.toHaveText(shipped);
  await game.press('Pause');
  await expect(heard(page)).toHaveText('Paused.');
  await page.clock.fastForward(16_000);
  expect(await heard(page).textContent()).toBe('');

  await page.emulateMedia({ forcedColors: 'active' });
  const fills = await page
    .getByRole('tab')
    .evaluateAll((tabs) => tabs.map((tab) => getComputedStyle(tab).backgroundColor));
  expect(fills.filter((fill) => fill === fills[0])).toHaveLength(1);
});

test('a tip stays while the pointer moves onto it', async ({ page }) => {
  await page.goto('/#/factory/bird-boxes/data');
  await page.locator('.term').first().hover();
  const tip = page.getByRole('tooltip');
  const { x, y, height } = (await tip.boundingBox())!;
  await page.mouse.move(x + 20, y + height / 2, { steps: 5 });
  await expect(tip).toBeVisible();
  await page.mouse.move(5, 300);
  await expect(tip).toBeHidden();
});
