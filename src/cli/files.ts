import { closeSync, createReadStream, openSync, readSync } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import { LIMITS, TOO_LARGE, describeFault, type Reading } from '../games/factory/headless';
import { decodeText } from '../kit/decode-text';
import { messageOf } from '../kit/message-of';
import { Complaint } from './complaint';

const CAUSES: Record<string, string> = {
  ENOENT: 'There is no such file. Check the path.',
  ENOTDIR: 'There is no such file. Check the path.',
  EISDIR: 'This is a folder. Name a file in it.',
  EACCES: 'This file may not be read. Check its permissions.',
};

export function whyUnread(error: unknown): string {
  const cause = error instanceof Error && 'code' in error ? CAUSES[String(error.code)] : undefined;
  return cause ?? `This cannot be read. (${messageOf(error)})`;
}

/** One byte past the limit at most, which is enough for a reader to refuse it. */
export function readUpTo(path: string, mostBytes: number): Promise<Uint8Array> {
  return buffer(createReadStream(path, { end: mostBytes }));
}

/** As `readUpTo`, for a file that the command cannot do without. */
export function needFile(path: string, mostBytes: number): Promise<Uint8Array> {
  return readUpTo(path, mostBytes).catch((error: unknown) => {
    throw new Complaint(`${path}: ${whyUnread(error)}`);
  });
}

/** Reads one byte past the limit at most, so that a huge file or an endless pipe is refused at once. */
function readBounded(path: string): Uint8Array {
  const bytes = new Uint8Array(LIMITS.fileBytes + 1);
  const file = openSync(path, 'r');
  try {
    let length = 0;
    for (let read = -1; read !== 0 && length < bytes.length; length += read) {
      read = readSync(file, bytes, length, bytes.length - length, null);
    }
    return bytes.subarray(0, length);
  } finally {
    closeSync(file);
  }
}

export function readFileWith<T>(path: string, read: (text: string) => Reading<T>): Reading<T> {
  let bytes: Uint8Array;
  try {
    bytes = readBounded(path);
  } catch (error) {
    return { ok: false, faults: [{ place: '', message: whyUnread(error) }] };
  }
  return bytes.length > LIMITS.fileBytes ? { ok: false, faults: [TOO_LARGE] } : read(decodeText(bytes));
}

/** The value read. Warnings go to standard error, and faults end the command. */
export function accept<T>(name: string, reading: Reading<T>): T {
  if (!reading.ok) throw new Complaint(reading.faults.map((fault) => `${name}: ${describeFault(fault)}`).join('\n'));
  for (const warning of reading.warnings) console.error(`${name}: warning: ${describeFault(warning)}`);
  return reading.value;
}
