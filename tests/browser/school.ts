/** Import `test` and `expect` from here for a site that has a Firebase project, on the emulators. */
import type { BrowserContext, Frame, FrameLocator, Page } from '@playwright/test';
import { SETTINGS_FILE, schoolSettingsText, type SchoolSettings } from '../../src/cloud/school-settings';
import { PASSWORD, aSchool } from '../cloud/emulators';
import { test as base, watchForFaults } from './fixtures';

/** The browser logs each refusal from Firebase and each lost connection, though the app deals with them. */
const FAILED_REQUEST = /^Failed to load resource/;

export async function pointAt(context: BrowserContext, school: SchoolSettings) {
  const body = schoolSettingsText(school);
  await context.route(`**/${SETTINGS_FILE}`, (route) => route.fulfill({ contentType: 'text/javascript', body }));
}

export const test = base.extend<{ school: SchoolSettings; anotherPc: () => Promise<Page> }>({
  harmless: FAILED_REQUEST,
  school: [
    async ({ context }, use) => {
      const school = await aSchool();
      await pointAt(context, school);
      await use(school);
    },
    { auto: true },
  ],
  anotherPc: async ({ browser, baseURL, school, faults, harmless }, use) => {
    const contexts: BrowserContext[] = [];
    await use(async () => {
      const context = await browser.newContext({ baseURL });
      contexts.push(context);
      await watchForFaults(context, faults, harmless);
      await pointAt(context, school);
      return context.newPage();
    });
    for (const context of contexts) await context.close();
  },
});

export { expect } from './fixtures';

/** From any screen, through the status bar. */
export async function signIn(page: Page | Frame | FrameLocator, email: string, password = PASSWORD) {
  await page.getByRole('complementary', { name: 'Status' }).getByRole('button', { name: 'Sign in' }).click();
  const dialog = page.getByRole('dialog');
  await dialog.getByLabel('Email').fill(email);
  await dialog.getByLabel('Password', { exact: true }).fill(password);
  await dialog.getByRole('button', { name: 'Sign in', exact: true }).click();
  await dialog.waitFor({ state: 'hidden' });
}

/** Through the status bar, to the main menu, with no run open. Resolves to what the page said of the work. */
export async function signOut(page: Page | Frame | FrameLocator) {
  await page.getByRole('complementary', { name: 'Status' }).getByRole('button', { name: 'Sign out' }).click();
  const dialog = page.getByRole('dialog', { name: 'You have signed out' });
  const said = await dialog.innerText();
  await dialog.getByRole('button', { name: 'Done' }).click();
  return said;
}
