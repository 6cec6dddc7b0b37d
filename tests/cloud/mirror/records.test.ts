import { BehaviorSubject } from 'rxjs';
import { expect, test } from 'vitest';
import { mirrorOf } from '../../../src/cloud/mirror/mirror';
import { eraseRecords, exportRecords } from '../../../src/cloud/mirror/own-data';
import { START } from '../../../src/cloud/mirror/rounds';
import { advanceOneInstant } from '../../../src/games/factory/model/run';
import { newSave } from '../../../src/games/factory/ui/session/session';
import { gameProgress } from '../../../src/progress/game-progress';
import { storedSettings } from '../../../src/progress/profiles';
import { openShelf } from '../../../src/progress/shelf';
import { aFactory } from '../../games/factory/builders';
import { aSave, anAttempt } from '../../progress/builders';
import { aClock } from '../clock';
import { aSchool, aUser, inConsole, setInConsole } from '../emulators';
import sample from '../samples/records-1.json';
import { aRun, inCloud, inTurn, recordsPath, twoPcs } from './pcs';

test('records of format 1 are read whole', async () => {
  const school = await aSchool('true');
  for (const [id, fields] of Object.entries(sample)) await setInConsole(school, `users/sample/records/${id}`, fields);
  const user = await aUser(school, 'Ada');
  const { store, profile } = user;
  const account$ = new BehaviorSubject({ ...user.account$.value, uid: 'sample' });
  const mirror = mirrorOf({ ...user, account$ }, [], aClock());
  await mirror.run(START);
  const progress = gameProgress(store, profile, 'factory');
  expect(mirror.status$.value.problem).toBeUndefined();
  expect(await progress.attempts()).toEqual([anAttempt({ data: { answer: 'Kanban' } })]);
  expect(await progress.saves()).toEqual([aRun('next', 5)]);
  expect(await progress.importedLevels()).toEqual([{ hash: 'h1', text: '{}', imported: true }]);
  expect(await storedSettings(store, profile)).toEqual({ format: 1 });
  expect(await openShelf(store, profile, 'homework').all()).toEqual([{ id: 'kept', data: { format: 1 } }]);
});

test('a student gets their records, sent or not, and then erases them from the cloud and the PC', async () => {
  const { user, lab, home } = await twoPcs(await aSchool());
  await home.finishAttempt(anAttempt({ id: 'sent' }));
  await home.shelf('homework').put(Array.from({ length: 61 }, (_, id) => ({ id: String(id), data: id })));
  await home.send();
  await lab.putSave(aRun('unsent', 1));
  await gameProgress(lab.store, 'guest', 'factory').putSave(aSave());
  const { cloud, thisPc } = await exportRecords(lab.session);
  expect(cloud).toHaveLength(62);
  expect(cloud).toContainEqual(expect.objectContaining({ kind: 'attempt', value: anAttempt({ id: 'sent' }) }));
  expect(thisPc.saves).toMatchObject([aRun('unsent', 1)]);

  await lab.mirror.whileStopped(() => eraseRecords(lab.session));
  await lab.sync();
  expect([await inCloud(user), await lab.saves()]).toEqual([[], []]);
  expect(await gameProgress(lab.store, 'guest', 'factory').saves()).toEqual([aSave()]);
});

/** Orders are what makes a save grow. These are as unlike each other as can be, and all stay open. */
function aRunOf(count: number) {
  const drawn = { quantity: { uniform: [1, 1e6] }, every: { exponential: 5 }, dueIn: { uniform: [1e7, 1e9] } };
  const factory = aFactory((level) => {
    Object.assign(level, { cash: 1e11, orders: [{ part: 'bracket', at: 0, count, grace: 100, ...drawn }] });
  });
  while (factory.state.book.orders.length < count) advanceOneInstant(factory);
  return { ...newSave('hash', factory.plant.level.defaultPlan!), snapshot: factory.state };
}

test('the largest save, of 50,000 open orders, goes to another PC whole, and its parts go when it ends', async () => {
  const school = await aSchool();
  const { user, lab, home } = await twoPcs(school);
  const data = aRunOf(50_000);
  await lab.putSave(aSave({ data }));
  await lab.send();
  await home.sync();
  const parts = `${recordsPath(user)}/${(await inCloud(user))[0]}/parts`;
  expect([lab.status().problem, lab.proxy.billed.writes]).toEqual([undefined, 4]);
  // Not `toEqual`, which would print 13 MB.
  expect(JSON.stringify((await home.saves())[0].data) === JSON.stringify(data)).toBe(true);

  await home.finishAttempt(anAttempt({ id: data.id }));
  await inTurn(home);
  expect((await inConsole(school, parts)).size).toBe(0);
});
