import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { dirname, join, resolve } from 'node:path';
import type { Command } from 'commander';
import { SETTINGS_FILE } from '../cloud/school-settings';
import { listed } from '../kit/format';
import { messageOf } from '../kit/message-of';
import { PAGE_FILE, isPortablePage, readPortable, type Files } from '../lms/scorm/portable';
import { PACKAGE_FILE } from '../lms/scorm/settings';
import { Complaint } from './complaint';

const NOT_A_FOLDER = 'A file is in the place of a folder on this path. Choose another.';
const NOT_ALLOWED = 'This may not be written. Check its permissions, or choose another place.';
const CAUSES: Record<string, string> = {
  EEXIST: NOT_A_FOLDER,
  ENOTDIR: NOT_A_FOLDER,
  EISDIR: 'This is a folder. Name a file in it.',
  EACCES: NOT_ALLOWED,
  EPERM: NOT_ALLOWED,
  EROFS: NOT_ALLOWED,
  ENOSPC: 'The disk is full.',
};

/** Makes its folder if need be. */
export function writeOut(path: string, bytes: Uint8Array): void {
  try {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, bytes);
  } catch (error) {
    const cause = CAUSES[(error as NodeJS.ErrnoException).code ?? ''];
    throw new Complaint(`${path}: ${cause ?? `This cannot be written. (${messageOf(error)})`}`);
  }
}

export function loadPortable(root: string): Promise<Files> {
  const folder = resolve(root, process.env.SHOPFLOOR_SITE || 'dist', 'portable');
  return readPortable((name) => readFile(join(folder, name))).catch((error: unknown) => {
    throw new Complaint(
      `There is no whole portable build in ${folder}. Run "npm run build", or install Shopfloor again. (${messageOf(error)})`,
    );
  });
}

function holdsEarlierCopy(folder: string): boolean {
  try {
    const html = readFileSync(join(folder, PAGE_FILE), 'utf8');
    return isPortablePage(html) && !html.includes(PACKAGE_FILE);
  } catch {
    return false;
  }
}

async function writePortable(root: string, folder: string): Promise<void> {
  if (folder === '') throw new Complaint('--out is empty. Name a folder.');
  const files = await loadPortable(root);
  const taken = Object.keys(files).filter((name) => existsSync(join(folder, name)));
  if (taken.length > 0 && !holdsEarlierCopy(folder)) {
    throw new Complaint(
      `${folder}: Nothing was written, because it would replace ${listed(taken)}. Name a new folder, such as ${join(folder, 'shopfloor')}.`,
    );
  }
  for (const [name, bytes] of Object.entries(files)) {
    // A school may have put its own settings in the earlier copy.
    if (name !== SETTINGS_FILE || !taken.includes(name)) writeOut(join(folder, name), bytes);
  }
  console.log(`Wrote the portable folder. To play, open ${join(folder, PAGE_FILE)}`);
}

export function addPortableCommand(program: Command, root: string): void {
  program
    .command('portable')
    .description('write a folder that plays from a USB stick or a network drive')
    .requiredOption('--out <DIR>', 'the folder; other files in it are left alone')
    .action(({ out }: { out: string }) => writePortable(root, out));
}
