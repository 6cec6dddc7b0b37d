import { zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { gradeColumn } from '../../src/lms/gradebook/columns';
import { readGradebook } from '../../src/lms/gradebook/gradebook';
import { readGrades } from '../../src/lms/gradebook/grades-file';
import { isListed, readRoster, rosterOf } from '../../src/lms/gradebook/roster';
import { BLACKBOARD, BRIGHTSPACE, CANVAS, ENCODINGS, MOODLE } from './exports';

const read = (text: string) => readGradebook(Buffer.from(text));
const grades = (text: string) => readGrades(Buffer.from(text));

test.each([
  ['Canvas', CANVAS(), 6, 20, { name: 'Muñoz, Inés', ids: ['00042', 'Ines.Munoz@example.edu'] }],
  ['Moodle', MOODLE(), 7, undefined, { name: 'Inés Muñoz', ids: ['00042', 'Ines.Munoz@example.edu'] }],
  ['Blackboard', BLACKBOARD(), 6, 20, { name: 'Inés Muñoz', ids: ['00042', 'imunoz'] }],
  ['Brightspace', BRIGHTSPACE(), 2, 20, { name: 'imunoz', ids: ['00042', 'imunoz'] }],
])("%s's students, grade column and maximum are found", (lms, text, column, maximum, first) => {
  for (const saved of [text, `sep=x\nOperations, spring\n\n${text}\n\nEnd of report\n`]) {
    const gradebook = read(saved);
    expect([gradebook.shape.lms, gradeColumn(gradebook)]).toEqual([lms, column]);
    expect(gradebook.columns[column].maximum).toBe(maximum);
    expect(rosterOf(gradebook)).toEqual([first, expect.anything(), expect.anything()]);
  }
});

test("Canvas's other shape, with semicolons, and a Test Student in another language", () => {
  const gradebook = read(
    `LastName;FirstName;ID;SIS User ID;SIS Login ID;Section;Shopfloor (9)\n    Points Possible;;;;;;1.000,00\n` +
      `Li;Wen;5;0077;wli;A, B;\nStudent;Test;6;0078;real;A;\nde prueba;Estudiante;7;;${'c4'.repeat(20)};A;\n`,
  );
  expect(rosterOf(gradebook).map(({ name }) => name)).toEqual(['Wen Li', 'Test Student']);
  expect(gradebook.columns[6].maximum).toBe(1000);
});

test("Moodle's columns are found by place and content where the language is unknown", () => {
  const gradebook = read(
    '名,姓,IDナンバー,所属組織,部署,メールアドレス,Shopfloor\n蓮,佐藤,007,,,ren@example.edu,-\n葵,林,008,,,,-\n',
  );
  expect(rosterOf(gradebook)).toEqual([
    { name: '蓮 佐藤', ids: ['007', 'ren@example.edu'] },
    { name: '葵 林', ids: ['008'] },
  ]);
});

test('a column is named whole or in part, and a doubt lists the choices', () => {
  const two = read(CANVAS().replace('Quiz 1', 'SHOPFLOOR lab'));
  expect(() => gradeColumn(two)).toThrow('2 columns hold "Shopfloor":\n  SHOPFLOOR lab (87)\n  Shopfloor (88)');
  expect([gradeColumn(two, 'shopfloor (88)'), gradeColumn(two, 'LAB')]).toEqual([6, 5]);
  expect(() => gradeColumn(two, 'Exam')).toThrow('The columns are:\n  SHOPFLOOR lab (87)\n  Shopfloor (88)');
  expect(() => gradeColumn(two, 'SIS User ID')).toThrow('says who the student is');
  expect(() => gradeColumn(read(CANVAS().replace('Shopfloor (88)', 'Shopfloor Final Score (88)')))).toThrow(
    'Canvas ignores a column whose name holds "Final Score"',
  );
  expect(gradeColumn(read(MOODLE().replace('Shopfloor', 'Shopfloor Final Score')))).toBe(7);
});

test.each([
  ['an .xlsx', zipSync({ 'xl/workbook.xml': new Uint8Array(9) }), /workbook.*Plain text file/],
  ['a real .xls', Buffer.from('d0cf11e0a1b11ae10000', 'hex'), /workbook.*CSV UTF-8/],
  ['a web page', '<!doctype html><p>Sign in, please', /not a table/],
  ['nothing', '\uFEFF\n', /empty/],
  ['prose', 'Hello\nthere\n', /no row of column names/],
  ['a header alone', BRIGHTSPACE().split('\r')[0], /no students/],
  ['no header', MOODLE().replace(/.*\n/, ''), /starts with a student/],
  ['a cut-off file', CANVAS().slice(0, CANVAS().indexOf('Omar')), /Line 5 has a quotation mark/],
  ['a shifted row', CANVAS().replace('"Li, Wen"', 'Li, Wen'), /Line 6 has 10 cells, but the header has 9/],
  ['too many rows', `Username,ID\n${'a,1\n'.repeat(20_001)}`, /over 20,000 rows/],
  ['an endless line', ','.repeat(100_001), /Line 1 has over 100,000 characters/],
  ['too many bytes', new Uint8Array(10_000_001), /over 10 MB/],
])('%s is refused with its cause', (_, content, message) => {
  expect(() => readGradebook(Buffer.from(content))).toThrow(message);
});

test('grades are read in any case, order, encoding and separator, and keep their digits', () => {
  const text = `Week 3, marks\n\nSCORE;E-mail;Id;Name\n7,50;a@x.edu;'007;Zoë\n;b@x.edu;8;\n8,333;;="09";'=Al\n7,50;a@x.edu;'007;Zoë\n`;
  for (const encode of Object.values(ENCODINGS))
    expect(readGrades(encode(text))).toEqual([
      { line: 4, score: '7.50', id: '007', email: 'a@x.edu', username: '', name: 'Zoë' },
      { line: 6, score: '8.333', id: '09', email: '', username: '', name: '=Al' },
    ]);
  expect(grades('id,score\n1,"7,5"\n2,.5\n3,0\n4,-2\n5,1.25E+01\n').map(({ score }) => score)).toEqual([
    '7.5',
    '0.5',
    '0',
    '-2',
    '12.5',
  ]);
});

test.each([
  [
    'id,points\n1,2\n',
    'need a "score" column, and an "email", "username" or "id" column. This file has "id" and "points"',
  ],
  ['name,score\nAl,2\n', 'need a "score" column'],
  ['id,score,Score\n1,2,3\n', 'Two columns are named "score"'],
  ['id,score\n1,2\n2,=1+1\n', 'Line 3: the score "=1+1" is not a plain number'],
  ['id,score\n1,7,5\n', 'Line 2 has 3 cells'],
  ['id,score\n1,"1,250"\n', '"1,250" may be in thousands'],
  ['id;score\n1;7,5\n2;1.250\n', '"1.250" may be in thousands'],
])('the grades %j are refused', (text, message) => {
  expect(() => grades(text)).toThrow(message);
});

test.each([
  ['Wen Li, 00077', 'Wen Li', ['00077']],
  ['00077\tLi, Wen\twen@example.edu', 'Li Wen', ['00077', 'wen@example.edu']],
  ['"Wen Li" <wen@example.edu>', 'Wen Li', ['wen@example.edu']],
  ['Wen Li; wli', 'Wen Li', ['wli']],
  ['Wen J. Li wen.li', 'Wen J. Li', ['wen.li']],
  ['Email\n\n wen@example.edu \nWEN@example.edu', 'WEN@example.edu', ['WEN@example.edu']],
  ['#00077', '00077', ['00077']],
  ['__proto__', '__proto__', ['__proto__']],
  ['Name\tUsername\nWen Li\tWLi', 'Wen Li', ['WLi']],
])('the pasted list %j has one student', (text, name, ids) => {
  expect(readRoster(text)).toEqual([{ name, ids }]);
});

test("a pasted list may be a mail program's, or a whole export, but not names alone", () => {
  expect(
    readRoster('Li, Wen <wen@example.edu>; Omar <omar@example.edu>, al@example.edu').map(({ name }) => name),
  ).toEqual(['Li Wen', 'Omar', 'al@example.edu']);
  for (const text of [CANVAS(), MOODLE(), BLACKBOARD()]) expect(readRoster(text)).toEqual(rosterOf(read(text)));
  expect(() => readRoster('Al, 1\nWen Li\n')).toThrow('Line 2 ("Wen Li") needs an id');
  expect(readRoster(' \n')).toEqual([]);
});

test("a student is listed by id or email, but not by Canvas's own number", () => {
  const names = (id: string, email = '') =>
    rosterOf(read(CANVAS())).flatMap((entry) => (isListed(entry, { id, email }) ? entry.name : []));
  expect([names('731'), names('x', 'INES.munoz@example.edu')]).toEqual([["D'Souza, Omar"], ['Muñoz, Inés']]);
  expect([names('42'), names('')]).toEqual([[], []]);
});
