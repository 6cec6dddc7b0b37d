import type { Page } from '@playwright/test';

/** Uses up the site's quota, which the test has made small. */
export function fillDisk(page: Page) {
  return page.evaluate(async () => {
    const database = await new Promise<IDBDatabase>((resolve) => {
      const opening = indexedDB.open('ballast');
      opening.onupgradeneeded = () => opening.result.createObjectStore('ballast', { autoIncrement: true });
      opening.onsuccess = () => resolve(opening.result);
    });
    const fits = (bytes: number) =>
      new Promise<boolean>((resolve) => {
        const writing = database.transaction('ballast', 'readwrite');
        // Random, so that the browser cannot compress it.
        writing.objectStore('ballast').add(crypto.getRandomValues(new Uint8Array(bytes)));
        writing.oncomplete = writing.onabort = ({ type }) => resolve(type === 'complete');
      });
    for (const bytes of [60_000, 4000, 200]) while (await fits(bytes));
  });
}
