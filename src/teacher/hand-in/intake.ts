/** Finds the hand-ins in whatever a teacher drops: one file, pasted text, or the zip that an LMS downloads. */
import { asPiece, toEnd, type Steps } from '../../games/factory/headless';
import { decodeText } from '../../kit/decode-text';
import { figure } from '../../kit/format';
import { messageOf } from '../../kit/message-of';
import { megabytes } from '../papers';
import type { HandIn } from './hand-in';
import { HAND_IN_LIMITS, TOO_LARGE_FOR_A_HAND_IN, openPack, packsIn, whyNoHandIn } from './hand-in-file';
import { entriesOf, isZip, unpackEntries, type ZipEntry } from './zip';

export const INTAKE_LIMITS = {
  zipBytes: 256 * 1024 * 1024,
  /** Of a zip's files and the hand-ins in them, together. */
  unpackedBytes: 256 * 1024 * 1024,
  /** Those in inner zips included. */
  files: 5000,
  zipsDeep: 3,
} as const;

const ZIP_TOO_LARGE = `This is over the limit of ${megabytes(INTAKE_LIMITS.zipBytes)}. Unzip it, and give the hand-ins themselves.`;
const TOO_MUCH = `This unpacks to more than the limit of ${megabytes(INTAKE_LIMITS.unpackedBytes)} in all. Give the hand-ins in smaller lots.`;
const TOO_MANY = `This holds more than the limit of ${figure(INTAKE_LIMITS.files)} files or hand-ins. Give them in smaller lots.`;

export interface Intake {
  handIns: { file: string; handIn: HandIn }[];
  skipped: { file: string; why: string }[];
}

interface Sorting extends Intake {
  bytesLeft: number;
  filesLeft: number;
  packsLeft: number;
  unzipped: boolean;
}

/** Folders, and what macOS and Windows leave in them. */
const LITTER = /(^|[/\\])(__MACOSX[/\\].*|\._[^/\\]*|\.DS_Store|Thumbs\.db|desktop\.ini|)$/i;
/** Brightspace's list of submissions, and Blackboard's note on each. A student may have pasted a hand-in into either. */
const PAPERWORK = /(^|[/\\])index\.html$|_attempt_[\d-]{19}\.txt$/i;
/** These are zips too, but not of hand-ins. */
const OFFICE = /\.(docx|xlsx|pptx|od[tsp]|pages|numbers)$/i;

export function isLitter(path: string): boolean {
  return LITTER.test(path);
}

/** A hand-in is deflated already, so it hardly shrinks in a zip, even inside HTML. A zip bomb shrinks a thousandfold. */
function isSwollen({ size, packedSize }: ZipEntry): boolean {
  return size > 100 * Math.max(packedSize, 1000);
}

function takeText(sorting: Sorting, file: string, text: string, fromLms: boolean): void {
  const packs = packsIn(text);
  if (packs.length === 0 && !(fromLms && PAPERWORK.test(file))) sorting.skipped.push({ file, why: whyNoHandIn(text) });
  if (packs.length > sorting.packsLeft) return void sorting.skipped.push({ file, why: TOO_MANY });
  sorting.packsLeft -= packs.length;
  for (const packed of packs) {
    if (sorting.bytesLeft < 0) return void sorting.skipped.push({ file, why: TOO_MUCH });
    try {
      sorting.handIns.push({ file, handIn: openPack(packed, (bytes) => (sorting.bytesLeft -= bytes)) });
    } catch (error) {
      sorting.skipped.push({ file, why: messageOf(error) });
    }
  }
}

/** The entries worth unpacking, or why the zip as a whole is of no use. */
function listZip(sorting: Sorting, bytes: Uint8Array, depth: number): ZipEntry[] | string {
  if (bytes.length > INTAKE_LIMITS.zipBytes) return ZIP_TOO_LARGE;
  if (depth >= INTAKE_LIMITS.zipsDeep) return 'This zip is inside too many others. Unzip it first.';
  try {
    return entriesOf(bytes, sorting.filesLeft) ?? TOO_MANY;
  } catch {
    return 'This zip is damaged or cut off. Download it again.';
  }
}

function* takeZip(sorting: Sorting, zip: string, bytes: Uint8Array, depth: number): Steps<void> {
  const skip = (file: string, why: string): void => void sorting.skipped.push({ file, why });
  const listed = listZip(sorting, bytes, depth);
  if (typeof listed === 'string') return skip(zip, listed);
  sorting.filesLeft -= listed.length;
  const files = listed.filter(({ name }) => !isLitter(name));
  const before = sorting.handIns.length + sorting.skipped.length;
  const wanted: ZipEntry[] = [];
  for (const entry of files) {
    const file = `${zip}/${entry.name}`;
    if (entry.size > HAND_IN_LIMITS.fileBytes && !/\.zip$/i.test(entry.name)) skip(file, TOO_LARGE_FOR_A_HAND_IN);
    else if (entry.size > sorting.bytesLeft) skip(file, TOO_MUCH);
    else if (isSwollen(entry)) skip(file, 'This unpacks to far more than a hand-in could.');
    else {
      sorting.bytesLeft -= entry.size;
      wanted.push(entry);
    }
  }
  for (const [index, content] of unpackEntries(bytes, wanted, listed.length).entries()) {
    const file = `${zip}/${wanted[index].name}`;
    yield index / wanted.length;
    if (content) yield* asPiece(index, wanted.length, takeFile(sorting, file, content, depth + 1));
    else skip(file, 'This cannot be unzipped: it is damaged, or has a password.');
  }
  if (sorting.handIns.length + sorting.skipped.length === before) skip(zip, 'This zip holds no hand-ins.');
}

function* takeFile(sorting: Sorting, file: string, bytes: Uint8Array, depth: number): Steps<void> {
  if (isZip(bytes) && OFFICE.test(file))
    sorting.skipped.push({ file, why: 'This is an Office document, not a hand-in.' });
  else if (isZip(bytes)) yield* takeZip(sorting, file, bytes, depth);
  else if (bytes.length > HAND_IN_LIMITS.fileBytes) sorting.skipped.push({ file, why: TOO_LARGE_FOR_A_HAND_IN });
  else takeText(sorting, file, decodeText(bytes), depth > 0 || sorting.unzipped);
}

/**
 * Never throws: whatever cannot be used is named in `skipped`. A file in a zip is named `zip/path`. `unzipped` is for a
 * file found in a folder, which may be the LMS's own paperwork.
 */
export function takeIn(name: string, bytes: Uint8Array, unzipped: boolean = false): Intake {
  return toEnd(takeInSteps(name, bytes, unzipped));
}

/** The same, with a pause at each of a zip's files. */
export function* takeInSteps(name: string, bytes: Uint8Array, unzipped: boolean): Steps<Intake> {
  const sorting: Sorting = {
    handIns: [],
    skipped: [],
    bytesLeft: INTAKE_LIMITS.unpackedBytes,
    filesLeft: INTAKE_LIMITS.files,
    packsLeft: INTAKE_LIMITS.files,
    unzipped,
  };
  yield* takeFile(sorting, name, bytes, 0);
  return { handIns: sorting.handIns, skipped: sorting.skipped };
}
