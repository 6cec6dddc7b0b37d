import { exactMoney } from '../../src/kit/format';
import { replay } from '../../src/games/factory/model/replay';
import { reportOn } from '../../src/games/factory/model/report';
import { campaignFiles, campaignText, plantFrom } from '../games/factory/builders';
import { controlsOf, expect, test } from './factory';
import { test as plainTest } from './fixtures';

test('skateboard decks is set up by hand, step by step, and won', async ({ page, game }) => {
  await page.goto('/');
  await page.getByRole('link', { name: 'Play' }).click();
  await game.press('Play Skateboard decks');
  await expect(page.getByRole('region', { name: 'Your task' })).toContainText('one plywood sheet cuts into four');
  await expect(game.panel.getByRole('heading', { name: 'Priorities' })).toBeInViewport();
  await game.press('See the orders and costs');
  await expect(game.panel).toContainText('9 orders for 15 to 25 decks at $36 each');
  const missing = page.locator('#setup-status');
  await expect(missing).toContainText('hire a worker');

  await game.step('Resources');
  await game.press('Raise Handlers', 'Raise Operators', 'Raise Panel saw', 'Raise Trolley');
  await game.type('Service every: Panel saw', 150);
  await expect(game.panel).toContainText('$700 to hire and buy');
  await expect(missing).toContainText('rent slots in Deck rack');

  await game.press('Next: Storage slots');
  await game.type('Slots: Deck rack', 10);
  await expect(game.panel).toContainText('$5 an hour in rent');

  await game.press('Next: Unit loads and batches');
  await game.type('Unit load: Sheets to the saw', 4);
  await game.type('Batch size: Cut decks', 4);
  await game.type('Unit load: Decks to the rack', 8);
  await game.type('Unit load: Decks to dispatch', 12);

  await game.press('Next: Reorder points and quantities');
  await game.type('Reorder point: Buy plywood', 6);
  await expect(game.button('Start')).toBeDisabled();
  await game.type('Order quantity: Buy plywood', 24);

  await game.press('Next: Who does what');
  await expect(page.getByRole('group', { name: 'Duties: Bo' }).getByLabel('Cut decks')).toBeChecked();
  await game.press('Next: Priorities (optional)', 'Move up: Decks to dispatch', 'Start', 'Run to end');

  const end = game.dialog('Level complete');
  await expect(end).toContainText('Every order was shipped.');
  await expect(end.getByRole('img', { name: /[1-3] of 3 stars/ })).toBeVisible();
  await game.press('Next level');
  await expect(page.getByRole('heading', { name: 'Loudspeakers' })).toBeVisible();

  await game.press('Menu', 'Quit');
  await page.reload();
  await expect(page.getByRole('listitem', { name: 'Skateboard decks' })).toContainText(
    /Won · best \$\d,\d{3} · 1 attempt.*Last debrief/,
  );
});

test('skateboard decks is lost by failed orders, after a warning that nobody can saw', async ({ page, game }) => {
  await game.open();
  await game.press('Default setup');
  await game.step('Resources');
  await game.press('Lower Operators', 'Start');
  await expect(game.dialog('This plan may not work')).toContainText('Nobody can do “Cut decks”');
  await game.press('Start anyway');
  await expect(page.getByRole('alert').filter({ hasText: 'Nobody can do “Cut decks”' })).toBeVisible();
  await game.press('Run to end');
  await expect(game.dialog('Too many orders lost')).toContainText(
    '3 customers gave up waiting, and this level allows only 2.',
  );
  await game.press('Quit');
  await expect(page.getByRole('listitem', { name: 'Skateboard decks' })).toContainText('Not won yet');
});

test('skateboard decks is lost by bankruptcy, after the game has stopped to warn of it', async ({ page, game }) => {
  await game.open();
  await game.press('Default setup');
  await game.step('Resources');
  await game.press('Raise Panel saw', 'Raise Trolley', 'Raise Versatile workers', 'Raise Versatile workers');
  await game.step('Reorder points');
  await game.type('Order quantity: Buy plywood', 32);
  await game.type('Reorder point: Buy plywood', 18);
  await game.press('Start', 'Pause');
  await game.tab('Plan');
  await game.step('Resources');
  for (const role of ['Operators', 'Versatile workers', 'Versatile workers']) await game.press(`Lower ${role}`, 'Fire');
  await game.press('Raise Handlers', 'Lower Handlers', 'Fire', 'Raise Handlers', 'Lower Handlers', 'Fire');
  await game.press('Faster', 'Faster', 'Faster', 'Faster', 'Resume');

  await expect(page.getByRole('alert').filter({ hasText: 'Cash is running out' })).toBeVisible();
  await expect(game.button('Resume')).toBeVisible();
  await game.press('Run to end');
  await expect(game.dialog('Bankrupt')).toContainText('The cash ran out');

  await game.press('Restart');
  await expect(game.gauge('Cash')).toHaveText('$3,400');
  await expect(game.button('Start')).toBeEnabled();
});

// The other levels are finished in access-keyboard.spec.ts.
for (const file of campaignFiles.filter((name) => /^(01|05|09|12)/.test(name))) {
  test(`the default setup plays ${file} to the score that the model gives in Node`, async ({ page, game }) => {
    const plant = plantFrom(campaignText(file));
    const { score } = reportOn(replay(plant, { seed: 1, plan: plant.level.defaultPlan, commands: [] }));
    await page.goto(`/#/factory/${plant.level.id}`);
    await game.press('Default setup', 'Start', 'Run to end');
    await expect(game.fact('Score')).toHaveText(exactMoney(score));
  });
}

plainTest('a restart meets new orders, or the same ones if asked, and shows the score to beat', async ({ page }) => {
  const game = controlsOf(page);
  async function play() {
    await game.press('Start', 'Run to end');
    return {
      seed: await game.fact('Seed (the number behind its luck)').innerText(),
      score: await game.fact('Score').innerText(),
    };
  }
  await game.open();
  await game.press('Default setup');
  const first = await play();
  await page.getByLabel('Restart with the same orders and luck').check();
  await game.press('Restart');
  expect(await play()).toEqual(first);
  await expect(game.fact('Your score last time')).toHaveText(first.score.replace('.00', ''));
  await game.press('Restart');
  expect((await play()).seed).not.toBe(first.seed);
});
