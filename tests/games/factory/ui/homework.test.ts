import { afterEach, expect, test, vi } from 'vitest';
import { awaitsEstimates } from '../../../../src/games/factory/lab/estimates-first';
import { readAttempt, levelHash, type Attempt } from '../../../../src/games/factory/model/records';
import { AnswerSheet } from '../../../../src/games/factory/ui/debrief/answer-sheet';
import { sealOf, type Deadline } from '../../../../src/games/factory/ui/homework/deadline';
import { Session, newSave } from '../../../../src/games/factory/ui/session/session';
import { gameProgress } from '../../../../src/progress/game-progress';
import { openStore } from '../../../../src/progress/store';
import { aPc, anAttempt } from '../../../progress/builders';
import { campaignText, plantFrom } from '../builders';

const DUE = 1000;
const STRICT = { due: DUE, countLate: false };
const level = 'homework-one';
const plant = plantFrom(campaignText('07-coffee-beans.json'));
const session = new Session(plant, newSave(levelHash(plant.level), plant.level.defaultPlan));
const played = session.toAttempt();
session.close();

afterEach(() => vi.restoreAllMocks());

const clockAt = (time: number) => vi.spyOn(Date, 'now').mockReturnValue(time);

async function aStudent() {
  clockAt(DUE);
  const progress = gameProgress(await openStore(aPc()), 'guest', 'factory');
  return {
    progress,
    finish: (id: string, finishedAt: number, fields: Partial<Attempt> = {}) =>
      progress.finishAttempt(anAttempt({ id, level, finishedAt, data: { ...played, id, ...fields } })),
    sheet: (id: string, deadline?: Deadline) => new AnswerSheet(progress, { id, level }, ['One?', 'Two?'], deadline),
    stored: async () =>
      (await progress.attempts()).map(({ data }) => readAttempt(data).answers.map(({ text }) => text)),
  };
}

const texts = async (sheet: AnswerSheet) => (await sheet.read()).map(({ text }) => text);

test('two tabs on one debrief keep each other’s answers, and so do quick edits in one', async () => {
  const { finish, sheet, stored } = await aStudent();
  await finish('first', 1);
  const [a, b] = [sheet('first'), sheet('first')];
  await Promise.all([a.read(), b.read()]);
  await b.write(0, 'From B');
  await a.write(1, 'From A');
  expect(await stored()).toEqual([['From B', 'From A']]);
  await Promise.all([a.write(0, 'x'), a.write(1, 'y'), a.write(0, 'xx')]);
  expect(await texts(b)).toEqual(['xx', 'y']);
});

test('an answer that is typed over unseen is kept, to be swapped back or discarded', async () => {
  const { finish, sheet } = await aStudent();
  await finish('first', 1);
  const [a, stale] = [sheet('first', STRICT), sheet('first', STRICT)];
  await Promise.all([a.write(0, 'Newest', ''), a.write(0, 'Newes', 'Newest'), a.write(0, 'New', 'Newes')]);
  expect((await a.read())[0]).toEqual({ question: 'One?', text: 'New' });
  await finish('second', 2);
  await stale.write(0, 'Stale', '');
  expect((await a.read())[0]).toMatchObject({ text: 'Stale', others: ['New'] });
  await a.choose(0, 'New', true);
  expect((await a.read())[0]).toMatchObject({ text: 'New', others: ['Stale'] });
  await a.choose(0, 'Stale', false);
  await Promise.all([a.write(0, 'Both', 'New'), stale.write(1, 'At once', '')]);
  expect(await a.read()).toEqual([
    { question: 'One?', text: 'Both' },
    { question: 'Two?', text: 'At once' },
  ]);
});

test('attempts at homework share their answers, and those in free play do not', async () => {
  const { finish, sheet, stored } = await aStudent();
  await finish('first', 1);
  const first = sheet('first', STRICT);
  await first.write(0, 'Early');
  await finish('second', 2);
  const second = sheet('second', STRICT);
  expect([await texts(second), await texts(sheet('second'))]).toEqual([
    ['Early', ''],
    ['', ''],
  ]);

  await second.write(1, 'Old');
  await first.write(1, 'New');
  expect(await stored()).toEqual([
    ['Early', ''],
    ['', 'New'],
  ]);
  await second.write(0, '');
  expect(await texts(first)).toEqual(['', 'New']);
});

test('after the due time an answer can be changed only where late work counts', async () => {
  const { finish, sheet, stored } = await aStudent();
  await finish('first', 1);
  await finish('late', DUE + 1, { answers: [{ question: 'Two?', text: 'Late' }] });
  const open = sheet('late', STRICT);
  await open.write(0, 'In time');
  clockAt(DUE + 1);
  await expect(open.write(0, 'Copied')).rejects.toThrow('due time has passed');
  expect(await texts(open)).toEqual(['In time', '']);
  await sheet('first', { due: DUE, countLate: true }).write(0, 'Allowed');
  expect(await stored()).toEqual([
    ['In time', ''],
    ['Allowed', 'Late'],
  ]);
});

test('the working is kept back for as long as it could earn points', () => {
  const sealed = (changes: object) =>
    [DUE, DUE + 1].map((now) => !!sealOf({ ...STRICT, asksEstimates: true, gradesAnswers: true, ...changes }, now));
  expect(sealed({})).toEqual([true, false]);
  expect(sealed({ asksEstimates: false })).toEqual([true, false]);
  expect(sealed({ countLate: true })).toEqual([true, true]);
  expect(sealed({ countLate: true, gradesAnswers: false })).toEqual([true, false]);
  expect(sealed({ asksEstimates: false, gradesAnswers: false })).toEqual([false, false]);
});

test('the lab waits for estimates that can still be given for points', async () => {
  const { progress, finish } = await aStudent();
  const waits = (changes: object = {}) =>
    awaitsEstimates(progress, level, plant.level, { ...STRICT, asksEstimates: true, attemptLimit: 2, ...changes });
  expect([await waits(), await waits({ asksEstimates: false })]).toEqual([true, false]);
  expect([await waits({ due: 0 }), await waits({ due: 0, countLate: true })]).toEqual([false, true]);
  await finish('unasked', 1);
  expect([await waits(), await waits({ attemptLimit: 1 })]).toEqual([true, false]);
  await finish('asked', 2, { estimates: [{ question: 'How many?', value: null }] });
  expect(await waits({ attemptLimit: null })).toBe(false);
});
