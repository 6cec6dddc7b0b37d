import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { learnerOf } from '../../src/app/lms/learner';
import { LEDGER_SHELF, Ledger } from '../../src/app/lms/ledger';
import { syllabusOf } from '../../src/app/lms/syllabus';
import type { Attempt } from '../../src/games/factory/model/records';
import { settingsFor, type Content } from '../../src/lms/scorm/package';
import { resultsText } from '../../src/lms/scorm/results';
import type { Mode } from '../../src/lms/scorm/session';
import { openShelf } from '../../src/progress/shelf';
import { openStore } from '../../src/progress/store';
import type { Assignment } from '../../src/teacher/assignment/assignment';
import { ownLevel } from '../../src/teacher/student/own-levels';
import { aPc, anAttempt as aRecord } from '../progress/builders';
import {
  DUE,
  LEVEL_TEXTS,
  aStudent,
  anAssignment,
  anAttempt,
  builtIn,
  versionFor,
  type Play,
} from '../teacher/builders';

const settingsOf = (content: Content) => settingsFor({ edition: '1.2', content, breakRoom: true });
const aShelf = async () => openShelf(await openStore(aPc()), 'guest', LEDGER_SHELF);

async function aLedger(content: Content, suspendData = '', shelf = aShelf()) {
  const ledger = new Ledger(syllabusOf(settingsOf(content), LEVEL_TEXTS), await shelf, suspendData);
  await ledger.readCopy();
  return ledger;
}

const TWO_LEVELS = { levels: builtIn('bird-boxes', 'loudspeakers') };
const student = aStudent();

/** A real attempt, said to have earned these stars. */
function homework(assignment: Assignment, number: number, stars: number, play: Play = {}) {
  const { finishedAt, data } = anAttempt(assignment, student, play, number);
  const { key } = ownLevel(assignment, student.id, assignment.levels[0]);
  return aRecord({ id: (data as Attempt).id, level: key, finishedAt, won: stars > 0, stars, data });
}

test('the score is the share of the stars, and the status rises with wins and then stars', async () => {
  const ledger = await aLedger(TWO_LEVELS);
  const play = async (id: string, level: string, won: boolean, stars: number) => {
    await ledger.enter(aRecord({ id, level, won, stars }), undefined);
    return [ledger.standing.score, ledger.standing.status];
  };
  expect(await play('a', 'coffee-beans', true, 3)).toEqual([undefined, 'incomplete']);
  expect(await play('b', 'bird-boxes', false, 0)).toEqual([0, 'incomplete']);
  expect(await play('c', 'bird-boxes', true, 2)).toEqual([33.33, 'incomplete']);
  expect(await play('d', 'loudspeakers', true, 0)).toEqual([33.33, 'completed']);
  expect(await play('e', 'loudspeakers', true, 3)).toEqual([83.33, 'passed']);
  expect(await play('f', 'loudspeakers', false, 0)).toEqual([83.33, 'passed']);
});

test('the PC’s copy of format 1 mends what the LMS lost, and no attempt is counted twice', async () => {
  const shelf = aShelf();
  const data = JSON.parse(readFileSync(new URL('samples/ledger-1.json', import.meta.url), 'utf8'));
  await (await shelf).put([{ id: 'results', data }]);
  const ledger = await aLedger(TWO_LEVELS, 'shopfl', shelf);
  for (const id of ['two', 'three', 'three']) await ledger.enter(aRecord({ id, level: 'bird-boxes' }), undefined);
  const reloaded = await aLedger(TWO_LEVELS, '', shelf);
  expect(reloaded.resultAt(reloaded.syllabus.levels[0])).toMatchObject({ finished: 3, earned: 3 });
});

test('homework earns its stars and its first estimates, in time and within the limit, on any PC', async () => {
  const assignment = anAssignment({ attemptLimit: 3 });
  const [right, ...others] = versionFor(assignment, student).estimates.map(({ expected }) => expected);
  const outOf = 10 + 2 * (1 + others.length);
  const first = await aLedger({ assignment });
  await first.enter(homework(assignment, 1, 1, { estimates: [right] }), student);
  expect(first.standing).toMatchObject({ points: 4 + 2, outOf });

  const second = await aLedger({ assignment }, resultsText(first.results$.value));
  await second.enter(homework(assignment, 2, 2, { estimates: 'right' }), student);
  expect(others).not.toEqual([]);
  expect(second.standing.points).toBe(7 + 2);
  await second.enter(homework(assignment, 3, 3, { finishedAt: DUE + 1 }), student);
  await second.enter(homework(assignment, 4, 3), student);
  expect(second.standing.points).toBe(7 + 2);
});

test('homework is completed when its attempts run out, and a later due time lets a late attempt in', async () => {
  const assignment = anAssignment({ levels: builtIn('bird-boxes'), attemptLimit: 1, grading: { estimate: 0 } });
  const late = homework(assignment, 1, 3, { finishedAt: DUE + 1 });
  const shelf = aShelf();
  const ledger = await aLedger({ assignment }, '', shelf);
  ledger.start(ledger.syllabus.levels[0], late.id);
  expect(ledger.standing).toMatchObject({ score: undefined, status: 'incomplete' });
  await ledger.enter(late, student);
  expect(ledger.standing).toMatchObject({ score: 0, status: 'completed' });

  const revised = await aLedger({ assignment: { ...assignment, due: DUE + 1, revisedAt: DUE } }, '', shelf);
  await revised.enter(late, student, 1);
  expect(revised.standing).toMatchObject({ score: 100, status: 'passed' });
});

test('a review has the learner’s own records, and practice or a learner with no id has others', () => {
  const settings = settingsOf(TWO_LEVELS);
  const profile = (id: string, mode: Mode) => learnerOf({ learner: { id, name: 'Ada' }, mode }, settings).profile.id;
  expect(profile('7', 'review')).toBe(profile('7', 'credit'));
  expect(profile('7', 'practice')).not.toBe(profile('7', 'credit'));
  expect(profile('', 'credit')).not.toBe(profile('', 'credit'));
});
