/** The teacher's page, from setting an assignment to the filled gradebook. */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import Papa from 'papaparse';
import { SITE } from '../../scripts/paths.js';
import type { Attempt } from '../../src/games/factory/model/records';
import { readAssignment } from '../../src/teacher/assignment/assignment-file';
import { handInText, readHandIn } from '../../src/teacher/hand-in/hand-in-file';
import { DUE, HOUR, LEVEL_TEXTS, aHandIn, aStudent, anAssignment } from '../teacher/builders';
import { raiseScore, underOldRules, versionFor, type Play } from '../teacher/builders';
import { expect, test } from './factory';
import { choose, downloaded } from './file-buttons';
import { studentAt } from './homework';
import { expectRoomy, expectSound } from './soundness';
import { teacherAt, zipOf } from './teacher';
import { expectFit } from './teacher-fit';

/** The lot that the textbook gives for this student's variant. */
const bestLot = (...whose: Parameters<typeof versionFor>) => versionFor(...whose).estimates[1].expected;

test('an assignment goes to three students, and their grades come back in the gradebook', async ({
  page,
  game,
  browser,
  faults,
}) => {
  test.setTimeout(240_000);
  const teacher = teacherAt(page);
  await page.goto('/');
  await teacher.link('Teacher').click();
  await teacher.link('New assignment').click();
  await teacher.field('Title').fill('Week 3');
  await page.getByRole('checkbox', { name: 'Coffee beans' }).check();
  await teacher.field('Each estimate').fill('1,5');
  await expect(page.getByText('19 points in all')).toBeVisible();
  await game.press('Save and give out');
  const link = await teacher.field('Link for students').inputValue();
  const assignment = readAssignment(link);

  const people = [
    { name: 'Zoë Adams', id: '00123', email: '' },
    { name: 'Ben Okafor', id: 'bokafor', email: 'Ben.Okafor@example.edu' },
    { name: 'Cai Wen', id: '00125', email: '' },
  ];
  const files: Record<string, string> = {};
  const starPoints: number[] = [];
  for (const [number, who] of people.entries()) {
    const own = await browser.newPage();
    own.on('pageerror', (error) => faults.push(error.message));
    const student = studentAt(own);
    const right = versionFor(assignment, who).estimates.map(({ expected }) => expected.toFixed(1));
    await student.join(link, who);
    await student.play('Coffee beans', {
      // Ben has the first estimate wrong.
      estimates: number === 1 ? [1, right[1]] : right,
      setUp: () => student.type('Order quantity: Buy beans', Math.round(bestLot(assignment, who))),
    });
    const stars = await own.getByRole('dialog').getByRole('img', { name: 'of 3 stars' }).getAttribute('aria-label');
    starPoints.push([0, 6, 8, 10][Number.parseInt(stars!)]);
    if (number === 0) await student.answer('=SQRT(2DS/H)');
    const { name, text } = await student.handIn();
    files[name] = text;
    await own.close();
  }
  expect(Math.min(...starPoints)).toBeGreaterThan(0);
  const cais = Object.keys(files)[2];
  const edited = readHandIn(files[cais]);
  raiseScore(edited.attempts[0].data as Attempt);
  files[cais] = handInText(edited);

  await teacher.link('Students').click();
  await teacher.choose('Choose hand-ins', files);
  await expect(teacher.row('Cai Wen')).toContainText('Not matching');
  await expect(teacher.rows.filter({ hasText: /Not matching|Checking/ })).toHaveCount(1);
  await teacher.link('Grades').click();
  await teacher.link('1 written answer').click();
  await teacher.field('Mark for Zoë Adams').fill('1.25');
  await teacher.link('Grades').click();

  const canvas = (...grades: string[]) =>
    [
      '\uFEFFStudent;ID;SIS User ID;SIS Login ID;Section;Quiz (11);Shopfloor week 3 (12)',
      '    Points Possible;;;;;10,00;19,00',
      `"Adams, Zoë";1;00123;zadams@example.edu;A;7,50;${grades[0]}`,
      `"Okafor, Ben";2;00124;ben.okafor@example.edu;A;9,00;${grades[1]}`,
      `"Wen, Cai";3;00125;cwen@example.edu;B;;${grades[2]}`,
      '"Young, Dee";4;00126;dyoung@example.edu;B;4,25;\r\n',
    ].join('\r\n');
  await teacher.choose('Choose the export', { 'course.csv': canvas('', '', '') });
  const [file] = await Promise.all([page.waitForEvent('download'), game.press('Download the filled gradebook')]);
  const filled = canvas(`${starPoints[0] + 4},25`, `${starPoints[1] + 1},5`, '0');
  expect(readFileSync(await file.path()).toString('latin1')).toBe(Buffer.from(filled).toString('latin1'));

  const { data } = Papa.parse<Record<string, string>>(await downloaded(page, 'Save everything'), { header: true });
  expect(data.find(({ id }) => id === '00123')).toMatchObject({
    score: String(starPoints[0] + 4.25),
    'coffee-beans: answer 1': "'=SQRT(2DS/H)",
  });
  await teacher.link('Students').click();
  await expect(teacher.row('Young')).toContainText('Missing');
});

test('a class is taken in, looked through, marked and shown without names, and outlasts a reload', async ({ page }) => {
  const teacher = teacherAt(page);
  const { button, link, field, row } = teacher;
  const assignment = anAssignment({ attemptLimit: 2 });
  const lot = (quantity: number): Play => ({ levers: { 'activities.buy-beans.quantity': quantity } });
  const good = (number: number, more: Play = {}): Play => ({ ...lot(bestLot(assignment, aStudent(number))), ...more });
  const by = (name: string, number: number, ...plays: Play[]) =>
    aHandIn(assignment, { ...aStudent(number), name }, plays);
  const ann = by('Ann Ågren', 1, good(1, { estimates: 'right', answers: ['Forty sacks.'] }));
  const bob = by('Bob <b>Brown', 2, { ...lot(2), estimates: [1, null], answers: ['No idea.'] }, lot(3), good(2));
  const cat = by('Cat Chen', 3, good(3, { edit: underOldRules, answers: ['The square root.'] }));
  const dan = by('Dan Diaz', 4, good(4, { finishedAt: DUE + HOUR }));
  const eve = by('Eve Evans', 5, { finishedAt: DUE, edit: ({ plan }) => (plan.machines.roaster = 5000) });
  eve.attempts.unshift(...ann.attempts);
  const other = aHandIn(anAssignment({ id: 'ba9876543210', title: 'Week 2' }), aStudent(7), []);

  await teacher.open(assignment);
  await teacher.drop({
    'moodle.zip': zipOf([ann, bob, cat], {
      'Gus_9/essay.pdf': '%PDF-1.7',
      'Hal_8/cut.txt': handInText(dan).slice(0, 400),
    }),
    'old.txt': handInText(other),
  });
  const receipt = page.getByRole('status').filter({ hasText: 'Took in 3 hand-ins. Skipped 3 files' });
  await expect(receipt.getByRole('listitem')).toHaveText([
    /^moodle.zip.Gus_9.essay.pdf: This is a PDF/,
    /^moodle.zip.Hal_8.cut.txt: .* cut off/,
    /^old.txt: This is for another assignment, “Week 2”/,
  ]);
  await button('Paste text').click();
  await field('Their text').fill(`<p>${handInText(dan)}</p> and ${handInText(eve)}`);
  await button('Take in').click();
  await button('Class list').click();
  await field('A student to a line').fill('00001\n00002\n00003\ns4@example.edu\nFay Fox, 00006');
  await button('Use this list').click();

  await expect(row('Eve')).toContainText(/Identical.*Not on the list/);
  await expect(row('Ann')).toContainText('Identical');
  await expect(row('Bob <b>Brown')).toContainText('Over the limit');
  await expect(row('Cat')).toContainText(/Other rules.*No attempt can be graded/);
  await expect(row('Dan')).toContainText(/Late.*Late, so not counted/);
  await expectFit(page);
  await button('Student').click();
  await expect(teacher.names).toHaveText([/^Fay/, /^Eve/, /^Dan/, /^Cat/, /^Bob/, /^Ann/]);
  await button('Missing 1').click();
  await expect(teacher.rows).toHaveText([/^Fay Fox/]);
  await button('Everybody 6').click();
  await field('Find a student').fill('agren');
  await expect(teacher.rows).toHaveText([/^Ann/]);
  await field('Find a student').fill('');

  await link('Eve Evans').click();
  await expect(page.getByText('Same record as Ann Ågren')).toBeVisible();
  await page.getByRole('link', { name: 'Replay attempt 2' }).click();
  await expect(page.getByRole('alert')).toContainText('cannot be replayed. Its opening plan is not allowed');
  await page.goBack();
  await button('Remove this work').click();
  await button('Remove it').click();
  await expect(row('Ann')).not.toContainText('Identical');

  await link('Cat Chen').click();
  await expect(page.getByText('0 of 23 points')).toBeVisible();
  await page.getByLabel('Accept its own report').check();
  await expect(page.getByText('Counts', { exact: true })).toBeVisible();
  await expectFit(page);
  await page.getByRole('link', { name: 'Replay attempt 1' }).click();
  await page.locator('canvas[data-zoom]').waitFor();
  await expect(page.getByRole('banner')).toContainText('Played under other rules');
  const written = page.getByRole('region', { name: 'Think it over' }).getByRole('textbox').first();
  await expect(written).toHaveValue('The square root.');
  await expect(written).not.toBeEditable();
  await expectSound(page);
  await expectRoomy(page);
  await link('Their work').click();
  await link('The class').click();
  await expect(link('Cat Chen')).toBeFocused();

  await link('Estimates').click();
  await expect(page.getByRole('table', { name: 'Estimates' }).locator('tbody tr')).toHaveText([
    /^Ann.*Close enough/,
    /^Bob.*% too low/,
  ]);
  await expectFit(page);
  await link('Answers').click();
  await expect(page.getByRole('row', { name: 'No idea.' })).toContainText('Their debrief: Small lots');
  await field('Mark for Ann Ågren').focus();
  await page.keyboard.type('3\n11\n');
  await expect(field('Mark for Bob <b>Brown')).toBeFocused();
  await expect(page.getByRole('alert')).toHaveText('Give 0 to 3.');
  await expectFit(page);
  await page.keyboard.type('0,5\n');
  await expect(field('Mark for Cat Chen')).toBeFocused();
  await button('Full marks for the rest').click();
  await button('Give them').click();
  await link('Grades').click();
  await expect(page.getByRole('listitem').filter({ hasText: /^1 student with late work/ })).toBeVisible();
  await expectFit(page);

  await link('Projector').click();
  await expect(page.getByRole('heading', { name: 'How 3 students did' })).toBeVisible();
  await button('First attempts').click();
  await expect(page.getByRole('region', { name: 'What the debriefs found' })).toContainText('1 of 4');
  expect(`${page.url()} ${await page.content()}`).not.toMatch(/Ågren|Brown|Chen|Fox|0000\d|example\.edu|Forty|Hal_8/);
  await expectFit(page);

  await page.goBack();
  await page.reload();
  await button('Show the list').click();
  await expect(page.getByRole('status').getByRole('listitem')).toHaveCount(3);
  await button('Clear the list').click();
  await link('Students').click();
  await button(/^Points of 23/).click();
  await expect(teacher.names).toHaveText([/^Ann/, /^Cat/, /^Bob/, /^Dan/, /^Fay/]);
  await teacher.drop({
    'again.txt': handInText({ ...by('Bob <b>Brown', 2, { ...lot(2), answers: ['Sixty?'] }), handedInAt: DUE }),
  });
  await link('Answers').click();
  await expect(page.getByRole('row', { name: 'Sixty?' })).toContainText('Changed since you marked it');
  await expect(field('Mark for Bob <b>Brown')).toHaveValue('0.5');

  await link('Students').click();
  await link('Dan Diaz').click();
  await field('Count this student’s late work').check();
  await expect(page.getByText('Counts', { exact: true })).toBeVisible();
  await field('Set the points by hand').fill('12,5');
  await link('The class').click();
  await expect(row('Dan')).toContainText(/12\.5.*Extension Set by hand/);
  await link('Grades').click();
  await expect(page.getByText('with late work')).toBeHidden();
  await teacher.drop({ 'zed.txt': handInText(by('Zed Slip', 1, { ...lot(9), answers: ['Nine.'] })) });
  await link('Answers').click();
  await expect(page.getByRole('row', { name: 'Forty sacks.' })).toContainText(/Ann Ågren.*Shared id/);
  await link('Grades').click();
  await teacher.choose('Choose the export', {
    'course.csv': 'Name,ID number,Shopfloor\nAnn Ågren,00001,\nDan,00004,\n',
  });
  await page.getByLabel('Row for Ann Ågren').waitFor();
  await expectFit(page);
  await page.getByLabel('Row for Ann Ågren').selectOption({ index: 1 });
  const filled = await downloaded(page, 'Download the filled gradebook');
  const annsPoints = /Ann Ågren,00001,(\d+)\nDan,00004,12.5/.exec(filled)?.[1];
  await link('Students').click();
  await expect(row('Ann').getByRole('cell').first()).toHaveText(annsPoints!);
});

test('from a file and with no worker, an assignment is drafted, edited, copied and deleted', async ({ page, game }) => {
  const teacher = teacherAt(page);
  const { link, field } = teacher;
  await page.addInitScript('window.Worker = class { constructor() { throw new Error("Barred"); } }');
  await page.goto(`${pathToFileURL(join(SITE, 'portable/index.html')).href}#/teacher`);
  await link('New assignment').click();
  await field('Two stars').fill('5');
  await game.press('Save and give out');
  await expect(field('Title')).toBeFocused();
  await expect(field('Two stars')).toHaveAccessibleDescription('Give at least as much as for one star.');
  await page.getByRole('checkbox', { name: 'Desk lamps' }).check();
  await expect(page.getByText('Grade Desk lamps on the opening plan')).toBeVisible();
  await expectFit(page);
  await page.getByRole('checkbox', { name: 'Desk lamps' }).uncheck();
  await choose(page, 'Add a level file', '{ "format": 1 }');
  await game.dialog('mine.json cannot be set').getByRole('button', { name: 'OK' }).click();
  await choose(
    page,
    'Add a level file',
    JSON.stringify({ ...JSON.parse(LEVEL_TEXTS['bird-boxes']), id: 'mine', title: 'Nests' }),
  );
  await expect(page.getByRole('checkbox', { name: 'Nests' })).toBeChecked();
  await field('Title').fill('Lab 1');
  await field('Two stars').fill('8');
  await link('Back').click();
  await link('carry on with “Lab 1”').waitFor();
  await page.reload();
  await link('carry on with “Lab 1”').click();
  await game.press('Save and give out');
  await expect(page.getByText('a click on this link will not work')).toBeVisible();
  await expect(field('Link for students')).toHaveValue(/^#\/homework\/add\//);
  await expectFit(page);
  const file = await downloaded(page, 'Save as a file');
  const first = readAssignment(file);

  await link('Students').click();
  await teacher.drop({ 'one.txt': handInText(aHandIn(first, aStudent(), [{ finishedAt: first.due }])) });
  await expect(teacher.rows).toHaveText([/1 attempt/]);
  await expect(teacher.rows).not.toContainText([/No attempt can be graded|so not counted/]);
  await link('Edit').click();
  await page.getByRole('radio', { name: 'The opening plan' }).check();
  await game.press('Save and give out');
  await expect(game.dialog('This changes work already done')).toContainText('opening plans alone');
  await game.press('Save the changes');
  const second = readAssignment(await field('Link for students').inputValue());
  expect(second).toMatchObject({ id: first.id, seed: first.seed, due: first.due, grading: { basis: 'plan' } });
  expect(second.revisedAt).toBeGreaterThan(first.revisedAt);
  await link('Students').click();
  await link('Student 1').click();
  await expect(page.getByRole('table', { name: 'Attempts' })).toContainText(/plan’s mean.*Counts/);
  await link('The class').click();

  await link('Assignments').click();
  await link('Copy Lab 1').click();
  await game.press('Save and give out');
  expect(readAssignment(await field('Link for students').inputValue()).id).not.toBe(first.id);
  await link('Assignments').click();
  await choose(page, 'Open its file', file);
  await expect(page.getByRole('banner')).toContainText('graded on the opening plan');
  await link('Assignments').click();
  await teacher.button('Delete Lab 1').waitFor();
  await expectFit(page);
  await game.press('Delete Lab 1', 'Delete it');
  await expect(page.getByRole('listitem').getByRole('heading')).toHaveText(['Copy of Lab 1']);
  await choose(page, 'Open its file', file);
  await expect(page.getByText('0 handed in.')).toBeVisible();
  await link('Assignments').click();
  await choose(page, 'Open its file', JSON.stringify(second));
  await game.press('Replace it');
  await expect(page.getByRole('banner')).toContainText('graded on the opening plan');
});
