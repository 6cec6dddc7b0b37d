import type { Page } from '@playwright/test';
import { Camera } from '../../src/games/sheepdog/scene/camera';
import { expect, test } from './fixtures';
import { DRAWN, button, click, fixLuck, hurry, savedPlay, sheepdog, start } from './games';
import { expectRoomy, expectSound } from './soundness';

/** The pixel of a place on the designer's new pasture. */
async function at(page: Page, x: number, y: number): Promise<[number, number]> {
  const box = (await page.locator(DRAWN).boundingBox())!;
  const camera = Object.assign(new Camera('whole'), { width: box.width, height: box.height });
  camera.aim({ width: 36, height: 24 }, { x: 0, y: 0 });
  const pixel = camera.pixelOf({ x, y });
  return [box.x + pixel.x, box.y + pixel.y];
}

async function drag(page: Page, from: [number, number], to: [number, number]) {
  await page.mouse.move(...from);
  await page.mouse.down();
  await page.mouse.move(...to, { steps: 2 });
  await page.mouse.up();
}

test('a level is designed, refused, mended, saved, won and shared', async ({ page }) => {
  await fixLuck(page);
  await page.goto('/#/sheepdog');
  await click(page, 'Design a level', 'Next');
  const news = page.locator('.sheepdog-news');
  await expect(news).toHaveText('There is no pen. Add at least one.');
  await drag(page, await at(page, 24, 0.1), await at(page, 30, 24));
  await click(page, 'Vertical fence');
  await drag(page, await at(page, 8.25, -0.8), await at(page, 8.25, 24.8));
  await expect(page.getByLabel('Length (m)')).toHaveValue('24');

  const outside: [number, number] = [200, 620];
  await drag(page, await at(page, 8.25, 5), outside);
  await drag(page, outside, await at(page, 14, 5));
  await drag(page, await at(page, 8.25, 5), await at(page, 26, 5));
  await expect(news).toHaveText('Not done: fence 1 would overlap pen 1.');
  await expect(button(page, 'Undo')).toHaveAttribute('title', /^Undo: Add fence 1/);
  await expect(page.getByLabel('Across (m)')).toHaveValue('8');

  await click(page, 'Next');
  await page.mouse.click(...(await at(page, 18, 12)));
  await page.getByLabel('Reaction distance').fill('8');
  await page.keyboard.press('Tab');
  await page.getByRole('application').press('Enter');
  await expect(page.getByLabel('Reaction distance')).toHaveValue('8');
  await click(page, 'Next');
  await page.getByLabel('Endurance').fill('9');
  await click(page, 'Save');
  await expect(news).toContainText('must be a number from 10 to 500');
  await page.getByLabel('Title').fill('<b>Home</b>');
  await expect(page.getByLabel('Endurance')).toHaveValue('150');
  await page.getByLabel('Series').fill('Farmyard');
  await page.getByLabel('Limb', { exact: true }).selectOption('Tail');
  await page.getByLabel('Limb size').fill('1.5');
  await click(page, 'Leap', 'Save');
  await expect(news).toContainText('It cannot be played yet. The dog cannot reach any sheep.');
  await expectSound(page);
  await expectRoomy(page);

  await click(page, 'Back', 'Back');
  await click(page, 'Gate');
  await page.mouse.click(...(await at(page, 8.25, 12)));
  await expect(page.getByLabel('Chosen thing').locator('option')).toHaveText([
    /Nothing/,
    'Pen 1',
    'Fence 1',
    'Fence 2',
    'Gate 1',
  ]);
  await click(page, 'Undo');
  await page.getByLabel('Chosen thing').selectOption('Fence 1');
  await click(page, 'Delete', 'Undo', 'Redo', '3. Dog');
  await page.getByText('Draft · Saved').waitFor();
  await page.reload();
  await click(page, '3. Dog', 'Save');
  const row = page.getByRole('list', { name: 'Farmyard' }).getByRole('button');
  await expect(row).toContainText('<b>Home</b> Easy · 2 sheep');
  await start(sheepdog, page);
  await page.keyboard.press('d');
  await hurry(page);
  const ending = page.getByRole('dialog', { name: 'All penned' });
  await expect(ending).toContainText(/difficulty 2 × \(100 \+ 1\d\d leaps left\)\. Your best here yet/);
  await click(page, 'Leave');
  await expect(row).toContainText(/best 4\d\d/);

  await click(page, 'Share');
  const link = await page.getByLabel('The link holds the whole level').inputValue();
  await page.keyboard.press('Escape');
  await click(page, 'Delete', 'Delete it');
  await expect(row).toHaveCount(0);
  await page.goto(link.slice(0, -20));
  await expect(page.getByRole('dialog')).toContainText('cut short');
  await page.goto(link);
  await expect(row).toContainText(/Home.*best 4\d\d/);
  await page
    .locator('[type=file]')
    .setInputFiles({ name: 'a.json', mimeType: 'application/json', buffer: Buffer.from('{"format": 1, "sheep": 3}') });
  await expect(page.getByRole('dialog', { name: 'a.json cannot be opened' })).toContainText(
    'sheep: is 3. Make it a list',
  );
});

test('the keys steer and halt, a paused run pans and zooms but stands still, and a spent dog loses', async ({
  page,
}) => {
  await page.setViewportSize({ width: 800, height: 600 });
  await page.goto('/#/sheepdog');
  await start(sheepdog, page);
  for (const key of ['W', 'Space', 'x', 'a', 's', 'ArrowUp', 'Space', 'p']) await page.keyboard.press(key);
  const orders = async () =>
    ((await savedPlay(sheepdog, page)) as { run: { orders: unknown[][] } }).run.orders.map(([, order]) => order);
  await expect.poll(orders).toEqual(['north', 'halt', 'south', 'west', 'south', 'north', 'halt']);
  const picture = () =>
    page
      .locator(DRAWN)
      .evaluate((canvas: HTMLCanvasElement) => canvas.getContext('2d')!.getImageData(0, 250, 800, 1).data.join());
  for (const key of ['ArrowRight', '+']) {
    const before = await picture();
    await page.keyboard.press(key);
    await expect.poll(picture).not.toBe(before);
  }
  expect(await orders()).toHaveLength(7);
  await expectRoomy(page);
  await click(page, 'Resume');
  await sheepdog.finish(page);
  await expect(button(page, /^First flock/)).not.toContainText('best');
  await start(sheepdog, page);
  await page.goto('/#/sheepdog/play/the-duck-pond');
  await expect(page.getByRole('heading', { level: 1 })).toContainText('The duck pond');
});
