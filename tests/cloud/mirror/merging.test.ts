import fc from 'fast-check';
import { inflateRawSync } from 'node:zlib';
import { beforeAll, expect, test } from 'vitest';
import { blend } from '../../../src/progress/blend';
import type { SchoolSettings } from '../../../src/cloud/school-settings';
import { answersOf } from '../../../src/kit/typed-answer';
import { chooseSave } from '../../../src/progress/conflicts';
import { FINISHED_ELSEWHERE, gameProgress } from '../../../src/progress/game-progress';
import { putSettings, storedSettings } from '../../../src/progress/profiles';
import { anAttempt } from '../../progress/builders';
import { aSchool, aUser, inConsole } from '../emulators';
import { aRun, aTab, inCloud, inTurn, recordsPath, twoPcs, type Tab } from './pcs';

let school: SchoolSettings;
beforeAll(async () => void (school = await aSchool()));

const candidates = async (tab: Tab) => (await tab.conflicts()).flatMap(({ saves }) => saves.map(({ data }) => data));

async function choose(tab: Tab, index: number) {
  const [conflict] = await tab.conflicts();
  await chooseSave(tab.store, conflict, conflict.saves[index]);
}

test('every kind of record reaches a second PC, whatever its key, and notes about one PC do not', async () => {
  const { lab, home } = await twoPcs(school);
  const level = `../__a/b__ 工\u0000\ud800${'x'.repeat(3000)}`;
  await lab.putLevel({ hash: 'played', text: 'one', imported: false });
  await lab.putLevel({ hash: 'opened', text: 'two', imported: true });
  await lab.finishAttempt(anAttempt({ level }));
  await lab.amendAttempt('run', { answer: 'Kanban' });
  await lab.putSave(aRun('next', 5, level));
  await gameProgress(lab.store, lab.profile, 'sheepdog').putSave(aRun('dog', 1));
  await putSettings(lab.store, lab.profile, { music: 1 });
  const shared = ['homework', 'teacher/assignments', 'teacher/a@c/marks', 'teacher/a/roster'];
  const own = ['claims', 'activity', 'teacher/drafts', 'teacher/a/work', 'teacher/a/checks', 'class/c/marks'];
  for (const name of [...shared, ...own]) await lab.shelf(name).put([{ id: 'p', data: name }]);
  await inTurn(lab, home);

  expect(await home.attempts()).toEqual([anAttempt({ level, data: { answer: 'Kanban' } })]);
  expect(await home.saves()).toEqual([aRun('next', 5, level)]);
  expect(await gameProgress(home.store, home.profile, 'sheepdog').saves()).toEqual([aRun('dog', 1)]);
  expect(await home.levelText('played')).toBe('one');
  expect(await home.importedLevels()).toEqual([{ hash: 'opened', text: 'two', imported: true }]);
  expect(await storedSettings(home.store, home.profile)).toEqual({ music: 1 });
  expect((await home.store.database.papers.toArray()).map(({ data }) => data)).toEqual(shared.sort());
  expect([lab.status(), home.status()]).toMatchObject([{ waiting: 0 }, { waiting: 0, problem: undefined }]);
  expect(home.proxy.billed.writes).toBe(0);

  await home.unlistLevel('opened');
  await inTurn(home, lab, home);
  expect([await lab.importedLevels(), await home.importedLevels(), await lab.levelText('opened')]).toEqual([
    [],
    [],
    'two',
  ]);
});

test('a removed paper goes from the other PC, and leaves no text in the cloud', async () => {
  const { user, lab, home } = await twoPcs(school);
  await lab.shelf('teacher/a/marks').put([{ id: 'ben@example.edu', data: 'Weak' }]);
  await inTurn(lab, home);
  await lab.shelf('teacher/a/marks').remove(['ben@example.edu']);
  await inTurn(lab, home);
  expect(await home.shelf('teacher/a/marks').all()).toEqual([]);
  const [stored] = await inConsole(school, recordsPath(user));
  expect(JSON.stringify(stored)).not.toMatch(/ben@|marks/);
  expect(inflateRawSync(Buffer.from(stored[1].body.bytesValue as string, 'base64')).toString()).toBe('null');
});

test('of two edits of a paper the last to arrive stands, but a PC that never saw it gives way', async () => {
  const { user, lab, home } = await twoPcs(school);
  const edit = (tab: Tab, data: string) => tab.shelf('homework').put([{ id: 'p', data }]);
  await edit(lab, 'first');
  await inTurn(lab, home);
  await Promise.all([edit(lab, 'lab'), edit(home, 'home')]);
  await inTurn(lab, home, lab);
  const fresh = await aTab(user);
  await edit(fresh, 'fresh');
  await fresh.sync();
  for (const tab of [lab, home, fresh]) expect(await tab.shelf('homework').get('p')).toBe('home');
});

test('answers and options changed on two PCs are both kept', async () => {
  const { lab, home } = await twoPcs(school);
  await lab.finishAttempt(anAttempt({ data: { answers: [] } }));
  await putSettings(lab.store, lab.profile, { music: 0, pause: ' ' });
  await inTurn(lab, home);
  await lab.amendAttempt('run', { answers: [{ text: 'Why' }, { text: '' }] });
  await home.amendAttempt('run', { answers: [{ text: '' }, { text: 'How' }] });
  await putSettings(lab.store, lab.profile, { music: 1, pause: ' ' });
  await putSettings(home.store, home.profile, { music: 0, pause: 'p' });
  await inTurn(lab, home, lab);
  for (const tab of [lab, home]) {
    expect(await tab.attempts()).toMatchObject([{ data: { answers: [{ text: 'Why' }, { text: 'How' }] } }]);
    expect(await storedSettings(tab.store, tab.profile)).toEqual({ music: 1, pause: 'p' });
  }
});

test.each([
  ['an older', 'the same', 1, 'first', ['Lab', 'Home']],
  ['a newer', 'the same', 3, 'first', ['Home', 'Lab']],
  ['an older', 'a later', 1, 'second', ['Lab', 'Home']],
  ['a newer', 'a later', 3, 'second', ['Home', 'Lab']],
])('%s answer in %s attempt comes back online: the newer stands, and both are kept', async (...row) => {
  const [, , writtenAt, id, [text, other]] = row;
  const { lab, home } = await twoPcs(school);
  const finish = (tab: Tab, id: string, finishedAt: number) =>
    tab.finishAttempt(anAttempt({ id, finishedAt, level: 'homework-one', data: { answers: [] } }));
  const write = (tab: Tab, id: string, text: string, writtenAt: number) =>
    tab.amendAttempt(id, { answers: [{ question: 'Why?', text, writtenAt }] });
  await finish(lab, 'first', 1);
  await inTurn(lab, home);
  home.proxy.set('cut-before');
  if (id === 'second') await finish(home, id, 2);
  await write(home, id, 'Home', writtenAt);
  expect(home.status().pressing).toBe(true);
  await home.send();
  await write(lab, 'first', 'Lab', 2);
  await lab.send();
  home.proxy.set('pass');
  await home.send();
  const standing = async (tab: Tab) => answersOf((await tab.attempts()).at(-1)!.data);
  expect(await standing(home)).toMatchObject([{ text, others: [other] }]);
  await inTurn(lab, home);
  expect(await lab.attempts()).toEqual(await home.attempts());
  expect(await standing(lab)).toMatchObject([{ text, others: [other] }]);
  expect([lab.status(), home.status()]).toMatchObject([{ waiting: 0 }, { waiting: 0, pressing: false }]);
});

test('a blend holds each side’s change to a field that the other left alone', () => {
  const fields = fc.dictionary(fc.constantFrom('a', 'b', 'c'), fc.jsonValue({ maxDepth: 2 }));
  const property = fc.property(fields, fields, fields, fields, (left, right, newLeft, newRight) => {
    const blended = blend({ left, right }, { left: newLeft, right }, { left, right: newRight });
    expect(JSON.stringify(blended)).toBe(JSON.stringify({ left: newLeft, right: newRight }));
  });
  fc.assert(property, { seed: 1 });
});

test.each([
  ['its own', 0, 20],
  ['the other', 1, 10],
])('two saves of a run both last until the student keeps %s, whatever the clocks say', async (_which, index, kept) => {
  const { lab, home } = await twoPcs(school);
  await lab.putSave({ ...aRun('r', 10), savedAt: 4e12 });
  await home.putSave({ ...aRun('r', 15), savedAt: 0 });
  await lab.send();
  await home.send();
  await home.putSave(aRun('r', 20));
  await inTurn(home, lab);
  expect(await candidates(home)).toMatchObject([{ minute: 20 }, { minute: 10 }]);
  expect(await lab.saves()).toMatchObject([{ data: { minute: 10 } }]);
  expect(home.status()).toMatchObject({ waiting: 1, problem: undefined });

  await choose(home, index);
  await inTurn(home, lab);
  for (const tab of [lab, home]) {
    expect([await tab.saves(), await candidates(tab)]).toMatchObject([[{ data: { minute: kept } }], []]);
    expect(tab.status().waiting).toBe(0);
  }
});

test('a choice is refused if a save has come that the student has not seen', async () => {
  const { lab, home } = await twoPcs(school);
  await Promise.all([lab.putSave(aRun('r', 10)), home.putSave(aRun('r', 20))]);
  await inTurn(lab, home);
  const [shown] = await home.conflicts();
  await lab.putSave(aRun('r', 99));
  await inTurn(lab, home);
  await expect(chooseSave(home.store, shown, shown.saves[0])).rejects.toThrow('just changed');
  expect(await candidates(home)).toMatchObject([{ minute: 20 }, { minute: 99 }]);
});

test('a save that comes while its level is open is not written over, though one that was read is carried on', async () => {
  const { lab, home } = await twoPcs(school);
  await lab.putSave(aRun('r', 10));
  await inTurn(lab, home);
  await home.saves();
  await home.putSave(aRun('r', 11));
  expect(await candidates(home)).toEqual([]);
  await inTurn(home, lab);
  await lab.putSave(aRun('r', 12));
  expect(await candidates(lab)).toMatchObject([{ minute: 12 }, { minute: 11 }]);
});

test('the save of a run that was finished elsewhere does not come back, and another run’s stays', async () => {
  const { user, lab, home } = await twoPcs(school);
  await lab.putSave(aRun('r', 10));
  await inTurn(lab, home);
  await home.saves();
  await home.putSave(aRun('r', 20));
  await lab.finishAttempt(anAttempt({ id: 'r' }));
  await lab.send();
  await home.send();
  const fresh = await aTab(user);
  await inTurn(home, lab, fresh);
  for (const tab of [lab, home, fresh]) expect(await tab.saves()).toEqual([]);
  await expect(home.putSave(aRun('r', 21))).rejects.toThrow(FINISHED_ELSEWHERE);

  await home.putSave(aRun('other', 1));
  await lab.finishAttempt(anAttempt({ id: 'third' }));
  await inTurn(home, lab);
  expect(await lab.saves()).toEqual([aRun('other', 1)]);
});

test('a run finished on two PCs is one attempt if it ended alike, and two if not', async () => {
  const { user, lab, home } = await twoPcs(school);
  await lab.finishAttempt(anAttempt({ id: 'alike', finishedAt: 1 }));
  await home.finishAttempt(anAttempt({ id: 'alike', finishedAt: 2 }));
  await lab.finishAttempt(anAttempt({ id: 'r', finishedAt: 3, score: 1, data: { id: 'r' } }));
  await home.finishAttempt(anAttempt({ id: 'r', finishedAt: 4, score: 2, data: { id: 'r' } }));
  await home.amendAttempt('r', { id: 'r', answer: 'Mine' });
  await lab.send();
  await home.send();
  await lab.sync();
  for (const tab of [lab, home]) {
    expect((await tab.attempts()).map(({ id, score, data }) => [id, score, data])).toEqual([
      ['alike', 100, {}],
      ['r', 1, { id: 'r' }],
      ['r-2', 2, { id: 'r-2', answer: 'Mine' }],
    ]);
  }
  expect(await inCloud(user, 'attempt')).toHaveLength(3);
});

test('two tabs of one account send each record once, and see no conflict', async () => {
  const user = await aUser(school, 'Ada');
  const first = await aTab(user);
  const second = await aTab(user, { disk: first.disk });
  await Promise.all([first.sync(), second.sync()]);
  for (const minute of [1, 2, 3]) {
    await first.finishAttempt(anAttempt({ id: `a${minute}`, level: 'two' }));
    await second.putSave(aRun('r', minute));
    await Promise.all([first.sync(), second.sync()]);
  }
  expect(first.proxy.billed.writes + second.proxy.billed.writes).toBe(6);
  expect([await first.saves(), await candidates(first)]).toEqual([[aRun('r', 3)], []]);
  expect(await first.store.database.outbox.count()).toBe(0);
});

const STEP = fc.record({
  pc: fc.nat(2),
  act: fc.constantFrom('play', 'play', 'finish', 'send', 'sync', 'sync'),
  level: fc.constantFrom('one', 'two'),
  line: fc.constantFrom('pass', 'pass', 'pass', 'cut-before', 'cut-after', 'quota' as const),
});

test('three PCs with random spells offline end alike, with each attempt once and no unfinished play lost', async () => {
  const property = fc.asyncProperty(fc.array(STEP, { minLength: 40, maxLength: 40 }), async (steps) => {
    const { user, lab, home } = await twoPcs(school);
    const tabs = [lab, home, await aTab(user)];
    type Play = { id: string; moves: number[] };
    const finished: number[] = [];
    const ended = new Set<string>();
    const moves = new Map<number, string>();
    for (const [move, { pc, act, level, line }] of steps.entries()) {
      const tab = tabs[pc];
      tab.proxy.set(line);
      if (act === 'send' || act === 'sync') await tab[act]();
      else {
        const saved = (await tab.saves()).find((save) => save.level === level)?.data as Play | undefined;
        const data = { id: saved?.id ?? `run${move}`, moves: [...(saved?.moves ?? []), move] };
        moves.set(move, data.id);
        if (act === 'play') await tab.putSave({ level, savedAt: -move, data });
        else {
          await tab.finishAttempt(anAttempt({ id: data.id, level, finishedAt: move, score: move, data }));
          finished.push(move);
          ended.add(data.id);
        }
      }
    }
    for (const { proxy } of tabs) proxy.set('pass');
    await inTurn(...tabs, ...tabs);

    const kept = new Set<number>();
    for (const tab of tabs) {
      const plays = [...(await tab.saves()).map(({ data }) => data), ...(await candidates(tab))] as Play[];
      expect(plays.filter(({ id }) => ended.has(id))).toEqual([]);
      for (const move of plays.flatMap((play) => play.moves)) kept.add(move);
    }
    expect([...moves].filter(([move, run]) => !ended.has(run) && !kept.has(move))).toEqual([]);

    for (const tab of tabs) {
      await tab.sync();
      while ((await tab.conflicts()).length > 0) await choose(tab, 0);
      await tab.sync();
    }
    await inTurn(...tabs);
    for (const tab of tabs) {
      expect((await tab.attempts()).map(({ score }) => score)).toEqual(finished);
      expect([await tab.attempts(), await tab.saves()]).toEqual([await lab.attempts(), await lab.saves()]);
      expect(tab.status()).toMatchObject({ waiting: 0, problem: undefined });
    }
    expect(await inCloud(user, 'attempt')).toHaveLength(finished.length);
  });
  await fc.assert(property, { seed: 6, numRuns: 4, endOnFailure: true });
});
