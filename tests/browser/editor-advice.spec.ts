import { expect, test } from './fixtures';
import { expectRoomy, expectSound } from './soundness';

test('a textbook problem becomes a level, which is balanced in one step that can be undone', async ({ page }) => {
  const button = (name: string | RegExp) => page.getByRole('button', { name });
  await page.goto('/#/editor/template/order-quantity');
  const answer = page.locator('.template-result');
  await expect(answer).toHaveText('Order 200 pumps at a time.');
  await page.getByLabel('Demand, D').fill('many');
  await expect(answer).toContainText('Type one number');
  await expect(button('Make the level')).toBeDisabled();
  await page.getByLabel('Demand, D').fill('5,000');
  await page.getByLabel('Cost of an order, S').fill('49');
  await page.getByLabel('Cost of holding one, H').fill('20');
  await page.getByLabel('Unit of the holding cost').selectOption('% of its price');
  await page.getByLabel('Price of one').fill('5');
  await expect(answer).toHaveText('Order 700 pumps at a time.');
  await button('Add a price break').click();
  await page.getByLabel('From a lot of, row 1').fill('1000');
  await page.getByLabel('Price of each, row 1').fill('4.80');
  await expect(answer).toHaveText('Order 1,000 pumps at a time.');
  await expectSound(page);
  await expectRoomy(page);
  await button('Make the level').click();

  await page.getByRole('tab', { name: 'Balance' }).click();
  await button('Start balancing').click();
  await expect(page.locator('.balance-verdict')).toContainText('won 100 of 100 runs', { timeout: 60_000 });
  await page.getByText('The best plan found', { exact: true }).click();
  await expect(page.getByText(/order quantity = 1,0\d\d/)).toBeVisible();
  await button('Use these stars').click();
  await expect(button('Applied')).toBeDisabled();
  await expectSound(page);
  await button(/^Undo/).click();
  await expect(button('Use these stars')).toBeEnabled();
  await expect(button(/^Undo/)).toBeDisabled();
});

test('a problem leads to its thing, and a built-in floor keeps its best plan to itself', async ({ page }) => {
  const button = (name: string | RegExp) => page.getByRole('button', { name });
  await page.goto('/#/editor/copy/bird-boxes');
  await button('Add Store').click();
  await page.getByRole('tab', { name: /Problems/ }).click();
  await page
    .getByRole('tabpanel')
    .getByRole('button', { name: /is not connected yet/ })
    .click();
  await expect(page.getByRole('tab', { name: 'Build' })).toHaveAttribute('aria-selected', 'true');

  await page.getByRole('tab', { name: 'Balance' }).click();
  await button('Start balancing').click();
  await expect(page.getByText('very like a built-in level')).toBeVisible({ timeout: 60_000 });
  await expect(page.getByText('The best plan found', { exact: true })).toHaveCount(0);
  await button('Search longer').click();
  await expect(page.getByRole('progressbar', { name: 'Progress' })).toBeVisible();
  await button('Cancel').click();
  await expect(page.getByText('Cancelled.')).toBeVisible();
});
