/** Live charts, and the debrief of a line whose drill is too slow. */
import type { Page } from '@playwright/test';
import Papa from 'papaparse';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { SITE } from '../../scripts/paths.js';
import type { FactoryEvent } from '../../src/games/factory/model/events';
import { cash } from '../../src/games/factory/model/ledger';
import { replay } from '../../src/games/factory/model/replay';
import { reportOn } from '../../src/games/factory/model/report';
import { MINUTE } from '../../src/games/factory/model/time';
import { percent, roundMoney } from '../../src/kit/format';
import { plantFrom } from '../games/factory/builders';
import { line, slowDrill } from '../games/factory/debrief/plants';
import { controlsOf, expect, test } from './factory';
import { choose, downloaded } from './file-buttons';
import { expectSound } from './soundness';

const QUESTIONS = ['What held you up?', 'What would you change?', 'Does the law hold?'];
const LEVEL = line((level) => {
  slowDrill(level);
  level.activities[2].name = '=Cut, “é”';
  level.lesson = { objective: 'Ship the brackets.', questions: QUESTIONS, speed: 8 };
});
const plant = plantFrom(LEVEL);
const script = { seed: 1, plan: plant.level.defaultPlan, commands: [] };

async function start(page: Page, site = '/') {
  await page.goto(`${site}#/factory`);
  await choose(page, 'Open a level file', LEVEL);
  await controlsOf(page).press('Default setup', 'Start');
}

async function debrief(page: Page) {
  await controlsOf(page).press('Run to end', 'Debrief');
  await page.getByRole('complementary', { name: 'Replay' }).locator('canvas[data-zoom]').waitFor();
}

const chart = (page: Page, title: string) => page.getByRole('img', { name: new RegExp(`^${title}`) });
const findings = (page: Page) => page.getByRole('region', { name: 'Findings' }).getByRole('listitem');
const moment = (page: Page) => page.getByRole('group', { name: 'This moment' });

/** Changes every row of a table, as an older version or a failing disk might have left it. */
function rewrite(page: Page, table: string, change: (row: { data: never }) => void) {
  return page.evaluate(`new Promise((resolve) => {
    indexedDB.open('shopfloor').onsuccess = ({ target: { result: database } }) => {
      const writing = database.transaction('${table}', 'readwrite');
      const rows = writing.objectStore('${table}');
      rows.getAll().onsuccess = ({ target }) => target.result.forEach((row) => ((${String(change)})(row), rows.put(row)));
      writing.oncomplete = () => resolve(database.close());
    };
  })`);
}

test('the charts and shares follow a run, and come back whole after a reload', async ({ page, game }) => {
  await page.setViewportSize({ width: 800, height: 600 });
  await start(page);
  await game.tab('Charts');
  await expect(chart(page, 'Stock by part')).toHaveAccessibleName(/Bars: .* Blanks: .* Brackets: /);
  await game.press('Pause');
  expect((await chart(page, 'Stock by part').boundingBox())!.height).toBeGreaterThan(100);
  await page.getByLabel('Stock to show').selectOption('Every station');
  await expect(chart(page, 'Stock by station')).toHaveAccessibleName(/Dock: .* Cutting: /);
  await expectSound(page);
  const before = (await chart(page, 'Work in process').getAttribute('aria-label'))!;

  await game.press('Menu', 'Quit', 'Leave', /^Continue/);
  await page.reload();
  await game.tab('Charts');
  await expect(chart(page, 'Work in process')).toHaveAccessibleName(before);
  await game.press('Cash');
  await expect(chart(page, 'Cash')).toHaveAccessibleName(
    new RegExp(`to \\${await game.gauge('Cash').innerText()}[,.]`),
  );
  await game.press('Time');
  await expect(chart(page, 'Timeline of Drill 1')).toBeVisible();
  await expectSound(page);

  await game.press('Run to end');
  await expect(findings(page)).toHaveText([/The drill was the bottleneck/, /orders were lost.*Falling behind cost/]);
  await expectSound(page);
  await game.press('Close');
  await game.tab('Inspect');
  await game.press('Saw 1');
  const { utilization } = reportOn(replay(plant, script)).machines.saw;
  await expect(game.panel).toContainText(
    new RegExp(`Working ${percent(utilization)}.*Blocked ${percent(1 - utilization)}`),
  );

  await game.press(/^Results/, 'Debrief');
  await page.locator('canvas[data-zoom]').waitFor();
  await expectSound(page);
  await expect(page.getByRole('slider')).toBeInViewport();
});

test('findings lead to their evidence, and the replay shows the run as it was', async ({ page, game }) => {
  await start(page);
  await debrief(page);
  await expectSound(page);
  await expect(moment(page)).toContainText('waiting for the drill');
  await game.press('See the timelines');
  await expect(page.getByRole('row', { name: /^Drill 1/ })).toBeInViewport();
  await game.press('See each order');
  const lost = page.getByRole('row').filter({ hasText: 'Lost' }).filter({ hasText: 'The drill to get through' });
  await expect(lost.first()).toBeInViewport();
  await expect(lost).toHaveCount(replay(plant, script).state.book.failed);

  for (const minute of [900, 200]) {
    await page.getByRole('slider').fill(String(minute));
    await expect(moment(page)).toContainText(`Cash ${roundMoney(cash(replay(plant, script, minute * MINUTE).state))}`);
  }
  await expect(moment(page)).toContainText('Day 1, 09:20');
  await game.press('Play');
  await expect(moment(page)).not.toContainText('Day 1, 09:20');
  await game.press('Pause');
  await page.getByRole('slider').press('End');
  await expect(moment(page)).toContainText('The run is over.');
  await chart(page, 'Cash').click();
  await expect(moment(page)).toContainText('Day 1, 1');

  await page.getByRole('slider').fill('200');
  await game.press('Lab from here');
  await expect(page).toHaveURL(new RegExp(`#/lab/file-\\w+/\\w+/${200 * MINUTE}$`));
});

test('answers are kept, the report is one page, and both files hold the whole run', async ({ page, game }) => {
  await start(page);
  await debrief(page);
  const route = page.url();
  await game.press('Play again', 'Start', 'Pause', 'Menu', 'Quit', 'Leave');
  await page.goto(route.replace(/\w+$/, 'latest'));
  const answer = `<b>The drill</b>${'\nWM'.repeat(250)}`;
  for (const question of QUESTIONS) await page.getByRole('textbox', { name: question }).fill(answer);
  await expect(page.getByText('Saved with this attempt.')).toBeVisible();
  await page.reload();
  await expect(page.getByRole('textbox', { name: QUESTIONS[2] })).toHaveValue(answer);

  // A write that a reload cuts short: the page's own transaction waits behind one that never ends.
  await page.evaluate(`new Promise((resolve) => {
    indexedDB.open('shopfloor').onsuccess = ({ target: { result: database } }) => {
      const rows = database.transaction('attempts', 'readwrite').objectStore('attempts');
      const hold = () => (rows.count().onsuccess = hold);
      resolve(void hold());
    };
  })`);
  await page.getByRole('textbox', { name: QUESTIONS[0] }).fill(`${answer} Last words.`);
  await page.reload();
  await expect(page.getByRole('textbox', { name: QUESTIONS[0] })).toHaveValue(`${answer} Last words.`);

  for (const format of ['A4', 'Letter']) {
    expect((await page.pdf({ format })).toString('latin1').match(/\/Type \/Page\b/g)).toHaveLength(1);
  }

  const events: FactoryEvent[] = [];
  replay(plant, script, Infinity, (event) => events.push(event));
  const [log, series] = [await downloaded(page, 'Event log (CSV)'), await downloaded(page, 'Series (CSV)')];
  const rows = Papa.parse<Record<string, string>>(log, { header: true, skipEmptyLines: true }).data;
  expect(rows.map((row) => row.Event)).toEqual(events.map(({ kind }) => kind));
  expect(rows.map((row) => row.Activity)).toContain("'=Cut, “é”");
  expect([log, series].map((text) => text.split(',')[0])).toEqual(['\uFEFFMinute', '\uFEFFFrom minute']);

  await game.press('Back to your run');
  await expect(game.button('Resume')).toBeVisible();
});

test('a second attempt marks its decisions and is drawn over the first, from a file too', async ({ page, game }) => {
  await start(page, pathToFileURL(join(SITE, 'portable/index.html')).href);
  await game.press('Run to end', 'Restart', 'Start', 'Pause');
  await game.tab('Plan');
  await game.step('Resources');
  await game.press('Raise Drill', 'Raise Operators');
  await debrief(page);
  await expect(page.getByRole('list', { name: 'Your decisions' })).toContainText('You bought another drill.');
  await expect(page.getByRole('region', { name: 'What you decided' })).toContainText('made 2 changes');
  await expect(page.getByLabel('Compare with')).toContainText(/Attempt 1: .* · The same opening plan/);
  await page.getByLabel('Compare with').selectOption({ index: 1 });
  await expect(chart(page, 'Cash')).toHaveAccessibleName(/Cash \(attempt 1\): .* Marked: 1 at D1 06:\d\d\./);
  await expect(page.getByRole('columnheader', { name: 'Attempt 1' })).toBeVisible();
  await page.getByRole('link', { name: 'Attempt 1' }).click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(/^Debrief · Attempt 1 · (Won|Not won) Line$/);
  await expect(findings(page).first()).toContainText('The drill was the bottleneck');
});

test('an attempt from other rules, a damaged one and a missing one each say so', async ({ page }) => {
  await start(page);
  await debrief(page);
  await rewrite(page, 'attempts', ({ data }) =>
    Object.assign(data, { rules: [0], plan: { ...Object(data['plan']), workers: [] } }),
  );
  await page.reload();
  await expect(page.getByRole('main')).toContainText('The rules have changed since attempt 1 was played.');
  await rewrite(page, 'attempts', ({ data }) => Object.assign(data, { commands: 7 }));
  await page.reload();
  await expect(page.getByRole('alert')).toContainText('The attempt is damaged.');
  await page.goto('/#/factory/skateboard-decks/debrief/latest');
  await expect(page.getByRole('alert')).toContainText('Finish a run of this level first.');
  await page.goto('/#/factory/file-0123456789abcdef');
  await expect(page.getByRole('main')).toContainText('must be opened from that file first');
});

test('the debrief of a lesson gives its decision and measure, and Play again keeps the plan', async ({
  page,
  game,
}) => {
  await game.open('desk-lamps');
  const reorderPoint = game.panel.getByRole('textbox');
  await reorderPoint.fill('61');
  await reorderPoint.press('Enter');
  await game.press('Start');
  await debrief(page);
  const decided = page.getByRole('region', { name: 'What you decided' });
  await expect(decided.getByRole('definition')).toHaveText(['61']);
  await expect(decided).toContainText(/\d of \d lead times/);
  await expect(chart(page, 'Stock by part')).toHaveAccessibleName(/Reorder point: .*61/);
  await expect(page.locator('.report-page')).toContainText(/reorder point61.*lead times/);

  const floor = page.locator('canvas[data-zoom]');
  await game.press('Zoom in');
  const closer = (await floor.getAttribute('data-zoom'))!;
  await game.press('Zoom out');
  await expect(floor).not.toHaveAttribute('data-zoom', closer);

  await game.press('Play again');
  await expect(reorderPoint).toHaveValue('61');
});
