import type { Frame } from '@playwright/test';
import axe from 'axe-core';
import { readFileSync } from 'node:fs';
import { runMark, runsText } from '../../src/lms/scorm/runs';
import { EDITIONS } from '../../src/lms/scorm/settings';
import { createClass } from '../../src/cloud/classes/teacher/classes';
import { postAssignment } from '../../src/teacher/ui/classes/posting';
import { aSchool, aUser, inConsole } from '../cloud/emulators';
import { readHandIn } from '../../src/teacher/hand-in/hand-in-file';
import { LEVEL_TEXTS, anAssignment, builtIn } from '../teacher/builders';
import { signIn } from './school';
import { expect, launch, test } from './scorm';

test.use({ viewport: { width: 800, height: 600 } });

async function expectSoundIn(frame: Frame) {
  await frame.evaluate(axe.source);
  const { violations } = await frame.evaluate<axe.AxeResults>(`axe.run({ resultTypes: ['violations'] })`);
  expect(violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`))).toEqual([]);
}

function setHidden(frame: Frame, hidden: boolean) {
  return frame.evaluate((value) => {
    Object.defineProperty(document, 'hidden', { value, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
  }, hidden);
}

for (const edition of EDITIONS) {
  test.describe(`SCORM ${edition}`, () => {
    test('The package is opened and closed at once: the status is incomplete, with no score', async ({
      page,
      course,
    }) => {
      const game = await launch(page, await course.add({ edition, levels: ['bird-boxes', 'loudspeakers'] }));
      await expect(game.frame.getByText('Playing as Ada Lovelace')).toBeVisible();
      await expect(game.frame.getByRole('navigation').getByRole('link')).toHaveText([
        'Play',
        'Lab',
        'Editor',
        'Break room',
        'Options',
        'Manual',
        'Credits',
      ]);
      expect(await game.kept()).toMatchObject({ status: 'incomplete', score: '' });
      expect(await game.calls()).toContainEqual(
        expect.objectContaining({ args: [expect.stringMatching(/\.exit$/), 'suspend'] }),
      );
      expect(await game.close()).toMatchObject({ status: 'incomplete', score: '' });
    });

    test('The LMS drops every call made while the page closes: it has the score. A student passes, then replays badly: the score does not drop', async ({
      page,
      course,
      anotherPc,
    }) => {
      const activity = await course.add({ edition });
      const first = await launch(page, activity);
      await first.win();
      await expect(first.status).toContainText('LMS score: 100 of 100, passed');
      await page.evaluate('lms.dropping = true');
      const kept = await first.close();
      expect(kept).toMatchObject({ status: 'passed', score: '100' });

      const second = await launch(await anotherPc(), activity, kept);
      await second.lose();
      await second.press('Quit');
      await expect(second.row('Bird boxes')).toContainText(/Won · best \$[\d,]+ · 2 attempts/);
      await expect(second.row('Bird boxes').getByRole('img', { name: '3 of 3 stars' })).toBeVisible();
      await second.press('Exit');
      await expect(second.frame.getByRole('main')).toContainText('a score of 100 out of 100');
      await setHidden(second.frame, true);
      expect(await second.close()).toMatchObject({ status: 'passed', score: '100' });
    });
  });
}

/** A win at each level, in a run that has the level's id. */
function storeWins(frame: Frame, levels: string[]) {
  return frame.evaluate(`new Promise((resolve) => {
    indexedDB.open('shopfloor').onsuccess = ({ target: { result: database } }) => {
      const change = database.transaction(['profiles', 'attempts'], 'readwrite');
      change.objectStore('profiles').getAll().onsuccess = ({ target: { result: [{ id: profile }] } }) => {
        for (const level of ${JSON.stringify(levels)})
          change.objectStore('attempts').put({ profile, game: 'factory', id: level, level, finishedAt: 1, won: true, score: 12345.67, stars: 2 });
      };
      change.oncomplete = () => resolve(database.close());
    };
  })`);
}

test('Every level has been played: suspend_data fits 4,096 ASCII characters, and cut-off data does not crash the game', async ({
  page,
  course,
  anotherPc,
}) => {
  const levels = Object.keys(LEVEL_TEXTS);
  const activity = await course.add({ levels });
  const first = await launch(page, activity);
  await storeWins(first.frame, levels);
  const unearned = await launch(page, activity, await first.close());
  await expect(unearned.status).toContainText(/none yet.*Some records here are not scored/);
  await unearned.press('How it is scored');
  const suspendData = `shopfloor1;${runsText(levels.map(runMark))}`;
  const again = await launch(page, activity, { ...(await unearned.close()), suspendData });
  await expect(again.status).toContainText('LMS score: 66.67 of 100, passed');
  await again.press('How it is scored');
  await expect(again.dialog('Your score')).toContainText('your share of the 36 stars');
  await expectSoundIn(again.frame);
  const kept = await again.close();
  expect(kept.suspendData).toMatch(/^[ -~]{300,4096}$/);

  const cutOff = { ...kept, suspendData: kept.suspendData!.slice(0, 100) };
  const elsewhere = await launch(await anotherPc(), activity, cutOff);
  await elsewhere.go('/factory');
  await expect(elsewhere.frame.getByText('Won · best $12,346 · 1 attempt')).toHaveCount(3);
  await expect(elsewhere.frame.getByText('Not played')).toHaveCount(levels.length - 3);
  expect(await elsewhere.close()).toMatchObject({ status: 'passed', score: '66.67' });

  await test.step('another learner at the first PC, and another package there, start from nothing', async () => {
    const other = await course.add({ levels: ['bird-boxes', 'loudspeakers'], breakRoom: false });
    const classmate = await launch(page, activity, { id: 'S002' });
    await classmate.go('/factory');
    await expect(classmate.frame.getByText('Not played')).toHaveCount(levels.length);
    expect(await classmate.close()).toMatchObject({ status: 'incomplete', score: '' });
    const game = await launch(page, other, { suspendData: '{"slide":"7"}' });
    await game.go('/factory');
    await expect(game.frame.getByRole('listitem').getByRole('heading')).toHaveText(['Bird boxes', 'Loudspeakers']);
    await expect(game.frame.getByText('Not played')).toHaveCount(2);
    await expect(game.frame.getByText('Teacher’s notes')).toHaveCount(0);
    for (const [route, refusal] of Object.entries({
      '/break': 'There is no page here',
      '/factory/coffee-beans': 'There is no level called',
      '/factory/bird-boxes/notes': 'A package has no teacher’s notes',
      '/frenzy': 'There is no page here',
      '/lab/coffee-beans': 'There is no level called',
      '/teacher': 'There is no page here',
    })) {
      await game.go(route);
      await expect(game.frame.getByRole('main'), route).toContainText(refusal);
    }
    expect(await game.close()).toMatchObject({ status: 'incomplete', score: '' });
  });
});

test('time leaves out a hidden tab, a refusal is shown and mended, and a review or a page of another origin sends nothing', async ({
  page,
  course,
  siteUrl,
}) => {
  const activity = await course.add({ levels: ['bird-boxes', 'loudspeakers'] });
  await page.clock.install();
  const game = await launch(page, activity);
  await page.clock.fastForward('02:00:00');
  await setHidden(game.frame, true);
  expect((await game.kept()).time).toMatch(/^0*2:0[01]:\d\d$/);
  await page.evaluate('lms.refusing = true');
  await page.clock.fastForward('05:00:00');
  await setHidden(game.frame, false);
  await expect(game.status).toContainText('The LMS refused the latest report');
  await game.press('Exit');
  await expect(game.dialog('Exit now?')).toContainText('has not taken your latest result');
  await game.press('Cancel', 'How it is scored');
  await page.evaluate('lms.refusing = false');
  await game.press('Send again');
  await expect(game.status).not.toContainText('refused');
  expect((await game.close()).time).toMatch(/^0*2:0[01]:\d\d$/);

  const review = await launch(page, activity, { mode: 'review', credit: 'no-credit', status: 'passed', score: '50' });
  await expect(review.dialog('Your score')).toContainText('opened this for review');
  await expect(review.status).toContainText('LMS score: 50 of 100');
  await review.close();
  expect((await review.calls()).filter(({ name }) => /SetValue|Commit/.test(name))).toEqual([]);

  await page.goto(`${siteUrl}licences.txt`);
  await page.setContent(`<iframe src="${activity.url}" width="800" height="600"></iframe>`);
  await expect(page.frameLocator('iframe').getByText('No score reaches the LMS')).toBeVisible();
  await expect(page.frameLocator('iframe').getByRole('link', { name: 'Play' })).toBeVisible();
});

test('an assignment opens under the LMS’s name, grades the opening plan, and keeps its limit on another PC', async ({
  page,
  course,
  anotherPc,
}) => {
  const grading = { basis: 'plan', estimate: 0 } as const;
  const assignment = anAssignment({ levels: builtIn('bird-boxes'), attemptLimit: 2, grading });
  const activity = await course.add({ edition: '2004', content: { assignment } });
  const first = await launch(page, activity);
  await expect(first.frame.getByText('Ada Lovelace (S001)')).toBeVisible();
  await expect(first.frame.getByText('leaves out written answers')).toBeVisible();
  await first.play('Bird boxes');
  await expect(first.status).toContainText('LMS score: 100 of 100, passed');
  await expect(first.frame.getByText('the score that your course site has')).toBeVisible();
  await first.press('Hand in');
  await expect(first.dialog(/^Hand in/)).toContainText('gets your score by itself');
  const [file] = await Promise.all([page.waitForEvent('download'), first.press('Download the file')]);
  expect(readHandIn(readFileSync(await file.path(), 'utf8'))).toMatchObject({
    student: { name: 'Ada Lovelace', id: 'S001' },
    attempts: [{ level: 'bird-boxes' }],
  });

  const second = await launch(await anotherPc(), activity, await first.close());
  await expect(second.row('Bird boxes')).toContainText(/1 used.*1 left/);
  await second.press('Hand in');
  await expect(second.dialog(/^Hand in/)).toContainText('Your attempts are on another PC');
  await second.press('Done');
  await second.enter('Bird boxes');
  await second.start();
  await expect.poll(async () => (await second.kept()).suspendData).toMatch(/;\w+,2,/);

  const back = await launch(page, activity, await second.close());
  await expect(back.row('Bird boxes')).toContainText(/2 used.*0 left/);
  await back.go(`/factory/homework-${assignment.id}-0-bird-boxes`);
  await expect(back.frame.getByRole('heading', { name: 'No attempts left' })).toBeVisible();
  expect(await back.close()).toMatchObject({ status: 'passed', score: '100' });
});

test.describe('with a Firebase project and a class code', () => {
  test.use({ harmless: /^Failed to load resource/ });

  test('one attempt reaches both the LMS and the console, and the next learner does not get the sign-in', async ({
    page,
    course,
  }) => {
    const school = await aSchool();
    const [teacher, ada] = await Promise.all([aUser(school, 'Grace', { verified: true }), aUser(school, 'Ada King')]);
    const { email } = ada.account$.value;
    const { id, code } = await createClass(teacher, 'Operations');
    const assignment = anAssignment({ levels: builtIn('bird-boxes'), grading: { estimate: 0 } });
    await postAssignment(teacher, id, assignment);
    const activity = await course.add({ content: { assignment }, school, classCode: code });

    const game = await launch(page, activity);
    await game.press('Not now');
    await signIn(game.frame, email);
    await game.press(/^Join/);
    await game.row('Bird boxes').waitFor();
    await game.enter('Bird boxes');
    await game.start();
    await game.runToEnd();
    await expect(game.status).toContainText('LMS score: 100 of 100, passed');
    await expect
      .poll(async () => (await inConsole(school, `classes/${id}/students`)).get(email))
      .toMatchObject({ birdBoxesStars: { integerValue: '3' } });
    expect((await inConsole(school, `classes/${id}/attempts`)).size).toBe(1);
    await game.press('Exit');
    await game.frame.getByRole('heading', { name: 'You have left Shopfloor' }).waitFor();
    expect(await game.close()).toMatchObject({ status: 'passed', score: '100' });

    const classmate = await launch(page, activity, { id: 'S002', name: 'Babbage, Charles' });
    await classmate.press('Not now');
    await expect(classmate.frame.getByText('Charles Babbage (S002)')).toBeVisible();
    await expect(classmate.row('Bird boxes')).toContainText('Not played');
    expect(await classmate.close()).toMatchObject({ status: 'incomplete', score: '' });

    await test.step('in a package of levels, a member who signs in is taken back to the level', async () => {
      const next = await launch(page, await course.add({ school, classCode: code }));
      await next.press('Not now');
      const visited: string[] = [];
      page.on('framenavigated', (frame) => visited.push(new URL(frame.url()).hash));
      await signIn(next.frame, email);
      await expect.poll(() => visited).toEqual([`#/homework/join/${code}`, '#/homework', '#/factory/bird-boxes']);
    });
  });
});
