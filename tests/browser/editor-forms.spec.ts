import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import type { Draft } from '../../src/games/factory/editor/draft/draft';
import { expect, test } from './fixtures';
import { expectRoomy, expectSound } from './soundness';

const COFFEE: Draft = JSON.parse(
  readFileSync(new URL('../../levels/factory/07-coffee-beans.json', import.meta.url), 'utf8'),
);

function controlsOf(page: Page) {
  const panel = page.locator('.forms');
  const button = (name: string | RegExp) => panel.getByRole('button', { name }).first();
  const box = (name: string) => panel.getByRole('textbox', { name, exact: true });
  async function enter(name: string, text: string) {
    await box(name).fill(text);
    await page.keyboard.press('Enter');
  }
  return { panel, button, box, enter };
}

async function savedFile(page: Page) {
  await page.getByRole('button', { name: 'Share' }).click();
  const download = page.waitForEvent('download');
  await page.getByRole('button', { name: 'Save as a file' }).click();
  const level: Draft = JSON.parse(readFileSync(await (await download).path(), 'utf8'));
  await page.keyboard.press('Escape');
  return level;
}

test('a built-in level is the same after each box of its forms is changed and typed back', async ({ page }) => {
  await page.goto(`/#/editor/copy/${COFFEE.id}`);
  const { panel, button } = controlsOf(page);
  await expect(button('The level')).toBeVisible();
  // In the page, since hundreds of round trips would take a minute. The events are those that typing sends.
  const retyped = await panel.evaluate(async (forms) => {
    const all = <T extends HTMLElement>(selector: string) => [...forms.querySelectorAll<T>(selector)];
    const press = async (control: HTMLElement) => Promise.resolve(control.click());
    let count = 0;
    async function type(box: HTMLInputElement, value: string) {
      await Promise.resolve(Object.assign(box, { value }).dispatchEvent(new Event('input', { bubbles: true })));
      await Promise.resolve(box.dispatchEvent(new KeyboardEvent('keydown', { key: 'Enter', bubbles: true })));
    }
    async function retype(link: HTMLElement) {
      await press(link);
      for (const fold of all('h3 [aria-expanded=false]')) await press(fold);
      for (const box of all<HTMLInputElement>('.form-figure input, textarea').filter(({ value }) => value !== '')) {
        const { value } = box;
        await type(box, box.matches('textarea') ? 'Other words' : String(Number(value) + 1));
        await type(box, value);
        count++;
      }
      await press(all('.form-bar button')[0]);
    }
    const sections = ':scope > .form-things button';
    for (const index of all(sections).slice(0, -1).keys()) await retype(all(sections)[index]);
    for (const list of all('h3 button').keys()) {
      await press(all('h3 button')[list]);
      for (const index of all('.form-fold-body li').keys()) await retype(all('.form-fold-body li button')[index]);
    }
    return count;
  });
  expect(retyped).toBeGreaterThan(100);
  await expect(page.getByRole('button', { name: 'Undo' })).toBeEnabled();
  expect(JSON.stringify(await savedFile(page))).toBe(JSON.stringify(COFFEE));
});

test('a teacher builds a plant in the forms alone, with pasted orders, a hint and a variant', async ({ page }) => {
  await page.goto('/#/editor');
  await page.getByRole('button', { name: /empty floor/i }).click();
  const { panel, button, box, enter } = controlsOf(page);
  const dialog = page.getByRole('dialog');

  await button(/^Stations/).click();
  for (const kind of ['a dispatch bay', 'a workshop', 'a receiving dock']) {
    await button(`Add ${kind}`).click();
    await expect(box('Name')).toBeFocused();
    await button('Everything').click();
  }
  for (const [from, to] of [
    [/^Receiving dock/, 'Workshop'],
    [/^Workshop/, 'Dispatch bay'],
  ] as const) {
    await button(from).click();
    await button('Carry parts to').click();
    await panel.getByRole('button', { name: to, exact: true }).click();
    if (to === 'Workshop') await button('Everything').click();
  }

  await button(/^Product/).click();
  await enter('Name', 'tent peg');
  await panel.getByRole('radio', { name: 'Gear' }).check();
  await enter('Selling price', '1o');
  await expect(panel.getByRole('alert')).toHaveText('Type one number, such as 1200 or 12.5.');
  await expect(box('Selling price')).toHaveValue('1o');
  await expectSound(page);
  // A press elsewhere takes what was typed, with no Enter.
  await box('Selling price').fill('42,5');
  await button(/^Make tent pegs/).click();

  await panel.getByLabel('Time for one cycle: how it varies').selectOption('uniform');
  await enter('Least', '8');
  await expect(panel.getByRole('alert')).toContainText('Most cannot be below least');
  await enter('Most', '10');
  await expect(panel.getByRole('figure')).toContainText('Averages 9 min. Always from 8 to 10 min.');
  await expectRoomy(page);

  await button('Everything').click();
  await button(/^Orders/).click();
  await button('From a spreadsheet').click();
  await dialog.getByRole('textbox').fill('Tent pegs\t5\t0\t4 h\nstool\t5\t1 day\t4 h');
  await expect(dialog.getByRole('status')).toContainText('Row 2, part "stool": The level has no such part.');
  const csv = 'Orders\r\nQuantity;Part;Due in (h);Arrives (days)\r\n12;TENT PEG;4,5;0\r\n50;Tent pegs;30;1\r\n';
  await dialog
    .locator('[type=file]')
    .setInputFiles({ name: 'orders.csv', mimeType: 'text/csv', buffer: Buffer.from(`\uFEFF${csv}`, 'utf16le') });
  await expect(dialog.getByRole('table')).toContainText('4 h 30 min');
  await expectSound(page);
  await dialog.getByRole('button', { name: 'Replace all orders' }).click();

  await button(/^The lesson/).click();
  await panel.getByRole('checkbox', { name: 'This level teaches a lesson' }).check();
  await button('Hints').click();
  await button('Add a hint').click();
  await expect(box('Hint 1')).toBeFocused();
  await page.keyboard.insertText('Watch the <b>saw</b>.');

  await button('Everything').click();
  await button(/^Variants/).click();
  await button('Add a variant').click();
  await button(/^Orders 1/).click();
  await enter('Size of an order', '20');
  await expect(panel.getByText('Changed. The level has 12 units.')).toBeVisible();
  await button('Done').click();
  await expect(panel.getByRole('listitem')).toHaveText('Orders 1: tent pegs · Size of an order20 units');

  await button('Everything').click();
  await button(/^Parts/).click();
  await button(/^Material/).click();
  await button('Delete').click();
  await expect(dialog).toContainText('“Make tent pegs” no longer uses materials.');
  await dialog.getByRole('button', { name: 'Delete' }).click();
  await expect(button(/^Parts 1/)).toBeVisible();
  await expect(panel.getByRole('heading', { name: 'Everything in the level' })).toBeFocused();
  await page.getByRole('button', { name: /^Undo/ }).click();

  const level = await savedFile(page);
  expect(level).toMatchObject({
    parts: [{ id: 'material' }, { id: 'tent-peg', name: 'tent peg', price: 42.5, shape: 'gear' }],
    orders: [
      { part: 'tent-peg', quantity: 12, at: 0, dueIn: 270 },
      { part: 'tent-peg', quantity: 50, at: 1440, dueIn: 1800 },
    ],
    lesson: { hints: ['Watch the <b>saw</b>.'] },
    variants: [{ 'orders[0].quantity': 20 }],
  });
  expect(level.activities[2]).toMatchObject({ inputs: { material: 1 }, time: { uniform: [8, 10] } });
});
