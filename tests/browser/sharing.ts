/** An author's and a player's steps with a shared level. */
import type { Frame, Page } from '@playwright/test';
import { edited } from '../games/factory/builders';
import { choose } from './file-buttons';
import { playerIn } from './scorm';

export const TITLE = '<img src=x onerror=alert(1)> & "Mugs"';

/** Its default setup wins. `cash` tells one version from another. */
export const aLevel = (cash = 2000) =>
  edited((level: object) =>
    Object.assign(level, { title: TITLE, cash, briefing: '<script>throw 1</script>Cut bars.' }),
  );

/** Opens the level in the editor, and then its Share dialog. */
export async function startSharing(page: Page, text: string) {
  await page.goto('/#/editor');
  await choose(page, 'Open a level file', text);
  await page.getByRole('button', { name: 'Share', exact: true }).click();
  return page.getByRole('dialog', { name: 'Share' });
}

export async function pasteLink(page: Page | Frame, link: string) {
  await page.getByRole('button', { name: 'Paste a link' }).click();
  await page.getByLabel('The level’s link').fill(link);
  await page.getByRole('button', { name: 'Open it' }).click();
}

export async function winIt(page: Page | Frame) {
  const player = playerIn(page);
  await player.press('Default setup', 'Start');
  await player.runToEnd();
}
