/** A page that was opened from a file may read its own folder only once the teacher has chosen it. */
import { strFromU8 } from 'fflate';
import { GAME_FILE, PAGE_FILE, readPortable, type Files } from '../../../lms/scorm/portable';
import { PACKAGE_FILE } from '../../../lms/scorm/settings';

const MOST_BYTES = 30e6;
const SCRIPT_END = /\}\)\(\);\s*$/;

/** The folder that this page is in, as the teacher's file dialog names it. */
export function ownFolder(): string {
  const folder = new URL('.', location.href);
  const path = folder.pathname.replace(/^\/(?=[a-z]:)/i, '').replaceAll(/(%[\da-f]{2})+/gi, (escapes) => {
    const bytes = escapes.split('%').slice(1);
    return strFromU8(Uint8Array.from(bytes, (byte) => Number.parseInt(byte, 16)));
  });
  return folder.host === '' ? path : `//${folder.host}${path}`;
}

async function portableIn(chosen: File[], folder: string): Promise<Files> {
  const files = await readPortable(async (name) => {
    const file = chosen.find(({ webkitRelativePath }) => webkitRelativePath === folder + name);
    if (!file) throw new Error(`Its ${name} is missing.`);
    if (file.size > MOST_BYTES) throw new Error(`Its ${name} is too large to be Shopfloor’s.`);
    return new Uint8Array(await file.arrayBuffer());
  });
  if (PACKAGE_FILE in files) throw new Error('It is an unzipped package.');
  const script = strFromU8(files[GAME_FILE]);
  // Each build gives its functions other short names. Another version might lack the levels that this page offers.
  if (!script.includes(portableIn.toString()) || !SCRIPT_END.test(script))
    throw new Error(`Its ${GAME_FILE} is cut off, or is of another version than this page.`);
  return files;
}

/** `chosen` is everything in a folder, which may be one above the game's. Rejects with a message for the teacher. */
export async function readChosen(chosen: File[]): Promise<Files> {
  const folders = chosen
    .filter(({ name }) => name === GAME_FILE)
    .map(({ webkitRelativePath }) => webkitRelativePath.slice(0, -GAME_FILE.length))
    .sort((a, b) => a.length - b.length);
  let problem: string | undefined;
  for (const folder of folders) {
    try {
      return await portableIn(chosen, folder);
    } catch (error) {
      problem ??= (error as Error).message;
    }
  }
  throw new Error(
    `That folder cannot be used. ${problem ?? `It has no ${GAME_FILE}.`} Choose the one whose ${PAGE_FILE} you opened.`,
  );
}
