import { expect, test } from 'vitest';
import { bringProgress, hasUnmirroredPapers, progressSummary } from '../../../src/app/account/belongings';
import { accountProfile } from '../../../src/cloud/session';
import { gameProgress } from '../../../src/progress/game-progress';
import { GUEST, putKnownProfile, type Profile } from '../../../src/progress/profiles';
import { openShelf } from '../../../src/progress/shelf';
import { openStore } from '../../../src/progress/store';
import { aPc, aSave, anAttempt } from '../../progress/builders';

const account = { uid: 'u1', email: 'ada@example.edu', name: 'Ada', emailVerified: false };
const learner = { id: 'lms-ada', name: 'Ada', knownBy: 'lms' } as const;

test.each<[Profile, string]>([
  [GUEST, ''],
  [learner, '1 assignment'],
])('progress moves into an account, and only an LMS’s learner keeps the assignment (%#)', async (from, left) => {
  const store = await openStore(aPc());
  await putKnownProfile(store, learner);
  const progress = gameProgress(store, from.id, 'factory');
  for (const id of ['first', 'second']) await progress.finishAttempt(anAttempt({ id }));
  await progress.putSave(aSave({ level: 'two' }));
  await openShelf(store, from.id, 'homework').put([{ id: 'week-1', data: {} }]);
  await bringProgress(store, from, account);
  expect(await progressSummary(store, accountProfile('u1'))).toBe('2 finished runs, 1 saved run and 1 assignment');
  expect(await progressSummary(store, from.id)).toBe(left);
});

test.each([
  ['teacher/0123456789ab/work', true],
  ['teacher/drafts', true],
  ['teacher/0123456789ab/marks', false],
])('a paper on %s is on this PC alone: %s', async (shelf, alone) => {
  const store = await openStore(aPc());
  await openShelf(store, GUEST.id, shelf).put([{ id: 'one', data: {} }]);
  expect(await hasUnmirroredPapers(store, GUEST.id)).toBe(alone);
});
