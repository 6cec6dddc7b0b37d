import type { Page } from '@playwright/test';

/** Presses a button that asks for a file, and gives it one. */
export async function choose(page: Page, button: string, content: string | Buffer) {
  const chooser = page.waitForEvent('filechooser');
  await page.getByRole('button', { name: button }).click();
  await (await chooser).setFiles({ name: 'mine.json', mimeType: 'application/json', buffer: Buffer.from(content) });
}

/** Presses a button that saves a file, and returns its text. */
export async function downloaded(page: Page, button: string) {
  const download = page.waitForEvent('download');
  await page.getByRole('button', { name: button }).click();
  return Buffer.concat(await (await (await download).createReadStream()).toArray()).toString();
}
