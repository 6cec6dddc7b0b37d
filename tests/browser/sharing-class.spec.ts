import { joinClass } from '../../src/cloud/classes/student/joining';
import { createClass } from '../../src/cloud/classes/teacher/classes';
import { shareLevel } from '../../src/cloud/shared/sharing';
import { aUser } from '../cloud/emulators';
import { expect, signIn, test } from './school';
import { TITLE, aLevel, startSharing, winIt } from './sharing';
import { expectRoomy, expectSound } from './soundness';

test('a class’s level is fetched on request, played and replaced, and its teacher assigns and removes it', async ({
  page,
  school,
  anotherPc,
}) => {
  const [olga, ann, bob] = await Promise.all(
    ['Olga', 'Ann <i>Ågren', 'Bob'].map((name) => aUser(school, name, { verified: name === 'Olga' })),
  );
  const { id, code } = await createClass(olga, 'Ops');
  await Promise.all([ann, bob].map((student) => joinClass(student, code)));
  const annShares = (cash: number) =>
    shareLevel(ann, { id, taught: false }, { game: 'factory', title: TITLE, text: aLevel(cash) });
  await annShares(2000);

  const button = (name: string) => page.getByRole('button', { name, exact: true });
  const shelf = page.getByRole('region', { name: 'From your class' });
  const asked: string[] = [];
  page.on('request', (request) => request.postData()?.includes('"shared"') && asked.push(request.url()));
  await page.goto('/#/factory');
  await signIn(page, bob.account$.value.email);
  await shelf.waitFor();
  expect(asked).toEqual([]);
  await button('Fetch the class’s levels').click();
  await expect(shelf).toContainText('By Ann <i>Ågren');
  expect(asked).toHaveLength(1);
  await button(`Play ${TITLE}`).click();
  await winIt(page);

  await annShares(3000);
  await page.goto('/#/factory');
  await button('Fetch the class’s levels').click();
  await expect(shelf).toContainText('Not played');
  await page.getByText('Other levels that you have played (1)').click();
  await button(`Last debrief: ${TITLE}`).click();
  await page.getByRole('complementary', { name: 'Replay' }).locator('canvas[data-zoom]').waitFor();

  const dialog = await startSharing(page, aLevel().replace('Mugs', 'Cups'));
  await button('Share with Ops').click();
  await button('Replace it in Ops').waitFor();
  await expectSound(page);
  await expectRoomy(page);
  await dialog.getByRole('button', { name: /^Take back/ }).click();
  await button('Take it back').click();
  await expect(dialog).toContainText('Room for 5 more.');

  const teacher = await anotherPc();
  await teacher.goto(`/#/teacher/classes/${id}`);
  await signIn(teacher, olga.account$.value.email);
  await teacher.getByRole('button', { name: `Assign ${TITLE}` }).click();
  await expect(teacher.getByRole('checkbox', { name: TITLE })).toBeChecked();
  await teacher.goBack();
  await teacher.getByRole('button', { name: `Remove ${TITLE}` }).click();
  await teacher.getByRole('button', { name: 'Remove it' }).click();
  await expect(teacher.getByRole('region', { name: 'Shared levels' })).toContainText('None yet.');
});
