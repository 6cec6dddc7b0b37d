import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { strToU8, zipSync } from 'fflate';
import { afterAll, expect, test } from 'vitest';
import { ROOT } from '../../scripts/paths.js';
import { assignmentText } from '../../src/teacher/assignment/assignment-file';
import { handInText } from '../../src/teacher/hand-in/hand-in-file';
import { brackets } from '../teacher/brackets';
import { aHandIn, aStudent, builtIn, raiseScore, type Play } from '../teacher/builders';

const folder = mkdtempSync(join(tmpdir(), 'shopfloor-verify-'));
afterAll(() => rmSync(folder, { recursive: true }));

function shopfloor(...args: string[]) {
  return spawnSync(process.execPath, [join(ROOT, 'bin/shopfloor.js'), ...args], { cwd: folder, encoding: 'utf8' });
}

function file(name: string, content: string | Uint8Array) {
  mkdirSync(dirname(join(folder, name)), { recursive: true });
  writeFileSync(join(folder, name), content);
  return name;
}

const assignment = brackets({ levels: [...brackets().levels, ...builtIn('coffee-beans')], grading: { answer: 0 } });
const text = (number: number, plays: Play[], copy = assignment) => handInText(aHandIn(copy, aStudent(number), plays));
const own = file('class/week-3.json', assignmentText(assignment));

test('a folder of honest work exits 0, and its grades fill a gradebook', () => {
  file('class/one/first.txt', text(1, [{ levers: { 'workers.handler': 3 }, estimates: 'right' }]));
  file('class/one/second.txt', text(1, [{ levers: { 'workers.handler': 2 } }]));
  file('class/index.html', '<html>Submissions</html>');
  file('class/more.zip', zipSync({ 'two.txt': strToU8(text(2, [{}])) }));
  const { status, stdout, stderr } = shopfloor('verify', 'class', '--assignment', own, '--csv');
  expect([status, stderr]).toEqual([0, '']);
  const gradebook = file('export.csv', 'Email address,Shopfloor\nS2@example.edu,\ns1@example.edu,\n');
  const filled = shopfloor('gradebook', gradebook, '--grades', file('grades.csv', stdout));
  expect(filled.stdout).toBe('Email address,Shopfloor\nS2@example.edu,10\ns1@example.edu,9\n');
});

test('an edited score exits 2 with its reason, beside a verified built-in level', () => {
  const student = { ...aStudent(3), name: 'Eve\u001B[2J' };
  const edited = handInText(aHandIn(assignment, student, [{ edit: raiseScore }, { level: 'coffee-beans' }]));
  const { status, stdout } = shopfloor('verify', file('edited.txt', edited), '--assignment', own);
  expect(status).toBe(2);
  expect(stdout).toMatch(/Eve \[2J +00003 +coffee-beans +\S+ +1 of 1/);
  expect(stdout).toContain(
    'Attempt 1: Not matching. Its report claims a score of $1,029.95, and a replay gives $29.95.',
  );
  expect(stdout).toContain('Verified: 1. Not matching: 1. Played under other rules: 0.');
});

test('without the teacher’s copy it goes by the commonest, says so, and exits 3 for what needs a look', () => {
  const generous = { ...assignment, grading: { ...assignment.grading, stars: [99, 99, 99] as [99, 99, 99] } };
  const { status, stdout, stderr } = shopfloor(
    'verify',
    '--json',
    file('a.txt', text(1, [{}], generous)),
    file('b.txt', text(2, [{}])),
    file('c.txt', text(3, [{}])),
    file('d.txt', text(4, [{}], brackets({ id: 'ffffffffffff', title: 'Week 2' }))),
    file('e.pdf', '%PDF-1.7'),
  );
  expect(status).toBe(3);
  expect(stderr).toContain('Give yours with --assignment');
  expect(stderr).toContain('e.pdf: skipped. This is a PDF, not a hand-in.');
  expect(JSON.parse(stdout)).toMatchObject({
    assignment: { source: 'hand-ins' },
    verdicts: { verified: 3, mismatch: 0, 'other-rules': 0 },
    students: ['00001', '00002', '00003'].map((id) => ({ id, points: 10 })),
    skipped: [{ file: 'e.pdf' }, { file: 'd.txt', why: 'This is a hand-in for another assignment, “Week 2”.' }],
    disagreeing: [{ file: 'a.txt', why: 'Its copy of the assignment has been edited, and differs in its points.' }],
  });
});

test('two people under one id, and one file from two folders, exit 3, and the shared id fills no row', () => {
  const zed = { name: 'Zed Slip', id: '00001', email: 'zed@example.edu' };
  const files = {
    'Student 1_1_assignsubmission_file/a.txt': strToU8(text(1, [{}])),
    'Zed Slip_9_assignsubmission_file/a.txt': strToU8(
      handInText(aHandIn(assignment, zed, [{ levers: { 'workers.handler': 2 }, edit: (run) => (run.id = 'z') }])),
    ),
    'Student 2_2_assignsubmission_file/a.txt': strToU8(text(2, [{}])),
    'Ivy Lazy_7_assignsubmission_file/a.txt': strToU8(text(2, [{}])),
  };
  const { status, stdout, stderr } = shopfloor(
    'verify',
    file('moodle.zip', zipSync(files)),
    '--assignment',
    own,
    '--csv',
  );
  expect(status).toBe(3);
  expect(stderr).toMatch(/Student 1 \(00001\)\. Shared id\. Zed Slip.*\n.*Same file.*Ivy Lazy.*\n.*Shared id/);
  const gradebook = file('ids.csv', 'ID number,Email address,Shopfloor\n00001,s1@example.edu,\n00002,,\n');
  const filled = shopfloor('gradebook', gradebook, '--grades', file('shared.csv', stdout));
  expect(filled.stdout).toBe('ID number,Email address,Shopfloor\n00001,s1@example.edu,\n00002,,10\n');
  expect(filled.stderr).toContain('Unmatched grades, not written (2)');
});

test.each([
  [['missing.txt'], 'missing.txt: There is no such file'],
  [[own], 'This is an assignment, not a hand-in.\nThere is no hand-in to verify.'],
])('with nothing to mark it exits 1: %j', (args, message) => {
  expect(shopfloor('verify', ...args)).toMatchObject({
    status: 1,
    stdout: '',
    stderr: expect.stringContaining(message),
  });
});
