/** A student's steps, by the controls that they see. Give each student a browser context of their own. */
import type { Page } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { controlsOf } from './factory';
import { expect } from './fixtures';

export interface Who {
  name: string;
  id: string;
  email?: string;
}

export interface Play {
  /** In the order asked. Needed only where the assignment asks for them. */
  estimates?: (string | number)[];
  /** Changes the plan, after Default setup. */
  setUp?: () => Promise<void>;
}

export function studentAt(page: Page) {
  const game = controlsOf(page);
  const { button, dialog, field, press } = game;
  const row = (title: string) => page.getByRole('listitem', { name: title, exact: true });

  async function identify({ name, id, email = '' }: Who) {
    await field('Full name').fill(name);
    await field('Student id').fill(id);
    await field('Email (optional)').fill(email);
    await press('Add to my homework');
    await button('Hand in').first().waitFor();
  }

  /** From the homework page to the level's setup or run. */
  async function enter(title: string) {
    await row(title)
      .getByRole('link', { name: /^(Play|Play again|Continue):/ })
      .click();
    await page.locator('canvas[data-zoom]').waitFor();
  }

  /** From setup into the run. */
  async function start({ estimates = [], setUp }: Play = {}) {
    await press('Default setup');
    await setUp?.();
    await press('Start');
    await button('Start anyway').or(button('Start the attempt')).waitFor();
    if (await button('Start anyway').isVisible()) await press('Start anyway');
    for (const [index, value] of estimates.entries()) {
      await dialog(/^Attempt/)
        .getByRole('textbox')
        .nth(index)
        .fill(String(value));
    }
    await press('Start the attempt');
    await button('Start with a blank')
      .or(button('Run to end').and(page.locator(':enabled')))
      .waitFor();
    if (await button('Start with a blank').isVisible()) await press('Start with a blank');
  }

  /** Until the results are shown. An alarm pauses the run, and is played through. */
  async function finish() {
    const results = page.getByRole('dialog').getByRole('button', { name: 'Homework', exact: true });
    await press('Run to end');
    await expect(async () => {
      if (await button('Paused: continue').isVisible()) await button('Run to end').click({ timeout: 1000 });
      await expect(results).toBeVisible({ timeout: 500 });
    }).toPass();
  }

  return {
    ...game,
    row,
    identify,
    enter,
    start,
    finish,
    /** `link` is the assignment's whole link, or its part from `/#`. Ends on the homework page. */
    async join(link: string, who: Who) {
      await page.goto(link);
      await identify(who);
    },
    /** From the homework page to the results of one attempt. */
    async play(title: string, how?: Play) {
      await enter(title);
      await start(how);
      await finish();
    },
    /** From the results to the debrief, with these answers kept. */
    async answer(...texts: string[]) {
      await press('Debrief');
      const boxes = page.getByRole('region', { name: 'Think it over' }).getByRole('textbox');
      for (const [index, text] of texts.entries()) await boxes.nth(index).fill(text);
      await page.getByText('Saved with this attempt.').waitFor();
    },
    /** From the results, the debrief or the homework page, to the homework page. Gives the downloaded file. */
    async handIn() {
      await press('Hand in');
      const [file] = await Promise.all([page.waitForEvent('download'), press('Download the file')]);
      const text = readFileSync(await file.path(), 'utf8');
      await expect(field('The same as text')).toHaveValue(text);
      await press('Close');
      return { name: file.suggestedFilename(), text };
    },
  };
}
