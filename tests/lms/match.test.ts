import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readGradebook, type Identity } from '../../src/lms/gradebook/gradebook';
import { describeLeftover, lookalikesAmong } from '../../src/lms/gradebook/leftovers';
import { matchGrades } from '../../src/lms/gradebook/match';
import { BLACKBOARD, BRIGHTSPACE, CANVAS, MOODLE } from './exports';

const who = (given: Partial<Identity>) => ({ name: '', id: '', username: '', email: '', ...given });
const read = (text: string) => readGradebook(Buffer.from(text));

/** For each grade, its student's id in the export, or why it has none. */
function outcomes(text: string, given: Partial<Identity>[], column?: number) {
  const grades = given.map(who);
  const { pairs, leftovers } = matchGrades(read(text), grades, { column });
  return grades.map(
    (each) => pairs.find(({ grade }) => grade === each)?.row.id ?? leftovers.find(({ grade }) => grade === each)?.why,
  );
}

test('case, spaces and a # do not matter, and leading zeros do', () => {
  expect(outcomes(MOODLE(), [{ email: ' INES.munoz@example.edu' }, { id: '77' }])).toEqual(['00042', 'no-row']);
  expect(outcomes(BRIGHTSPACE(), [{ id: '00042' }, { id: '#731' }, { username: 'WLI' }])).toEqual([
    '00042',
    '731',
    '00077',
  ]);
  expect(outcomes(CANVAS(), [{ email: 'wen@example.edu' }, { username: 'Omar@example.edu' }])).toEqual([
    '00077',
    '731',
  ]);
});

test("an id never matches Canvas's own number, unless that column is chosen", () => {
  expect(outcomes(CANVAS(), [{ id: '731' }, { id: '42' }])).toEqual(['731', 'no-row']);
  expect(outcomes(CANVAS(), [{ id: '733' }, { id: '900' }, { username: 'b7e1' }])).toEqual([
    'no-row',
    'no-row',
    'no-row',
  ]);
  expect(outcomes(CANVAS(), [{ id: '731' }, { id: '42' }], 1)).toEqual(['00042', '731']);
});

test("an id is taken for a username only when the whole class's are, and never a number that could be either", () => {
  expect(outcomes(BLACKBOARD(), [{ id: 'imunoz' }, { id: 'wli' }])).toEqual(['00042', '00077']);
  expect(outcomes(BLACKBOARD(), [{ id: '00042' }, { id: 'wli' }])).toEqual(['00042', 'no-row']);
  const numbered = BLACKBOARD().replace('wli', '555');
  expect(outcomes(numbered, [{ id: '555' }])).toEqual(['no-row']);
  expect(outcomes(numbered.replace(/00042|731|00077/g, ''), [{ id: '555' }, { id: '556' }])).toEqual(['', 'no-row']);
});

test('what is in doubt is reported, and fills nothing', () => {
  expect(outcomes(MOODLE(), [{ id: '00042', email: 'wen@example.edu' }])).toEqual(['several-rows']);
  expect(outcomes(MOODLE(), [{ id: '00077' }, { id: 'x', email: 'wen@example.edu' }])).toEqual([
    'shared-row',
    'shared-row',
  ]);
  const shared = MOODLE().replace('omar@', 'wen@');
  expect(outcomes(shared, [{ email: 'wen@example.edu' }])).toEqual(['several-rows']);
  expect(outcomes(shared, [{ id: '731', email: 'wen@example.edu' }])).toEqual(['731']);
  expect(outcomes(MOODLE().replace('00042', ''), [{ name: 'Inés Muñoz' }])).toEqual(['no-row']);
});

test("the teacher's choice settles a shared row", () => {
  const gradebook = read(MOODLE());
  const [real, stray] = [who({ id: '00077' }), who({ id: 'x', email: 'wen@example.edu' })];
  const [ines, , wen] = gradebook.students;
  expect(matchGrades(gradebook, [real, stray], { byHand: new Map([[real, wen]]) })).toMatchObject({
    pairs: [{ grade: real, row: wen }],
    leftovers: [{ grade: stray }],
  });
  expect(matchGrades(gradebook, [real, stray], { byHand: new Map([[stray, ines]]) }).pairs).toEqual([
    { grade: stray, row: ines },
    { grade: real, row: wen },
  ]);
});

test.each([{ id: '42' }, { username: 'ines.munoz' }, { id: 'x', name: 'ines MUNOZ' }])(
  '%j is offered the row that it resembles',
  (given) => {
    const gradebook = read(CANVAS());
    const { leftovers, ungraded } = matchGrades(gradebook, [who(given)]);
    expect(describeLeftover(leftovers[0], lookalikesAmong(ungraded)(who(given)))).toBe(
      'Fits no row. Is it Muñoz, Inés (00042) on line 4?',
    );
  },
);

test('each grade and each row is accounted for once, whatever their order', () => {
  const person = fc.record({
    id: fc.constantFrom('', '1', '01', '2', 'al', '__proto__'),
    username: fc.constantFrom('', 'al', 'bo', '2'),
    email: fc.constantFrom('', 'al@x.edu', 'AL@x.edu', 'bo@x.edu'),
  });
  const people = fc.array(person, { minLength: 1, maxLength: 5 });
  fc.assert(
    fc.property(people, people, (rows, given) => {
      const lines = rows.map(({ id, username, email }) => `A,B,${id},${username},${email},`);
      const gradebook = read(['First name,Last name,ID number,Username,Email,Shopfloor', ...lines].join('\n'));
      const grades = given.map(who);
      const { pairs, leftovers, ungraded } = matchGrades(gradebook, grades);
      const places = [...pairs, ...leftovers].map(({ grade }) => grades.indexOf(grade));
      expect(places.sort((a, b) => a - b)).toEqual([...grades.keys()]);
      const seen = [...pairs.map(({ row }) => row), ...ungraded].map(({ line }) => line - 2);
      expect(seen.sort((a, b) => a - b)).toEqual([...rows.keys()]);
      expect(matchGrades(gradebook, [...grades].reverse()).pairs).toEqual(pairs);
    }),
    { seed: 5, numRuns: 300 },
  );
});
