/** The parts of a student's classes that need no Firebase. */
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readCode } from '../../../src/cloud/classes/student/code';
import { resultsOf, stemOf } from '../../../src/cloud/classes/student/results';
import { variantFor } from '../../../src/teacher/student/class/deliveries';
import { ownLevel } from '../../../src/teacher/student/own-levels';
import { LEVEL_TEXTS, anAssignment, builtIn } from '../builders';

test('a code is read in any case, with spaces or dashes, and from a link', () => {
  const typed = [
    'ABCD2345',
    ' abcd 2345\n',
    'ab-cd–23 45',
    'https://school.example/shop-floor/#/homework/join/abcd-2345',
    'https://filter.example/?url=https%3A%2F%2Fschool.example%2F%23%2Fhomework%2Fjoin%2FABCD2345&data=1',
  ];
  expect(typed.map(readCode)).toEqual(typed.map(() => 'ABCD2345'));
});

test.each([
  ['', 'Type the code'],
  ['ABCD234', 'has 8 letters and digits'],
  ['ABCD/345', 'never has “/”'],
  ['ABCD234o', 'never has “O”'],
  ['https://school.example/#/homework/add/z1', 'an assignment’s link'],
  ['A'.repeat(4001), 'too long'],
])('what is no code is refused with its reason (%#)', (typed, reason) => {
  expect(() => readCode(typed)).toThrow(reason);
});

test('any level’s id gives a name that the console takes unquoted', () => {
  const ids = ['coffee-beans', 'Crème brûlée_2', '3d printers', '咖啡', '茶'];
  expect(ids.slice(0, 3).map(stemOf)).toEqual(['coffeeBeans', 'cremeBrulee2', 'level3dPrinters']);
  expect(stemOf(ids[3])).not.toBe(stemOf(ids[4]));
  const anyId = fc.oneof(fc.string({ maxLength: 120, size: 'max' }), fc.string({ unit: 'grapheme' }));
  fc.assert(
    fc.property(anyId, (id) => /^[a-z][A-Za-z\d]{0,39}$/.test(stemOf(id))),
    { seed: 6 },
  );
});

test('past the rules’ limit on fields, the totals and the other games are still whole', () => {
  const played = { won: true, score: 1, stars: 1, finishedAt: 9000 };
  const levels = Array.from({ length: 120 }, (_, index) => ({ ...played, game: 'factory', level: `school-l${index}` }));
  const { details, ...rest } = resultsOf([...levels, { ...played, game: 'frenzy', level: 'shift' }], [], 5000);
  expect(rest).toEqual({ totals: { levelsCompleted: 120, stars: 120 }, lastPlayed: 5000 });
  expect(Object.keys(details)).toHaveLength(300);
  expect(details).toMatchObject({ frenzyWins: 1, l0Stars: 1 });
});

test('the errand, which has no level files, picks the same variant as the page on every built-in level', () => {
  const assignment = anAssignment({ levels: builtIn(...Object.keys(LEVEL_TEXTS)) });
  for (const level of assignment.levels) {
    for (const id of ['ada@example.edu', 'ben@example.edu', 'cleo@example.edu']) {
      expect(variantFor(assignment, level, id)).toBe(ownLevel(assignment, id, level).variant ?? 0);
    }
  }
});
