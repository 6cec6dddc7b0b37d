/** The course with no mouse and no picture. Nothing here clicks, or calls `focus()`. */
import type { Page } from '@playwright/test';
import { openSteps, planControls } from '../../src/games/factory/analysis/course/plan-controls';
import { campaignFiles, campaignText, plantFrom } from '../games/factory/builders';
import { expect, test } from './factory';
import { enter, heard, hideCanvas, pressTab, tabTo } from './keyboard';

test.beforeEach(({ page }) => hideCanvas(page));

const heading = (page: Page, name: string | RegExp) => page.getByRole('heading', { name });

test('level 1 is won, its debrief read and its plan tested, by keyboard and by ear', async ({ page, game }) => {
  const { button } = game;
  await page.goto('/');
  await enter(page.getByRole('link', { name: 'Play' }));
  await expect(heading(page, 'Choose a factory')).toBeFocused();
  await enter(button('Play Bird boxes'));
  await expect(heading(page, 'Step 1 of 5')).toHaveAccessibleDescription(/built at a workbench.*Text view/);
  await expect(page).toHaveTitle('Bird boxes · Shopfloor');

  for (const [step, said] of [
    'Workbench: 1',
    'Operators: 1',
    'Trolley: 1',
    'Handlers: 1',
    'Order quantity: 8',
  ].entries()) {
    await expect(heading(page, `Step ${step + 1} of 5`)).toBeFocused();
    await enter(button(/^Raise/));
    await expect(heard(page)).toHaveText(said);
    await enter(button('Next'));
  }
  await enter(button('Hint'));
  await expect(heard(page)).toContainText('One of everything is enough');
  await enter(button('Close the hint'));
  await expect(button('Hint')).toBeFocused();

  await enter(button('Text view'));
  const floor = page.getByRole('region', { name: 'The floor in words' });
  await expect(floor.getByRole('table', { name: 'Workers' })).toContainText(/Ada.*Operator.*Idle.*Entrance/);
  // From the door at [3, 3] to those at [6, 4] and [8, 7].
  await expect(floor.getByRole('row', { name: 'Receiving 6 0 4 9' })).toBeVisible();

  await enter(button('Start'));
  await expect(button('Pause')).toBeFocused();
  await expect(heard(page)).toHaveText('Running. Space pauses, and R says how the run stands.');
  await expect(page.getByRole('region', { name: 'Coach' })).toContainText('has ordered planks');
  await page.keyboard.press('Space');
  await expect(heard(page)).toHaveText('Paused.');
  await expect(floor).toContainText('Build bird boxes: Waiting for planks in Workshop (0 of 8)');
  await expect(floor.getByRole('table', { name: 'Deliveries' })).toContainText('8 planksVillage Sawmill');
  await page.keyboard.press('r');
  await expect(heard(page)).toHaveText(
    /^Paused\. Workshop: Waiting for planks\..* wanted, waiting for planks.* Day 1, 06:0\d\. Cash \$1,0\d\d\. Orders: 0 shipped, 1 open/,
  );

  await enter(button('Paused: continue'));
  await expect(heading(page, 'The floor in words')).toBeFocused();
  await enter(button('Run to end'));
  await expect(game.dialog('Level complete')).toHaveAccessibleDescription(/of 3 stars.*Score/);
  await page.keyboard.press('Space');
  await expect(game.dialog('Level complete')).toBeFocused();
  await page.keyboard.press('Escape');
  await expect(button('Results')).toBeFocused();
  await page.keyboard.press('Enter');
  await enter(button('Debrief'));

  await expect(heading(page, /^Debrief.* Won/)).toBeFocused();
  await expect(page.getByRole('main')).toContainText('Level complete5 on time');
  await enter(button('Charts'));
  await enter(button('Table: Cash'));
  await expect(page.getByRole('table', { name: 'Cash' }).getByRole('row').last()).toContainText(
    /(?:to|ending at) (\$[\d,]*\d)/.exec(
      (await page.getByRole('img', { name: /^Cash/ }).getAttribute('aria-label'))!,
    )![1],
  );
  await enter(button('Table: Timelines'));
  await expect(page.getByRole('table', { name: 'Timeline of Workbench 1' })).toContainText(/Whole run\d+%/);
  await tabTo(page.getByRole('textbox').first());
  await page.keyboard.type('Making.');
  await expect(page.getByText('Saved with this attempt.')).toBeVisible();
  await tabTo(page.getByRole('slider'));
  await page.keyboard.press('End');
  await expect(floor).toContainText('Orders: 5 shipped, 0 open');

  await enter(button('Open the lab'));
  await expect(heading(page, /^The lab/)).toBeFocused();
  await enter(button('Raise Workbench'));
  await enter(button('Compare'));
  await expect(page.getByRole('status').filter({ hasText: 'The results are below.' })).toContainText(/worse|less/i);
  await enter(button('Table: The score in each run'));
  await expect(page.getByRole('table', { name: 'The score in each run' }).getByRole('row')).toHaveCount(31);
});

/** Tabs through the open step of the plan, and gives the controls that the focus did not reach, and those it did. */
async function tabThrough(page: Page, step: string) {
  const section = page.locator(`[data-section=${step}]`);
  const watch = await section.evaluateHandle((root) => {
    const stops = [
      ...root.querySelectorAll('button, input:not([type=radio]), :checked:not(option), select, [tabindex="0"]'),
    ];
    const reached = new Set([document.activeElement]);
    root.addEventListener('focusin', () => reached.add(document.activeElement));
    return { stops, reached };
  });
  const presses = await watch.evaluate(({ stops, reached }) => stops.filter((stop) => !reached.has(stop)).length);
  await pressTab(page, presses);
  return watch.evaluate(({ stops, reached }) => ({
    missed: stops.filter((stop) => !reached.has(stop)).map(({ outerHTML }) => outerHTML),
    controls: [...reached].map((stop) =>
      stop?.closest('.priorities') ? 'priority' : stop?.closest('[data-control]')?.getAttribute('data-control'),
    ),
  }));
}

test('in every level each open control is named and within reach, and the run can be finished', async ({
  page,
  game,
}) => {
  const { button, panel } = game;
  for (const [index, file] of campaignFiles.entries()) {
    const plant = plantFrom(campaignText(file));
    await page.goto(`/#/factory/${plant.level.id}`);
    await expect(page).toHaveTitle(`${plant.level.title} · Shopfloor`);
    if (index === 0) await enter(button('Text view')).then(() => enter(button('Skip the guide')));
    await expect(page.getByRole('list', { name: 'Stations' }).getByRole('heading')).toHaveText(
      plant.stations.map(({ name }) => name),
    );
    // Some lessons open with a whole plan.
    const skip = page.getByRole('link', { name: /^Skip to (Default setup|Start)$/ });
    await enter(skip);
    await expect(button((await skip.textContent())!.replace('Skip to ', ''))).toBeFocused();
    await enter(button('Default setup'));
    if (index === 0) await enter(page.getByRole('link', { name: 'Skip to the plan' }));

    const reached = [];
    for (const step of openSteps(plant)) {
      const first = page.locator(`[data-section=${step}]`).locator('button, input, [tabindex="0"]').first();
      await ((await first.getAttribute('aria-expanded')) === 'false' ? enter(first) : tabTo(first));
      const { missed, controls } = await tabThrough(page, step);
      expect(missed).toEqual([]);
      reached.push(...controls);
      const outline = await panel.ariaSnapshot();
      expect(outline).not.toMatch(/- (button|textbox|checkbox|radio|combobox)(?! ")/);
      const fields = outline.match(/textbox "[^"]*"/g) ?? [];
      expect(fields).toEqual([...new Set(fields)]);
    }
    const open = planControls(plant).flatMap((control) => (control.open ? control.key : []));
    expect(reached, plant.level.id).toEqual(expect.arrayContaining(open));

    await enter(button('Start'));
    await enter(button('Run to end'));
    await expect(page.getByRole('dialog').filter({ has: button('Debrief') })).toBeFocused();
  }
});
