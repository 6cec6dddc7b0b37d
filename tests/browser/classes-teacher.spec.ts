/** A teacher's class, from making it to deleting it. Its students send through the real client, from Node. */
import Papa from 'papaparse';
import { listClasses } from '../../src/cloud/classes/teacher/classes';
import { listPostings } from '../../src/cloud/classes/teacher/postings';
import { fetchAssignment, postAssignment } from '../../src/teacher/ui/classes/posting';
import { aUser } from '../cloud/emulators';
import { aProxy } from '../cloud/proxy';
import { aMember, amendInConsole, everything, verifiedOf } from '../cloud/teaching/builders';
import { raiseScore } from '../teacher/builders';
import { downloaded } from './file-buttons';
import { expect, pointAt, signIn, test } from './school';
import { teacherAt } from './teacher';
import { expectFit } from './teacher-fit';

/** Runs in the page. The keys of all that this PC keeps on its shelves. */
async function shelves() {
  const done = <T>(request: IDBRequest<T>) =>
    new Promise<T>((resolve) => (request.onsuccess = () => resolve(request.result)));
  const database = await done(indexedDB.open('shopfloor'));
  const keys = await done(database.transaction('papers').objectStore('papers').getAllKeys());
  database.close();
  return JSON.stringify(keys);
}

test('a class is made, followed live through a lost connection, opened on another PC and deleted', async ({
  page,
  context,
  school,
  anotherPc,
}) => {
  test.setTimeout(240_000);
  const { button, link, field, row } = teacherAt(page);
  const connection = page.getByRole('status', { name: 'Connection' });
  const olga = await aUser(school, 'Olga Ruiz', { verified: true });
  const { email } = olga.account$.value;
  const proxy = await aProxy(school);
  await pointAt(context, proxy.school);

  await page.goto('/#/teacher');
  await link('Classes').click();
  await button('Sign in or register').waitFor();
  await expectFit(page);
  await signIn(page, email);
  await button('New class').click();
  await field('Name of the class').fill('Ops <b>101');
  await page.keyboard.press('Enter');
  await expect(page.getByText('Nobody has joined yet.')).toBeVisible();
  const [{ id }] = await listClasses(olga);
  const code = (await field('Link to join').inputValue()).split('#/homework/join/')[1];

  await link('Show on a projector').click();
  const [ann, bob] = await Promise.all(['Ann Ågren', 'Bob Brown'].map((name) => aMember(school, name, { id, code })));
  await expect(page.getByRole('main')).toContainText(`${code.slice(0, 4)} ${code.slice(4)}2 students have joined`);
  await expectFit(page);
  await link('Class page').click();
  await link('New assignment').click();
  await field('Title').fill('Week 3');
  await page.getByRole('checkbox', { name: 'Coffee beans' }).check();
  await button('Save and post').click();
  await expect(connection).toHaveText('Live');
  await expect(row('Ann')).toContainText('Not played');

  const posted = async () => (await fetchAssignment(olga, id, (await listPostings(olga, id))[0].id)).assignment;
  const assignment = await posted();
  await (await ann.send(assignment, { estimates: 'right', finishedAt: 0 })).answer('Forty sacks.');
  await expect(row('Ann')).toContainText('1 attempt');
  await expect
    .poll(() => verifiedOf(school, id, ann.email))
    .toMatch(/^“Week 3”: 1 of 1 attempt verified, \d+ of 20 points/);

  // The SDK starts its stream afresh when the network changes. The fixture would catch its probe of another host.
  proxy.set(({ verb }) => (verb === 'channel' ? 'cut-before' : 'quota'));
  await context.setOffline(true);
  await context.setOffline(false);
  await expect(connection).toContainText(/Not live.*allowance for today/, { timeout: 30_000 });
  await bob.send(assignment, { edit: raiseScore });
  await page.reload();
  await expect(row(ann.email)).toContainText('1 attempt');
  await expect(connection).toContainText('Not live');
  await expectFit(page);
  proxy.set('pass');
  await button('Try now').click();
  await expect(row('Bob')).toContainText('Not matching');
  await expect(connection).toHaveText('Live');

  await link('Ann Ågren').click();
  await expect(page.getByRole('table', { name: 'Attempts' })).toContainText(/Received.*Played.*1 Jan.*Verified/);
  await page.getByLabel('Mark for Coffee beans, question 1').fill('1.5');
  await expectFit(page);
  await link('The class').click();

  // A draft that was kept, and then the open form, each meet an edit from another PC.
  const editElsewhere = async (changes: Partial<typeof assignment>) => {
    const over = await posted();
    await postAssignment(olga, id, { ...over, ...changes }, over);
  };
  await link('Edit').click();
  await field('Instructions').fill('Mine');
  await link('Back').click();
  await editElsewhere({ instructions: 'Theirs', attemptLimit: 5 });
  await link('Edit').click();
  await page.getByText('was edited on another PC').waitFor();
  await button('Save and post').click();
  await expect(page.getByRole('group', { name: 'Instructions' })).toContainText(/This form.*Mine.*saved.*Theirs/);
  await expectFit(page);
  await button('Put these in the form').click();
  await editElsewhere({ labOpen: false });
  await button('Save and post').click();
  await button('Put these in the form').click();
  await button('Save and post').click();
  await expect(connection).toHaveText('Live');
  expect(await posted()).toMatchObject({ instructions: 'Mine', attemptLimit: 5, labOpen: false });

  // An edit of the teacher's own copy does not travel by itself, and the page says so.
  await page.goto(`/#/teacher/edit/${assignment.id}`);
  await field('Title').fill('Week 4');
  await button('Save and give out').click();
  await expect(page.getByText('Your latest edit has not reached this class.')).toBeVisible();
  await expectFit(page);
  await button('Send the edit to Ops <b>101').click();
  await page.getByRole('group', { name: 'Attempts at each level' }).getByLabel('The class’s copy').check();
  await button('Send these').click();
  await expect(page.getByText('The class has the later version.')).toBeVisible();
  expect(await posted()).toMatchObject({ title: 'Week 4', attemptLimit: 5 });
  await link('Assignments').click();
  await link('Classes').click();
  await link('Ops <b>101').waitFor();
  await expectFit(page);
  await link('Ops <b>101').click();

  const table = page.getByRole('table', { name: 'Progress' }).locator('tbody tr');
  await expect(table).toHaveText([/^Ann.*Email not verified/, /^Bob/]);
  const bobs = {
    stars: 7,
    frenzyBestScore: 120,
    frenzyWins: 1,
    frenzyAttempts: 2,
    laddersWins: 3,
    laddersAttempts: 14,
    sheepdogBestScore: 1650,
    sheepdogAttempts: 12,
    sheepdogWins: 9,
    blueskyBestScore: 20_130,
    blueskyAttempts: 11,
    blueskyWins: 0,
  };
  for (const [name, integerValue] of Object.entries(bobs)) {
    await amendInConsole(school, `classes/${id}/students/${bob.email}`, name, { integerValue });
  }
  await button('Stars').click();
  await expect(table).toHaveText([/^Bob.*120 in 2 plays.*3 wins in 14 plays.*Best 20,130/, /^Ann/]);
  expect(await page.locator('.scroller:has(.classes-roll)').evaluate((box) => box.scrollWidth - box.clientWidth)).toBe(
    0,
  );
  const { data } = Papa.parse<Record<string, string>>(await downloaded(page, 'Save the table'), { header: true });
  expect(data[1]).toMatchObject({
    email: bob.email,
    stars: '7',
    frenzyWins: '1',
    verified: expect.stringContaining('1 not matching'),
  });
  await expectFit(page);
  await button('Remove Bob Brown').click();
  await field('Delete their work too').check();
  await expectFit(page);
  await button('Remove them').click();
  await expect(table).toHaveText([/^Ann/]);
  await button('Withdraw Week 4').click();
  await expect(button('Post again Week 4')).toBeVisible();
  await button('Rename').click();
  await field('Name of the class').fill('Ops 102');
  await button('Rename it').click();
  await expect(page.getByRole('heading', { level: 1 })).toContainText('Ops 102');
  await button('Close joining').click();
  await button('Close it').click();
  await expect(page.getByText('Joining is closed.')).toBeVisible();

  const other = await anotherPc();
  const there = teacherAt(other);
  await other.goto(`/#/teacher/classes/${id}/${assignment.id}/answers`);
  await signIn(other, email);
  await expect(there.field('Mark for Ann Ågren')).toHaveValue('1.5');
  await there.link('Class page').click();
  await there.button('Delete the class').click();
  await there.button('Delete everything').click();
  await expect(other.getByText('You have no class yet.')).toBeVisible();
  expect([...(await everything(school)).keys()].filter((path) => !path.startsWith('users/'))).toEqual([]);
  expect(await page.evaluate(shelves)).toContain(id);
  await page.reload();
  await link('See your classes').click();
  await expect(page.getByText('You have no class yet.')).toBeVisible();
  expect(await page.evaluate(shelves)).not.toContain(id);
  proxy.close();
});
