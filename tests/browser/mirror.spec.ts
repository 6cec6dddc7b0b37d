/** An account's work on its way to the cloud, and what the status bar says of it. */
import type { Page } from '@playwright/test';
import type { SchoolSettings } from '../../src/cloud/school-settings';
import { aUser, inConsole } from '../cloud/emulators';
import { aProxy } from '../cloud/proxy';
import { asksBeforeClosing } from './closing';
import { fillDisk } from './full-disk';
import { DRAWN, GAMES, button, click, fixLuck, pause, savedPlay, start } from './games';
import { expect, pointAt, signIn, test } from './school';
import { expectRoomy, expectSound } from './soundness';

const [factory, frenzy] = GAMES;

const state = (page: Page) => page.locator('.sync-state').first();

async function ada(school: SchoolSettings) {
  const { uid, email } = (await aUser(school, 'Ada')).account$.value;
  const attempts = async () =>
    [...(await inConsole(school, `users/${uid}/records`)).keys()].filter((id) => id.startsWith('attempt')).length;
  async function signsIn(page: Page, said = 'Saved and sent') {
    await page.goto('/');
    await signIn(page, email);
    await expect(state(page)).toHaveText(said);
  }
  return { attempts, signsIn };
}

async function startShift(page: Page) {
  // A shift with no animation is sooner over.
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await page.goto(`/#${frenzy.route}`);
  await start(frenzy, page);
}

async function sendNow(page: Page) {
  await state(page).click();
  await click(page, 'Send now');
  await button(page, 'Send now').waitFor();
  await click(page, 'Done');
}

test('progress is found on a second PC, and of two saves of a run the student keeps one', async ({
  page: lab,
  anotherPc,
  school,
}) => {
  const { signsIn, attempts } = await ada(school);
  await fixLuck(lab);
  await lab.goto('/#/options');
  await expect(state(lab)).toHaveText('Saved on this PC only');
  await signsIn(lab);
  await lab.goto('/#/options');
  await lab.getByLabel('Effects').fill('25');
  await lab.goto(`/#${factory.route}`);
  await start(factory, lab);
  await factory.finish(lab);
  await expect.poll(attempts).toBe(1);
  await click(lab, 'Quit');
  await lab.goto(`/#${factory.route}`);
  await start(factory, lab);
  await pause(lab);
  await expect(state(lab)).toHaveText('Saved here, not sent yet');
  await sendNow(lab);
  await expect(state(lab)).toHaveText('Saved and sent');

  const home = await anotherPc();
  await signsIn(home);
  await home.goto('/#/options');
  await expect(home.getByLabel('Effects')).toHaveValue('25');
  await home.goto('/#/factory');
  await expect(home.getByRole('listitem', { name: 'Skateboard decks' })).toContainText('Won');
  await click(home, 'Continue Skateboard decks');
  const clockOf = (page: Page) => factory.progress(page).textContent();
  const left = (await clockOf(lab))!;
  await expect(factory.progress(home)).toHaveText(left);
  await click(home, 'Resume');
  await expect(factory.progress(home)).not.toHaveText(left);
  await pause(home);
  const further = (await clockOf(home))!;
  await click(home, 'Menu', 'Quit', 'Leave');
  await expect(state(home)).toHaveText('Saved and sent');
  await home.close();

  await factory.move(lab);
  await state(lab).click();
  await click(lab, 'Send now');
  const choice = lab.getByRole('dialog', { name: 'Which save do you want to keep?' });
  await expect(choice).toContainText('Skateboard decks');
  await expect(choice.getByRole('listitem')).toHaveText([/This PC’s.*Day 1/, /other PC’s.*Day 1.*Chrome on /]);
  await expectSound(lab);
  await expectRoomy(lab);
  await click(lab, 'Decide later');
  await expect(factory.progress(lab)).toHaveText(left);
  await lab.setViewportSize({ width: 800, height: 600 });
  expect((await lab.getByRole('complementary', { name: 'Status' }).boundingBox())!.height).toBeLessThan(30);
  await click(lab, 'Choose between two saves', 'Keep the other PC’s');
  await lab.locator(DRAWN).waitFor();
  await expect(factory.progress(lab)).toHaveText(further);
  await sendNow(lab);
  await expect(lab.locator('.sync-state')).toHaveText(['Saved and sent']);
});

test('behind a proxy that swallows traffic, or with the quota spent, play starts and one record arrives later', async ({
  page,
  context,
  school,
}) => {
  const { signsIn, attempts } = await ada(school);
  const proxy = await aProxy(school);
  await pointAt(context, proxy.school);
  await signsIn(page);
  proxy.set('swallow');
  await page.reload();
  await startShift(page);
  await frenzy.finish(page);
  await expect(state(page)).toHaveText('Saved here, not sent yet');

  proxy.set('quota');
  await state(page).click();
  await click(page, 'Send now');
  await expect(page.getByRole('dialog')).toContainText('used up its allowance for today');
  await expectSound(page);
  await click(page, 'Done');
  await expect(state(page)).toHaveText('Saved here, not sent yet');
  expect([await attempts(), await asksBeforeClosing(page)]).toEqual([0, false]);

  proxy.set(({ verb }) => (verb === 'commit' ? 'cut-after' : 'pass'));
  await click(page, 'Send now');
  await expect.poll(attempts).toBe(1);
  proxy.set('pass');
  await page.evaluate(() => dispatchEvent(new Event('online')));
  await expect(state(page)).toHaveText('Saved and sent');
  expect(await attempts()).toBe(1);
  proxy.close();
});

test('with storage blocked, work still goes to the cloud, and the browser asks before unsent work is closed', async ({
  page,
  context,
  school,
}) => {
  const { signsIn, attempts } = await ada(school);
  await page.addInitScript(() => Object.defineProperty(window, 'indexedDB', { value: undefined }));
  await signsIn(page, 'Sent, but not kept on this PC');
  const firestore = `http://${school.emulators!.firestore}/**`;
  await context.route(firestore, (route) => route.abort());
  await startShift(page);
  await frenzy.finish(page);
  await expect(state(page)).toHaveText('Not kept here, not sent yet');
  expect(await asksBeforeClosing(page)).toBe(true);
  await context.unroute(firestore);
  await page.evaluate(() => dispatchEvent(new Event('online')));
  await expect(state(page)).toHaveText('Sent, but not kept on this PC');
  expect([await attempts(), await asksBeforeClosing(page)]).toEqual([1, false]);
});

test('with the disk full it never says saved, the earlier save survives, and the result is still sent', async ({
  page,
  context,
  school,
  siteUrl,
}) => {
  const { signsIn, attempts } = await ada(school);
  const devtools = await context.newCDPSession(page);
  await devtools.send('Storage.overrideQuotaForOrigin', { origin: new URL(siteUrl).origin, quotaSize: 500_000 });
  await signsIn(page);
  await startShift(page);
  await pause(page);
  const earlier = await savedPlay(frenzy, page);
  expect(earlier).toBeDefined();
  await fillDisk(page);
  await click(page, 'Resume');
  await frenzy.move(page);
  await expect(state(page)).toHaveText('Not saved on this PC');
  await frenzy.finish(page);
  await expect(state(page)).toHaveText('Result sent, but not saved on this PC');
  expect([await attempts(), await savedPlay(frenzy, page)]).toEqual([1, earlier]);
});

test('a tab that a newer version has overtaken asks for a reload, and its attempt arrives once', async ({
  page,
  context,
  school,
}) => {
  const { signsIn, attempts } = await ada(school);
  await signsIn(page);
  await startShift(page);
  await pause(page);
  const newer = await context.newPage();
  await newer.goto('/icon.svg');
  await newer.evaluate(
    () => new Promise<void>((resolve) => (indexedDB.open('shopfloor', 9990).onsuccess = () => resolve())),
  );
  await newer.close();
  await expect(state(page)).toHaveText('Not saved on this PC');
  await click(page, 'Resume');
  await frenzy.finish(page);
  await expect(state(page)).toHaveText('Result sent, but not saved on this PC');
  await Promise.all([page.waitForEvent('load'), click(page, 'Reload')]);
  await expect(page.getByRole('heading', { name: /^Shift report/ })).toBeVisible();
  expect(await attempts()).toBe(1);
});
