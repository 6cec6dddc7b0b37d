import fc from 'fast-check';
import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { gradeColumn } from '../../src/lms/gradebook/columns';
import { decimalMarkOf, fillGradebook, overwrites } from '../../src/lms/gradebook/fill';
import { formulaWarning, readGradebook } from '../../src/lms/gradebook/gradebook';
import { BLACKBOARD, BRIGHTSPACE, CANVAS, ENCODINGS, MOODLE } from './exports';

/** Gives the students these scores, in order. */
function fill(bytes: Buffer, scores: (string | undefined)[]) {
  const gradebook = readGradebook(bytes);
  const entries = gradebook.students.flatMap((row, index) => (scores[index] ? [{ row, score: scores[index] }] : []));
  return Buffer.from(fillGradebook(gradebook, gradeColumn(gradebook), entries.reverse()));
}

const filledText = (text: string, scores: (string | undefined)[]) => fill(Buffer.from(text), scores).toString();

test.each([
  ['Canvas', CANVAS(['', '12.00', '']), CANVAS(['17.5', '12.00', '0'])],
  ['Moodle', MOODLE(), MOODLE(['17,5', '-', '0'])],
  ['Blackboard', BLACKBOARD(), BLACKBOARD(['17.5', '', '0'])],
  ['Brightspace', BRIGHTSPACE(), BRIGHTSPACE(['17.5', '', '0'])],
])("%s's export comes back in any encoding, with those who did not play as they were", (_, before, after) => {
  for (const encode of Object.values(ENCODINGS))
    expect(fill(encode(before), ['17.5', undefined, '0'])).toEqual(encode(after));
});

const text = fc.string({ unit: fc.constantFrom(...'aZ é€’,;:|\t"\n\r=#-'.split('')), maxLength: 6 });
const student = fc.record({
  name: text,
  note: text,
  held: fc.constantFrom('', '-', 'EX', '3'),
  score: fc.option(fc.constantFrom('0', '7.25', '-1.5', '100'), { nil: undefined }),
  quoted: fc.array(fc.boolean(), { minLength: 6, maxLength: 6 }),
  ending: fc.constantFrom('\n', '\r\n', '\r', '\n\n'),
});
const sheet = fc.record({
  students: fc.array(student, { minLength: 1, maxLength: 6 }),
  separator: fc.constantFrom(',', ';', '\t', ':'),
  mark: fc.constantFrom('.', ','),
  encoding: fc.constantFrom(...Object.entries(ENCODINGS)),
  title: fc.constantFrom('', 'Grades, autumn\n\n'),
  lastEnding: fc.boolean(),
});

test('every byte outside the filled cells is unchanged, however the file is saved', () => {
  fc.assert(
    fc.property(sheet, ({ students, separator, mark, encoding: [name, encode], title, lastEnding }) => {
      const cell = (value: string, quoted: boolean) =>
        quoted || value.includes(separator) || /["\r\n]/.test(value) ? `"${value.replaceAll('"', '""')}"` : value;
      const write = (filled: boolean) => {
        const rows = students.map(({ name: who, note, held, score, quoted, ending }, index) => {
          const grade = filled && score ? score.replace('.', mark) : held;
          const cells = [
            name.startsWith('UTF') ? `${who}文😀` : who,
            'x',
            `s${index}@example.edu`,
            `1${mark}5`,
            grade,
            note,
          ];
          const last = index === students.length - 1;
          return (
            cells.map((value, at) => cell(value, quoted[at])).join(separator) + (last && !lastEnding ? '' : ending)
          );
        });
        return encode(
          `${title}${['Nom', 'Prénom', 'Courriel', 'Quiz', 'Shopfloor', 'Avis'].join(separator)}\n${rows.join('')}`,
        );
      };
      const scores = students.map(({ score }) => score);
      expect(fill(write(false), scores)).toEqual(write(true));
    }),
    { seed: 5, numRuns: 250 },
  );
});

test('cells are read as Papa Parse wrote them', () => {
  const rows = fc.array(fc.tuple(text, text), { minLength: 1, maxLength: 5 });
  fc.assert(
    fc.property(rows, fc.constantFrom(',', ';', '\t'), (pairs, delimiter) => {
      const data = pairs.map((cells, index) => [`u${index}`, `${index}`, ...cells]);
      const written = Papa.unparse([['Username', 'ID', 'A', 'B'], ...data], { delimiter });
      expect(readGradebook(Buffer.from(written)).table.rows.map(({ cells }) => cells)).toEqual(
        data.map((cells) => cells.map((cell) => cell.trim())),
      );
    }),
    { seed: 5, numRuns: 200 },
  );
});

test('bytes that are not valid text are kept too', () => {
  const damaged = (written: string) =>
    Buffer.concat([ENCODINGS['UTF-16'](written.replace('Li', '\ud800')), Buffer.of(0x41)]);
  expect(fill(damaged(BLACKBOARD()), ['1', '2', '3'])).toEqual(damaged(BLACKBOARD(['1', '2', '3'])));
});

test('a row that stops short of the column is lengthened to it', () => {
  const header = 'Username,Student ID,Quiz,Shopfloor,Exam\n';
  expect(filledText(`${header}ann,1\nbob,2,"4" \ncy,3\n`, ['7', '8'])).toBe(`${header}ann,1,,7\nbob,2,"4" ,8\ncy,3\n`);
});

test.each([
  ['a semicolon file with decimal points', MOODLE().replace(/(\d),(\d)/g, '$1.$2'), '.', false],
  ['a comma file with decimal commas', CANVAS().replace(/(\d+)\.(\d+)/g, '"$1,$2"'), ',', false],
  ["the column's own mark before the others'", MOODLE(['1.5', '-', '-']), '.', false],
  ['a semicolon file with no decimals', MOODLE().replace(/,\d0/g, ''), ',', true],
  [
    'the same from a Moodle in English',
    MOODLE().replace(/,\d0/g, '').replace('E-Mail-Adresse', 'Email address'),
    '.',
    true,
  ],
  ['a tab file with no decimals', BLACKBOARD(), '.', true],
  ['an id that looks like a decimal', BLACKBOARD().replace('00042', '4,2'), '.', true],
])('the decimal mark of %s', (_, written, mark, guessed) => {
  const gradebook = readGradebook(Buffer.from(written));
  expect(decimalMarkOf(gradebook, gradeColumn(gradebook))).toEqual({ mark, guessed });
});

test('only a different grade counts as overwritten', () => {
  const replaced = (cells: string[]) =>
    readGradebook(Buffer.from(MOODLE(cells))).students.map((row) => overwrites({ row, score: '7.5' }, 7));
  expect(replaced(['7,50', '-', ''])).toEqual([false, false, false]);
  expect(replaced(['7,00', 'EX', '0'])).toEqual([true, true, true]);
});

test("no formula is ever written, and the export's own is pointed out and left alone", () => {
  expect(() => filledText(CANVAS(), ['=1+1'])).toThrow('"=1+1" is not a number');
  const named = (cells?: string[]) => MOODLE(cells).replace('Omar', '=HYPERLINK(A1)');
  expect(filledText(named(), ['1', '2', '3'])).toBe(named(['1', '2', '3']));
  expect(formulaWarning(readGradebook(Buffer.from(named())))).toMatch(/^Line 3 /);
  expect(formulaWarning(readGradebook(Buffer.from(MOODLE(['-1,5', '-', '-']))))).toBeUndefined();
});
