import { expect, test } from './fixtures';

test('our list of features to turn off leaves out none of Playwright’s', async ({ page }) => {
  await page.goto('chrome://version');
  const command = await page.locator('#command_line').innerText();
  const lists = [...command.matchAll(/--disable-features=(\S+)/g)].map(([, names]) => names.split(','));
  expect(lists.length).toBeGreaterThan(1);
  expect(lists.at(-1)).toEqual(expect.arrayContaining(lists.flat()));
});
