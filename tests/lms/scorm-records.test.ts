/** Whose records reach a learner's score, and when. */
import { readFileSync } from 'node:fs';
import { BehaviorSubject, Subject } from 'rxjs';
import { expect, onTestFinished, test, vi } from 'vitest';
import { LEDGER_SHELF, Ledger } from '../../src/app/lms/ledger';
import { Records } from '../../src/app/lms/records';
import { syllabusOf } from '../../src/app/lms/syllabus';
import type { Services } from '../../src/app/services';
import { freshSitting } from '../../src/games/factory/ui/session/open-session';
import { settingsFor, type Content } from '../../src/lms/scorm/package';
import { readRuns, runMark, runsText } from '../../src/lms/scorm/runs';
import { MOST_LEVELS } from '../../src/lms/scorm/settings';
import { adoptProfile } from '../../src/progress/adopt';
import { backupText } from '../../src/progress/backup';
import { gameProgress } from '../../src/progress/game-progress';
import { putKnownProfile } from '../../src/progress/profiles';
import { readBackup, restore } from '../../src/progress/restore';
import { openShelf } from '../../src/progress/shelf';
import { openStore, type Store } from '../../src/progress/store';
import { HOMEWORK_SHELF, enrol } from '../../src/teacher/student/enrolment';
import { ownLevel } from '../../src/teacher/student/own-levels';
import { aPc, aSave, anAttempt as aRecord } from '../progress/builders';
import { LEVEL_TEXTS, aStudent, anAssignment, anAttempt, builtIn, versionFor } from '../teacher/builders';

const level = 'bird-boxes';
const student = aStudent();

interface Visit {
  content?: Content;
  suspendData?: string;
  store?: Store;
}

async function launch(id: string, { content = { levels: builtIn(level) }, suspendData = '', store: used }: Visit = {}) {
  const store = used ?? (await openStore(aPc()));
  const profile = { id, name: id, knownBy: 'lms' } as const;
  await putKnownProfile(store, profile);
  if ('assignment' in content) await enrol(openShelf(store, id, HOMEWORK_SHELF), content.assignment, student);
  const syllabus = syllabusOf(settingsFor({ edition: '1.2', content, breakRoom: true }), LEVEL_TEXTS);
  const ledger = new Ledger(syllabus, openShelf(store, id, LEDGER_SHELF), suspendData);
  const [profile$, finished$] = [new BehaviorSubject({ id }), new Subject()];
  const homework = { enrolments$: new BehaviorSubject([]) };
  const services = { store, player: { profile$ }, homework, finished$, arrivals$: new Subject() };
  const records = new Records(services as unknown as Services, ledger);
  records.follow();
  await records.catchUp();
  const progress = records.watch(gameProgress(store, id, 'factory'));
  return {
    ...{ store, ledger, records, progress, profile$ },
    start: (run: string) => progress.putSave(aSave({ level, data: { id: run, snapshot: {} } })),
    async win(run: string) {
      const attempt = aRecord({ id: run, level, stars: 3 });
      await progress.finishAttempt(attempt);
      finished$.next({ profile: id, game: 'factory', attempt });
      await records.catchUp();
    },
    copy: () => backupText(store, id),
    async paste(text: string) {
      await restore(store, profile, readBackup(text));
      await records.catchUp();
    },
  };
}

test('a classmate’s result earns nothing, then or at the next launch, and nor does finishing their run', async () => {
  const [ann, bob] = [await launch('ann'), await launch('bob')];
  await ann.start('one');
  await ann.win('one');
  await ann.start('two');
  await bob.paste(await ann.copy());
  expect([ann.ledger.standing.score, ann.ledger.unscored$.value]).toEqual([100, false]);
  expect([bob.ledger.standing.score, bob.ledger.unscored$.value]).toEqual([undefined, true]);

  const later = await launch('bob', { store: bob.store });
  await later.progress.putSave((await later.progress.saves())[0]);
  await later.win('two');
  expect(later.ledger.standing.score).toBeUndefined();
  await later.start('three');
  await later.win('three');
  expect(later.ledger.standing.score).toBe(100);
});

test('in an account, a guest’s and another learner’s results earn nothing, and the learner’s own do', async () => {
  const ann = await launch('ann');
  const { store } = ann;
  await ann.start('one');
  await ann.win('one');
  await gameProgress(store, 'guest', 'factory').finishAttempt(aRecord({ id: 'two', level, stars: 3 }));
  await putKnownProfile(store, { id: 'shared', name: 'Both', knownBy: 'account' });
  for (const from of ['ann', 'guest']) await adoptProfile(store, from, 'shared');
  const scoreOf = async (id: string, suspendData = '') => {
    const { profile$, records, ledger } = await launch(id, { store, suspendData });
    profile$.next({ id: 'shared' });
    await records.catchUp();
    return ledger.standing.score;
  };
  expect(await scoreOf('bob')).toBeUndefined();
  expect(await scoreOf('ann', `shopfloor1;${ann.ledger.ownRuns.text}`)).toBe(100);
});

test('the learner’s own run counts on another PC, and on the same one though the LMS never heard of it', async () => {
  const first = await launch('ann');
  await first.start('one');
  const second = await launch('ann', { suspendData: first.ledger.suspendData });
  await second.paste(await first.copy());
  for (const pc of [second, await launch('ann', { store: first.store })]) {
    await pc.win('one');
    expect(pc.ledger.standing.score).toBe(100);
  }
});

test('the latest runs are read from the sample, and fit beside the most levels', () => {
  const sample = readFileSync(new URL('samples/suspend-data-1-runs.txt', import.meta.url), 'utf8');
  expect(readRuns(sample)).toEqual([runMark('one'), runMark('two-2')]);
  expect(readRuns(sample.slice(0, -3))).toEqual([]);
  const text = runsText(Array.from({ length: 500 }, (_, index) => runMark(`${index}`)));
  expect(text).toContain(runMark('499'));
  expect('shopfloor1;'.length + 45 * MOST_LEVELS + text.length).toBeLessThanOrEqual(4096);
});

test('estimates stand from the start of a run that never ends', async () => {
  const assignment = anAssignment();
  const content = { assignment };
  const { key, level: own } = ownLevel(assignment, student.id, assignment.levels[0]);
  const { session } = freshSitting(own!, JSON.stringify(own));
  const { estimates } = versionFor(assignment, student);
  session.estimate(estimates.map(({ question, expected }, index) => ({ question, value: index ? null : expected })));
  // Starting asks for a frame, and Node has none.
  vi.stubGlobal('requestAnimationFrame', () => 0).stubGlobal('cancelAnimationFrame', () => {});
  onTestFinished(() => void vi.unstubAllGlobals());
  session.start();
  session.close();
  const first = await launch('ann', { content });
  await first.progress.putSave({ level: key, savedAt: 1, data: session.toSave() });
  await expect.poll(() => first.ledger.suspendData).toMatch(/,1,0,0,1,;/);

  const second = await launch('ann', { content, suspendData: first.ledger.suspendData });
  expect(await second.progress.elsewhere!()).toMatchObject([{ attempts: 1, estimated: true }]);
  const { finishedAt, data } = anAttempt(assignment, student, { estimates: 'right' });
  await second.ledger.enter(aRecord({ level: key, finishedAt, won: false, stars: 0, data }), student);
  expect([estimates.length > 1, second.ledger.standing.points]).toEqual([true, 2]);
});
