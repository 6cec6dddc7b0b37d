/** Gathers what `verify` is given: hand-ins, zips, folders of either, and the assignment. */
import { readFileSync, readdirSync, statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { decodeText } from '../kit/decode-text';
import { figure } from '../kit/format';
import { messageOf } from '../kit/message-of';
import type { Assignment } from '../teacher/assignment/assignment';
import { ASSIGNMENT_LIMITS, readAssignment } from '../teacher/assignment/assignment-file';
import type { LevelTexts } from '../teacher/grading';
import { HAND_IN_LIMITS } from '../teacher/hand-in/hand-in-file';
import { INTAKE_LIMITS, isLitter, takeIn, type Intake } from '../teacher/hand-in/intake';
import { isZip } from '../teacher/hand-in/zip';
import { readCampaign } from './campaign';
import { Complaint } from './complaint';
import { needFile, readUpTo, whyUnread } from './files';

export async function loadAssignment(path: string): Promise<Assignment> {
  const bytes = await needFile(path, 2 * ASSIGNMENT_LIMITS.fileBytes);
  try {
    return readAssignment(decodeText(bytes));
  } catch (error) {
    throw new Complaint(`${path}: ${messageOf(error)}`);
  }
}

/** Links within a folder are not followed into other folders, so there is no loop to fall into. */
function* filesIn(folder: string): Generator<string> {
  const entries = readdirSync(folder, { withFileTypes: true }).sort((a, b) => (a.name < b.name ? -1 : 1));
  for (const entry of entries) {
    const path = join(folder, entry.name);
    if (entry.isDirectory()) yield* filesIn(path);
    else if ((entry.isFile() || entry.isSymbolicLink()) && !isLitter(path)) yield path;
  }
}

/** `unzipped` files are as they stood in an LMS's zip. */
function filesAt(path: string): { file: string; unzipped: boolean }[] {
  const files = [];
  try {
    if (!statSync(path).isDirectory()) return [{ file: path, unzipped: false }];
    for (const file of filesIn(path)) if (files.push({ file, unzipped: true }) > INTAKE_LIMITS.files) break;
  } catch (error) {
    throw new Complaint(`${path}: ${whyUnread(error)}`);
  }
  if (files.length <= INTAKE_LIMITS.files) return files;
  throw new Complaint(`${path}: This folder holds more than the limit of ${figure(INTAKE_LIMITS.files)} files.`);
}

async function bytesOf(file: string): Promise<Uint8Array> {
  const start = await readUpTo(file, HAND_IN_LIMITS.fileBytes);
  return isZip(start) && start.length > HAND_IN_LIMITS.fileBytes ? readUpTo(file, INTAKE_LIMITS.zipBytes) : start;
}

/** The assignment's own file may lie among the hand-ins. */
export async function gather(paths: string[], assignmentFile?: string): Promise<Intake> {
  const all: Intake = { handIns: [], skipped: [] };
  for (const { file, unzipped } of paths.flatMap(filesAt)) {
    if (assignmentFile !== undefined && resolve(file) === resolve(assignmentFile)) continue;
    const { handIns, skipped } = await bytesOf(file).then(
      (bytes) => takeIn(file, bytes, unzipped),
      (error: unknown): Intake => ({ handIns: [], skipped: [{ file, why: whyUnread(error) }] }),
    );
    all.handIns.push(...handIns);
    all.skipped.push(...skipped);
  }
  return all;
}

export function builtInTexts(root: string): LevelTexts {
  const textOf = (file: string): string => decodeText(readFileSync(join(root, 'levels', 'factory', file)));
  return Object.fromEntries(
    readCampaign(root).flatMap(({ file, reading }) => (reading.ok ? [[reading.value.id, textOf(file)]] : [])),
  );
}
