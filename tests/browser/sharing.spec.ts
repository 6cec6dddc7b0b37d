import { readFileSync } from 'node:fs';
import { pack } from '../../src/kit/pack';
import { edited } from '../games/factory/builders';
import { downloaded } from './file-buttons';
import { expect, launch, test } from './scorm';
import { TITLE, aLevel, pasteLink, startSharing, winIt } from './sharing';
import { expectRoomy, expectSound } from './soundness';

test('a link opens on another PC, whose attempt outlasts the level’s place on the list', async ({
  page,
  anotherPc,
}) => {
  const dialog = await startSharing(page, aLevel());
  const link = await dialog.getByLabel('The link holds the whole level').inputValue();
  expect(JSON.parse(await downloaded(page, 'Save as a file'))).toEqual(JSON.parse(aLevel()));
  await dialog.getByRole('button', { name: 'Make an assignment' }).click();
  await expect(page.getByRole('checkbox', { name: TITLE })).toBeChecked();

  const friend = await anotherPc();
  const button = (name: string) => friend.getByRole('button', { name, exact: true });
  const packed = (text: string) => link.replace(/z1[\w-]+$/, pack(text));
  for (const [bad, words] of [
    [link.slice(0, -20), 'cut short'],
    [packed(' '.repeat(3e6)), 'more than a level may'],
    [packed(edited((level: { orders: { part: string }[] }) => (level.orders[0].part = 'gone'))), 'orders[0].part'],
    [link, '<script>throw 1</script>Cut bars.'],
  ]) {
    await friend.goto(bad);
    await expect(friend.getByRole('main')).toContainText(words);
  }
  await expect(friend.getByText('It is now in your list')).toBeVisible();
  await expectSound(friend);
  await expectRoomy(friend);
  await button('Play').click();
  await winIt(friend);

  await friend.goto(link.replace(/\/shared.*/, ''));
  await button(`Remove: ${TITLE}`).click();
  await button('Take it off').click();
  await expect(friend.getByRole('region', { name: 'From files and links' }).getByRole('listitem')).toHaveCount(0);
  await friend.reload();
  await friend.getByText('Other levels that you have played (1)').click();
  await expect(friend.getByRole('listitem', { name: TITLE })).toContainText('Won');
  await button(`Last debrief: ${TITLE}`).click();
  await friend.getByRole('complementary', { name: 'Replay' }).locator('canvas[data-zoom]').waitFor();
});

test('a package scores the editor’s level, and opens a pasted link with no score', async ({ page, course }) => {
  const dialog = await startSharing(page, aLevel());
  await dialog.getByRole('button', { name: 'Make a SCORM package' }).click();
  await expect(page.getByRole('checkbox', { name: TITLE })).toBeChecked();
  const saving = page.waitForEvent('download');
  await page.getByRole('button', { name: 'Download the SCORM package' }).click();

  const game = await launch(page, course.upload(readFileSync(await (await saving).path())));
  await winIt(game.frame);
  await expect.poll(game.kept).toMatchObject({ status: 'passed', score: '100' });
  await game.go('/factory');
  await pasteLink(game.frame, `https://elsewhere.example/#/factory/shared/${pack(aLevel(5000))}`);
  await expect(game.frame.getByRole('main')).toContainText('It does not count towards your score.');
  await game.press('Edit a copy', 'Share');
  await expect(game.frame.getByLabel('The link holds the whole level')).toHaveValue(/^#\/factory\/shared\/z1/);
});
