import { expect, test } from 'vitest';
import { courseOf } from '../../../src/teacher/ui/course';
import { spreadOf } from '../../../src/teacher/ui/dashboard/spread';
import { QUANTITY, brackets, graded } from '../brackets';
import { aHandIn, aStudent } from '../builders';

test('each student is in one band, by their best attempt or their first', () => {
  const set = brackets();
  const [lost, two] = [{ levers: { [QUANTITY]: 0 } }, { levers: { 'workers.handler': 2 } }];
  const handIns = [[lost, {}], [two], [{}]].map((plays, number) => aHandIn(set, aStudent(number), plays));
  const counts = (which: 'best' | 'first') =>
    spreadOf(courseOf(set), graded(set, handIns), 0, which).bands.map(({ students }) => students);
  expect(counts('best')).toEqual([0, 0, 0, 1, 2]);
  expect(counts('first')).toEqual([1, 0, 0, 1, 1]);
});
