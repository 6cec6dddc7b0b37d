import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { ROOT } from '../../scripts/paths.js';
import { toCsv } from '../../src/kit/csv';
import { BLACKBOARD, CANVAS, ENCODINGS, MOODLE } from '../lms/exports';

const folder = mkdtempSync(join(tmpdir(), 'shopfloor-gradebook-'));
afterAll(() => rmSync(folder, { recursive: true }));

function gradebook(exported: string | Buffer, grades: string, ...args: string[]) {
  writeFileSync(join(folder, 'export.csv'), exported);
  writeFileSync(join(folder, 'grades.csv'), grades);
  const command = [join(ROOT, 'bin/shopfloor.js'), 'gradebook', 'export.csv', '--grades', 'grades.csv', ...args];
  const { status, stdout, stderr } = spawnSync(process.execPath, command, { cwd: folder });
  return { status, stdout, stderr: stderr.toString() };
}

test('the filled export is printed as bytes, and the unmatched of both sides are listed', () => {
  const grades = toCsv([
    ['name', 'id', 'email', 'score'],
    ['Inés', '00042', '', 27.25],
    ['Wen\x1b[2J', '77', '', 9],
  ]);
  const { status, stdout, stderr } = gradebook(ENCODINGS['UTF-16'](BLACKBOARD(['3', '4', ''])), grades);
  expect([status, stdout]).toEqual([0, ENCODINGS['UTF-16'](BLACKBOARD(['27.25', '4', '']))]);
  expect(stderr.split('\n')).toEqual([
    'Filled "Shopfloor [Total Pts: 20 Score] |5150" for 1 of 3 students.',
    'Unmatched grades, not written (1):',
    '  line 3: Wen [2J, 77. Fits no row. Is it Wen Li (00077) on line 4?',
    'Students with no grade, left as they were (2):',
    "  line 3: Omar D'Souza (731)",
    '  line 4: Wen Li (00077)',
    'Grades replaced (1):',
    '  line 2: 3 is now 27.25',
    "warning: 1 score is over the column's maximum of 20. None is scaled.",
    'warning: The export has no decimal number to copy, so a half is written 0.5. Change that with --decimal.',
    '',
  ]);
});

test('the column, the matching column and the decimal mark can be named', () => {
  const { stdout } = gradebook(
    CANVAS(),
    'ID;Score\n733;2,5\n',
    '--column',
    'quiz',
    '--match',
    'id',
    '--decimal',
    'comma',
  );
  expect(stdout.toString()).toBe(CANVAS().replace('OM 1,,,,0.00', 'OM 1,"2,5",,,0.00'));
});

test('scores out of another number are written as given with a warning, and scaled by --out-of', () => {
  const grades = 'id;score;Out of\n00042;15,5;20\n731;10;30\n';
  const tenPoints = (cells?: string[]) => BLACKBOARD(cells).replace('Total Pts: 20', 'Total Pts: 10');
  const asGiven = gradebook(tenPoints(), grades);
  expect(asGiven.stdout.toString()).toBe(tenPoints(['15.5', '10', '']));
  expect(asGiven.stderr).toContain('out of 20 or 30, and the column is out of 10. To scale them, give --out-of 10.');
  const scaled = gradebook(tenPoints(), grades, '--out-of', '10');
  expect(scaled.stdout.toString()).toBe(tenPoints(['7.75', '3.33', '']));
  expect(scaled.stderr).not.toMatch(/--out-of|maximum/);
  expect(gradebook(MOODLE(), grades).stderr).toContain("does not state the column's maximum");
  expect(gradebook(MOODLE(), grades, '--out-of', '10').stderr).not.toContain('--out-of');
});

test.each([
  [
    MOODLE().replace('Shopfloor', 'Lab'),
    'id,score\n',
    [],
    /^export.csv: No column.*\n {2}Test: Quiz 1.*\n.*\n.*--column/,
  ],
  [MOODLE(), 'id,score\n731,good\n', [], /^grades.csv: Line 2: the score "good"/],
  [MOODLE(), 'id,score\n731,5\n', ['--out-of', '10'], /^grades.csv: Scaling needs an "out of" column/],
  [MOODLE(), 'id,score,out of\n1,5,8\n731,0,0\n', ['--out-of', '10'], /^grades.csv: Line 3: .*above 0/],
  [MOODLE(), 'id,score,out of\n731,5,8\n', ['--out-of', '0'], /--out-of.*above 0/],
  [MOODLE(), '', ['--grades', 'absent.csv'], /^absent.csv: There is no such file/],
])('a fault names its file, and nothing is printed (%#)', (exported, grades, args, message) => {
  const { status, stdout, stderr } = gradebook(exported, grades, ...args);
  expect([status, stdout.length]).toEqual([1, 0]);
  expect(stderr).toMatch(message);
});
