/** The gradebook step off its happy path: wrong files, leftovers and earlier grades. */
import { readFileSync } from 'node:fs';
import { BLACKBOARD, ENCODINGS, MOODLE } from '../lms/exports';
import { aHandIn, anAssignment } from '../teacher/builders';
import { expect, test } from './fixtures';
import { expectSound } from './soundness';
import { teacherAt, zipOf, type Files } from './teacher';

test('a teacher scales, matches by hand, keeps an earlier grade, and gets the export back', async ({ page }) => {
  await page.setViewportSize({ width: 800, height: 600 });
  const teacher = teacherAt(page);
  const { button, field } = teacher;
  const panel = page.getByRole('region', { name: 'Fill your gradebook' });
  const lines = panel.getByRole('row');
  const drop = async (files: Files) => panel.dispatchEvent('drop', { dataTransfer: await teacher.hold(files) });
  const save = async () => {
    const [file] = await Promise.all([page.waitForEvent('download'), button('Download the filled gradebook').click()]);
    return [file.suggestedFilename(), readFileSync(await file.path())];
  };

  // Stars earn nothing, so each right estimate is 2 points of 4.
  const assignment = anAssignment({ grading: { stars: [0, 0, 0], estimate: 2, answer: 0 } });
  const handIn = (name: string, id: string, right: boolean) =>
    aHandIn(assignment, { name, id, email: '' }, [{ estimates: right ? 'right' : [] }]);
  await teacher.open(assignment);
  await teacher.drop({
    'all.zip': zipOf([handIn('Inés Muñoz', '00042', true), handIn('Omar', '731', false), handIn('Wen Li', '77', true)]),
  });
  await page.getByText('Grades', { exact: true }).click();
  await expect(page.getByText('Every attempt is checked')).toBeVisible();

  await drop({ 'book.xlsx': zipOf([], { 'xl/workbook.xml': '' }) });
  await expect(panel.getByRole('alert')).toContainText(/book.xlsx: .*workbook.*Plain text file/);

  await drop({ 'gc.xls': ENCODINGS['UTF-16'](BLACKBOARD(['', '12', ''])) });
  await expect(panel.getByRole('status')).toHaveText(
    '2 of 3 students filled. 1 grade not matched. 1 earlier grade replaced.',
  );
  await expect(lines).toHaveText([/Before/, /Omar.*120\s+Replaced/, /Wen.*No grade/, /Inés.*20\s+Filled/]);
  await expect(panel).toContainText('Fits no row. Is it Wen Li (00077) on line 4?');
  await expectSound(page);
  await field('Row for Wen Li (77)').selectOption({ label: 'Wen Li (00077), line 4' });
  await field('Keep earlier grades').check();
  // A visit to another tab loses nothing. The export has become the class list, as there was none.
  await page.getByText('Students', { exact: true }).click();
  await button('Class list').click();
  await expect(page.getByRole('dialog')).toContainText('present list of 3 students');
  await field('A student to a line').fill('Ann Lee 1\nBo Ray 2');
  await button('Use this list').click();
  await page.getByText('Grades', { exact: true }).click();
  expect(await save()).toEqual(['gc-filled.xls', ENCODINGS['UTF-16'](BLACKBOARD(['20', '12', '20']))]);

  const moodle = (cells?: string[]) => ENCODINGS['Windows-1252'](MOODLE(cells).replace('Shopfloor', 'Labor'));
  await teacher.choose('Choose another export', { 'Noten.csv': moodle() });
  await expect(panel.getByRole('status')).toHaveText('Choose the column to fill.');
  await field('Column to fill').selectOption({ label: 'Aufgabe: Labor (Punkte)' });
  await field('Match students by').selectOption({ label: 'E-Mail-Adresse' });
  await expect(panel.getByRole('status')).toHaveText('0 of 3 students filled. 3 grades not matched.');
  await field('Match students by').selectOption({ label: 'ID-Nummer' });
  await expect(page.getByText('Your class list has 2 students')).toBeVisible();
  await button('Use this export’s 3 students').click();
  await expect(page.getByText('Your class list has')).toBeHidden();
  await field('Column’s maximum').fill('seven');
  await expect(button('Download the filled gradebook')).toBeDisabled();
  await field('Column’s maximum').fill('7,5');
  expect(await save()).toEqual(['Noten-filled.csv', moodle(['7,5', '0', '-'])]);

  // Had a drop reached the page around, it would have been named there as a skipped file.
  await expect(page.getByText(/^Took in/)).toHaveText('Took in 3 hand-ins.');
});
