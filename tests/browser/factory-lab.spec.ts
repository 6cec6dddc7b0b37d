/** The lab: comparing, sweeping and adopting, with a worker and without. */
import type { Page } from '@playwright/test';
import axe from 'axe-core';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { SITE } from '../../scripts/paths.js';
import { compareRuns } from '../../src/games/factory/analysis/experiments/comparison';
import { firstLabSeed } from '../../src/games/factory/analysis/experiments/trials';
import { dollars, rate, signed, spanOf } from '../../src/games/factory/analysis/experiments/verdict';
import { replicate } from '../../src/games/factory/analysis/replications';
import { edited, plantFrom } from '../games/factory/builders';
import { chancy } from '../games/factory/experiments/plants';
import { expect, test } from './factory';
import { choose } from './file-buttons';

const CHANCY = edited(chancy);
/** Thirty runs of this take hours. */
const ENDLESS = edited((level) => (level.horizon = 1e8), 'penny-fab-two');

/** Opens a level file in the factory, and returns the address of its lab. */
async function importLevel(page: Page, text: string, url = '/') {
  await page.goto(`${url}#/factory`);
  await choose(page, 'Open a level file', text);
  await page.getByRole('button', { name: 'Default setup' }).waitFor();
  return page.url().replace('#/factory', '#/lab');
}

function storedAttemptId(page: Page) {
  return page.evaluate(
    () =>
      new Promise<string>((resolve) => {
        const opening = indexedDB.open('shopfloor');
        opening.onsuccess = () => {
          const reading = opening.result.transaction('attempts').objectStore('attempts').getAll();
          reading.onsuccess = () => resolve(reading.result[0].id);
        };
      }),
  );
}

const row = (page: Page, name: string) => page.getByRole('row', { name: new RegExp(`^${name}`) }).getByRole('cell');
const pick = (page: Page, name: string) => page.getByRole('listitem', { name });

const PLACES: Record<string, { url?: string; workers: boolean; prepare?: (page: Page) => Promise<unknown> }> = {
  'in a worker': { workers: true },
  'in a worker of the portable build': { url: pathToFileURL(join(SITE, 'portable/index.html')).href, workers: true },
  'where making a worker throws': {
    workers: false,
    prepare: (page) => page.addInitScript('window.Worker = class { constructor() { throw new Error("Barred"); } }'),
  },
  'where a policy bars workers': {
    workers: false,
    prepare: (page) =>
      page.route('/', (route) =>
        route.fulfill({ path: join(SITE, 'index.html'), headers: { 'Content-Security-Policy': "worker-src 'none'" } }),
      ),
  },
};

for (const [place, { url, workers, prepare }] of Object.entries(PLACES)) {
  test(`${place}, a comparison gives the command's figures and can be cancelled`, async ({ page, game, faults }) => {
    const plant = plantFrom(CHANCY);
    const plans = [1, 2].map((saw) => ({ ...plant.level.defaultPlan, machines: { saw } }));
    const [before, after] = plans.map((plan) => replicate(plant, plan, firstLabSeed(undefined, 30), 30));
    const { changed, difference } = compareRuns(before, after);
    await prepare?.(page);
    await page.goto(await importLevel(page, CHANCY, url));
    await game.press('Raise Saw', 'Compare');
    await expect(row(page, 'Changed')).toHaveText([
      `${dollars(changed.score.mean)} ${spanOf(changed.score, dollars)}`,
      `${rate(changed.onTimeRate!.mean)} ${spanOf(changed.onTimeRate!, rate)}`,
      `${changed.completed} of 30`,
    ]);
    await expect(row(page, 'Difference').first()).toContainText(spanOf(difference.score, signed(dollars)));

    await page.goto(await importLevel(page, ENDLESS, url));
    await game.press('Test the plan');
    await expect(page.getByRole('progressbar')).toBeVisible();
    await game.press('Raise Handlers');
    await expect(page.getByRole('list', { name: 'Changes' })).toHaveText('Handlers, from 1 to 2');
    await expect.poll(() => page.workers().length).toBe(Number(workers));
    await game.press('Cancel');
    await expect(page.getByText('Cancelled.')).toBeVisible();
    await expect.poll(() => page.workers().length).toBe(0);
    const refusals = faults.splice(0);
    expect(refusals.filter((fault) => !fault.includes('worker-src'))).toEqual([]);
    expect(refusals.length > 0).toBe(place.includes('policy'));
  });
}

test('a sweep wants a prediction first, then shows the textbook, and one click adopts it', async ({ page, game }) => {
  await page.goto('/');
  await page.getByRole('link', { name: 'Lab' }).click();
  await page.getByRole('link', { name: 'Coffee beans' }).click();
  await game.tab('Sweep one decision');
  await expect(page.getByRole('combobox', { name: 'Decision' }).getByRole('option')).toHaveText([/order quantity/]);
  await expect(game.button('Sweep')).toBeDisabled();
  await game.type('Your prediction', 25);
  await game.type('From', 30);
  await game.type('To', 25);
  await expect(page.getByText('The range runs backwards')).toBeVisible();
  await game.type('From', 24);
  await expect(page.getByText(/Textbook|EOQ/).filter({ visible: true })).toHaveCount(0);
  await game.press('Sweep');
  await expect(page.getByRole('img', { name: /^Score at each value.*You/ })).toBeVisible();
  await expect(pick(page, 'Your prediction')).toContainText('below the best, a real gap');
  await expect(game.panel).toContainText('EOQ =');
  await game.press('Look wider');
  await expect(game.field('To')).toHaveValue('31');
  const textbook = await pick(page, 'Textbook').locator('b').innerText();
  await pick(page, 'Textbook').getByRole('button').click();
  await expect(game.button('Start')).toBeEnabled();
  await game.press('Lab');
  await expect(page.getByText('Starting from your setup')).toBeVisible();
  await expect(page.getByRole('textbox', { name: /^Order quantity/ })).toHaveValue(textbook);
});

for (const storage of ['works', 'refuses every write']) {
  test(`when storage ${storage}, a run goes to the lab and comes back with a new plan`, async ({ page, game }) => {
    await importLevel(page, CHANCY);
    if (storage !== 'works') {
      await page.evaluate(
        'IDBObjectStore.prototype.put = () => { throw new DOMException("", "QuotaExceededError") }; 0',
      );
    }
    await game.press('Default setup', 'Start');
    await expect(game.gauge('Clock')).not.toHaveText('06:00');
    await game.press('Lab');
    const moment = (await page.getByText(/^Starting from your plan on/).innerText()).slice(-5);
    await game.press('From the start', 'Raise Trolley', 'Compare', 'Adopt this plan');
    await game.dialog('You have a run in progress').getByRole('button', { name: 'Cancel' }).click();
    await game.press('Back to the run');
    await expect(game.gauge('Clock')).toHaveText(moment);

    await game.press('Lab', 'Raise Saw', 'Compare', 'Adopt this plan');
    if (storage !== 'works')
      await game.dialog('Adopted, but not saved').getByRole('button', { name: 'To the factory' }).click();
    await expect(game.gauge('Clock')).toHaveText(moment);
    await expect(page.getByRole('status').filter({ hasText: 'Plan adopted.' })).toContainText('from 1 to 2');
    await expect(page.getByRole('tab', { name: 'Plan' })).toHaveAttribute('aria-selected', 'true');
    await game.tab('Log');
    await expect(game.panel.getByRole('listitem').filter({ hasText: /You bought/ })).toHaveText([
      new RegExp(`${moment}.*saw`, 'i'),
    ]);
  });
}

test('a plan that the run cannot afford is refused, and a restart is made only on request', async ({ page, game }) => {
  await importLevel(
    page,
    edited((level) => (level.cash = 1120)),
  );
  await game.press('Default setup', 'Start');
  await expect(game.gauge('Clock')).not.toHaveText('06:00');
  await game.press('Lab', 'Raise Saw');
  await expect(page.getByRole('alert')).toContainText('You cannot buy another “Saw” at this moment. That costs $400');
  await expect(game.button('Compare')).toBeDisabled();
  await game.press('From the start', 'Raise Saw', 'Compare', 'Adopt this plan', 'Change the run');
  await expect(game.dialog('This plan cannot be adopted')).toContainText('Nothing has been changed.');
  await game.press('OK', 'Adopt this plan', 'Restart');
  await expect(game.button('Start')).toBeEnabled();
  await expect(game.gauge('Cash')).toHaveText('$20');
});

test('a finished attempt forks from its start or from a moment, and a bad address says why', async ({ page, game }) => {
  const lab = await importLevel(
    page,
    edited(() => {}),
  );
  await game.press('Default setup', 'Start', 'Run to end');
  await game.dialog('Level complete').waitFor();
  const attempt = `${lab}/${await storedAttemptId(page)}`;
  await page.goto(`${attempt}/${70 * 60_000}`);
  await expect(game.button('From Day 1, 07:10')).toHaveAttribute('aria-pressed', 'true');
  await game.press('Raise Handlers', 'Compare');
  await expect(row(page, 'Original').first()).toHaveText('$30 $30 to $30');
  // Hiring costs $100, and 38 minutes of wages $4.43.
  await expect(row(page, 'Difference').first()).toHaveText('−$104 −$104 to −$104');
  await expect(page.getByRole('heading', { name: 'Worse, and the difference is real' })).toBeVisible();
  await game.press('Undo all');
  await game.press('Reorder points and quantities');
  await game.press('Lower Order quantity: Buy', 'Compare', 'Try it from the start');
  await expect(game.button('From the start')).toHaveAttribute('aria-pressed', 'true');
  await expect(page.getByRole('list', { name: 'Changes' })).toContainText('order quantity, from 5 to');
  await page.goto(`${attempt}/${500 * 60_000}`);
  await expect(page.getByText('The run was over by that moment')).toBeVisible();
  await page.goto(lab);
  await expect(page.getByText('Starting from the plan of your last attempt')).toBeVisible();
  await page.goto(`${lab}/lost`);
  await expect(page.getByText('That attempt is not among your records')).toBeVisible();
  await page.goto('/#/lab/nowhere');
  await expect(page.getByText('There is no level called "nowhere"')).toBeVisible();
});

test('a level that loops in no time gets a message', async ({ page, game }) => {
  const looping = edited((level) => {
    Object.assign(level.stations[1], { stock: { bar: 5 }, capacity: { bar: 10, bracket: 10 } });
    Object.assign(level.activities[2], { output: 'bar', yield: 1, time: 0, setup: 0 });
  });
  await page.goto(await importLevel(page, looping));
  await game.press('Test the plan');
  await expect(page.getByRole('alert')).toContainText('The busiest activity is "cut"');
});

test('in a small frame every screen of the lab fits and passes axe', async ({ page, game }) => {
  async function expectUsable() {
    const { violations } = await page.evaluate<axe.AxeResults>('axe.run()');
    expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
    const overflowing = await page
      .locator('main, header, [role=tabpanel]')
      .evaluateAll((boxes) => boxes.filter((box) => box.scrollWidth > box.clientWidth + 1).map((box) => box.className));
    expect(overflowing).toEqual([]);
  }
  await page.setViewportSize({ width: 800, height: 600 });
  await page.goto('/#/lab');
  await page.evaluate(axe.source);
  await page.getByRole('link', { name: 'Toy robots' }).waitFor();
  await expectUsable();
  await page.getByRole('link', { name: 'Toy robots' }).click();
  await game.press(/^Lower Kanban cards/, 'Compare');
  await page.getByRole('table', { name: 'Results' }).waitFor();
  await expectUsable();
  await game.tab('Sweep one decision');
  for (const name of ['Your prediction', 'From', 'To']) await game.type(name, name === 'To' ? 6 : 5);
  await game.press('Sweep');
  await expect(page.getByRole('img', { name: /^Throughput.*Best case.*Practical worst case/ })).toBeVisible();
  await page.getByText('Every value tried').click();
  await expectUsable();
});

test('counts can be typed in setup and the lab, and a number too large leaves the old one', async ({ page, game }) => {
  const lab = await importLevel(
    page,
    edited((level) => (level.cash = 1120)),
  );
  await game.press('Default setup');
  await game.step('Resources');
  await game.type('Operators', 3);
  await game.type('Operators', 1);
  await game.type('Handlers', 0);
  await expect(game.gauge('Cash')).toHaveText('$520');
  await game.type('Saw', 0);
  await game.type('Operators', 4);
  await game.type('Saw', 2);
  await expect(page.getByText('Nothing was changed.')).toBeVisible();
  await expect(game.field('Saw')).toHaveValue('0');
  await game.press('Default setup');
  await game.step('Reorder points');
  await game.field('Order quantity: Buy').selectText();
  await page.keyboard.type('2000\n');
  await expect(game.field('Order quantity: Buy')).toHaveValue('5');
  await page.goto(lab);
  await game.type('Operators', 3);
  await expect(page.getByRole('list', { name: 'Changes' })).toHaveText('Operators, from 1 to 3');
});
