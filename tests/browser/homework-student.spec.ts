import { readFileSync } from 'node:fs';
import { estimatesOf } from '../../src/games/factory/analysis/course/estimates';
import { buildPlant } from '../../src/games/factory/model/build-plant';
import { readLevel } from '../../src/games/factory/model/format/read';
import { levelHash, readAttempt } from '../../src/games/factory/model/records';
import { pickVariant, variantOf } from '../../src/games/factory/model/variants';
import { pack, unpack } from '../../src/kit/pack';
import type { Assignment } from '../../src/teacher/assignment/assignment';
import type { HandIn } from '../../src/teacher/hand-in/hand-in';
import { expect, test } from './fixtures';
import { studentAt } from './homework';
import { expectRoomy, expectSound } from './soundness';

const DAY = 86_400_000;
const ADA = { name: 'Ada Lovelace', id: '00123', email: 'ada@example.edu' };
const BEANS = 'Coffee beans';

function anAssignment(changes: Partial<Assignment> = {}): Assignment {
  return {
    format: 1,
    kind: 'shopfloor-assignment',
    id: '0123456789ab',
    revisedAt: 1000,
    title: 'Week 3: lot sizes',
    instructions: 'Read chapter 12 first.\nShow <b>your</b> reasoning.',
    levels: [
      { id: 'coffee-beans', title: BEANS },
      { id: 'skateboard-decks', title: 'Skateboard decks' },
    ],
    due: Date.now() + 3.5 * DAY,
    countLate: false,
    attemptLimit: 2,
    labOpen: false,
    breakRoomOpen: false,
    seed: 4242,
    grading: { basis: 'run', stars: [4, 7, 10], estimate: 2, answer: 3 },
    ...changes,
  };
}

const linkTo = (assignment: Assignment) => `/#/homework/add/${pack(JSON.stringify(assignment))}`;

const reading = readLevel(readFileSync('levels/factory/07-coffee-beans.json', 'utf8'));
if (!reading.ok) throw new Error('The level has faults.');
const beans = reading.value;
const variantFor = (id: string) => pickVariant(beans, 4242, id)!;

function handInFrom(text: string) {
  const unpacked = unpack(text.split(/(?:BEGIN|END) SHOPFLOOR HAND-IN/)[1].replace(/\s/g, ''), 1e6);
  if (!unpacked.ok) throw new Error(`The hand-in is ${unpacked.fault}.`);
  return JSON.parse(unpacked.text) as HandIn;
}

const attemptsIn = (text: string) => handInFrom(text).attempts.map(({ data }) => readAttempt(data));

test('a student joins, plays their own factory within the limit, answers, and hands in', async ({ page }) => {
  await page.setViewportSize({ width: 800, height: 600 });
  const ada = studentAt(page);
  const assignment = anAssignment();
  const own = variantOf(beans, variantFor(ADA.id));
  const [eoq, bestLot] = estimatesOf(buildPlant(own));

  await page.goto('/#/homework/join/ABCD2345');
  await expect(page.getByRole('alert')).toContainText('so it has no classes');
  await page.goto(linkTo(assignment));
  await ada.press('Add to my homework');
  await expect(page.getByRole('alert')).toHaveText('Type your name.');
  await expectSound(page);
  await expectRoomy(page);
  await ada.identify(ADA);
  await expectRoomy(page);
  await expect(page.getByText('Show <b>your</b> reasoning.')).toBeVisible();
  await expect(page.getByText('in 3 days')).toBeVisible();
  await expect(ada.row(BEANS)).toContainText(/0 used, 2 left.*Not played.*2 to do/);

  await ada.press('Main menu');
  await expect(page.getByRole('link', { name: /^Homework Due/ })).toBeVisible();
  await expect(page.getByText('Playing as Guest')).toBeInViewport({ ratio: 1 });
  await expectSound(page);
  await page.getByRole('link', { name: 'Break room Closed' }).click();
  await expect(page.getByRole('main')).toContainText(/The break room is closed.*Week 3: lot sizes.*advisory/);
  await page.goto('/#/lab/coffee-beans');
  await expect(page.getByRole('heading')).toHaveText('The lab is closed');
  await page.getByRole('link', { name: 'Homework' }).click();

  await page.getByRole('link', { name: `Data sheet: ${BEANS}` }).click();
  await expect(page.getByRole('article')).toContainText('Homework · Data sheet');
  await expect(ada.button('Teacher’s notes')).toHaveCount(0);
  await ada.press('Play', 'Default setup');
  await ada.press('Start');
  await expect(page.getByRole('region', { name: 'Data sheet' })).toBeInViewport();
  await ada.field(eoq.question).fill('30 or 40');
  await ada.press('Start the attempt');
  await expect(ada.field(eoq.question)).toBeFocused();
  await expect(ada.dialog('Attempt 1 of 2')).toContainText(/Ada Lovelace \(00123\).*Type one number/);
  await ada.field(eoq.question).fill(`${eoq.expected.toFixed(1).replace('.', ',')} sacks`);
  await ada.press('Start the attempt');
  await expect(page.getByRole('alert')).toContainText('A blank earns no points');
  await expectSound(page);
  await ada.field(bestLot.question).fill('1,200');
  await ada.press('Start the attempt', 'Menu');
  await expect(ada.dialog('Menu').getByRole('button', { name: 'Restart' })).toHaveCount(0);
  await expect(ada.button('Lab')).toHaveCount(0);
  await ada.press('Quit', 'Leave');
  await expect(ada.row(BEANS)).toContainText(/1 used, 1 left.*In progress.*2 done/);
  await ada.press('Hand in');
  await expect(ada.dialog(/^Hand in/)).toContainText('a run is in progress');
  await ada.press('Close');
  await ada.enter(BEANS);
  await ada.finish();
  await expect(page.getByRole('checkbox')).toHaveCount(0);
  await ada.answer('Ordering and holding cost the same.');
  const marked = page.getByRole('region', { name: 'What you worked out' });
  await expect(marked).toContainText(/You said 1200 sacks.*until the due date/);
  await expect(marked).not.toContainText('works out at');
  await expect(page.getByRole('button', { name: /\blab\b/ })).toHaveCount(0);

  await ada.press('Hand in');
  await expect(ada.dialog(/^Hand in/)).toContainText(/1 attempt, 2 estimates and 1 written answer.*not answered/);
  await expectSound(page);
  await ada.press('Close');
  const first = await ada.handIn();
  expect(handInFrom(first.text)).toMatchObject({ student: ADA, assignment, attempts: [{ level: 'coffee-beans' }] });
  expect(attemptsIn(first.text)).toMatchObject([
    {
      seed: 4242,
      levelHash: levelHash(own),
      estimates: [{ value: Number(eoq.expected.toFixed(1)) }, { value: 1200 }],
      answers: expect.arrayContaining([expect.objectContaining({ text: 'Ordering and holding cost the same.' })]),
    },
  ]);
  await expect(page.getByText(/^Hand-in made/)).toBeVisible();
  await page.goto('/#/break');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Break room');

  await page.goto('/#/homework');
  await ada.play(BEANS);
  const level = page.url();
  await expect(ada.button('Next attempt')).toHaveCount(0);
  await expect(page.getByRole('dialog')).toContainText('finished in time');
  await ada.press('Debrief');
  const answer = page.getByRole('region', { name: 'Think it over' }).getByRole('textbox').first();
  await expect(answer).toHaveValue('Ordering and holding cost the same.');
  await expect(marked).toContainText('You said 1200 sacks');
  await ada.press('Homework');
  await expect(page.getByText('You have work newer than your hand-in')).toBeVisible();
  await expect(ada.row(BEANS)).toContainText('2 used, 0 left');
  await expectSound(page);
  expect(attemptsIn((await ada.handIn()).text)[1]).toMatchObject({ seed: 4242, estimates: [] });
  await page.goto(level);
  await expect(page.getByRole('heading')).toHaveText('No attempts left');

  // The teacher brings the due date forward, and allows one more attempt.
  await page.goto(linkTo({ ...assignment, revisedAt: 2000, due: Date.now(), attemptLimit: 3 }));
  await ada.press('Yes, that is me');
  await expect(page.getByRole('status')).toContainText('has been updated');
  await expect(page.getByText('attempts finished now do not count')).toBeVisible();
  await expect(ada.row(BEANS)).toContainText('2 used, 1 left');
  await page.getByRole('link', { name: `Debrief and questions: ${BEANS}` }).click();
  await page.getByRole('link', { name: 'Attempt 1' }).click();
  await expect(marked).toContainText(/Right\. It works out at.*Not within/);
  await expect(ada.button('Open the lab')).toBeVisible();
  await expect(answer).not.toBeEditable();
  await expect(page.getByText('can no longer be changed')).toBeVisible();
});

test('a mistyped id can be corrected, and a second student at the PC gets nothing of the first’s', async ({ page }) => {
  const pc = studentAt(page);
  const assignment = anAssignment({ labOpen: true });
  const mistyped = ['00124', '00125', '00126', '00127'].find((id) => variantFor(id) !== variantFor(ADA.id))!;

  await page.goto(linkTo(assignment).slice(0, -20));
  await expect(page.getByRole('alert')).toContainText('cut off');
  await page.locator('input[type=file]').setInputFiles({
    name: 'week-3.json',
    mimeType: 'application/json',
    buffer: Buffer.from(`\uFEFF${JSON.stringify(assignment)}`, 'utf16le'),
  });
  await pc.identify({ ...ADA, id: mistyped });
  await pc.enter(BEANS);
  await pc.press('Lab');
  await expect(page.getByRole('main')).toContainText('The lab opens for this level once');
  await pc.press('To the factory');
  await pc.start();
  await pc.finish();
  await page.goto('/#/lab');
  await expect(page.getByText('These are not your homework')).toBeVisible();
  await page.getByRole('link', { name: `${assignment.title} ${BEANS}` }).click();
  await pc.tab('Sweep one decision');
  await pc.type('Your prediction', 40);
  await pc.press('Sweep');
  await expect(page.getByText('it is not shown until the due date')).toBeVisible();
  await expect(page.getByText('Textbook', { exact: true })).toHaveCount(0);
  await page.goto('/#/homework');

  async function correct(id: string, effect: string) {
    await pc.press('Not you, or mistyped?');
    await pc.field('Student id').fill(id);
    await expect(page.getByRole('dialog').getByRole('status')).toContainText(effect);
    await pc.press('Save');
  }
  await correct(ADA.id, `another variant of ${BEANS}`);
  await expect(pc.row(BEANS)).toContainText(new RegExp(`Variant ${variantFor(ADA.id)}.*0 used.*Set aside: 1 attempt`));
  expect(attemptsIn((await pc.handIn()).text)).toEqual([]);
  await correct(mistyped, 'Hand in again');
  await expect(pc.row(BEANS)).toContainText(/1 used.*2 not given/);

  await page.reload();
  await expect(page.getByRole('heading', { level: 2 })).toHaveText(`Are you Ada Lovelace (${mistyped})?`);
  await expectSound(page);
  await pc.press('Yes, that is me', 'Remove this assignment', 'Remove');
  await pc.field('Paste the assignment’s link or text').fill(`https://school.example${linkTo(assignment)}`);
  await pc.press('Add', 'No, play as my own user');
  await pc.field('Your name').fill('Grace');
  await pc.press('Add user');
  await expect(pc.field('Full name')).toHaveValue('Grace');
  await expect(pc.field('Student id')).toHaveValue('');
  await pc.identify({ name: 'Grace Hopper', id: '00777' });
  await expect(pc.row(BEANS)).toContainText('0 used');
  await expect(page.getByRole('main')).not.toContainText(/Ada|Set aside/);

  await page.goto('/#/users');
  await pc.press('Play as Guest');
  await page.getByText('Playing as Guest').waitFor();
  await page.goto(linkTo(assignment));
  await pc.press('Yes, that is me', 'Add to my homework');
  await expect(pc.row(BEANS)).toContainText('1 used');
});

test('two tabs share one attempt, and neither can add to it or wipe it out', async ({ page, context }) => {
  const other = await context.newPage();
  const [one, two] = [studentAt(page), studentAt(other)];
  const grading = { basis: 'plan', stars: [1, 2, 3], estimate: 0, answer: 0 } satisfies Assignment['grading'];
  await one.join(linkTo(anAssignment({ attemptLimit: 1, grading })), ADA);
  await one.enter(BEANS);
  await expect(page.getByText('Only this opening plan is graded')).toBeVisible();
  await one.press('Default setup', 'Start');
  await expect(one.dialog('Attempt 1 of 1')).toContainText('over 30 seeds');

  await other.goto(page.url());
  await two.start();
  await two.press('Pause');
  await one.press('Start the attempt', 'Go on here');
  await one.finish();
  await one.answer('From the first tab.');

  await two.press('Run to end', 'Go on here');
  await expect(other.getByRole('heading')).toHaveText('No attempts left');
  await other.close();
  const attempts = attemptsIn((await one.handIn()).text);
  expect(attempts.map(({ answers }) => answers[0].text)).toEqual(['From the first tab.']);
  expect(attempts[0].seed).not.toBe(4242);
  await expect(one.row(BEANS)).toContainText(/Best run.*Not your grade/);
});

test('with storage and the clipboard blocked, late work can be played and handed in', async ({ page }) => {
  await page.addInitScript(`
    Object.defineProperty(window, 'indexedDB', { value: undefined });
    Object.defineProperty(navigator, 'clipboard', { value: undefined });
  `);
  const ada = studentAt(page);
  await ada.join(linkTo(anAssignment({ due: Date.now() - DAY, countLate: true })), ADA);
  await expect(page.getByRole('main')).toContainText(/hand in before you close.*Attempts still count/);
  await ada.play(BEANS);
  await expect(page.getByRole('dialog')).toContainText('after the due time. It still counts');
  const asksToStay = () => page.evaluate(`!dispatchEvent(new Event('beforeunload', { cancelable: true }))`);
  await ada.press('Debrief');
  await expect(page.getByRole('main')).toContainText(/marked as late.*kept back while late answers can earn/);
  expect(await asksToStay()).toBe(true);
  await ada.press('Hand in', 'Copy the text');
  await expect(page.getByRole('status')).toContainText('Press Ctrl+C');
  await page.keyboard.press('Control+C');
  await expect(page.getByRole('status')).toContainText('Copied');
  expect(await asksToStay()).toBe(false);
  expect(attemptsIn(await ada.field('The same as text').inputValue())).toHaveLength(1);
});

test('in free play an estimate is optional, and the debrief marks it and shows the working', async ({ page }) => {
  const game = studentAt(page);
  const [eoq] = estimatesOf(buildPlant(beans));
  await game.open('coffee-beans');
  await game.press('Work it out first');
  await game.field(eoq.question).fill(String(Math.round(eoq.expected)));
  await expectSound(page);
  await game.press('Done', 'Default setup', 'Start', 'Run to end', 'Debrief');
  const marked = page.getByRole('region', { name: 'What you worked out' });
  await expect(marked).toContainText(/Right\..*Left blank.*No answer\./);
  await expect(marked.getByRole('listitem').first()).toContainText(eoq.working[0]);
});
