import { expect, test } from 'vitest';
import { gameProgress } from '../../src/progress/game-progress';
import * as profiles from '../../src/progress/profiles';
import { openStore } from '../../src/progress/store';
import { anAttempt, aPc, aSave } from './builders';

test.each([
  ['', 'Type a name'],
  [' \t\u200b ', 'Type a name'],
  ['x'.repeat(41), 'at most 40'],
  ['  ZOE\u0308   li ', 'already a user called “Zoë Li”'],
  ['guest', 'already a user called “Guest”'],
])('the name "%s" is refused', async (name, reason) => {
  const store = await openStore(aPc());
  await profiles.createProfile(store, 'Zoë Li');
  await expect(profiles.createProfile(store, name)).rejects.toThrow(reason);
});

test('two tabs cannot both create one name', async () => {
  const pc = aPc();
  const tabs = [await openStore(pc), await openStore(pc)];
  await Promise.allSettled(tabs.map((tab) => profiles.createProfile(tab, 'Ada')));
  expect((await profiles.listProfiles(tabs[0])).map(({ name }) => name)).toEqual(['Guest', 'Ada']);
});

test('a rename may change the case of one’s own name, but not take another’s', async () => {
  const store = await openStore(aPc());
  const { id } = await profiles.createProfile(store, 'ada');
  await profiles.createProfile(store, 'Ben');
  expect(await profiles.renameProfile(store, id, 'Ada')).toEqual({ id, name: 'Ada' });
  await expect(profiles.renameProfile(store, id, 'ben')).rejects.toThrow('already');
});

test('deleting a profile leaves nothing of it but the levels that others use', async () => {
  const store = await openStore(aPc());
  const { id } = await profiles.createProfile(store, 'Ada');
  const progress = gameProgress(store, id, 'factory');
  await profiles.setCurrentProfile(store, id);
  await profiles.putSettings(store, id, { format: 1 });
  await progress.finishAttempt(anAttempt());
  await progress.putSave(aSave());
  for (const hash of ['own', 'shared']) await progress.putLevel({ hash, text: hash, imported: true });
  await gameProgress(store, 'guest', 'factory').putLevel({ hash: 'shared', text: 'shared', imported: false });

  await profiles.deleteProfile(store, id);

  expect(await profiles.currentProfile(store)).toEqual(profiles.GUEST);
  expect(await profiles.storedSettings(store, id)).toBeUndefined();
  expect([await progress.saves(), await progress.attempts(), await progress.importedLevels()]).toEqual([[], [], []]);
  expect([await progress.levelText('own'), await progress.levelText('shared')]).toEqual([undefined, 'shared']);
  await expect(progress.putSave(aSave())).rejects.toThrow('has been deleted');
});
