import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { LEVEL_EDITION } from '../../src/games/factory/headless';
import { pack } from '../../src/kit/pack';
import {
  assignmentText,
  checkAssignment,
  packAssignment,
  readAssignment,
} from '../../src/teacher/assignment/assignment-file';
import { handInFileName, handInText, readHandIn } from '../../src/teacher/hand-in/hand-in-file';
import { mergeWork } from '../../src/teacher/hand-in/merge';
import { studentKey } from '../../src/teacher/hand-in/student';
import { QUANTITY, brackets, bracketsText, checksOf } from './brackets';
import { HOUR, aHandIn, aStudent, anAssignment, builtIn, raiseScore } from './builders';

const assignment = brackets();
const link = `https://example.edu/shopfloor/#/homework/add/${packAssignment(assignment)}`;
const handIn = aHandIn(assignment, aStudent(), [{ answers: ['The saw.'] }, { levers: { [QUANTITY]: 6 } }]);
const stamped = { ...handIn, attempts: handIn.attempts.map((attempt) => ({ ...attempt, edition: LEVEL_EDITION })) };
const text = handInText(handIn);
const flipped = (whole: string, at: number) =>
  whole.slice(0, at) + (whole[at] === 'a' ? 'b' : 'a') + whole.slice(at + 1);

describe('an assignment', () => {
  test.each([
    ['its file', assignmentText(assignment)],
    ['its file from Notepad', `\uFEFF${assignmentText(assignment).replaceAll('\n', '\r\n')}`],
    ['its packed part', packAssignment(assignment)],
    ['its link', link],
    ['its link in a quoted email', `Hello,\n> See <${link.replaceAll(/.{40}/g, '$&\n> ')}>.\nThanks`],
    ['its link inside a mail filter’s', `https://filter.example/?url=${encodeURIComponent(link)}&data=05`],
  ])('is read from %s', (_, given) => expect(readAssignment(given)).toEqual(assignment));

  test('of three built-in levels has a packed part of under 500 characters', () => {
    const levels = builtIn('coffee-beans', 'desk-lamps', 'toy-robots');
    expect(packAssignment(anAssignment({ levels })).length).toBeLessThan(500);
  });

  test('may speak of hand-ins and plans in its instructions', () => {
    const chatty = brackets({ instructions: 'Paste all from BEGIN SHOPFLOOR HAND-IN on, not your "defaultPlan".' });
    expect(readAssignment(assignmentText(chatty))).toEqual(chatty);
  });

  test.each([
    [link.slice(0, -20), 'cut off'],
    [link.slice(0, link.indexOf('add/') + 4), 'cut off'],
    [flipped(link, 200), 'changed on its way'],
    [assignmentText(assignment).slice(0, 200), 'cannot be used. line'],
    [text, 'This is a hand-in, not an assignment.'],
    [bracketsText(), 'This is a level, not an assignment.'],
    ['%PDF-1.7\n', 'This is a PDF, not an assignment.'],
    ['See you on Monday', 'not a Shopfloor assignment'],
    [' \n', 'empty'],
    [JSON.stringify({ kind: 'shopfloor-assignment', format: 2 }), 'newer version'],
    [pack(' '.repeat(3_000_000)), 'over the limit of 2 MB'],
  ])('is refused in words: %#', (given, message) => expect(() => readAssignment(given)).toThrow(message));

  test.each([
    [{ title: ' ' }, 'title: is empty'],
    [{ levels: [] }, 'levels: is empty'],
    [{ levels: builtIn('desk-lamps', 'desk-lamps') }, 'two with one id'],
    [{ levels: [{ id: 'other', title: 'Mine', text: bracketsText() }] }, 'another level’s id'],
    [{ levels: [{ id: 'one-order', title: 'Mine', text: bracketsText({ cash: -1 }) }] }, 'cash: is negative'],
    [{ attemptLimit: 0 }, 'attemptLimit: must be a whole number from 1 to 100'],
    [{ due: 1e17 }, 'due: is not a date'],
    [{ grading: { ...assignment.grading, stars: [5, 4, 10] } }, 'fewer points for more stars'],
    [{ grading: { ...assignment.grading, answer: -1 } }, 'grading.answer: must be from 0'],
  ])('is checked: %#', (changes, message) => {
    expect(() => checkAssignment({ ...assignment, ...changes })).toThrow(message);
  });
});

describe('a hand-in', () => {
  const paragraphs = text.split('\n').map((line) => `<p dir="ltr" style="text-align: left;">${line}&nbsp;<br></p>`);

  test.each([
    ['its file', text],
    ['one line', text.replaceAll('\n', ' ')],
    ['narrower lines', text.replaceAll(/.{7}/g, '$&\r\n')],
    ['Moodle’s online text', `<!DOCTYPE html><html><body>${paragraphs.join('')}</body></html>`],
    ['HTML with numbered entities', text.replaceAll('-', '&#45;').replaceAll('_', '&#x5F;').replaceAll('\n', '&#10;')],
    ['rich text', `{\\rtf1\\ansi ${text.replaceAll('\n', '\\par\r\n')}}`],
    ['a letter', `Dear Dr Ng, 2 < 3.\n${text}\nBest wishes`],
    ['a double paste', text + text],
    ['a text without its last line', text.slice(0, text.lastIndexOf('END'))],
  ])('is read from %s', (_, given) => expect(readHandIn(given)).toEqual(stamped));

  test('keeps any name, and gives a plain file name', () => {
    const awkward = fc.constantFrom('BEGIN SHOPFLOOR HAND-IN', '<b', '=1+1', '../..', 'Zoë', '李');
    fc.assert(
      fc.property(awkward, fc.string({ unit: 'grapheme', maxLength: 10 }), (start, rest) => {
        const named = { ...stamped, student: { name: start + rest, id: start + rest, email: '' } };
        expect(readHandIn(handInText(named))).toEqual(named);
        expect(handInFileName(named)).toMatch(/^shopfloor-week-3-order-quantities[a-z\d-]*\.txt$/);
      }),
      { seed: 2, numRuns: 30 },
    );
  });

  const packed = (data: string) => `BEGIN SHOPFLOOR HAND-IN\n${pack(data)}`;
  test.each([
    [text.slice(0, 900), 'cut off'],
    [text.slice(900), 'cut off'],
    [text.slice(0, 50), 'cut off'],
    [text.slice(0, 500) + text.slice(600), 'cut off'],
    [flipped(text, text.lastIndexOf('\nEND') - 1), 'changed or damaged'],
    [assignmentText(assignment), 'This is an assignment, not a hand-in.'],
    [link, 'This is an assignment, not a hand-in.'],
    ['%PDF-1.7\n', 'This is a PDF, not a hand-in.'],
    ['', 'This is empty.'],
    [text + handInText({ ...handIn, student: aStudent(2) }), 'holds 2 hand-ins'],
    [packed('{"format":2}'), 'newer version'],
    [packed(JSON.stringify({ ...handIn, assignment: { format: 2 } })), 'newer version'],
    [packed(JSON.stringify({ ...handIn, student: { name: 'A', id: '# ', email: '' } })), 'changed or damaged'],
    [packed('['.repeat(20_000) + ']'.repeat(20_000)), 'changed or damaged'],
    [packed(' '.repeat(9_000_000)), 'unpacks to more than the limit of 8 MB'],
  ])('is refused in words: %#', (given, message) => expect(() => readHandIn(given)).toThrow(message));
});

test('every way of typing one id has one key, but leading zeros count', () => {
  const keys = ['zoë12', ' ZOË 12 ', '#Zoe\u030812', 'zoë１２', '\u200Bzoë12\u00A0'].map(studentKey);
  expect(new Set(keys)).toEqual(new Set(['zoë12']));
  expect(studentKey('00123')).toBe('00123');
});

describe('a second hand-in', () => {
  const [first, second] = handIn.attempts;
  const later = (plays: Parameters<typeof aHandIn>[2]) => ({
    ...aHandIn(assignment, { ...aStudent(), name: 'New Name', email: '' }, plays),
    handedInAt: handIn.handedInAt + HOUR,
  });

  test('adds to the first in either order, with the later answers and name', () => {
    const again = later([{ answers: ['The trolley.'] }]);
    const merged = mergeWork(handIn, again);
    expect(merged.attempts).toEqual([again.attempts[0], second]);
    expect(merged.student).toEqual({ ...aStudent(), name: 'New Name' });
    expect(mergeWork(again, handIn)).toEqual(merged);
  });

  test('cannot change an attempt’s estimates or time, or replace it with an edited one', () => {
    const redone = later([{ answers: ['The saw.'], estimates: 'right', finishedAt: 0 }]);
    expect(mergeWork(handIn, redone).attempts).toEqual([first, second]);
    expect(mergeWork(handIn, later([{ edit: raiseScore }])).attempts).toHaveLength(3);
  });
});

/** Never edit a sample: each stands for what teachers and students have stored. */
const sample = (name: string) => readFileSync(new URL(`./samples/${name}.txt`, import.meta.url), 'utf8');

test('an assignment, a link and a hand-in of format 1 open whole, and the honest attempt is still no mismatch', () => {
  const set = readAssignment(sample('assignment-1'));
  expect(set).toMatchObject({ title: 'Brackets', attemptLimit: 3, earlier: [{ basis: 'plan' }] });
  expect(readAssignment(sample('link-1'))).toEqual(set);
  const work = readHandIn(sample('hand-in-1'));
  expect(work).toMatchObject({ assignment: set, student: { name: 'Zoë Müller', id: '00123' } });
  const [check] = checksOf(set, work);
  expect(check.verdict).not.toBe('mismatch');
  expect(check).toMatchObject({ claimed: { score: 29.95 }, estimates: [{ given: 5, right: true }] });
  expect(check.answers[0].text).toBe('The bars took an hour to come.');
});
