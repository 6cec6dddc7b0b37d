import type { Page } from '@playwright/test';
import { expect, test } from './fixtures';
import { button, click } from './games';

async function addUser(page: Page, name: string) {
  await page.goto('/#/users');
  await page.getByLabel('Your name').fill(name);
  await page.keyboard.press('Enter');
  await expect(page.getByText(`Playing as ${name}`)).toBeVisible();
}

/** Leaves a shift of Factory Frenzy open, with one figure answered. */
async function save(page: Page) {
  await page.goto('/#/frenzy');
  await click(page, 'Start a shift', 'No', 'Next');
}

async function expectSave(page: Page, kept: boolean) {
  await page.goto('/#/frenzy');
  await button(page, 'Start a shift').waitFor();
  await expect(button(page, /^Continue/)).toHaveText(kept ? ['Continue: 1 of 30 answered'] : []);
}

test.use({ reducedMotion: 'reduce' });

test('a user, their options and their saves survive a reload, and the guest sees none of them', async ({ page }) => {
  await addUser(page, '<b>Ada</b>');
  await page.getByRole('link', { name: 'Options' }).click();
  await page.getByLabel('Effects').fill('25');
  await save(page);
  await expectSave(page, true);
  await page.reload();
  await expectSave(page, true);
  await page.goto('/#/options');
  await expect(page.getByLabel('Effects')).toHaveValue('25');

  await page.goto('/#/users');
  await page.getByRole('button', { name: 'Play as Guest' }).click();
  await page.getByRole('link', { name: 'Options' }).click();
  await expect(page.getByLabel('Effects')).toHaveValue('60');
  await expectSave(page, false);
});

test('a user is renamed, and is deleted only after confirming', async ({ page }) => {
  await addUser(page, 'Ada');
  await page.getByRole('link', { name: 'Switch user' }).click();
  await button(page, 'Add user').click();
  await expect(page.getByRole('alert')).toHaveText('Type a name first.');
  await page.getByLabel('Your name').fill('ada');
  await button(page, 'Add user').click();
  await expect(page.getByRole('alert')).toContainText('already a user called “Ada”');

  await button(page, 'Rename Ada').click();
  await expect(page.getByLabel('New name')).toBeFocused();
  await page.getByLabel('New name').fill('Grace');
  await page.keyboard.press('Enter');
  await expect(button(page, 'Rename Grace')).toBeFocused();
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await button(page, 'Delete Grace').click();
  await button(page, 'Cancel').click();
  await button(page, 'Delete Grace').click();
  await button(page, 'Delete').click();
  await expect(page.getByRole('listitem')).toHaveText([/Guest.*Playing/]);
});

// Other tests have an IndexedDB that is missing, and a sandbox, where it throws.
test('when IndexedDB never answers, it plays from memory under a notice that covers nothing', async ({ page }) => {
  await page.addInitScript(`Object.defineProperty(window, 'indexedDB', { value: { open: () => ({}) } })`);
  await page.clock.install();
  await page.goto('/');
  const notice = page.getByRole('region', { name: 'Storage' });
  await expect.poll(() => page.clock.fastForward(5000).then(() => notice.count())).toBe(1);
  await expect(notice).toContainText('Nothing is kept on this PC');
  await save(page);
  await expectSave(page, true);
  const { height } = (await notice.boundingBox())!;
  expect(await page.locator('.frenzy-title').boundingBox()).toMatchObject({ y: height, height: 720 - height });
});
