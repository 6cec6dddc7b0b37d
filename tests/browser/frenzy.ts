import type { Page } from '@playwright/test';
import type { Shift } from '../../src/games/frenzy/model/shift';

/** The unfinished shift as it is stored. A read waits behind the write that the last key press began. */
export function storedShift(page: Page): Promise<Shift | undefined> {
  return page.evaluate(`new Promise((resolve) => {
    indexedDB.open('shopfloor').onsuccess = ({ target: { result: database } }) => {
      database.transaction('saves').objectStore('saves').getAll().onsuccess = ({ target: { result: saves } }) => {
        database.close();
        resolve(saves.find(({ game }) => game === 'frenzy')?.data.shift);
      };
    };
  })`);
}

/** As a player would tell: every line of the figure is a track that stands in the room. */
export function isThere({ railway, room, figure }: Shift): boolean {
  return figure.tracks.every((index) => railway.rooms[room].tracks[index].built);
}
