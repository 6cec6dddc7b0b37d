import { readFileSync } from 'node:fs';
import type { Run } from '../../src/games/bluesky/model/run';
import { expect, test } from './fixtures';
import { bluesky, button, click, fixLuck, hurry, savedPlay, start } from './games';
import { monitorOf } from './monitor';
import { expectRoomy, expectSound } from './soundness';

test.use({ viewport: { width: 800, height: 600 } });

test('a flight is flown with rebound keys, paused, quit, continued and lost, and its score is saved', async ({
  page,
}) => {
  await fixLuck(page);
  const monitor = await monitorOf(page);
  const run = async () => ((await savedPlay(bluesky, page)) as { run: Run }).run;
  async function hold(keys: string[], ms: number) {
    for (const key of keys) await page.keyboard.down(key);
    await monitor.run(ms, 10);
    for (const key of keys) await page.keyboard.up(key);
  }
  await page.goto('/#/bluesky');
  await expect(page.getByLabel('Stage 2')).toBeDisabled();
  await click(page, 'Guide');
  await expect(page.getByRole('dialog')).toContainText('Z or Ctrl shoots at aircraft, and X or Shift bombs');
  await click(page, 'Close', 'Keys', 'Bomb, first key: X');
  await page.keyboard.press('b');
  await expectSound(page);
  await click(page, 'Done');
  await page.reload();
  await start(bluesky, page);

  await hold(['Control', 'ArrowDown'], 300);
  await hold(['Shift', 'ArrowRight'], 300);
  await hold(['x'], 600);
  await page.keyboard.press('b');
  await monitor.run(100, 10);
  await page.keyboard.press('Escape');
  await page.getByRole('dialog', { name: 'Paused' }).waitFor();
  const paused = await run();
  expect(paused).toMatchObject({ rounds: 198, bombsLeft: 18, steps: 65 });
  expect(Math.min(paused.helicopter.x - 170, paused.helicopter.y - 220)).toBeGreaterThan(60);
  await expectRoomy(page);
  for (const key of ['Escape', 'c']) {
    await monitor.run(1000, 10);
    await page.keyboard.press(key);
    await bluesky.playing(page).waitFor();
    await page.keyboard.press('Escape');
    await button(page, 'Resume').waitFor();
  }
  await page.keyboard.press('q');
  await click(page, /^Continue/);
  expect(await run()).toEqual(paused);
  await click(page, 'Resume');
  await bluesky.playing(page).waitFor();

  await hold(['z', 'b'], 15_000);
  const ending = page.getByRole('dialog', { name: 'Shot down' });
  while (!(await ending.isVisible())) await monitor.run(10_000, 4);
  await expect(ending).toContainText('Your best score yet.');
  const score = await ending.getByRole('definition').first().innerText();
  await click(page, 'Leave');
  await page.reload();
  await expect(page.getByRole('row', { name: /^Normal/ })).toHaveText(`Normal${score}0`);
  await expect(button(page, /^Continue/)).toHaveCount(0);
});

test('a flight at its last hit is won, which opens every stage', async ({ page }) => {
  const { save }: { save: { run: Run } } = JSON.parse(
    readFileSync('tests/games/bluesky/samples/records-1.json', 'utf8'),
  );
  const { helicopter, mothership } = save.run;
  Object.assign(mothership!, { health: 1, state: 'open', age: 0, dy: 0 });
  Object.assign(helicopter, { y: mothership!.y, dy: 0, safe: 500 });
  await page.goto('/#/bluesky');
  await click(page, 'Start');
  await button(page, 'Fly').waitFor();
  await click(page, 'Leave');
  await page.evaluate(async (data) => {
    const opening = indexedDB.open('shopfloor');
    await new Promise((opened) => (opening.onsuccess = opened));
    const writing = opening.result.transaction('saves', 'readwrite');
    const reading = writing.objectStore('saves').getAll();
    reading.onsuccess = () => writing.objectStore('saves').put({ ...reading.result[0], data });
    await new Promise((written) => (writing.oncomplete = written));
  }, save);
  await page.reload();
  await click(page, /^Continue/, 'Resume');
  await expect(page.getByText('The shield is open.')).toBeVisible();
  await page.keyboard.down('z');
  await hurry(page);
  await expect(page.getByRole('dialog', { name: 'Victory' })).toContainText('throws the switch');
  await click(page, 'Leave');
  await page.getByLabel('Stage 2').check();
  await click(page, 'Start');
  await expect(page.getByRole('dialog', { name: 'Stage 2: The Foundry Belt' })).toBeVisible();
});
