import { IDBFactory, IDBKeyRange } from 'fake-indexeddb';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { backupText } from '../../src/progress/backup';
import { gameProgress } from '../../src/progress/game-progress';
import { GUEST, createProfile, putKnownProfile } from '../../src/progress/profiles';
import { MOST_BACKUP_BYTES, readBackup, restore } from '../../src/progress/restore';
import { openStore } from '../../src/progress/store';

const SAMPLE = readFileSync(new URL('./samples/backup-1.json', import.meta.url), 'utf8');

const aPc = () => openStore({ backend: { indexedDB: new IDBFactory(), IDBKeyRange } });
const save = (id: string, savedAt: number, level = 'decks') => ({ level, savedAt, data: { id, note: 'Zoë 工厂' } });

test('the first format opens whole, once, and reads the same when it is written again', async () => {
  const pc = await aPc();
  const backup = readBackup(SAMPLE);
  expect(await restore(pc, GUEST, backup)).toMatchObject({ saves: 1, attempts: 2, assignments: 1 });
  expect(await restore(pc, GUEST, backup)).toMatchObject({ saves: 0, attempts: 0, assignments: 0, clashes: 0 });
  expect(readBackup(await backupText(pc, GUEST.id))).toEqual(backup);
});

test('a copy holds what the disk refused, even once the database has closed, and nothing of another user', async () => {
  const [pc, other] = [await aPc(), await aPc()];
  await gameProgress(pc, (await createProfile(pc, 'Ada')).id, 'factory').putSave(save('hers', 1, 'pans'));
  await gameProgress(pc, GUEST.id, 'factory').putSave(save('run', 1));
  pc.held.hold({ profile: GUEST.id, game: 'factory', kind: 'save', name: 'decks', record: save('run', 2) });
  const text = await backupText(pc, GUEST.id);
  expect(text).toMatch(/^[ -~]+$/);
  await restore(other, GUEST, readBackup(`My records:\n${text}\nThanks`));
  expect(await gameProgress(other, GUEST.id, 'factory').saves()).toEqual([save('run', 2)]);
  pc.database.close();
  expect(readBackup(await backupText(pc, GUEST.id)).saves).toMatchObject([save('run', 2)]);
});

test('another run under way is replaced only when asked, and a later save of the same run never', async () => {
  const pc = await aPc();
  const progress = gameProgress(pc, GUEST.id, 'factory');
  await progress.putSave(save('first', 1));
  const backup = readBackup(await backupText(pc, GUEST.id));
  await progress.putSave(save('first', 2));
  await restore(pc, GUEST, backup, true);
  expect(await progress.saves()).toEqual([save('first', 2)]);
  await progress.putSave(save('second', 3));
  expect(await restore(pc, GUEST, backup)).toMatchObject({ saves: 0, clashes: 1 });
  expect(await progress.saves()).toEqual([save('second', 3)]);
  await restore(pc, GUEST, backup, true);
  expect(await progress.saves()).toEqual([save('first', 1)]);
});

test('an account takes no homework from another user’s copy, and sends on what it does take', async () => {
  const pc = await aPc();
  const account = { id: 'account', name: 'Bo', knownBy: 'account' as const };
  await putKnownProfile(pc, account);
  const restored = await restore(pc, account, readBackup(SAMPLE));
  expect(restored).toMatchObject({ attempts: 1, assignments: 0, othersHomework: true });
  const queued = await pc.database.outbox.toArray();
  expect(queued.map(({ address: [kind] }) => kind).sort()).toEqual(['attempt', 'level', 'save']);
});

test.each(
  [
    ['', /not Shopfloor’s/],
    [SAMPLE.slice(0, -40), /cut off or damaged/],
    [SAMPLE.replace(/"stars": ?1/, '"stars":3'), /cut off or damaged/],
    [SAMPLE.replace(/"format": ?1/, '"format":2'), /newer version/],
    [SAMPLE.padEnd(MOST_BACKUP_BYTES + 1), /over 20 MB/],
  ].map(([text, message]) => ({ text: text as string, message })),
)('bad text is refused: $message', ({ text, message }) => {
  expect(() => readBackup(text)).toThrow(message);
});
