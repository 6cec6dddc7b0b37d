import { expect, test } from 'vitest';
import { holdingFailedWrites } from '../../src/app/held-progress';
import { HomeworkRuns } from '../../src/app/homework-runs';
import { OPEN_ELSEWHERE, type ProgressPort } from '../../src/kit/ports';
import { gameProgress } from '../../src/progress/game-progress';
import { openStore } from '../../src/progress/store';
import { aPc, anAttempt, aSave } from '../progress/builders';

const level = 'homework-one';

async function aTab(pc: ReturnType<typeof aPc>, faults: Partial<ProgressPort> = {}) {
  const store = await openStore(pc);
  const runs = new HomeworkRuns(store, 'guest');
  await runs.claim(level);
  const guarded = runs.guarded({ ...gameProgress(store, 'guest', 'factory'), ...faults });
  return { runs, ...holdingFailedWrites(guarded, store.held, { profile: 'guest', game: 'factory' }) };
}

test('only the tab that opened a level last can write it, and the other takes up its run', async () => {
  const pc = aPc();
  const [first, second] = [await aTab(pc), await aTab(pc)];
  const run = aSave({ level, data: 'second' });
  await second.putSave(run);
  await expect(first.finishAttempt(anAttempt({ level }))).rejects.toThrow(OPEN_ELSEWHERE);
  await expect(first.putSave(aSave({ level, savedAt: 9, data: 'first' }))).rejects.toThrow(OPEN_ELSEWHERE);
  expect([await first.saves(), await first.attempts()]).toEqual([[run], []]);

  await first.runs.claim(level);
  await first.finishAttempt(anAttempt({ level }));
  await expect(second.putSave(run)).rejects.toThrow(OPEN_ELSEWHERE);
  expect([await second.saves(), await second.attempts()]).toEqual([[], [anAttempt({ level })]]);
});

test('an attempt at homework that the disk will not take is still there to hand in', async () => {
  const tab = await aTab(aPc(), { finishAttempt: () => Promise.reject(new Error('No room')) });
  await tab.putSave(aSave({ level }));
  await expect(tab.finishAttempt(anAttempt({ level }))).rejects.toThrow('No room');
  await expect(tab.finishAttempt(anAttempt({ id: 'free', level: 'free-play' }))).rejects.toThrow('No room');
  expect([await tab.saves(), await tab.attempts()]).toEqual([[], [anAttempt({ level })]]);
});

test('homework is at risk while only the page holds it, and it is in no hand-in', async () => {
  const attempt = anAttempt({ level: 'homework-abc-3-beans' });
  const kept = await aTab(aPc());
  await kept.finishAttempt(attempt);
  const full = await aTab(aPc(), { finishAttempt: () => Promise.reject(new Error('No room')) });
  await expect(full.finishAttempt(attempt)).rejects.toThrow('No room');
  const blocked = await aTab(aPc(), { durable: false });
  await blocked.finishAttempt(anAttempt({ id: 'free' }));
  expect([kept, full, blocked].map(({ runs }) => runs.atRisk)).toEqual([false, true, false]);

  await blocked.finishAttempt(attempt);
  blocked.runs.handedIn('ab');
  expect(blocked.runs.atRisk).toBe(true);
  blocked.runs.handedIn('abc');
  expect(blocked.runs.atRisk).toBe(false);
  await blocked.amendAttempt(attempt.id, 'answered');
  expect(blocked.runs.atRisk).toBe(true);
});
