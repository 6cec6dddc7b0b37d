/** The portable build's files, from wherever they can be read: a folder, or the site's copy. */
import { strFromU8, strToU8, zipSync } from 'fflate';
import { SETTINGS_FILE } from '../../cloud/school-settings';

/** By their paths. */
export type Files = Record<string, Uint8Array>;

export const PAGE_FILE = 'index.html';
export const GAME_FILE = 'shopfloor.js';
const LICENCES_FILE = 'licences.txt';

const NO_SCHOOL = 'const firebaseConfig = null;\n';

export function isPortablePage(html: string): boolean {
  return html.includes(`./${GAME_FILE}`);
}

/** With no Firebase project, whatever the site's own copy says. Rejects as `read` does, or if this is no such build. */
export async function readPortable(read: (name: string) => Promise<Uint8Array>): Promise<Files> {
  const page = await read(PAGE_FILE);
  const html = strFromU8(page);
  if (!isPortablePage(html)) throw new Error(`Its ${PAGE_FILE} is not Shopfloor’s.`);
  const linked = [...html.matchAll(/\b(?:src|href)="\.\/([^"]+)"/g)].map(([, name]) => name);
  const names = [...new Set([GAME_FILE, LICENCES_FILE, ...linked])].filter((name) => name !== SETTINGS_FILE);
  const files = await Promise.all(names.map(async (name) => [name, await read(name)] as const));
  // Some hosts answer for a missing file with a page of their own.
  const missing = files.find(
    ([, bytes]) => bytes.length === 0 || /^\s*<(!doctype )?html/i.test(strFromU8(bytes.subarray(0, 99))),
  );
  if (missing) throw new Error(`Its ${missing[0]} is missing.`);
  return { [PAGE_FILE]: page, ...Object.fromEntries(files), [SETTINGS_FILE]: strToU8(NO_SCHOOL) };
}

export function zipOf(files: Files): Uint8Array<ArrayBuffer> {
  return zipSync(files) as Uint8Array<ArrayBuffer>;
}

/** In a folder of its own, so that unzipping it scatters nothing. */
export function portableZip(portable: Files): Uint8Array<ArrayBuffer> {
  return zipOf(Object.fromEntries(Object.entries(portable).map(([name, bytes]) => [`shopfloor/${name}`, bytes])));
}
