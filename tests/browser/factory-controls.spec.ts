import type { Locator } from '@playwright/test';
import { expect, test } from './factory';
import { expectSound } from './soundness';

test('a load larger than its buffer is warned of, and the link leads to its control', async ({ game }) => {
  await game.open();
  await game.press('Default setup');
  await game.step('Unit loads');
  await game.type('Batch size: Cut decks', 13);
  await expect(game.panel.getByText('“Cut decks” can never start').first()).toBeInViewport();
  await game.step('Briefing');
  await game.press('Start');
  const warning = game.dialog('This plan may not work');
  await expect(warning).toContainText('13 plywood sheets at a time, and Saw shop holds only 8');
  await warning.getByRole('button', { name: 'Change the batch size' }).first().click();
  await expect(game.field('Batch size: Cut decks')).toBeFocused();
  await game.type('Batch size: Cut decks', 'many');
  await expect(game.panel.getByRole('alert')).toContainText('“many” was not used. Give a whole number');
  await expect(game.field('Batch size: Cut decks')).toHaveValue('13');
});

test('every decision can be changed while it runs, and shows in the log and the ledger', async ({ page, game }) => {
  await game.startAndPause();
  await game.tab('Plan');
  await game.step('Resources');
  await game.press('Raise Versatile workers', 'Raise Panel saw');
  await game.type('Service every: Panel saw', 120);
  await game.step('Storage slots');
  await game.type('Slots: Deck rack', 12);
  await game.step('Unit loads');
  await game.type('Batch size: Cut decks', 8);
  await game.type('Cap: Sheets to the saw', 9);
  await game.step('Reorder points');
  await page.getByRole('radio', { name: 'Northwood Mill' }).check();
  await game.step('Who does what');
  await page.getByLabel('Role: Dana').selectOption('operator');
  await page.getByRole('group', { name: 'Duties: Ada' }).getByLabel('Decks to dispatch').uncheck();
  await game.press('Fire Ada ($250)', 'Keep', 'Fire Bo ($250)', 'Fire');
  await game.step('Priorities');
  await game.press('Move up: Cut decks');
  await game.tab('Inspect');
  await game.press('Panel saw 2', 'Service now ($25)', /^Sell/, 'Sell');
  await expect(game.panel).toContainText('Sold: it goes when it is next free.');

  await game.tab('Log');
  for (const line of [
    'hired a new versatile worker',
    'bought another panel saw',
    'every 120 working minutes',
    '12 slots in Deck rack',
    'batch 8',
    'cap 9',
    'Northwood Mill, reorder point',
    'reassigned Dana (operator)',
    'reassigned Ada',
    'fired Bo',
    'changed the priorities',
    'service for Panel saw 2',
    'Panel saw 2 up for sale',
  ]) {
    await expect(game.panel).toContainText(line);
  }
  await game.press('Resume');
  await game.tab('Money');
  await expect(game.fact('Firing')).toHaveText('$250.00');
  await expect(game.fact('Servicing machines')).toHaveText('$25.00');
  await expect(game.fact('Machines sold')).toHaveText('$280.00');
});

test('a deadlock stops the clock and is named, and its link mends it', async ({ page, game }) => {
  await game.open('electric-scooters');
  await game.press('Default setup');
  await game.step('Storage slots');
  await game.type('Slots: Raw storage', 2);
  await game.press('Faster', 'Faster', 'Faster', 'Start', 'Start anyway');
  const banner = page.locator('.banner', { hasText: 'Deadlock.' });
  await expect(banner).toContainText(/No room for \w+ in Raw storage, which is full of/);
  await expect(game.button('Resume')).toBeVisible();
  await banner.getByRole('button', { name: 'Rent more slots' }).first().click();
  await page.keyboard.type('0\n');
  await expect(page.getByRole('alert').filter({ hasText: 'Slots in use cannot be given up' })).toBeVisible();
  await game.type('Slots: Raw storage', 24);
  await expect(banner).toBeHidden();
});

test('live updates leave what is being typed alone', async ({ page, game }) => {
  await game.startAndPause();
  await game.press('Resume');
  await game.tab('Plan');
  await game.step('Reorder points');
  await game.field('Order quantity: Buy plywood').click();
  await page.keyboard.type('2');
  await expect(game.gauge('Clock')).not.toHaveText(await game.gauge('Clock').innerText());
  await page.keyboard.type('4\n');
  await game.tab('Log');
  await expect(game.panel.getByText('You set')).toHaveText([/quantity 24/]);
});

test('keys and buttons set the speed from 1/16× to 64×, pause, and move the camera', async ({ page, game }) => {
  await game.startAndPause();
  const speed = page.getByRole('status', { name: 'Speed' });
  const canvas = page.locator('canvas');
  for (let presses = 0; presses < 8; presses++) await page.keyboard.press(',');
  await expect(speed).toHaveText('1/16×');
  for (let presses = 0; presses < 12; presses++) await page.keyboard.press('.');
  await expect(speed).toHaveText('64×');

  const opening = await canvas.screenshot();
  await page.keyboard.press('e');
  await game.press('Rotate right', 'Zoom in');
  await expect(canvas).toHaveAttribute('data-rotation', '2');
  await page.mouse.move(400, 400);
  await page.mouse.wheel(0, -120);
  await expect(canvas).toHaveAttribute('data-zoom', '2');
  const zoomed = await canvas.screenshot();
  await page.mouse.down();
  await page.mouse.move(500, 450, { steps: 3 });
  await page.mouse.up();
  expect([zoomed.equals(opening), zoomed.equals(await canvas.screenshot())]).toEqual([false, false]);
  await game.press('Fit the floor');
  await expect(canvas).toHaveAttribute('data-zoom', '0');

  await page.keyboard.press('Space');
  await expect(game.button('Pause')).toBeVisible();
  await page.keyboard.press('Escape');
  await expect(game.dialog('Menu')).toBeVisible();
  await expect(game.button('Resume')).toBeVisible();
  await page.keyboard.press('Escape');
  await expect(game.button('Pause')).toBeVisible();
});

test('clicks on the floor reach stations, machines, workers, trolleys and parts', async ({ page, game }) => {
  await game.open();
  await game.press('Default setup');
  const wanted = new Set([
    'Receiving',
    'Saw shop',
    'Deck rack',
    'Dispatch',
    'Panel saw 1',
    'Ada',
    'Trolley 1',
    'Plywood sheets',
  ]);
  const seen = await page.evaluateHandle(() => {
    const headings = new Set<string>();
    const look = () => headings.add(document.querySelector('[role=tabpanel] h2')?.textContent ?? '');
    new MutationObserver(look).observe(document.body, { subtree: true, childList: true, characterData: true });
    return headings;
  });
  const devtools = await page.context().newCDPSession(page);
  for (let y = 190; y < 600 && wanted.size > 0; y += 20) {
    // A row's clicks are sent together, since waiting for each would take most of the test's time.
    const clicks = Array.from({ length: 34 }, (_, at) => ({
      x: 120 + 20 * at,
      y,
      button: 'left' as const,
      clickCount: 1,
    }));
    await Promise.all(
      clicks.flatMap((click) =>
        (['mousePressed', 'mouseReleased'] as const).map((type) =>
          devtools.send('Input.dispatchMouseEvent', { type, ...click }),
        ),
      ),
    );
    for (const heading of await seen.evaluate((headings) => [...headings])) wanted.delete(heading);
  }
  expect([...wanted]).toEqual([]);
});

test('each kind of thing has its details, and the process chart shows live stock', async ({ page, game }) => {
  await game.open('electric-scooters');
  await game.press('Default setup');
  await game.tab('Flow');
  await expect(game.button('70 Frames, Receiving')).toBeVisible();
  const count = (shape: string) => game.panel.locator(`.symbol.${shape}`).count();
  expect([await count('square'), await count('triangle'), await count('circle')]).toEqual([10, 5, 2]);
  await game.press('Start');
  await game.tab('Flow');
  await expect(game.button('20 Frames, Wheel press')).toBeVisible();
  await game.press('Pause');
  await game.tab('Inspect');
  for (const [name, ...facts] of [
    ['Raw storage', 'Rent', 'Holding cost'],
    ['Press 1', '1 frame + 2 wheels → 1 chassis', 'Availability', 'Risk of failure', 'Units made', 'Running cost'],
    ['Forklift 1', 'Units moved', 'Working'],
    ['Ada', 'Wages', 'Jobs done'],
    ['Scooters', 'Bill of materials', '1 chassis + 1 battery → 1 scooter'],
    ['Harbour Imports', 'Catalogue', '5% defective'],
  ]) {
    await game.press(name);
    for (const fact of facts) await expect(game.panel).toContainText(fact);
    await game.press('Everything');
  }
  await page
    .getByRole('main')
    .getByRole('button', { name: /scooters/ })
    .click();
  await expect(game.panel).toContainText(/Order 1.*The customer gives up/);
});

test('axe finds no fault on any screen of a level, and the gauges are in view at both sizes', async ({
  page,
  game,
}) => {
  const SMALL = { width: 800, height: 600 };
  async function expectInView(...shown: Locator[]) {
    for (const size of [{ width: 1280, height: 720 }, SMALL]) {
      await page.setViewportSize(size);
      for (const one of shown) await expect(one).toBeInViewport({ ratio: 1 });
    }
  }
  await page.setViewportSize(SMALL);
  await page.goto('/#/factory');
  await game.button('Play Electric scooters').waitFor();
  await expectSound(page);
  await game.press('Play Electric scooters', 'Default setup');
  for (const step of [
    'Briefing',
    'Resources',
    'Storage slots',
    'Unit loads',
    'Reorder points',
    'Who does what',
    'Priorities',
  ]) {
    await game.step(step);
    await expectSound(page);
  }
  await game.press('Start', 'Pause');
  await expectInView(...['Clock', 'Cash', 'Next order due', 'Next delivery', 'Workers', 'Machines'].map(game.gauge));
  for (const tab of ['Flow', 'Orders', 'Money', 'Log', 'Inspect']) {
    await game.tab(tab);
    await expectSound(page);
  }
  await game.press('Wheel press');
  await expectSound(page);
  await game.press('Run to end');
  await expectInView(game.button('Quit'));
  await expectSound(page);
});
