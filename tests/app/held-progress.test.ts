import { expect, test } from 'vitest';
import { holdingFailedWrites } from '../../src/app/held-progress';
import type { ProgressPort, SaveRecord } from '../../src/kit/ports';
import { Held } from '../../src/progress/held';

const save = (savedAt: number): SaveRecord => ({ level: 'decks', savedAt, data: savedAt });

function aDisk() {
  const disk = { saves: [] as SaveRecord[], writable: true, readable: true };
  const fail = () => Promise.reject(new Error('No room.'));
  const write = (saves: SaveRecord[]) => (disk.writable ? Promise.resolve(void (disk.saves = saves)) : fail());
  const port: Partial<ProgressPort> = {
    putSave: (record) => write([record]),
    removeSave: () => write([]),
    saves: () => (disk.readable ? Promise.resolve(disk.saves) : fail()),
    putLevel: fail,
    levelText: fail,
  };
  return {
    disk,
    progress: holdingFailedWrites(port as ProgressPort, new Held(), { profile: 'guest', game: 'factory' }),
  };
}

test('a save that was refused can still be read, until a later one is stored or it is removed', async () => {
  const { disk, progress } = aDisk();
  await progress.putSave(save(1));
  disk.writable = false;
  await expect(progress.putSave(save(2))).rejects.toThrow('No room.');
  expect(await progress.saves()).toEqual([save(2)]);
  disk.saves = [save(3)];
  expect(await progress.saves()).toEqual([save(3)]);
  disk.writable = true;
  await progress.removeSave('decks');
  expect(await progress.saves()).toEqual([]);
});

test('when reading fails too, the run and its level are still at hand', async () => {
  const { disk, progress } = aDisk();
  disk.writable = disk.readable = false;
  await expect(progress.saves()).rejects.toThrow('No room.');
  await Promise.allSettled([progress.putSave(save(1)), progress.putLevel({ hash: 'h', text: '{}', imported: false })]);
  expect([await progress.saves(), await progress.levelText('h')]).toEqual([[save(1)], '{}']);
});
