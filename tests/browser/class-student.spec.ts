import { deleteDoc, doc } from 'firebase/firestore/lite';
import { joinClass } from '../../src/cloud/classes/student/joining';
import { createClass } from '../../src/cloud/classes/teacher/classes';
import { setWithdrawn } from '../../src/cloud/classes/teacher/postings';
import { postAssignment } from '../../src/teacher/ui/classes/posting';
import { PASSWORD, aUser, anEmail, inConsole } from '../cloud/emulators';
import { HOUR, anAssignment, builtIn } from '../teacher/builders';
import { asksBeforeClosing } from './closing';
import { studentAt } from './homework';
import { expect, test } from './school';
import { expectRoomy, expectSound } from './soundness';

const DECKS = 'Skateboard decks';

test('a student goes from a class’s link to a sent attempt, is removed, joins by code and leaves', async ({
  page,
  school,
}) => {
  test.slow();
  const [teacher, ben] = await Promise.all([
    aUser(school, 'Tess Ng', { verified: true }),
    aUser(school, 'Ben <b>Okri'),
  ]);
  const { id, code } = await createClass(teacher, 'Operations 101');
  const terms = { due: Date.now() + 80 * HOUR, attemptLimit: 2, breakRoomOpen: false, grading: { estimate: 0 } };
  const assignment = anAssignment({ ...terms, levels: builtIn('skateboard-decks') });
  await postAssignment(teacher, id, assignment);
  await joinClass(ben, code);
  const ada = studentAt(page);
  const email = anEmail('Ada');
  const stored = (kind: string) => inConsole(school, `classes/${id}/${kind}`);

  await page.goto(`/#/homework/join/${code}`);
  await ada.press('Sign in or register');
  await ada.press('Create an account');
  await ada.field('Name').fill('Ada Lovelace');
  await ada.field('Email').fill(email);
  await page.getByLabel('Password', { exact: true }).fill(PASSWORD);
  await ada.press('Create account');
  await expect(page.getByText('Taught by Tess Ng')).toBeVisible();
  await expectSound(page);
  await expectRoomy(page);
  await ada.press('Join the class');
  await expect(ada.row(DECKS)).toContainText('0 used, 2 left');
  await expect(page.getByText('Lateness goes by when work reaches your class')).toBeVisible();
  await page.goto('/#/break');
  await expect(page.getByRole('heading', { name: 'The break room is closed' })).toBeVisible();
  await page.goto(`/#/homework/join/${code}`);

  await ada.enter(DECKS);
  const firestore = `http://${school.emulators!.firestore}/**`;
  await page.route(firestore, (route) => route.abort());
  await ada.start();
  await ada.finish();
  await expect(ada.button('Hand in')).toBeHidden();
  await ada.answer('The press is the bottleneck.');
  expect(await asksBeforeClosing(page)).toBe(true);
  await page.goto('/#/homework');
  await expect(ada.row(DECKS)).toContainText('Attempt 1: Not sent yet');
  await expect(page.getByText(/Some of your work is not sent yet.*cannot be reached/)).toBeVisible();
  await ada.press('Hand in as a file');
  await expect(ada.dialog(/^Hand in/)).toContainText(`Ada Lovelace (${email})`);
  await ada.press('Close');
  await expectSound(page);
  await expectRoomy(page);
  await page.unroute(firestore);
  await ada.press('Check for new assignments');
  await expect(ada.row(DECKS)).toContainText(/Attempt 1: Sent \w{3} \d+ \w+, \d\d:\d\d$/);
  await expect.poll(() => asksBeforeClosing(page)).toBe(false);
  const attempts = [...(await stored('attempts')).values()];
  expect(attempts).toMatchObject([{ email: { stringValue: email }, number: { integerValue: '1' } }]);

  await ada.press('Classmates: Operations 101');
  await expect(ada.dialog(/^Classmates/).getByRole('listitem')).toHaveText(['Ben <b>Okri']);
  await expectSound(page);
  await ada.press('Close');
  await page.goto('/#/break');
  await expect(page.getByRole('heading', { name: 'Break room', exact: true })).toBeVisible();

  await page.goto('/#/homework');
  await deleteDoc(doc(teacher.connection.db, `classes/${id}/members/${attempts[0].uid.stringValue as string}`));
  await ada.press('Check for new assignments');
  await expect(page.getByRole('alert')).toContainText('You are no longer in “Operations 101”');
  await expect(ada.row(DECKS)).toContainText('1 used, 1 left');
  await ada.press('Dismiss');
  const enter = async (typed: string) => {
    await ada.field('Class code or link').fill(typed);
    await page.keyboard.press('Enter');
  };
  await enter('2222 2222');
  await expect(page.getByRole('alert')).toContainText('No class is open with that code');
  await enter(` ${code.slice(0, 4)}-${code.slice(4).toLowerCase()}`);
  await ada.press('Join the class');
  await expect(ada.row(DECKS)).toContainText('Attempt 1: Sent');
  await setWithdrawn(teacher, id, assignment.id, true);
  await ada.press('Check for new assignments');
  await expect(page.getByRole('alert')).toContainText(`Your teacher has withdrawn “${assignment.title}”`);
  await ada.press('Dismiss');
  await expect(page.getByRole('alert')).toBeHidden();
  await ada.press('Leave: Operations 101');
  await ada.press('Leave the class');
  await expect(page.getByRole('heading', { name: 'Join a class' })).toBeVisible();
  expect([(await stored('members')).size, (await stored('attempts')).size]).toEqual([1, 1]);
});
