/** Whose work a hand-in is, and who submitted it. */
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { gradebookIdentity, standingsOf } from '../../src/teacher/grading';
import type { HandIn } from '../../src/teacher/hand-in/hand-in';
import { handInText, readHandIn } from '../../src/teacher/hand-in/hand-in-file';
import { Register, workIn } from '../../src/teacher/hand-in/register';
import { rivalSenders } from '../../src/teacher/hand-in/senders';
import { brackets, checksOf } from './brackets';
import { aHandIn, aStudent } from './builders';

const SET = brackets();
const blank = aHandIn(SET, aStudent(), []);
const by = (name: string, handedInAt: number, ...runs: string[]): HandIn => ({
  ...blank,
  student: { ...aStudent(), name },
  handedInAt,
  attempts: runs.map((id) => ({ level: 'one-order', finishedAt: 0, data: { id, report: { score: 0 } } })),
});

function entered(handIns: HandIn[]) {
  const register = new Register();
  for (const handIn of handIns) register.enter(workIn('a.txt', handIn));
  return register.works.map(({ student, attempts }) => `${student.name} ${attempts.length}`).sort();
}

test('in any order, a corrected name merges and another person does not', () => {
  const all = [by('Ann Le', 1, 'a'), by('Ann Lee', 2, 'a', 'b'), by('Zed', 3, 'y'), by('ZED', 2, 'z'), by('Bo', 4)];
  fc.assert(
    fc.property(fc.shuffledSubarray([...all, ...all], { minLength: 10 }), (handIns) => {
      expect(entered(handIns)).toEqual(['Ann Lee 2', 'Bo 0', 'Zed 2']);
    }),
    { seed: 1 },
  );
});

test('a name may be turned round or lose its accents, and an old one is still known', () => {
  expect(entered([by('Álvaro Uno', 1, 'a'), by('UNO, Alvaro', 2, 'b')])).toEqual(['UNO, Alvaro 2']);
  expect(entered([by('Le', 1), by('Le', 2, 'a'), by('Lee', 3, 'a'), by('Le', 1)])).toEqual(['Lee 1']);
});

test('an id is withheld from the gradebook while the other who gave it is still unchecked', () => {
  const work = aHandIn(SET);
  const [standing] = standingsOf(SET, {}, [{ work, checks: checksOf(SET, work) }], [work, by('Zed', 1)]);
  expect(gradebookIdentity(standing)).toMatchObject({ id: '00001 (shared 1)', email: 's1@example.edu (shared 1)' });
});

const senders = (...files: string[]) =>
  rivalSenders(files.map((file) => ({ file, name: 'Ann', handedInAt: 1 }))).map(({ name }) => name);

test.each([
  [
    'Ann_1_assignsubmission_file/a.txt',
    'Ann_1_assignsubmission_onlinetext/b.html',
    'ivy_2_assignsubmission_file/a.txt',
  ],
  ['ann_101_9001_a.txt', 'ann_LATE_101_text.html', 'ivy_102_9002_Archive.zip/work/a.txt'],
  [
    'W_ann_attempt_2040-03-01-09-30-00.txt',
    'W_ann_attempt_2040-03-02-09-30-00_a.txt',
    'W_ivy_attempt_2040-03-01-09-30-00.txt',
  ],
  ['1-55 - Ann - Mar 1, 2040 930 AM/a.txt', '1-55 - Ann - Mar 2, 2040 931 AM - a.txt', '2-55 - ivy - Mar 1\\a.txt'],
  ['Ann/a.txt', 'Ann/b.txt', 'ivy/a.txt'],
  ['ann.txt', 'ann (1).txt', 'ivy.txt'],
])('%s and %s are one student’s, and %s is another’s', (...names) => {
  const [one, again, other] = names.map((name) => `class.zip/${name}`);
  expect(senders(one, again, `class (1).zip/${names[0]}`, 'a.txt', 'Pasted text')).toEqual([]);
  expect(senders(one, again, other)).toEqual([expect.stringMatching(/^ann$/i), 'ivy']);
});

test('a hand-in that was edited out of shape is called changed, with no advice on editing it', () => {
  const text = handInText({ ...blank, student: { name: 'Fay', id: '5' } } as HandIn);
  expect(() => readHandIn(text)).toThrow(/^This hand-in was changed or damaged/);
});
