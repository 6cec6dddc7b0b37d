import { IDBObjectStore } from 'fake-indexeddb';
import { randomBytes } from 'node:crypto';
import { afterEach, beforeAll, expect, test, vi } from 'vitest';
import { holdingFailedWrites } from '../../../src/app/held-progress';
import { recordAt } from '../../../src/cloud/mirror/documents';
import { Rounds, START } from '../../../src/cloud/mirror/rounds';
import { MOST_PARTS, PART_BYTES } from '../../../src/cloud/parcel';
import type { SchoolSettings } from '../../../src/cloud/school-settings';
import type { Errand, Occasion } from '../../../src/cloud/session';
import type { Address } from '../../../src/progress/database';
import { gameProgress } from '../../../src/progress/game-progress';
import { anAttempt } from '../../progress/builders';
import { aClock } from '../clock';
import { aSchool, aUser, asOwner, emulators, inConsole, setInConsole } from '../emulators';
import { aRun, aTab, inCloud, inTurn, recordsPath, twoPcs } from './pcs';

let school: SchoolSettings;
beforeAll(async () => void (school = await aSchool()));
afterEach(() => vi.restoreAllMocks());

const SECOND = 1000;
const MINUTE = 60_000;

async function aStartedTab(errands: Errand[] = []) {
  const user = await aUser(school, 'Ada');
  const tab = await aTab(user, { errands });
  await tab.mirror.run(START);
  return { user, tab };
}

test('an attempt goes at once, a run every three minutes or on leaving, and answers when the typing stops', async () => {
  const { tab } = await aStartedTab();
  const { billed } = tab.proxy;
  for (let second = 0; second < 420; second += 4) {
    await tab.putSave(aRun('r', second));
    expect(tab.status().waiting).toBe(1);
    await tab.clock.advance(4 * SECOND);
  }
  expect(billed.writes).toBe(2);
  await tab.send();
  expect([billed.writes, tab.status().waiting]).toEqual([3, 0]);

  await tab.finishAttempt(anAttempt({ id: 'r' }));
  await tab.clock.advance(0);
  expect(billed.writes).toBe(4);
  for (let letters = 1; letters <= 12; letters++) {
    await tab.amendAttempt('r', 'x'.repeat(letters));
    await tab.clock.advance(5 * SECOND);
  }
  expect(billed.writes).toBe(4);
  await tab.clock.advance(MINUTE);
  expect(billed.writes).toBe(5);
  await tab.clock.advance(30 * MINUTE);
  expect([billed, tab.status().waiting]).toEqual([{ writes: 5, reads: 1 }, 0]);
});

test('a fresh PC reads each record once, and a look that finds only its own writes costs one read', async () => {
  const { user, tab } = await aStartedTab();
  await tab.shelf('teacher/a/marks').put(Array.from({ length: 105 }, (_, id) => ({ id: String(id), data: id })));
  await tab.send();
  const fresh = await aTab(user);
  await fresh.sync();
  expect([(await fresh.shelf('teacher/a/marks').all()).length, fresh.proxy.billed.reads]).toEqual([105, 105]);
  await fresh.shelf('teacher/a/marks').put([
    { id: '1', data: 'changed' },
    { id: 'new', data: 0 },
  ]);
  await fresh.send();
  const { reads } = fresh.proxy.billed;
  await fresh.sync();
  expect(fresh.proxy.billed.reads - reads).toBe(1);
});

test('a record that shows up after a later one is still fetched', async () => {
  const { user, lab, home } = await twoPcs(school);
  await lab.finishAttempt(anAttempt({ id: 'slow' }));
  await lab.finishAttempt(anAttempt({ id: 'quick', finishedAt: 2 }));
  await lab.send();
  const { path, id } = recordAt(user, ['attempt', 'factory', 'slow']);
  const fields = (await inConsole(school, recordsPath(user))).get(id)!;
  const earlier = new Date(Date.parse(fields.receivedAt.timestampValue as string) - SECOND).toISOString();
  await asOwner(
    `http://${emulators().firestore}/v1/projects/${school.projectId}/databases/(default)/documents/${path}`,
    'DELETE',
  );
  await home.sync();
  await setInConsole(school, path, { ...fields, receivedAt: { timestampValue: earlier } });
  await home.sync();
  expect(await home.attempts()).toMatchObject([{ id: 'slow' }, { id: 'quick' }]);
});

test('work whose answer was lost is stored once, and what was played since follows with no conflict', async () => {
  const { user, lab, home } = await twoPcs(school);
  lab.proxy.set('cut-after');
  await lab.putSave(aRun('r', 1, 'two'));
  await lab.send();
  await lab.finishAttempt(anAttempt());
  await lab.send();
  expect(lab.status()).toMatchObject({ problem: expect.stringContaining('cannot be reached') });
  await lab.putSave(aRun('r', 2, 'two'));
  await lab.amendAttempt('run', 'answered');
  lab.proxy.set('pass');
  await lab.clock.advance(MINUTE);
  expect([lab.status(), await lab.conflicts()]).toMatchObject([{ waiting: 0, problem: undefined }, []]);
  await home.sync();
  expect([await home.attempts(), await home.saves()]).toEqual([
    [anAttempt({ data: 'answered' })],
    [aRun('r', 2, 'two')],
  ]);
  expect(await inCloud(user, 'attempt')).toHaveLength(1);
});

test('while the quota is spent it says so and tries ever less often, and then the work arrives by itself', async () => {
  const { user, tab } = await aStartedTab();
  tab.proxy.set('quota');
  await tab.finishAttempt(anAttempt());
  await tab.clock.advance(20 * MINUTE);
  expect(tab.status()).toMatchObject({ waiting: 1, problem: expect.stringContaining('allowance') });
  const tries = tab.proxy.log.filter(({ verb }) => verb === 'commit').length;
  expect(tries).toBeGreaterThan(7);
  expect(tries).toBeLessThan(12);
  tab.proxy.set('pass');
  await tab.clock.advance(5 * MINUTE);
  expect([tab.status().problem, (await inCloud(user)).length]).toEqual([undefined, 1]);
});

test('a record that is too large, or that a newer version holds, is reported and holds up no other', async () => {
  const { user, lab, home } = await twoPcs(school);
  const { path } = recordAt(user, ['save', 'factory', 'newer']);
  const now = { timestampValue: new Date().toISOString() };
  await setInConsole(school, path, { format: { integerValue: 2 }, kind: { stringValue: 'save' }, receivedAt: now });
  await lab.putSave(aRun('r', 1, 'newer'));
  await lab.putSave(aRun('s', 1, 'other'));
  await inTurn(lab, home);
  expect(lab.status()).toMatchObject({ waiting: 1, problem: expect.stringContaining('newer version') });
  expect([await home.saves(), home.status().problem]).toEqual([
    [aRun('s', 1, 'other')],
    expect.stringContaining('Reload'),
  ]);

  await home.finishAttempt(
    anAttempt({ id: 'huge', data: randomBytes(PART_BYTES * (1 + MOST_PARTS) + 1).toString('base64') }),
  );
  await home.finishAttempt(anAttempt({ id: 'small' }));
  await home.send();
  expect(home.status()).toMatchObject({ waiting: 1, problem: expect.stringMatching(/^An attempt .* too large/) });
  expect(await inCloud(user, 'attempt')).toHaveLength(1);
});

test('a record skipped as newer is taken in by the next page that can read it, and a damaged one spoils nothing', async () => {
  const { user, lab, home } = await twoPcs(school);
  for (const id of ['newer', 'damaged', 'sound']) await lab.finishAttempt(anAttempt({ id }));
  await lab.send();
  const stored = await inConsole(school, recordsPath(user));
  const [newer, damaged] = ['newer', 'damaged'].map((id) => recordAt(user, ['attempt', 'factory', id]));
  const longAgo = { ...stored.get(newer.id), receivedAt: { timestampValue: '2020-01-01T00:00:00Z' } };
  await setInConsole(school, newer.path, { ...longAgo, format: { integerValue: 2 } });
  await setInConsole(school, damaged.path, { ...stored.get(damaged.id), body: { bytesValue: 'AAAA' } });
  await home.sync();
  expect(await home.attempts()).toMatchObject([{ id: 'sound' }]);
  await setInConsole(school, newer.path, longAgo);
  const reloaded = await aTab(user, { disk: home.disk });
  await reloaded.sync();
  expect(await reloaded.attempts()).toMatchObject([{ id: 'newer' }, { id: 'sound' }]);
});

test('a save whose document was deleted in the console is sent afresh', async () => {
  const { user, lab, home } = await twoPcs(school);
  await lab.putSave(aRun('r', 1));
  await lab.send();
  const { path } = recordAt(user, ['save', 'factory', 'one']);
  await asOwner(
    `http://${emulators().firestore}/v1/projects/${school.projectId}/databases/(default)/documents/${path}`,
    'DELETE',
  );
  await lab.putSave(aRun('r', 2));
  await inTurn(lab, home);
  expect(await home.saves()).toEqual([aRun('r', 2)]);
});

test('an attempt that a full disk refuses reaches the cloud with its level, and the disk once there is room', async () => {
  const { user, lab, home } = await twoPcs(school);
  const progress = holdingFailedWrites(lab, lab.store.held, { profile: lab.profile, game: 'factory' });
  const full = vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(() => {
    throw new DOMException('Full', 'QuotaExceededError');
  });
  await expect(progress.putLevel({ hash: 'h', text: 'level', imported: false })).rejects.toThrow('no room');
  await expect(progress.finishAttempt(anAttempt())).rejects.toThrow('no room');
  await lab.clock.advance(0);
  expect(lab.store.held.problemOf(lab.profile)).toContain('no room');
  full.mockRestore();
  await home.sync();
  expect([await home.attempts(), await home.levelText('h')]).toEqual([[anAttempt()], 'level']);

  await lab.clock.advance(MINUTE);
  expect([await lab.attempts(), lab.store.held.problemOf(lab.profile)]).toEqual([[anAttempt()], undefined]);
  expect([lab.status().waiting, (await inCloud(user, 'attempt')).length]).toEqual([0, 1]);
});

test('a failing errand stops no other and gets its occasion again, and an errand’s work counts as waiting', async () => {
  const calls: Record<string, Occasion[]> = { failing: [], sound: [] };
  let broken = true;
  const anErrand = (name: string, work: () => Promise<void> | undefined): Errand => ({
    waiting: () => Promise.resolve(name === 'sound' && broken ? 2 : 0),
    async run(occasion) {
      calls[name].push(occasion);
      await work();
    },
  });
  let post = () => Promise.resolve();
  const failing = anErrand('failing', () => (broken ? Promise.reject(new Error('Closed.')) : undefined));
  const { tab } = await aStartedTab([failing, anErrand('sound', () => post())]);
  expect(tab.status()).toMatchObject({ waiting: 2, problem: 'Closed.' });
  broken = false;
  await tab.clock.advance(65 * SECOND);
  expect(calls).toEqual({ failing: ['start', 'start', 'timer'], sound: ['start', 'timer', 'timer'] });
  expect(tab.status()).toMatchObject({ waiting: 0, problem: undefined });

  const arrivals: Address[][] = [];
  tab.mirror.arrivals$.subscribe((addresses) => arrivals.push(addresses));
  post = () => tab.shelf('class/notes').put([{ id: 'seen', data: 1 }]);
  await tab.shelf('homework').put([{ id: 'p', data: 1 }]);
  await tab.clock.advance(30 * SECOND);
  expect([calls.sound.slice(3), arrivals]).toEqual([['change'], [[['paper', 'class/notes', 'seen']]]]);
});

test('a paper that an errand rewrites on leaving goes in the same round', async () => {
  const run = async (occasion: Occasion) => {
    if (occasion === 'leaving') await tab.shelf('homework').put([{ id: 'p', data: 'sent' }]);
  };
  const { user, tab } = await aStartedTab([{ waiting: () => Promise.resolve(0), run }]);
  await tab.send();
  expect([tab.status().waiting, (await inCloud(user, 'paper')).length]).toEqual([0, 1]);
});

test('without Firebase’s code it still counts what waits, and once stopped it sends nothing', async () => {
  const { tab } = await aStartedTab();
  tab.mirror.stop();
  await tab.finishAttempt(anAttempt());
  await gameProgress(tab.store, 'guest', 'factory').finishAttempt(anAttempt());
  await tab.sync();
  expect(tab.proxy.billed.writes).toBe(0);

  const { store, profile } = tab;
  const rounds = new Rounds({ store, profile, clock: aClock(), load: () => Promise.reject(new Error('Not loaded.')) });
  await rounds.run(START);
  expect(rounds.status$.value).toEqual({ waiting: 1, pressing: false, sending: false, problem: 'Not loaded.' });
  expect(await store.database.outbox.count()).toBe(1);
});
