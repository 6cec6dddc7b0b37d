import type { Page } from '@playwright/test';
import { button, embed, expect, openProbe, test } from './probe/fixtures';

async function addUser(page: Page, name: string) {
  await page.goto('/#/users');
  await page.getByLabel('Your name').fill(name);
  await page.keyboard.press('Enter');
  await expect(page.getByText(`Playing as ${name}`)).toBeVisible();
}

async function save(page: Page) {
  await openProbe(page);
  await button(page, 'Save').click();
  await expect(page.getByRole('log')).toHaveText('saved');
}

async function expectSaves(page: Page, saves: string[]) {
  await openProbe(page);
  await button(page, 'Load').click();
  await expect(page.getByRole('log')).toContainText(JSON.stringify(saves));
}

test('a user, their options and their saves survive a reload, and the guest sees none of them', async ({ page }) => {
  await addUser(page, '<b>Ada</b>');
  await page.getByRole('link', { name: 'Options' }).click();
  await page.getByLabel('Effects').fill('25');
  await save(page);
  await page.reload();
  await expectSaves(page, ['small']);
  await page.goto('/#/options');
  await expect(page.getByLabel('Effects')).toHaveValue('25');

  await page.goto('/#/users');
  await page.getByRole('button', { name: 'Play as Guest' }).click();
  await page.getByRole('link', { name: 'Options' }).click();
  await expect(page.getByLabel('Effects')).toHaveValue('60');
  await expectSaves(page, []);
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

const BROKEN_STORAGE = {
  'is missing': 'value: undefined',
  throws: 'get() { throw new DOMException("Denied", "SecurityError"); }',
  'never answers': 'value: { open: () => ({}) }',
};

for (const [fault, descriptor] of Object.entries(BROKEN_STORAGE)) {
  test(`when IndexedDB ${fault}, it plays from memory under a notice that covers nothing`, async ({ page }) => {
    await page.addInitScript(`Object.defineProperty(window, 'indexedDB', { ${descriptor} })`);
    await addUser(page, 'Ada');
    await save(page);
    await expectSaves(page, ['small']);
    await expect(page.getByRole('alert')).toContainText('Nothing is kept on this PC');
    const notice = (await page.getByRole('alert').boundingBox())!;
    expect(await page.getByRole('main').boundingBox()).toMatchObject({ y: notice.height, height: 720 - notice.height });
  });
}

test('in a frame that allows only scripts, users and saves work from memory', async ({ page, siteUrl }) => {
  const frame = await embed(page, siteUrl, '/users', 'sandbox="allow-scripts"');
  await expect(frame.getByRole('alert')).toContainText('Nothing is kept on this PC');
  await frame.getByRole('button', { name: 'Clear Guest' }).click();
  await frame.getByRole('button', { name: 'Cancel' }).click();
  await frame.getByLabel('Your name').fill('Ada');
  await page.keyboard.press('Enter');
  await frame.getByRole('link', { name: 'Options' }).click();
  await expect(frame.getByText('Fullscreen is not allowed here')).toBeVisible();
  await frame.getByRole('link', { name: 'Main menu' }).click();
  await frame.getByRole('link', { name: 'Play' }).click();
  await frame.getByRole('button', { name: 'Save' }).click();
  await expect(frame.getByRole('log')).toHaveText('saved');
});

test('when the disk is full, a save is refused and the earlier one survives', async ({ page, context, siteUrl }) => {
  const browser = await context.newCDPSession(page);
  await browser.send('Storage.overrideQuotaForOrigin', { origin: new URL(siteUrl).origin, quotaSize: 500_000 });
  await save(page);
  await button(page, 'Fill the disk').click();
  await expect(page.getByRole('log')).toHaveText('saved There is no room left on this PC, so this was not kept.');
  await page.reload();
  await expectSaves(page, ['small']);
});

test('a tab asks for a reload when a newer version upgrades the database', async ({ page, context }) => {
  await save(page);
  const newer = await context.newPage();
  await newer.goto('/icon.svg');
  await newer.evaluate(
    () => new Promise<void>((resolve) => (indexedDB.open('shopfloor', 9990).onsuccess = () => resolve())),
  );
  await expect(page.getByRole('alert')).toContainText('A newer version');
  await expect(button(page, 'Reload')).toBeVisible();
  await button(page, 'Save').click();
  await expect(page.getByRole('log')).toContainText('Reload the page.');
});
